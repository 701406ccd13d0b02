"""My Lists in the real window, as a teacher uses it."""

import os
from pathlib import Path

import polib
import pytest

HERE = Path(__file__).parent
GOLDEN = (HERE / "golden/list-1.tsv").read_bytes()
GOLDEN_TITLE = "Setmana 3: «l'hort» & <més>"
FOLDER = ".local/share/ludoteca/games/hangman/lists"


@pytest.fixture(autouse=True)
def one_khangman_list(home):
    """The system's shared folders, with one list of our own in place of whatever KHangMan has installed."""
    home.write("shared/apps/kvtml/en/x.kvtml", "<kvtml title='Birds'><e><o>owl</o></e></kvtml>")
    for folder in home.env.get("XDG_DATA_DIRS", "/usr/share").split(":"):
        for path in Path(folder).glob("*"):
            if not os.path.lexists(link := home.path / "shared" / path.name):
                link.symlink_to(path)
    home.env["XDG_DATA_DIRS"] = home.path / "shared"


def kept_files(home):
    return sorted((home.path / FOLDER).glob("*.tsv"))


def kept_rows(home):
    lines = [line for path in kept_files(home) for line in path.read_text().splitlines()]
    return [line.split("\t") for line in lines if "\t" in line and not line.startswith(("# ", "word\t"))]


def first_word(app):
    """Stops at the editor's first row, since asking about all of a long list takes a minute."""
    return next((node.text for node in app.windows()[-1].walk() if node.matches("Word", "entry")), None)


def move_role(app, column, *keys):
    """Opens a column's menu and picks by keyboard."""
    app.click(column, "combo")
    app.wait_popover()
    app.key(*keys, "Return")
    app.wait_popover(False)


def open_lists(app, **options):
    app.launch("hangman", size=(1000, 720), **options)
    app.click("My Lists")
    app.find("Catalan", "button")


def test_from_a_spreadsheet_to_playing(app, home):
    app.launch(HERE / "fixtures/setmana.xlsx", size=(1000, 720))
    app.find("3 words are ready")
    app.find("Name of the List", "entry", text="Setmana 3")
    app.find("Catalan", within=app.find("Language", "combo"))

    app.find("Keep and Play", "button", focused=True)
    app.wait(
        lambda: app.key("shift+Tab") or app.focused().name == "Main Menu", "Shift+Tab to reach the header"
    )
    app.click("Name of the List", "entry")
    app.key("Return")
    app.wait(lambda: app.try_click("Hangman", "button") or app.has("Word list: Setmana 3"), "Hangman")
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


def test_columns_are_asked_about_and_bad_rows_left_out(app, home):
    text = "Animals;gat;Fa mèu\nAnimals;42;<b>res</b>\nFruita;poma;Cau\nColors;blau;El cel\n"
    app.launch(home.write("tres.csv", text), size=(1000, 720))
    app.find("Which column is which?")
    app.find("<b>res</b>")

    move_role(app, "Column 2", "Home", "Down")
    app.find("3 words are ready")
    move_role(app, "Column 3", "Home", "Down", "Down")
    app.find("Theme", within=app.find("Column 1", "combo"))
    app.wait_text("Line 2, left out: “42” has no letter")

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

    app.click("Done")
    app.find("Keep Editing")
    app.scene("lists-unfinished")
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
    open_lists(app)

    app.wait_text("A damaged list was set aside")
    assert Path(f"{damaged}.set-aside-1").read_bytes() == GOLDEN[:-30]
    app.click("Recover Words")
    app.find("3 words are ready")
    app.wait_text("The list is cut short here")
    app.click("Back")

    app.choose(f"Options for “{GOLDEN_TITLE}”", "Export as CSV…")
    app.find("Export the List")
    exported = home.path / "out.csv"
    app.choose_file(exported)
    app.wait(exported.exists, "the export")
    assert exported.read_text("utf-8-sig").splitlines()[0] == "Word,Level,Points,Hint,Theme"

    app.choose("Options for “Birds”", "Edit a Copy")
    app.fill("Hint", "It hoots", "entry")
    app.quit()
    assert ["owl", "1", "5", "It hoots", ""] in kept_rows(home)


def test_large_list_is_searched_and_edited(app, home):
    app.launch(home.write("big.txt", "".join(f"mot{n}\n" for n in range(30000))), size=(1000, 720))
    app.find("30000 words are ready")
    app.click("Keep", "button")
    app.choose("Options for “Big”", "Edit")
    app.wait(lambda: first_word(app) == "mot0", "the editor")
    app.type("mot29999")
    app.wait(lambda: first_word(app) == "mot29999", "the search")
    app.click("Remove the Word")
    app.click("Done")
    app.find("29999 words", within=app.find("Big", "button"))


@pytest.mark.parametrize("language", ["en", "ca", "es"])
def test_every_screen(app, home, source_dir, language):
    entries = [] if language == "en" else polib.pofile(str(source_dir / f"po/{language}.po"))
    catalogue = {entry.msgid: entry.msgstr for entry in entries if entry.msgctxt in (None, "word list")}

    def tr(text):
        return catalogue.get(text, text)

    text = "Paraula;Pista;Tema\ncol·legi;On vas cada matí;Escola\ngat;El gat fa mèu;Animals\n42;Res\n"
    home.write(f"{FOLDER}/cut.tsv", GOLDEN[:-30])
    pipe = home.path / "slow.kvtml"
    os.mkfifo(pipe)
    app.allow(text, "Setmana", str(home.path / FOLDER), "cut.tsv.set-aside-1", "Birds", "empty.kvtml")

    app.launch(home.write("setmana.csv", text), language=language, size=(1000, 720))
    app.find(tr("Keep and Play"), "button")
    app.scene("lists-preview")

    app.click(tr("Keep"), "button")
    app.find("Setmana", "button")
    app.scene("lists-shelf")

    app.click(tr("Options for “%s”") % "Setmana")
    app.wait_popover()
    app.scene("lists-menu")
    app.click(tr("Edit"))
    app.find(tr("Add a Word"), "button")
    app.scene("lists-editor")
    app.click(tr("Done"), "button")
    app.choose(tr("Options for “%s”") % "Setmana", tr("Delete"))
    app.find(tr("Undo"), "button")
    app.scene("lists-deleted")

    app.click(tr("Open a File…"), "button")
    app.find(tr("Open a Word List"))
    app.choose_file(pipe)
    app.find(tr("Working on the list…"))
    app.scene("lists-working")
    app.click(tr("Cancel"), "button")
    app.wait_gone(tr("Working on the list…"))
    pipe.write_text("")

    app.spawn(home.write("tres.csv", "Animals;gat;Fa mèu\nAnimals;ruc;Brama\nFruita;poma;Cau\n")).wait()
    app.find(tr("Which column is which?"))
    app.allow("tres ruc Brama Fruita poma Cau")
    app.scene("lists-columns")

    app.spawn(home.write("empty.kvtml", "<kvtml/>")).wait()
    app.find(tr("%s: there are no words in it") % "empty.kvtml")
    app.scene("lists-failure")


def test_a_list_left_for_a_dropped_file_is_on_the_shelf(app, home):
    open_lists(app)
    app.click("Write a List")
    app.find("Name of the List", "entry")
    app.type("Hort")
    app.key("Return")
    app.type("col")
    app.find("1 word")
    app.spawn(home.write("other.txt", "gat\ngos\n")).wait()
    app.find("2 words are ready")
    app.click("Back")
    assert [row[0] for row in kept_rows(home)] == ["col"]
    app.find("Hort", "button")
