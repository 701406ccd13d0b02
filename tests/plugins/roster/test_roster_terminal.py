"""The roster's commands, as a script would use them."""

import zipfile

import pytest

ROSTER = (
    "Karen elf 12 4 5 7 8 2\nWillow nan 18 5 6 3 8 2\nMary Ann humà 18 6 6 8 9 3\nLluna elf 5 1 1 1 1 1\n"
)


@pytest.fixture
def ask(cli, home):
    home.write("rol.txt", ROSTER)
    return lambda *args, **options: cli("roster", *args, **options)


def test_the_five_questions(ask):
    assert ask("compare", "rol.txt", "Karen", "Willow").stdout == "0\n"
    assert ask("compare", "rol.txt", "Mary Ann", "Karen").stdout == "-1\n"
    assert ask("compare", "rol.txt", "Karen", "Mary Ann").stdout == "1\n"
    assert ask("species", "rol.txt", language="es").stdout == "elf\t2\nhuma\t1\nnan\t1\n"
    assert ask("life", "rol.txt", "elfo").stdout == "17\n"
    assert ask("life", "rol.txt", "gnom").stdout == "0\n"
    assert ask("best", "rol.txt", "1").stdout == "Willow\tnan\n"
    assert ask("best", "rol.txt", "Força").stdout == "Mary Ann\thuma\n"
    assert ask("healthiest").stdout == "Willow\t18\n"


def test_an_empty_roster(ask, home):
    home.write("rol.txt", "")
    assert ask("show", "rol.txt").stdout == ask("species", "rol.txt").stdout == ""
    assert ask("life", "rol.txt", "elf").stdout == "0\n"
    assert "no characters" in ask("best", "rol.txt", "0", status=1).stderr
    assert "no characters" in ask("healthiest", status=1).stderr
    assert "Karen" in ask("compare", "rol.txt", "Karen", "Willow", status=1).stderr


def test_wrong_arguments_are_named(ask, home):
    assert "orc" in ask("life", "rol.txt", "orc", status=1).stderr
    assert "“5”" in ask("best", "rol.txt", "5", status=1).stderr
    assert "missing.txt" in ask("show", "missing.txt", status=1).stderr
    ask("compare", "rol.txt", "Karen", status=2)
    home.write("rol.txt", ROSTER * 2)
    assert "More than one" in ask("compare", "rol.txt", "Karen", "Willow", status=1).stderr


def test_bad_rows_are_all_reported_in_the_players_language(ask, home):
    home.write("rol.txt", "Karen elf 12 4 5 7 8\nGrum orc 1 1 1 1 1 1\n" + ROSTER + "Pau nan 1 -2 1 1 1 1\n")
    done = ask("species", "rol.txt", status=1, language="ca")
    assert done.stdout == ""
    assert "rol.txt:1: columna 8: la fila té 7 camps" in done.stderr
    assert "rol.txt:2: columna 2 (Espècie): «orc» no és cap espècie" in done.stderr
    assert "rol.txt:7: columna 4 (Força): " in done.stderr


def test_life_last(ask, home):
    home.write("rol.txt", "Karen elf 4 5 7 8 2 12\n" * 4)
    assert "--life-last" in ask("healthiest").stderr
    done = ask("show", "rol.txt", "--life-last")
    assert (done.stdout, done.stderr) == ("Karen\telf\t12\t4\t5\t7\t8\t2\n" * 4, "")


def test_a_spreadsheet(ask, home):
    rows = ["Vida Nom Espècie Força Intel·ligència Agilitat Esperit Resistència", "12 Karen elf 4 5 7 8 2"]
    cell = "<table:table-cell><text:p>{}</text:p></table:table-cell>"
    table = "".join(
        f"<table:table-row>{''.join(map(cell.format, row.split()))}</table:table-row>" for row in rows
    )
    with zipfile.ZipFile(home.path / "rol.ods", "w") as sheet:
        sheet.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        sheet.writestr(
            "content.xml",
            f"<office:document-content><table:table>{table}</table:table></office:document-content>",
        )
    assert ask("show", "rol.ods").stdout == "Karen\telf\t12\t4\t5\t7\t8\t2\n"


def test_a_tournament_from_a_file(ask, cli):
    moves = ["lead:0:0", "answer:0", "lead:1:0", "lead:1:1", "answer:1"] + [
        "lead:0:0",
        "answer:0",
        "lead:1:1",
        "answer:1",
    ]
    steps = cli.play("roster", "--option", "roster=rol.txt", "--option", "opponent=human", moves=moves)
    assert [step["ok"] for step in steps].count(False) == 1
    assert "Mary Ann" in steps[0]["text"]
    # The same cards met in both halves, with the sides swapped.
    assert steps[-1]["outcome"] == "drawn"
    assert [event["name"] for event in steps[-1]["events"]] == ["trick", "end"]
