"""My Lists in the real window, as a teacher uses it."""

import os
import re
from pathlib import Path

HERE = Path(__file__).parent
GOLDEN = (HERE / "golden/list-1.tsv").read_bytes()
GOLDEN_TITLE = "Setmana 3: «l'hort» & <més>"
FOLDER = ".local/share/ludoteca/games/hangman/lists"


def kept_files(home):
    return sorted((home.path / FOLDER).glob("*.tsv"))


def kept_rows(home):
    lines = [line for path in kept_files(home) for line in path.read_text().splitlines()]
    return [line.split("\t") for line in lines if "\t" in line and not line.startswith(("# ", "word\t"))]


def first_word(app):
    """Stops at the editor's first row, since asking about all of a long list takes a minute."""
    return next((node.text for node in app.windows()[-1].walk() if node.matches("Word", "entry")), None)


def open_lists(app, **options):
    app.launch("hangman", size=(1000, 720), **options)
    app.click("My Lists")
    app.find("Catalan", "button")


def test_from_a_spreadsheet_to_playing(app, home):
    app.allow("Setmana 3", "Escola Coses Menjar Difícil", "col·legi cañón pa amb oli")
    app.allow("On vas cada matí", "Fa «pum», i espanta")
    app.launch(HERE / "fixtures/setmana.xlsx", size=(1000, 720))
    app.find("3 words are ready")
    app.find("Name of the List", "entry", text="Setmana 3")
    app.find("Catalan", within=app.find("Language", "combo"))
    app.scene("lists-preview")

    app.find("Keep and Play", "button", focused=True)
    app.key("Return")
    app.wait_text("Word list: Setmana 3")
    app.key("a")
    app.click("Start")
    app.find("Ç", "button")
    app.type("pamboli")
    app.wait_text("pa amb oli")
    assert [row[0] for row in kept_rows(home)] == ["col·legi", "cañón", "pa amb oli"]

    app.restart("hangman")
    app.click("My Lists")
    app.find("Setmana 3", "button")
    app.find("Chosen")
    app.scene("lists-shelf")


def test_columns_are_asked_about_and_bad_rows_left_out(app, home):
    text = "Animals;gat;Fa mèu\nAnimals;42;<b>res</b>\nFruita;poma;Cau\nColors;blau;El cel\n"
    app.allow(text, "Tres")
    app.launch(home.write("tres.csv", text), size=(1000, 720))
    app.find("Which column is which?")
    app.find("<b>res</b>")

    app.choose("Column 2", "Word")
    app.find("3 words are ready")
    app.choose("Column 3", "Hint")
    app.find("Theme", within=app.find("Column 1", "combo"))
    app.wait_text("Line 2, left out: “42” has no letter")
    app.scene("lists-problems")

    home.set_setting("language", "es")
    app.find("3 palabras preparadas")
    app.find("Nombre de la lista", "entry", text="Tres")
    app.click("Guardar", "button")
    app.find("Tres", "button")
    assert [(row[0], row[3], row[4]) for row in kept_rows(home)] == [
        ("gat", "Fa mèu", "Animals"),
        ("poma", "Cau", "Fruita"),
        ("blau", "El cel", "Colors"),
    ]


def test_write_paste_delete_and_undo(app, home):
    open_lists(app)
    app.key("ctrl+v")
    app.find("Copy some words first, then paste")

    app.click("Write a List")
    app.find("Name of the List", "entry")
    app.type("sol, mar, cel")
    app.key("ctrl+a", "ctrl+c")
    app.type("Hort")
    app.key("Return")
    app.type("col")
    app.key("Tab")
    app.type("Verda")
    for count, word in enumerate(["pèsol", "COL"], 2):
        app.key("Return")
        app.wait(lambda n=count: len(app.find_all("Word", "entry")) == n, "a new row")
        app.type(word)
    app.wait_text("“COL” is in the list more than once")
    app.wait(lambda: [row[0] for row in kept_rows(home)] == ["col", "pèsol"], "the list to save itself")
    app.scene("lists-editor")

    app.click("Done")
    app.click("Keep Editing")
    app.click(app.find_all("Remove the Word", "button")[2])
    app.click(app.wait(lambda: (found := app.find_all("Remove the Word", "button"))[2:] == [] and found[0]))
    app.find("“col” was removed")
    app.click("Undo")
    app.find("2 words")
    app.click("Done")
    app.find("Hort", "button")
    assert kept_rows(home) == [["col", "1", "5", "Verda", ""], ["pèsol", "1", "5", "", ""]]

    app.choose("Options for “Hort”", "Delete")
    app.wait_gone("Hort")
    assert kept_files(home) == []
    app.click("Undo")
    app.find("Hort", "button")
    assert len(kept_rows(home)) == 2

    app.key("ctrl+v")
    app.find("3 words are ready")
    app.click("Keep", "button")
    app.find("My Words", "button")
    assert len(kept_files(home)) == 2


def test_export_edit_a_copy_and_recover(app, home):
    home.write(f"{FOLDER}/a.tsv", GOLDEN)
    damaged = home.write(f"{FOLDER}/b.tsv", GOLDEN[:-30])
    home.write("shared/apps/kvtml/en/x.kvtml", "<kvtml title='Birds'><e><o>owl</o></e></kvtml>")
    app.allow(GOLDEN.decode(), "Birds owl", str(home.path))
    home.env["XDG_DATA_DIRS"] = f"{home.path}/shared:{home.env.get('XDG_DATA_DIRS', '/usr/share')}"
    open_lists(app)

    app.wait_text("A damaged list was set aside")
    assert Path(f"{damaged}.set-aside-1").read_bytes() == GOLDEN[:-30]
    app.click("Recover Words")
    app.find("3 words are ready")
    app.wait_text("The list is cut short here")
    app.click("Back")

    app.choose(f"Options for “{GOLDEN_TITLE}”", "Export as CSV…")
    app.find("Export the List")
    app.key("ctrl+a")
    app.type(f"{home.path}/out.csv")
    app.key("Return")
    exported = home.path / "out.csv"
    app.wait(exported.exists, "the export")
    assert exported.read_text("utf-8-sig").splitlines()[0] == "Word,Level,Points,Hint,Theme"

    app.choose("Options for “Birds”", "Edit a Copy")
    app.fill("Hint", "It hoots", "entry")
    app.quit()
    assert ["owl", "1", "5", "It hoots", ""] in kept_rows(home)


def test_slow_file_can_be_cancelled_and_a_large_one_edited(app, home):
    pipe = home.path / "slow.kvtml"
    os.mkfifo(pipe)
    open_lists(app)
    app.click("Open a File…")
    app.find("Open a Word List")
    app.type(str(pipe))
    app.key("Return")
    app.find("Working on the list…")
    app.scene("lists-working")
    app.click("Cancel")
    app.wait_gone("Working on the list…")
    pipe.write_text("")

    app.spawn(home.write("empty.kvtml", "<kvtml/>")).wait()
    app.wait_text("there are no words in it")
    app.scene("lists-failure")

    app.spawn(home.write("big.txt", "".join(f"mot{n}\n" for n in range(30000)))).wait()
    app.find("30000 words are ready")
    app.click("Keep", "button")
    app.choose("Options for “Big”", "Edit")
    app.wait(lambda: first_word(app) == "mot0", "the editor")
    app.type("mot29999")
    app.wait(lambda: first_word(app) == "mot29999", "the search")
    app.click("Remove the Word")
    app.click("Done")
    app.wait_text(re.compile("^29999 words · "))
