"""The Print dialog. GTK has only its file back end in tests, so nothing can reach a printer."""

import re

from support import pdf


def read(app, path):
    app.wait(lambda: path.exists() and path.read_bytes().rstrip().endswith(b"%%EOF"), "the PDF")
    return pdf.read_pages(path)


def set_copies(app, label, count):
    app.fill(label, str(count), "spin")
    app.key("Tab")
    app.find(label, "spin", text=str(count), focused=False)


def test_the_game_on_screen_is_printed_to_a_file(app, cli, home):
    cli("print", "crossword", "--seed", 5, "--copies", 2, "--key", "--output", "terminal.pdf", language="ca")
    (home.data / "saves").mkdir(parents=True)
    cli("play", "crossword", "--seed", 5, "--save", home.data / "saves/crossword.ludo", language="ca")
    home.write(".config/user-dirs.dirs", 'XDG_DOCUMENTS_DIR="$HOME"\n')
    app.launch("crossword", language="ca")
    app.click("Continua", "button")
    app.wait_text("Horitzontals")

    app.key("ctrl+p")
    app.find("Cada còpia té 1 pàgina")
    app.fill("Còpies", "2", "spin")
    app.key("ctrl+p")
    app.click(re.compile("^(Print to File|Imprimeix (a|en) un fitxer)$"))
    app.click(re.compile("^(Print|Imprimeix)$"), "button")

    assert read(app, home.path / "Mots encreuats.pdf") == pdf.read_pages(home.path / "terminal.pdf")


def test_the_form_gives_its_options_to_equal_copies_with_one_key(app, home):
    app.launch("pairs", size=(360, 720))
    app.click("More Options")
    app.choose("Match Words With", "Hints")
    app.choose("Main Menu", "Print…")
    app.find("Each copy has 1 page")
    app.scene("print")
    set_copies(app, "Copies", 3)
    app.click("Each Copy Different", "check")
    app.click("Save as PDF…", "button")
    app.choose_file(home.path / "sheets.pdf")

    *sheets, key = read(app, home.path / "sheets.pdf")
    assert sheets == sheets[:1] * 3 and key != sheets[0]
    assert b"/Image" not in (home.path / "sheets.pdf").read_bytes()


def test_a_game_whose_list_is_unknown_gets_no_copies_of_other_words(app, cli, home):
    save = home.data / "saves/pairs.ludo"
    save.parent.mkdir(parents=True)
    words = home.write("Granja.txt", "gat;Fa mèu\ngos;Borda\nmut\n")
    cli("play", "pairs", "--option", f"words={words}", "--save", save)
    save.write_text(save.read_text().replace(str(words), ""))
    app.launch("pairs")
    app.click("Continue", "button")
    app.find(re.compile("^Card 1:"))

    app.key("ctrl+p")
    app.find("Each copy has 1 page")
    assert any("mut" in text for text in app.texts(app.windows()[0]))
    set_copies(app, "Copies", 2)
    app.click("Save as PDF…", "button")
    app.wait_text("can only be all the same")
    app.key("Escape")
    app.wait_gone("Copies")


def test_a_list_is_printed_whole_from_its_card(app, home):
    words = [f"mot{first}{second}" for first in "abc" for second in "defghi"][:15]
    rows = "".join(f"{word}\t1\t5\tPista {number}\t\n" for number, word in enumerate(words))
    head = "# ludoteca-word-list 1\n# title: Setmana 3\nword\tlevel\tpoints\thint\ttheme\n"
    home.write(home.data / "games/hangman/lists/week.tsv", head + rows)
    app.launch(size=(1000, 720))
    app.click("My Lists", "button")
    app.find("Setmana 3", "button")
    # The lists on the shelf behind the dialog have titles of their own.
    app.allow(*app.texts())

    for game in ("Hangman", "Word Search"):
        app.choose("Options for “Setmana 3”", "Print…")
        app.find(re.compile("^Each copy has"))
        if game != "Hangman":
            app.choose("Game", game)
            app.find("Difficulty")
        app.scene("print-list")
        app.click("Save as PDF…", "button")
        app.choose_file(home.path / f"{game}.pdf")

        *sheets, key = read(app, home.path / f"{game}.pdf")
        assert app.translate(game) in sheets[0] and "Setmana 3" in sheets[0]
        assert all(word in key.lower() for word in words)
