"""Each player has their own games, scores, medals and weak words, and what 1.0 stored is the first one's."""

import json
import random
import re
import shutil
import subprocess
import time

from support import paths

GOLDEN = paths.SOURCE / "tests/golden"
MY_PAGE = re.compile("^My Page")
WORDS = "paraula;pista;dibuix\ngat;Fa mèu;🐱\nsol;Fa llum;\nmar;És salada;\n"
MISSES = "".join(f"guess:{letter}\n" for letter in "bcdfjkvw")


def play_words(cli, player, words, found):
    """One game of Hangman on each word."""
    for word in words:
        path = cli.home.write("word.txt", f"{word}\n")
        moves = "".join(f"guess:{letter}\n" for letter in word) if found else MISSES
        done = cli("play", "hangman", "--player", player, f"--option=words={path}", input=moves)
    return done


def list_players(home):
    """Their folders, by name."""
    records = home.data.glob("players/*/player.json")
    return {json.loads(path.read_text())["name"]: path.parent for path in records}


def list_weak(home, player):
    items = json.loads((list_players(home)[player] / "weak.json").read_text())["items"]
    return {item["text"]: item["found"] for item in items}


def store_as_the_release_did(home):
    """Returns each file's content."""
    shutil.copytree(GOLDEN / "1/scores", home.data / "scores")
    for path in (GOLDEN / "1/saves").glob("*.ludo"):
        home.write(home.data / f"saves/{path.name.split('-')[0]}.ludo", path.read_bytes())
    return {path: path.read_bytes() for path in home.data.rglob("*") if path.is_file()}


def test_a_word_is_weak_until_it_is_found_twice_running(cli, home):
    play_words(cli, "Ada", ["gat", "sol"], found=False)
    play_words(cli, "Pol", ["mar"], found=False)
    play_words(cli, "ada", ["gat", "sol", "mar"], found=True)
    assert list_weak(home, "Ada") == {"gat": 1, "sol": 1}
    play_words(cli, "Ada", ["sol"], found=False)
    play_words(cli, "Ada", ["gat", "sol"], found=True)
    assert list_weak(home, "Ada") == {"sol": 1}
    assert list_weak(home, "Pol") == {"mar": 0}
    assert len(list(home.data.glob("scores/hangman/*"))) == 8
    assert len(list(list_players(home)["Pol"].glob("scores/hangman/*"))) == 1


def test_one_game_counts_once_and_a_team_game_not_at_all(cli, home):
    play_words(cli, "Ada", ["gat"], found=False)
    words = f"--option=words={home.path}/word.txt"
    cli("play", "hangman", words, "--save", "half.ludo", input="guess:g\nguess:a\n")
    for copy in ("one.ludo", "two.ludo"):
        shutil.copy(home.path / "half.ludo", home.path / copy)
        cli("resume", copy, "--player", "Ada", input="guess:t\n")
    assert list_weak(home, "Ada") == {"gat": 1}

    words = f"--option=words={home.write('two.txt', WORDS)}"
    teams = [f"--option={option}" for option in ("mode=teams", "teams=A,B", "source=list", "rounds=1")]
    cli("play", "hangman", words, *teams, input=f"{MISSES}next\n" * 2, status=None)
    assert len(list(home.data.glob("scores/hangman/*"))) == 3
    assert list_weak(home, "Ada") == {"gat": 1}


def test_a_game_that_asks_for_no_name_scores_under_the_player_s(cli, home):
    play_words(cli, "Ada", ["gat"], found=True)
    cli("play", "jujutsu", "--seed", 1, input="1\n" * 300, status=None)
    [score] = home.data.glob("scores/jujutsu/*.json")
    assert json.loads(score.read_text())["sides"][0]["name"] == "Ada"


def test_a_damaged_list_of_weak_words_is_named_and_kept(cli, home):
    play_words(cli, "Ada", ["gat"], found=False)
    path = home.write(list_players(home)["Ada"] / "weak.json", '{"format": 1, "items": [')
    done = play_words(cli, "Ada", ["sol"], found=False)
    assert "weak.json.set-aside-1" in done.stderr
    assert path.with_suffix(".json.set-aside-1").read_text() == '{"format": 1, "items": ['
    assert list_weak(home, "Ada") == {"sol": 0}


def test_no_kill_costs_anything_that_the_release_stored(cli, home):
    stored = store_as_the_release_did(home)
    words = home.write("word.txt", "gat\n")
    rng = random.Random(16)
    start = time.monotonic()
    play_words(cli, "Ada", ["gat"], found=False)
    whole_run = time.monotonic() - start

    for number in range(25):
        command = [cli.program, "play", "hangman", "--player", f"P{number}", f"--option=words={words}"]
        with subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL, text=True, env=home.environment()
        ) as game:
            game.stdin.write(MISSES)
            game.stdin.close()
            time.sleep(rng.random() * whole_run)  # not a wait: it moves the kill around
            game.kill()
        assert {path: path.read_bytes() for path in stored} == stored

    assert set(home.data.glob("scores/*/*")) | set(home.data.glob("saves/*")) == set(stored)
    assert all(folder.name != "first" for folder in list_players(home).values())


def test_what_the_release_stored_is_the_first_player_s_through_a_switch_and_a_removal(app, home):
    stored = store_as_the_release_did(home)
    home.set_setting("plugin-preferences", {"jujutsu/medal-easy": "gold"})
    app.launch()
    n_unfinished = len(app.wait(lambda: app.find_all("Continue", "button"), "Continue"))
    assert not app.has("Change Player")
    app.click("My Page: Player")
    app.find("Gold Medal")
    totals = app.wait_text("1 medal")
    app.scene("player-page")

    app.click("New Player")
    app.click("That’s Me!")
    app.find("A player needs a name.")
    app.type("Pol <b>&")
    app.click("🚀")
    app.scene("new-player")
    app.click("That’s Me!")
    app.find("Ready to play!")
    assert app.has("Pol <b>&") and not app.has("Gold Medal")
    app.key("Escape")
    app.find("My Page: Pol <b>&")
    assert not app.has("Continue")

    app.click("Change Player")
    app.find("Who Is Playing?")
    app.scene("change-player")
    app.click("Player", "button")
    app.wait(lambda: len(app.find_all("Continue", "button")) == n_unfinished, "the first player's games")
    app.click(MY_PAGE)
    app.click("Name and Picture")
    app.fill("Your Name", "pol <b>&", "entry")
    app.key("Return")
    app.wait_text("There is already a player called")
    app.fill("Your Name", "Núria", "entry")
    app.key("Return")
    app.wait_gone("That’s Me!")

    def remove():
        app.click("Name and Picture")
        app.click("Remove This Player")
        app.find("“Núria” is no longer among the players.")
        app.find("Ready to play!")

    remove()
    app.scene("player-removed")
    app.click("Undo")
    app.find(totals)
    remove()
    app.kill()
    app.launch()
    app.click("My Page: Pol <b>&")
    app.click("Change Player")
    app.find("Recently Removed")
    app.scene("removed-players")
    app.click("Bring Back")
    app.find(totals)
    app.find("Gold Medal")
    assert {path: path.read_bytes() for path in stored} == stored


def practise(app, game):
    """The page has a button of that name too."""
    app.click("Practise")
    app.click(game, within=app.find_dialog("Choose a Game"))


def test_missed_words_are_practised_in_any_word_game_with_no_name_asked(app, cli, home):
    shutil.copytree(GOLDEN / "1.1/players", home.data / "players")
    app.allow("Ada Pol gat sol")
    app.launch()
    app.click("My Page: Pol")
    app.find("gat")
    app.scene("weak-words")
    practise(app, "Word Search")
    app.find(re.compile("sol", re.I))
    app.find("Undo", "button")

    app.key("ctrl+l")
    app.click(MY_PAGE)
    practise(app, "Hangman")
    for _ in range(2):
        hint = app.wait_text("Hint: ")
        app.type("gat" if "mèu" in hint else "sol")
        app.click(re.compile("^(Next Word|See Results)$"))
        app.wait_gone(hint)
    app.wait(lambda: list_weak(home, "Pol") == {"sol": 1}, "gat, which was found before, to leave the list")
    scores = list_players(home)["Pol"] / "scores/hangman"
    app.wait(lambda: len(list(scores.glob("*.json"))) == 4, "the score")
    assert {json.loads(path.read_text())["sides"][0]["name"] for path in scores.glob("*.json")} == {"Pol"}

    # One word is too few for a word search, so others join it.
    app.key("ctrl+l")
    app.click(MY_PAGE)
    practise(app, "Word Search")
    app.find("Undo", "button")
    app.find(re.compile(r"\bsol\b", re.I))


def test_a_damaged_player_loses_only_a_name(app, cli, home):
    play_words(cli, "Ada", ["gat"], found=False)
    record = home.write(list_players(home)["Ada"] / "player.json", "{")
    app.launch()
    app.click("My Page: Player")
    app.wait_text("could not be read from")
    app.find("gat")
    app.click("Name and Picture")
    app.type("Ada")
    app.key("Return")
    app.wait(lambda: "Ada" in record.read_text() if record.exists() else False, "the name")
    assert record.with_suffix(".json.set-aside-1").read_text() == "{"
