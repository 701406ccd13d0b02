"""The list editor in the real window, at a person's pace."""

import re

from support.clipboard import copied
from support.hurry import Hurry

FOLDER = ".local/share/ludoteca/games/hangman/lists"
HEAD = "# ludoteca-word-list 1\n# title: Hort\n# language: ca\n"
HEADER = "word\tlevel\tpoints\thint\ttheme\n"
WORDS = """gat gos ruc llop ànec gall pop vaca poma mel oli llet sopa raïm ceba arròs calçot riu neu bosc
vent flor illa lluna cova llit clau got sofà forn plat olla sabó goma pati mapa
col·legi nas peu formatge""".split()
PASTED = [("blau", "El cel"), ("verd", "La gespa, «fresca»"), ("groc", "El sol")]


def kept_files(home):
    return sorted((home.path / FOLDER).glob("*.tsv"))


def read_rows(path):
    lines = path.read_text().splitlines()
    return [line.split("\t") for line in lines if not line.startswith(("# ", "word\t"))]


def kept_rows(home):
    return [row for path in kept_files(home) for row in read_rows(path)]


def open_lists(app, size=(1000, 720), **options):
    app.launch("hangman", size=size, **options)
    app.click("My Lists")


def edit_list(app, home, *words):
    path = home.write(f"{FOLDER}/a.tsv", HEAD + HEADER + "".join(f"{word}\t1\t5\t\t\n" for word in words))
    open_lists(app)
    app.choose("Options for “Hort”", "Edit")
    app.find("Find a Word", "entry", focused=True)
    return path


def stored(word, hint):
    """With the level that the manual says is estimated."""
    letters = sum(letter.isalpha() + (letter in "jkqwxyzçñ") for letter in word)
    level = 1 + (letters > 5) + (letters > 8)
    return f"{word}\t{level}\t{5 * level}\t{hint}\t\n"


def test_forty_words_in_a_hurry_are_kept_exactly(app, home):
    open_lists(app, size=(360, 520), animations=True)
    app.click("Write a List")
    app.find("Name of the List", "entry", focused=True)
    person, expected = Hurry(app, seed=12), []

    # The clipboard answers only after the next keys have been pressed.
    with copied(app, "".join(f"{word}\t{hint}\n" for word, hint in PASTED), delay_ms=60):
        person.type("Hort\n")
        for count, word in enumerate(WORDS, 1):
            person.type(f"{word}\tÉs {count}\n")
            expected.append((word, f"És {count}"))
            if count == 10:
                person.type("sobra\tNo")
                person.key("ctrl+d", "Return")
            elif count == 15:
                person.key(*["ctrl+z"] * 4, *["ctrl+shift+z"] * 4, "Return")
            elif count == 20:
                person.key("ctrl+v", "Return")
                expected += PASTED
            elif count == 25:
                person.key("Up", "ctrl+d", "ctrl+z", "Return")
            elif count == 30:
                person.key("ctrl+v", "ctrl+z")
            elif count == 35:
                person.key("Up", "Up", "ctrl+d", "ctrl+z", "ctrl+y", "Return")
                del expected[-2]
        person.key("ctrl+q")
        app.wait_exit()

    language = app.language or "en"
    head = f"# ludoteca-word-list 1\n# title: Hort\n# language: {language}\n# themes: \n# words: 42\n"
    assert [path.read_text() for path in kept_files(home)] == [
        head + HEADER + "".join(stored(*row) for row in expected)
    ]


def test_keys_below_the_fold_arrive_at_any_pace(app, home):
    open_lists(app, size=(1024, 768), animations=True)
    app.click("Write a List")
    app.find("Name of the List", "entry", focused=True)
    Hurry(app).type("Hort\n" + "".join(f"{word}\n" for word in WORDS[:20]))
    Hurry(app, pace=(0, 0)).type("".join(f"{word}\n" for word in WORDS[20:]))
    app.quit()
    assert [row[0] for row in kept_rows(home)] == WORDS


def test_undo_never_blanks_a_word_and_pasted_rows_arrive(app, home):
    path = edit_list(app, home, "col", "ceba")
    app.click("Word", "entry")
    app.key("ctrl+z", "ctrl+z", "Tab")
    app.type("Verda")
    app.wait(lambda: [row[::3] for row in read_rows(path)] == [["col", "Verda"], ["ceba", ""]], "the hint")

    app.click("Add a Word")
    with copied(app, "all\tPica\nnap\tBlanc\napi\tVerd\n"):
        app.key("ctrl+v")
        app.find("5 words")
    with copied(app, " bord\n"):
        app.key("ctrl+v")
        app.find("Word", "entry", text="api bord")

    app.click("Remove the Word")
    app.find("“col” was removed")
    app.click("Undo", "button")
    app.click("Name of the List", "entry")
    app.type("et")
    app.key("ctrl+z")
    app.find("Name of the List", "entry", text="Hort")
    app.quit()
    assert [row[0] for row in read_rows(path)] == ["col", "ceba", "all", "nap", "api bord"]


def test_an_unfinished_row_is_never_dropped_unasked(app, home):
    edit_list(app, home, "col")
    app.click("Add a Word")
    app.key("Tab")
    app.type("Fa plorar")

    app.key("ctrl+q")
    app.click("Keep Editing")
    app.wait_gone("Some Rows Are Unfinished")
    app.spawn(home.write("other.txt", "gat\ngos\n")).wait()
    app.click("Keep Editing")
    app.wait_gone("Some Rows Are Unfinished")

    home.set_setting("language", "es")
    app.find("Pista", "entry", text="Fa plorar")
    app.find("Deshacer", "button", sensitive=True)
    app.close_window()
    app.click("Salir de todos modos")
    app.wait_exit()
    assert [row[0] for row in kept_rows(home)] == ["col"]


def test_a_narrow_question_gives_the_keyboard_to_the_safe_answer(app):
    app.launch(language="es", size=(360, 720))
    app.click("Mis listas")
    app.click("Escribir una lista")
    app.find("Nombre de la lista", "entry", focused=True)
    app.key("Return", "Tab")
    app.type("Fa plorar")
    app.click("Hecho")

    answers = ("Seguir editando", "Salir de todos modos")
    app.wait(lambda: len({app.find(answer, "button").box.y for answer in answers}) == 2, "a column")
    app.find("Seguir editando", "button", focused=True)
    app.key("Return")
    app.wait_gone("Seguir editando")
    app.find("Pista", "entry", text="Fa plorar")


def test_a_list_changed_on_disk_is_not_overwritten(app, home):
    path = edit_list(app, home, "col")
    theirs = HEAD + HEADER + "col\t1\t5\t\t\nceba\t1\t5\t\t\n"
    path.write_text(theirs)

    app.click("Add a Word")
    app.type("nap")
    app.wait(lambda: "nap" in [row[0] for row in kept_rows(home)], "a save")
    assert path.read_text() == theirs
    app.wait_text("The list was changed elsewhere")
    app.click("Done")
    app.find("Hort (copy)", "button")
    assert sorted(row[0] for row in kept_rows(home)) == ["ceba", "col", "col", "nap"]


def test_spelling_is_corrected_and_a_picture_picked(app, home):
    path = edit_list(app, home, "col", "tomaquet", "Xirgu")
    app.allow("tomaquet", "tomàquet")
    word = app.find("Word", "entry", text="tomaquet")
    app.wait(lambda: word.description == "“tomaquet” is not in the dictionary", "the mark")
    assert app.find("Word", "entry", text="col").description == ""

    app.click(word)
    app.click("Correct…")
    app.click("tomàquet", "button")
    app.find("Word", "entry", text="tomàquet", focused=True)

    app.key("Tab", "Tab", "Tab", "space")
    app.wait_popover()
    app.screen.settle()
    app.key("Tab", "Return")
    app.wait(lambda: len(read_rows(path)[1]) == 6, "the first emoji to be saved")
    app.quit()
    assert [(row[0], bool(row[5])) for row in read_rows(path)] == [("col", 0), ("tomàquet", 1), ("Xirgu", 0)]
    assert not re.search(r"[\w ]", read_rows(path)[1][5])
