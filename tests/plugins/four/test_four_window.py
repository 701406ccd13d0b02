"""Four in a Row in the window, which is the host's board with an upright frame."""

import re

from support.hurry import Hurry


def cell(row, column, content=""):
    return re.compile(f"^Row {row}, column {column}: {content}")


def start(app, opponent, **options):
    app.launch("four", **options)
    app.choose("Opponent", opponent)
    app.click("Start Game")
    app.find("Board")


def test_two_people_play_by_pointer_and_the_line_stays_in_sight(app):
    start(app, "Another Person", size=(360, 640))
    app.wait_text("Turn: Player")
    for turn, column in enumerate([1, 1, 2, 2, 3, 3]):
        app.click(cell(2, column))
        app.find(cell(6 - turn % 2, column, "Player"))
    app.scene("four")
    app.click(cell(1, 4))

    app.find("New Game", "button", focused=True)
    line = app.find_all(re.compile("in the line$"))
    assert [node.name.split(":")[0] for node in line] == [f"Row 6, column {column}" for column in range(1, 5)]
    app.scene("four-ending")
    # Nothing covers the board: a click reaches it.
    app.click(line[0])

    app.key("ctrl+z")
    app.find(cell(6, 4, "empty"))
    app.wait_gone("New Game", "button")
    app.key("ctrl+n")
    app.find("Start Game")
    app.scene("four-form")


def test_no_key_is_lost_while_discs_fall(app):
    start(app, "Another Person", animations=True)
    app.find(cell(1, 4), focused=True)
    Hurry(app).key("Return", "Left", "space", *"777777", "Home", "Return", "7")
    app.wait_text("That column is full.")
    taken = [node.name.split(":")[0] for node in app.find_all(re.compile(r"^Row .*: Player"))]
    assert taken == [f"Row {row}, column 7" for row in range(1, 6)] + [
        f"Row 6, column {column}" for column in (1, 3, 4, 7)
    ]


def test_the_computer_answers_and_a_hint_can_be_played(app):
    start(app, "Easy")
    app.wait_text("Your turn")
    app.key("1")
    app.find(re.compile("^Row .*: Computer"))
    app.wait_text("Your turn")
    app.click("Hint", "button")
    # The message goes by itself, but what was announced stays as the window's description.
    column = app.wait(lambda: re.search(r"Column (\d)", app.windows()[0].description), "the hint")[1]
    app.scene("four-hint")
    app.key(column)
    app.wait(lambda: len(app.find_all(re.compile("^Row .*: Player"))) == 2, "the hinted disc")
