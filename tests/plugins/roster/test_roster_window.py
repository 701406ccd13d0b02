"""The roster in the real window."""

import re

import polib
import pytest
from support import pseudo

ROSTER = """# Class 4B
Pau huma 20 8 3 5 4 7
Karen elf 12 4 5 7 8 2
Mary Ann gnom 9 2 10 6 5 3
Willow nan 18 5 6 3 8 2
"""
ANY_CARD = re.compile(r"life \d+, strength")


def card(name):
    return re.compile(rf"{name} \(.*life \d+")


@pytest.fixture
def roster(app, home, source_dir):
    app.allow(ROSTER, "rol.txt", (source_dir / "plugins/common/rol.txt").read_text())
    return home.write("rol.txt", ROSTER)


def set_life(app, name, life):
    app.click("Roster", "tab")
    app.click(card(name), "button")
    app.find("Life", "spin")
    app.key(*["Tab"] * 5)  # from the name, past the four species
    app.type(str(life))
    app.click("Done")
    app.find(re.compile(rf"{name} \(.*life {life},"), "button")


def test_from_a_file_to_a_battle(app, cli, roster):
    app.launch(roster, size=(1000, 720))
    for answer in [
        "Elf: 1",
        "Dwarf: 18",
        "Mary Ann (Gnome)",
        "Pau, with 20 life points",
        "Neither is more powerful",
    ]:
        app.find(answer)
    app.scene("roster-summary")

    set_life(app, "Karen", 25)
    app.scene("roster-cards")
    app.click("Summary", "tab")
    app.find("Karen, with 25 life points")
    assert roster.read_text() == ROSTER
    app.click("Save")
    app.wait(lambda: roster.read_text() == ROSTER.replace("elf 12", "elf 25"), "the file to be saved")

    app.click("Compare", "tab")
    app.click("Change the First Character")
    app.find("Choose a card to compare")
    app.scene("roster-chooser")
    app.click(card("Karen"), "button")
    app.click("Change the Second Character")
    app.click(card("Willow"), "button")
    app.wait_text("Karen has more agility. Willow has more strength and intelligence.")
    app.scene("roster-compare")

    # By pointer alone. The person leads the first and last tricks, and answers the two between.
    app.click("Play", "tab")
    app.find("Start the Draft")
    app.scene("roster-lobby")
    app.click("Tournament", "button")
    app.click("Start Tournament")
    for trick, button in enumerate(["Next Trick", "Swap Cards", "Next Trick", "See the Result"]):
        app.wait_text(f"trick {trick % 2 + 1} of 2")
        app.click(ANY_CARD, "button")
        if trick in (0, 3):
            app.click(re.compile(r"(Strength|Spirit) \d+$"), "button")
        app.wait_text(re.compile("beats|tie at"))
        app.click(button)
    app.find("Play the Same Game Again")
    app.scene("roster-ending")

    assert "jujutsu\t" in cli("list").stdout, "The battle is not in this build"
    app.click("Back")
    app.find("Start Tournament")
    app.click("Back")
    for button in ["Sorcerers Against Curses", "Choose Party", "Karen", "Done", "Start the Battle"]:
        app.click(button)
    app.wait_text("Karen: life 135/135")  # 60 + 3 × the 25 that was typed here


def reach(app, name, key):
    """Presses `key` until the control has the focus."""
    control = app.find(name)
    for _ in range(30):
        app.key(key)
        if control.fresh().focused:
            return
    pytest.fail(f"{key} never reached {name}; the focus is on {app.focused()}")


def test_a_tournament_by_keyboard_alone(app, roster):
    app.launch("roster", size=(1000, 720))
    app.find(card("Karen"), "button")
    reach(app, "Roster", "shift+Tab")
    app.key("Right", "Right", "Right", "space")
    reach(app, "Tournament", "Tab")
    app.key("space")
    reach(app, "Start Tournament", "Tab")
    app.key("space")

    app.find("Choose a card to lead")
    app.key("3")
    app.find("Now name a characteristic")
    app.scene("roster-lead")
    app.key("Right", "Right", "Return")
    app.wait_text("Agility: ")
    app.scene("roster-trick")
    app.key("ctrl+z")
    app.find("Choose a card to lead")

    for trick in range(12):
        leads = (trick + trick // 6) % 2 == 0
        app.find("Choose a card to lead" if leads else "Answer with a card")
        if trick == 1:
            app.scene("roster-answer")
        app.key(*["Return"] * (2 if leads else 1))
        app.find(re.compile("Next Trick|Swap Cards|See the Result"), "button")
        app.key("Return")
    app.wait_text(re.compile("the tournament|is a draw"))


def test_editing_with_undo_and_picked_cards(app, roster):
    app.launch(roster, size=(1000, 720))
    app.click("Roster", "tab")
    app.click("Add Character")
    app.find("Name", "entry")
    app.scene("roster-editor")
    app.fill("Name", "", "entry")
    app.find("A character needs a name.")
    app.find("Done", sensitive=False)
    app.type("<b>Núria")
    app.click("Gnome")
    app.click("Duplicate")
    app.click("Done")
    app.wait(lambda: len(app.find_all(card("<b>Núria"), "button")) == 2, "the copy")
    app.key("ctrl+z")
    app.wait(lambda: len(app.find_all(card("<b>Núria"), "button")) == 1, "the copy to go")

    app.click(card("Pau"), "button")
    app.click("Delete")
    app.wait_gone(card("Pau"), "button")
    app.click("Undo Edit")
    app.click("Roll at Random")
    app.click("Cancel")
    app.find("Add Character")
    app.key("ctrl+f")
    app.type("nuri")
    app.wait(lambda: len(app.find_all(ANY_CARD, "button")) == 1, "the search")

    app.click("Play", "tab")
    app.wait_text("With 13 guests from the sample roster")
    app.click("Tournament", "button")
    app.find("Dealt from the whole roster: 5 cards")
    app.click("Pick Cards…")
    for name in ["Pau", "Karen", "Willow", "<b>Núria"]:
        app.click(card(name), "button")
    app.find("4 cards picked")
    app.scene("roster-picking")
    app.click("Done")
    app.click("Start Tournament")
    app.find("Choose a card to lead")
    assert app.has(card("<b>Núria")) and not app.has(card("Mary Ann"))


def test_no_edit_is_lost(app, home, roster):
    app.launch(roster, size=(1000, 720))
    set_life(app, "Karen", 25)
    copy = home.data / "documents/roster"
    app.wait(lambda: copy.exists() and b"elf 25" in copy.read_bytes(), "the working copy")
    app.kill()

    theirs = ROSTER + "Lluna elf 10 2 7 6 10 3\n"
    roster.write_text(theirs)
    app.launch("roster", size=(1000, 720))
    app.wait_text("never saved")
    app.find(re.compile(r"Karen \(.*life 25"), "button")
    app.scene("roster-recovered")

    app.close_window()
    app.click("Cancel")
    app.wait_gone("Keep for Later")
    app.click("Save")
    app.find("Replace the Changed File?")
    assert roster.read_text() == theirs

    roster.unlink()
    roster.mkdir()
    app.click("Replace")
    app.wait_text("Your edits are still here.")
    app.key("Escape")
    app.wait_gone("Save As…")
    roster.rmdir()
    app.close_window()
    app.find("Keep for Later")
    app.click("Save")
    app.wait_exit()
    assert roster.read_text() == ROSTER.replace("elf 12", "elf 25")


def test_bad_rows_and_life_last(app, home, roster):
    text = "Grum orc 1 1 1 1 1 1\n" + "".join(f"Karen elf 4 5 7 8 2 {life}\n" for life in (12, 13, 14, 15))
    app.allow(text)
    roster.write_text(text)
    app.launch(roster, size=(1000, 720))
    app.find("1 row could not be read")
    column = app.translate("column %u (%s): %s") % (2, app.translate("Species"), "")
    assert f"rol.txt:1: {column}" in pseudo.strip(app.find("Rows That Could Not Be Read").raw_text)
    app.scene("roster-problems")
    app.click("Go On with 4 Characters")
    app.wait_text("Is it life?")
    app.scene("roster-notices")
    app.click("Life is last")
    app.find("Karen, with 15 life points")

    app.choose("Roster Menu", "New Roster")
    app.find("No Characters Yet")
    app.scene("roster-empty")
    assert roster.read_text() == text


def test_card_widgets_do_not_grow_with_the_roster(app, home):
    def count_cards(length):
        path = home.write(f"rol{length}.txt", "".join(f"K{i} elf 12 4 5 7 8 2\n" for i in range(length)))
        app.spawn(path).wait()
        app.find(f"{length} characters")
        app.click("Roster", "tab")
        return app.wait(lambda: len(app.find("Characters").children), "the cards")

    app.launch("roster", size=(1000, 720))
    assert count_cards(100_000) <= count_cards(1000) < 500


@pytest.mark.parametrize("language", ["ca", "es"])
def test_every_screen_in_translation(app, roster, source_dir, language):
    catalogue = polib.pofile(str(source_dir / f"po/{language}.po"))

    def visit(scene, button, landmark):
        app.click(catalogue.find(button).msgstr)
        app.find(catalogue.find(landmark).msgstr)
        app.scene(f"roster-{scene}")

    roster.write_text(ROSTER + "Grum orc 1 1 1 1 1 1\n")
    app.launch(roster, language=language, size=(1000, 720))
    go_on = app.find(re.compile("Continuar? .* 4 persona"), "button")
    app.scene("roster-problems")
    app.click(go_on)
    app.find(re.compile("^Humà: 1$|^Humano: 1$"))
    app.scene("roster-summary")
    visit("cards", "Roster", "Add Character")
    visit("editor", "Add Character", "Done")
    app.key("Escape")
    visit("compare", "Compare", "Change the First Character")
    app.click(catalogue.find("Play", msgctxt="tab").msgstr, "tab")
    app.click(re.compile("^Torne(ig|o)$"), "button")
    app.find(catalogue.find("Start Tournament").msgstr)
    app.scene("roster-lobby")
    visit("picking", "Pick Cards…", "Done")
    app.click(catalogue.find("Done").msgstr)
    visit("table", "Start Tournament", "Choose a card to lead")
    app.key("Return")
    app.find(catalogue.find("Now name a characteristic").msgstr)
    app.scene("roster-lead")
    app.key("Return")
    app.find(catalogue.find("Next Trick").msgstr)
    app.scene("roster-trick")
    visit("answer", "Next Trick", "Answer with a card")
    app.key(*["Return"] * 6)
    visit("ending", "See the Result", "Play the Same Game Again")
