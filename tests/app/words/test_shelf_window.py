"""My Lists from the library, week after week."""

import os
import re
import shutil
import time
from pathlib import Path

HERE = Path(__file__).parent
LISTS = "games/hangman/lists"


def keep(home, name, title, words, days_ago=0):
    rows = "".join(f"{word}\t1\t5\t\t\n" for word in words.split())
    head = f"# ludoteca-word-list 1\n# title: {title}\n# language: ca\n# words: {len(words.split())}\n"
    path = home.write(home.data / LISTS / f"{name}.tsv", f"{head}word\tlevel\tpoints\thint\ttheme\n{rows}")
    os.utime(path, (time.time() - days_ago * 86400,) * 2)
    return path


def kept(home):
    """Each list's rows, as word and theme, by title."""
    lists = {}
    for path in (home.data / LISTS).glob("*.tsv"):
        head, rows = path.read_text().split("theme\n")
        title = re.sub("[⟦⟧]", "", re.search("# title: (.*)", head)[1])  # the pseudo-locale marks “(copy)”
        lists[title] = [(row.split("\t")[0], row.split("\t")[4]) for row in rows.splitlines()]
    return lists


def play_hangman(app):
    """Answers Play With, which asks only when there are other word games."""
    app.wait(lambda: app.try_click("Hangman", "button") or app.has(re.compile("^Word list: ")), "Hangman")


def test_lists_are_searched_duplicated_and_merged(app, home):
    for week in range(1, 11):
        keep(home, week, f"Setmana {week}", f"sol mot{week}", days_ago=40 - week)
    keep(home, "hort", "Vocabulari de l'hort", "pèsol col sol", days_ago=400)
    keep(home, "nou", "Extraordinàriament difícil", "iot")
    app.launch(size=(1000, 720))
    app.click("My Lists", "button")
    app.find("Today · Catalan")
    app.find(
        time.strftime(app.translate("%Y-%m-%d"), time.localtime(time.time() - 30 * 86400)) + " · Catalan"
    )
    assert not app.has("Setmana 1", "button")
    app.click("Show Older Lists (4)")
    app.find("Setmana 1", "button")

    app.key("ctrl+f")
    app.type("PESOL")
    app.wait_gone("Setmana 10")
    app.choose("Options for “Vocabulari de l'hort”", "Duplicate")
    app.find("Vocabulari de l'hort (copy)", "button")
    assert kept(home)[app.translate("%s (copy)") % "Vocabulari de l'hort"] == [
        ("pèsol", ""),
        ("col", ""),
        ("sol", ""),
    ]

    app.choose("Options for “Setmana 10”", "Merge With…")
    app.find("Merge", "button", sensitive=False)
    app.click("Setmana 9", "button")
    app.allow(*kept(home), *app.texts(app.find("From KHangMan", "list")))
    app.scene("lists-merge")
    app.click("Merge", "button")
    app.find("Setmana 10 + Setmana 9", "button")
    merged = [("sol", "Setmana 10"), ("mot10", "Setmana 10"), ("mot9", "Setmana 9")]
    assert kept(home)["Setmana 10 + Setmana 9"] == merged
    assert len(kept(home)) == 14

    app.key("Escape")
    app.find("Open a Saved Game or a File")


def test_a_file_imported_again_replaces_its_list(app, home):
    app.launch(home.write("hort.txt", "col\nceba\n"), size=(1000, 720))
    app.fill("Name of the List", "Dilluns", "entry")
    app.click("Keep", "button")
    app.find("Dilluns", "button")

    app.spawn(home.write("hort.txt", "col\nceba\nnap\n")).wait()
    app.click("Keep", "button")
    app.wait_text("You already have the list “Dilluns”")
    app.click("Replace")
    app.find("Hort", "button")
    assert kept(home) == {"Hort": [("col", ""), ("ceba", ""), ("nap", "")]}

    app.spawn(home.write("hort.txt", "rave\n")).wait()
    app.click("Keep", "button")
    app.click("Keep Both")
    app.wait(lambda: len(app.find_all("Hort", "button")) == 2, "both lists")


def test_a_list_that_cannot_be_written_is_played(app, home):
    blocker = home.write(home.data / LISTS, "a file where the folder should be")
    app.launch(home.write("hort.txt", "carbassó\n"), size=(1000, 720))
    app.click("Keep and Play")
    play_hangman(app)
    app.wait_text("Word list: Hort")
    app.wait_text("Your progress is not being saved")
    app.key("a")
    app.click("Start")
    app.find("Q", "button")
    app.type("carbso")
    app.wait_text("carbassó")

    blocker.unlink()
    app.wait(lambda: kept(home) == {"Hort": [("carbassó", "")]}, "the list to be written after all")


def test_the_data_of_release_1_opens_whole(app, home):
    """Release 1.0 wrote the folder: two lists, a game with the English words, and the word it had shown."""
    golden = HERE / "golden/data-1"
    shutil.copytree(golden, home.data, dirs_exist_ok=True)
    (recent,) = home.data.glob("games/hangman/recent/*")
    app.launch(size=(1000, 720))
    app.click(re.compile("^Continue"), "button")
    app.find("Ç", "button")
    app.type("laf")
    app.wait_text("leaf")
    app.wait(lambda: app.key("Return") or len(recent.read_text().splitlines()) > 2, "a second recent word")
    assert recent.read_text().startswith("ludoteca-recent-words 1\nleaf\n")

    app.key("ctrl+l")
    app.click("My Lists", "button")
    app.find("Huerta", "button")
    app.find("3 words · 3 themes")
    app.choose("Options for “Setmana 3”", "Play With…")
    play_hangman(app)
    app.wait_text("Word list: Setmana 3")
    for path in (golden / LISTS).iterdir():
        assert (home.data / LISTS / path.name).read_bytes() == path.read_bytes()


def test_a_list_of_any_kind_reaches_my_lists(app, home):
    app.launch(home.write("mots.json", '["gat", "gos", "ruc", "llop"]'))
    app.find("4 words are ready")
    app.spawn(home.write("sense-nom", "paraula;pista\ngat;Miola\ngos;Borda\n")).wait()
    app.find("2 words are ready")
