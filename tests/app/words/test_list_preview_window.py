"""The preview in the real window: what is pasted into it, and its controls."""

from pathlib import Path
from xml.etree import ElementTree

from support.clipboard import copied
from test_list_editor_window import kept_rows, open_lists

FIXTURES = Path(__file__).parent / "fixtures"
ALL_READ = "Everything was read. Have a look, and play."
SHEETS = """<?xml version="1.0"?>
<office:document xmlns:office="o" xmlns:table="t" xmlns:text="x" xmlns:config="c"
  office:mimetype="application/vnd.oasis.opendocument.spreadsheet">
<office:settings><config:config-item config:name="ActiveTable">Bosc</config:config-item></office:settings>
<office:body><office:spreadsheet>{}</office:spreadsheet></office:body></office:document>"""


def sheet(name, *words):
    """A word in brackets is on a hidden row."""
    rows = "".join(
        f'<table:table-row table:visibility="{"collapse" if "(" in word else "visible"}"><table:table-cell>'
        f"<text:p>{word.strip('()')}</text:p></table:table-cell></table:table-row>"
        for word in words
    )
    return f'<table:table table:name="{name}">{rows}</table:table>'


def keep(app, home):
    app.click("Keep", "button")
    return app.wait(lambda: kept_rows(home), "the list to be kept")


def test_a_table_copied_from_writer_gives_words_with_hints(app, home):
    rows = ElementTree.parse(FIXTURES / "fitxa.fodt").findall(".//{*}table-row")[1:]
    table = [[" ".join(p.text for p in cell).replace("’", "'") for cell in row] for row in rows]
    open_lists(app)

    with copied(
        app, (FIXTURES / "writer-table.txt").read_bytes(), (FIXTURES / "writer-table.html").read_bytes()
    ):
        app.key("ctrl+v")
        app.find("20 words are ready")
        assert [[row[0], row[3]] for row in keep(app, home)] == table

        app.click("Write a List")
        app.find("Name of the List", "entry", focused=True)
        app.key("Return", "ctrl+v")
        app.find("20 words")
    app.quit()
    assert [[row[0], row[3]] for row in kept_rows(home)] == table * 2


def test_encoding_header_swap_and_spelling(app, home):
    text = "Qué es;Cómo se llama\nGrano amarillo;maíz\nCome queso;raton\nTiene pocos años;niño\n"
    app.allow(text, text.encode("mac_roman").decode("cp1252", "replace"), "ratón")
    app.launch(home.write("mac.csv", text.encode("mac_roman")), size=(1024, 768))
    app.find("Encoding", "combo")
    assert not app.has(ALL_READ)

    app.choose("Encoding", "Old Mac (Roman)")
    app.wait_popover(False)
    app.find("maíz")
    app.find("Spanish", within=app.find("Language", "combo"))
    app.click(app.find("First row is a header", "check", checked=True))
    app.find("4 words are ready")
    app.click("First row is a header", "check")
    app.find("3 words are ready")
    app.click("Swap word and hint")
    app.wait_text("seem to have the hint where the word belongs")
    app.click("Swap word and hint")
    app.find("“raton” is not in the dictionary")
    app.scene("lists-spelling")
    app.click("Correct…")
    suggestions = app.find("ratón", "button").parent
    app.allow(*app.texts(suggestions))
    app.scene("lists-corrections")
    app.click("ratón", "button")
    app.find("“raton” will be kept as “ratón”")
    app.find(ALL_READ)

    assert [(row[0], row[3]) for row in keep(app, home)] == [
        ("maíz", "Grano amarillo"),
        ("ratón", "Come queso"),
        ("niño", "Tiene pocos años"),
    ]


def test_sheets_hidden_rows_and_a_theme_per_column(app, home):
    columns = "Animals;Fruites;Colors\ngat;poma;blau\ngos;pera;verd\nruc;figa;groc\n"
    app.launch(home.write("temes.csv", columns), size=(1024, 768))
    app.click("Each column is a theme")
    app.find("9 words are ready")
    app.resize(360, 720)
    app.resize(1024, 768)

    book = SHEETS.format(sheet("Mar", "far", "rem") + sheet("Bosc", "pi", "(faig)", "roure"))
    app.spawn(home.write("fulls.fods", book)).wait()
    app.find("Bosc", within=app.find("Sheet", "combo"))
    app.find("3 words are ready")
    app.allow(columns, book)
    app.scene("lists-sheets")
    app.click("Leave out what is hidden")
    app.find("2 words are ready")
    app.choose("Sheet", "All, as Themes")
    app.find("4 words are ready")
    assert [row[::4] for row in keep(app, home)] == [
        ["far", "Mar"],
        ["rem", "Mar"],
        ["pi", "Bosc"],
        ["roure", "Bosc"],
    ]
