import re

import pytest
from support.hurry import Hurry

WORDS = {
    "Escola": "col·legi",
    "Doce meses": "año",
    "Té colze": "braç",
    "Peix gros": "tauró",
    "Bo i dolç": "pa d'ou",
}
CELLS = {
    "Escola": "COLLEGI",
    "Doce meses": "AÑO",
    "Té colze": "BRAÇ",
    "Peix gros": "TAURO",
    "Bo i dolç": "PADOU",
}


def box(clue, index, rest=""):
    down = clue["direction"] == "down"
    return re.compile(
        f"^Row {clue['row'] + index * down}, column {clue['column'] + index * (not down)}: {rest}"
    )


@pytest.fixture
def clues(app, cli, home):
    """Leaves an empty grid to continue, and returns its clues in the order of the window."""
    app.allow(*WORDS, *WORDS.values(), "setmana", "kwkw")
    home.write("setmana.txt", "".join(f"{word};{hint}\n" for hint, word in WORDS.items()) + "kwkw;\n")
    path = home.data / "saves/crossword.ludo"
    path.parent.mkdir(parents=True)
    options = ("--seed", 1, "--option", "words=setmana.txt", "--save", path)
    return cli.play("crossword", *options, moves=["write:1:_"])[0]["clues"]


def test_whole_words_by_keyboard_alone_across_a_restart(app, clues):
    def resume():
        app.launch("crossword", animations=True)
        app.find("Continue", "button", focused=True)
        app.key("Return")
        app.find(re.compile("^Row "), focused=True)

    first, second, *rest = clues
    resume()
    app.wait_text("crosses no other, and was left out: kwkw.")
    app.key("Tab")
    app.find(box(second, 0), focused=True)
    app.key("shift+Tab")
    app.type(CELLS[first["text"]][0].lower() + "zz")
    app.key("BackSpace")
    app.find(box(first, 2, "empty"))
    app.quit()

    resume()
    app.find(box(first, 1, "Z"))
    app.key("F2")
    app.find(box(first, 1, "Z, wrong"))
    app.scene("crossword")

    # Every word is typed whole, as it is spelt, over whatever its crossings have given.
    Hurry(app).type("\t".join(WORDS[clue["text"]] for clue in clues))
    app.find("New Game", "button", focused=True)
    app.wait_text(re.compile(r"\b45\b"))
    app.scene("crossword-ending")


def test_by_pointer_alone_in_a_small_window(app, clues):
    app.launch("crossword", size=(360, 640))
    app.click("Continue", "button")
    app.click("Reveal Letter (−2)")
    app.find(box(clues[0], 0, ".*given"))
    for clue in clues:
        if clue is not clues[0]:
            app.click("Next Clue")
        for letter in CELLS[clue["text"]]:
            app.click(letter, "button")
    app.find("New Game", "button")
    app.wait_text(re.compile(r"\b48\b"))


def test_the_form_takes_another_list(app):
    app.launch("crossword")
    app.find("Start Game")
    app.scene("crossword-form")
    app.click("Word List", "item")
    app.find("Spanish", "button")
    app.allow(*app.texts(app.find("From KHangMan", "list")))
    app.scene("list-chooser")
    app.click("Spanish", "button")
    app.find("Spanish · 300 words")
