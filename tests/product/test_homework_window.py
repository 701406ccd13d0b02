"""Homework in the window: a teacher's week, and what can go wrong in it."""

import csv
import json
import re

from support import App, Cli, Home, pdf
from support.dragging import drop
from support.homework import WORDS, do_homework, read_setup, write_list

LIST = {"gat": "Fa mèu", "lluna": "Surt de nit", "pit": "Sota el coll"}
BLANK = re.compile("^Word: blank")


def suggested_name(app):
    """What the save chooser offers."""
    return app.find(None, "entry", within=app.find_chooser(), focused=True).raw_text


def save_as_offered(app, folder):
    path = folder / suggested_name(app)
    app.choose_file(path)
    app.wait(path.exists, f"{path.name} to be written")
    return path


def say_who(app, name):
    app.fill("Your Name", name, "entry")
    app.key("Return")


def play_word(app, word, knows):
    app.wait_text(LIST[word])
    app.find(BLANK)
    app.type("".join(dict.fromkeys(word)) if knows else "kwyzjhxq")
    app.click(re.compile("^(Next Word|See Results)$"), "button")


def all_text(path):
    return path.read_text() + json.dumps(read_setup(path), ensure_ascii=False)


def test_a_week_across_three_homes(desktop, tmp_path):
    post = tmp_path / "post"
    (post / "in").mkdir(parents=True)
    school, annas, biels = (Home(tmp_path / name) for name in ("school", "annas", "biels"))
    users_text = [*LIST, *LIST.values(), "Setmana 3", "Anna", "Biel"]

    with App(desktop, school) as teacher:
        rows = "".join(f"{word};{hint}\n" for word, hint in LIST.items())
        teacher.launch(school.write("Setmana 3.csv", rows))
        teacher.click("Keep", "button")
        teacher.choose("Options for “Setmana 3”", "Send to Pupils…")
        teacher.find("Choose a Game")
        teacher.allow(*users_text, *teacher.texts(teacher.find("From KHangMan", "list")))
        teacher.scene("choose-a-game")
        teacher.click("Hangman", "button")
        teacher.wait_gone("Choose a Game")
        assert suggested_name(teacher).startswith("Setmana 3 - ")
        work = post / "Setmana 3.ludo"
        teacher.choose_file(work)
        teacher.wait_text("Give that file to your pupils")
    order = [word["text"] for word in read_setup(work)["words"]]
    assert sorted(order) == sorted(LIST)

    # Anna has a game of her own half played, and does the homework in two sittings.
    Cli(annas).leave_unfinished("hangman")
    own_game = (annas.data / "saves/hangman.ludo").read_bytes()
    with App(desktop, annas) as anna:
        anna.allow(*users_text)
        anna.launch(work)
        say_who(anna, "Anna")
        play_word(anna, order[0], knows=order[0] != "lluna")
        anna.wait_text(LIST[order[1]])
        anna.key("ctrl+l")
        anna.find("Homework to finish")
        anna.scene("homework-pending")
        anna.click("Continue the Homework “Setmana 3”")
        for word in order[1:]:
            play_word(anna, word, knows=word != "lluna")
        anna.wait(lambda: len(anna.find_all("Hand In…", "button")) == 2, "the ending")
        anna.scene("homework-ending")
        anna.click(anna.find_all("Hand In…", "button")[-1])
        assert save_as_offered(anna, post / "in").name == "Setmana 3 - Anna.ludo"
        anna.key("ctrl+l")
        anna.find("My Lists", "button")
        assert not anna.has(re.compile("^Homework to"))

        # Her brother might be next, so the only player is asked too.
        anna.spawn(work).wait()
        anna.find("Who Is Playing?")
        anna.key("Escape")
        anna.wait_gone("Who Is Playing?")
        anna.quit()
    assert (annas.data / "saves/hangman.ludo").read_bytes() == own_game

    # Biel takes a move back, and hands in before the last word.
    with App(desktop, biels) as biel:
        biel.launch(work, size=(360, 720))
        say_who(biel, "Biel")
        biel.find(BLANK)
        biel.type("k")
        biel.click("Undo", "button")
        biel.find("Redo", "button", sensitive=True)
        for word in order[:2]:
            play_word(biel, word, knows=False)
        biel.wait_text(LIST[order[2]])
        biel.choose("Main Menu", "Hand In…")
        save_as_offered(biel, post / "in")
        biel.wait_text("as far as you have got")

    for path in (work, *(post / "in").iterdir()):
        names = {name for name in ("Anna", "Biel") if name in all_text(path)}
        assert str(tmp_path) not in all_text(path) and names == {path.stem.split(" - ")[-1]} - {"Setmana 3"}

    misses = {word: (word == "lluna") + (word in order[:2]) for word in order}
    hardest_first = sorted(order, key=lambda word: -misses[word])
    with App(desktop, school) as teacher:
        teacher.allow(*users_text)
        teacher.launch(size=(800, 600))
        drop(teacher, sorted((post / "in").iterdir()), "Biel")
        bars = [re.match(r"(\w+): missed by (\d)", bar.name) for bar in teacher.find_all(role="meter")]
        assert [(bar[1], int(bar[2])) for bar in bars] == [(word, misses[word]) for word in hardest_first]
        assert not {"Undid", "Unfinished"} & set(teacher.texts(teacher.find("Anna", "item")))
        assert {"Undid", "Unfinished"} <= set(teacher.texts(teacher.find("Biel", "item")))
        teacher.scene("results")

        teacher.click("Biel", "item")
        teacher.find("Replay · Biel")
        teacher.scene("results-replay")
        teacher.key("Escape")
        teacher.find("Biel", "item", focused=True)

        teacher.click("Most Missed Words", "button")
        teacher.click("Play", "button")
        teacher.click("Word Search", "button")
        teacher.click("Start Game")
        practice = school.data / "saves/wordsearch.ludo"
        teacher.wait(practice.exists, "the practice to start")
        entries = read_setup(practice)["words"]["entries"]
        assert {entry["word"]: entry["hint"] for entry in entries} == {
            word: LIST[word] for word in order if misses[word] > 0
        }
    assert not (school.data / "scores").exists()


def test_results_name_bad_files_and_go_to_a_spreadsheet_and_to_paper(app, cli, home):
    write_list(home, WORDS[:3])
    cli("assign", "hangman", "--option=words=private/animals.txt", "--output=Week.ludo", "--seed=1")
    work = home.path / "Week.ludo"
    first, second, third = [word["text"] for word in read_setup(work)["words"]]
    odd = "=<b>Bo</b>, & Co"
    do_homework(cli, work, "in/deep/bo.ludo", odd, missed=[third], before=["guess:k", "undo"])
    do_homework(cli, work, "in/deep/ada.ludo", "Ada", stop_after=1)
    home.write("in/torn.ludo", "{")
    home.write(".config/user-dirs.dirs", 'XDG_DOCUMENTS_DIR="$HOME"\n')

    app.allow(odd, "Ada", "Week", "torn.ludo", *WORDS)
    app.launch(size=(360, 720))
    app.choose("Main Menu", "Homework Results…")
    app.choose_file(home.path / "in")
    app.wait_text("“torn.ludo” is left out")
    assert {"2 of 3 right", f"Missed: {third}"} <= set(app.texts(app.find(odd, "item")))
    app.scene("results-list")

    app.find(odd, "item", focused=True)
    app.key("shift+Tab")
    words = app.find("Pupils Who Missed Each One", "group", focused=True)
    assert words.description.startswith(f"{third}: missed by 1 pupil of 2")
    app.key("ctrl+e")
    app.choose_file(home.path / "marks.csv")
    app.wait((home.path / "marks.csv").exists, "the export")
    lines = (home.path / "marks.csv").read_text("utf-8-sig").splitlines()
    header, *rows = csv.reader(lines, delimiter=";" if app.language in ("ca", "es") else ",")
    assert header[2:5] == [third, first, second]
    assert [[row[0], *row[2:5]] for row in rows] == [[f"'{odd}", "0", "1", "1"], ["Ada", "", "1", ""]]
    assert app.translate("Undid") in rows[0][5] and app.translate("Unfinished") in rows[1][5]

    app.click("Print…", "button")
    app.click("Print to File")
    app.click("Print", "button")
    sheet = app.wait(lambda: next(home.path.glob("Week*.pdf"), None), "the PDF")
    app.wait(lambda: sheet.read_bytes().rstrip().endswith(b"%%EOF"), "the whole PDF")
    (page,) = pdf.read_pages(sheet)
    assert all(text in page for text in (odd, "Ada", first, second, third, app.translate("Undid")))

    (home.path / "empty").mkdir()
    app.spawn("./empty").wait()
    app.wait_text("No homework that was handed in")


def test_homework_opened_at_launch_shows_the_whole_class(app, cli, home):
    names = ["Ada", "Bo", "Cai", "Duna", "Elna", "Fiona", "Gal", "Hug"]
    for name in names:
        cli("play", "four", "--player", name)
    cli("assign", "hangman", "--output=week.ludo")
    app.allow(*names, "week")
    app.launch(home.path / "week.ludo")

    dialog = app.find_dialog("Hug", "button")
    last = app.find("New Player", "button", within=dialog).box
    assert last.y + last.height < dialog.box.height
    app.scene("who-of-several")


def test_two_children_on_one_computer_keep_their_own_work(app, cli, home):
    for name in ("../Ada", "Bo"):
        cli("play", "four", "--player", name)
    app.allow("../Ada", "Bo", "Week", *WORDS)
    app.launch(write_list(home, WORDS))
    app.click("Keep and Play")
    app.click("Word Search", "button")
    app.click("Send to Pupils…", "button")
    app.find("12 Words", "button")
    app.scene("homework-how-many")
    app.click("20 Words", "button")
    app.wait_gone("How Many Words?")
    work = home.path / "Week.ludo"
    app.choose_file(work)
    app.wait(work.exists, "the homework")
    assert len(read_setup(work)["words"]["entries"]) == 20

    def open_as(name, path=work):
        app.spawn(path).wait()
        if path != work:
            app.click("Play On", "button")
        app.click(name)
        app.find(f"Homework · {name}")

    open_as("../Ada")
    app.click("Hint (−5)")
    app.find("Show the Word (−5)")
    open_as("Bo")
    app.find("Hint (−5)")
    open_as("../Ada")
    app.find("Show the Word (−5)")
    app.click("Hand In…", "button")
    handed = save_as_offered(app, home.path)
    assert handed.name == "Week - _Ada.ludo" and "Bo" not in all_text(handed)

    # She goes on elsewhere, and brings the file back.
    cli("resume", handed, "--json", input="hint\n")
    open_as("../Ada", handed)
    app.find("Hint (−5)")

    app.key("Escape")
    app.click("Put Away “Week”")
    app.wait_gone("Homework to finish")
    app.quit()
    (hers,) = [path for path in home.data.glob("**/homework/*.ludo") if "Ada" in path.read_text()]
    assert json.loads(hers.read_text())["moves"] == ["hint", "hint"]

    hers.write_text("{")
    app.launch(work)
    app.click("../Ada")
    app.wait_text("The saved game cannot be continued")
    app.find("Homework · ../Ada")
    assert next(hers.parent.glob("*.set-aside-1")).read_text() == "{"
