"""The two games that the window's tests are played with. See games/tally.c."""

import shutil

from support import paths

GAMES = paths.BUILD / "tests/ui/games"


def install(home, game, name=None):
    """Puts a copy of a test game in the user's plugins folder, and returns the copy."""
    copy = home.data / "plugins" / (name or game)
    copy.mkdir(parents=True)
    for file in ("plugin.ini", f"lib{game}.so"):
        shutil.copy(GAMES / game / file, copy)
    return copy


def turn_off_bundled(home):
    home.set_setting(
        "disabled-plugins", [path.parent.name for path in paths.SOURCE.glob("plugins/*/plugin.ini")]
    )


def start(app, *moves):
    """From Tally's form, with a goal of 4."""
    app.click("Start Game")
    app.find("Total 0 of 4")
    play(app, *moves)


def play(app, *moves, total=0):
    for move in moves:
        total += move
        app.click({1: "Add One", 2: "Add Two"}[move], "button")
        app.find(f"Total {total} of 4")
