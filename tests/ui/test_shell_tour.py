"""Every screen of the shell, in each language, with the template's game. It is finished by pointer alone."""

import gettext
import re

import pytest
from support import paths


@pytest.mark.parametrize("language", ["en", "ca", "es"])
def test_tour(app, home, language):
    _ = gettext.translation("ludoteca", paths.BUILD / "po", [language], fallback=language == "en").gettext
    nim = paths.BUILD / "tests/games/nim"
    home.env["LUDOTECA_PLUGIN_PATH"] = str(nim.parent)
    # The template has a catalogue of its own, which the pseudo-locale leaves alone.
    app.allow((paths.SOURCE / "data/template/game/locale/ca.po").read_text(), "Nim")
    app.allow(
        *map(str, [nim, *paths.BUILD.glob("plugins/*"), *paths.SHELL.parents[1].glob("lib*/**/plugins/*")])
    )

    def visit(item, text, scene):
        app.choose(_("Main Menu"), _(item))
        app.find(_(text))
        app.scene(scene)
        app.key("Escape")
        app.wait_gone(_(text))

    def look_at_menu(scene):
        app.click(_("Main Menu"))
        app.wait_popover()
        app.scene(scene)
        app.key("Escape")
        app.wait_popover(False)

    home.write(home.data / "running/gone", "nim")
    app.launch(language=language)
    app.find(_("Turn Off"))
    app.scene("crash-notice")
    app.click(_("Dismiss"))
    app.wait_gone(_("Turn Off"))
    app.scene("library")
    look_at_menu("library-menu")
    visit("Preferences", "Appearance", "preferences")
    visit("Plugins", "Open Plugins Folder", "plugins")
    visit("Keyboard Shortcuts", "In a Replay", "shortcuts")
    visit("About Ludoteca", "Small games to play alone, with friends or with a whole class", "about")

    app.click("Nim", "button")
    app.find(_("Start Game"))
    app.scene("form")
    visit("Scores", "No Scores Yet", "no-scores")
    app.click(_("How to Play"), "button")
    app.find("1", "label")
    app.scene("help")
    app.key("Escape")
    app.wait_gone("1", "label")
    app.choose(_("Main Menu"), _("Advanced"))
    app.find(_("Enter a Seed"))
    app.scene("advanced-menu")
    app.click(_("Enter a Seed"))
    app.find(_("Seed"), "entry")
    app.scene("seed")
    app.click(_("Start Game"))

    take_one = re.compile(r"\b1$")
    app.find(take_one, "button")
    app.scene("default-view")
    look_at_menu("game-menu")
    while app.has(take_one, "button"):
        before = app.texts()
        app.click(take_one, "button")
        app.wait(lambda before=before: app.texts() != before, "the move")
    app.find(_("Play the Same Game Again"), "button")
    app.scene("default-ending")
    app.click(_("Scores"), "button")
    app.find(re.compile(" · "))
    app.scene("scores")
    app.key("Escape")
    app.wait_gone(re.compile(" · "))
    app.choose(_("Main Menu"), _("Watch Replay"))
    app.click(_("Next Move"))
    app.scene("replay")
