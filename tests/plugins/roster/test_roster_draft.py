"""The draft, in the terminal and in the real window."""

import json
import re

import pytest
from support import paths

SAMPLE = (paths.SOURCE / "plugins/common/rol.txt").read_text()
NAMES = {line.split()[0] for line in SAMPLE.splitlines()}
DRAFT = ("--option", "mode=draft")
PICKS = ["pick:1"] * 10
ANY_CARD = re.compile(r"life \d+, strength")


def names_in(text):
    return NAMES & set(re.findall(r"\w+", text))


@pytest.mark.parametrize(("level", "below"), [("easy", "random"), ("normal", "easy"), ("hard", "normal")])
def test_each_level_beats_the_one_below(cli, level, below):
    wins, draws, losses = map(int, cli("match", "roster", level, below, *DRAFT).stdout.split())
    assert wins + draws + losses == 100
    assert 60 <= wins <= 90 and draws < 10


def test_the_draft_passes_the_conformance_check(cli):
    done = cli("check", "roster", "--games", 5, *DRAFT)
    assert "list_hidden" not in done.stdout + done.stderr


def test_a_draft_against_the_computer_in_the_terminal(cli):
    moves = ["play:1", *PICKS[:5], "play:1", "play:1", *(f"play:{place}" for place in range(2, 7))]
    steps = cli.play("roster", "--seed", 4, *DRAFT, moves=moves)
    assert [number for number, step in enumerate(steps) if not step["ok"]] == [1, 8]
    # Two secret cards and the row; then, in play, one's own hand and nothing else.
    assert len(names_in(steps[0]["text"])) == 2 + 5
    assert len(names_in(steps[6]["text"])) == 7
    assert [event["name"] for event in steps[6]["events"]] == ["pick", "pick", "picked", "open", "lead"]
    assert steps[-1]["outcome"] in ("won", "lost")
    assert steps[-1]["events"][-1]["name"] == "end"


def everything(app):
    """Every name and description that a screen reader can reach, in hidden widgets too."""

    def walk(node):
        return [node.name, node.description, *(text for child in node.children for text in walk(child))]

    return app.wait(lambda: "\n".join(text for window in app.windows() for text in walk(window)))


def hand(app, name):
    return names_in(" ".join(app.texts(within=app.find(name, "group"))))


def test_the_window_offers_the_draft_first_and_learns_the_name(app, home):
    app.allow(SAMPLE)
    app.launch("roster", size=(1000, 720))
    app.click("Play", "tab")
    app.fill("Your Name", "Ada")
    app.scene("roster-draft-lobby")
    app.click("Start the Draft")
    app.find("Pick a card from the row")
    app.scene("roster-draft-pick")

    row = app.find("The Row", "group")
    for pick in range(1, 6):
        app.wait(lambda pick=pick: {f"Pick {pick} of 5", "Pick a card from the row"} <= set(app.texts()))
        app.click(ANY_CARD, "button", within=row)
    app.find("First Trick", "button", focused=True)
    app.scene("roster-draft-review")
    assert (len(hand(app, "Ada")), len(hand(app, "Computer"))) == (7, 5)
    own = hand(app, "Ada")

    app.key("Return")
    app.find("Answer with a card")
    assert names_in(everything(app)) == own
    app.scene("roster-draft-answer")
    app.click("Hint", "button")
    app.wait(lambda: "Suggested move" in app.windows()[0].description, "the hint")
    suggested = names_in(app.windows()[0].description)
    app.key("Return")
    app.find("Next Trick", "button", focused=True)
    assert hand(app, "Ada") == own - suggested
    app.scene("roster-draft-reveal")
    app.key("ctrl+z")
    app.find("Answer with a card")
    assert hand(app, "Ada") == own

    app.key("ctrl+n")
    app.find("Start the Draft")
    assert not app.has("Your Name")


def test_two_people_see_only_their_own_cards(app, cli, home):
    save = home.data / "saves/roster.ludo"
    save.parent.mkdir(parents=True)
    people = ["--option=opponent=human", "--option=player=Ada", "--option=player2=Biel"]
    # Up to Biel's lead in the fifth trick. Ada keeps her secret cards and her last pick.
    plays = [f"play:{place}" for place in (3, 3, 4, 4, 5, 5, 6, 6, 1)]
    cli.play("roster", "--seed", 7, "--save", save, *DRAFT, *people, moves=PICKS + plays)
    assert json.loads(save.read_text())["position"] == 19
    app.allow(SAMPLE, "Ada", "Biel")
    app.launch(size=(360, 720))
    app.click("Continue")

    def sit_down(name):
        app.find("Take My Turn", "button", focused=True)
        app.find(name)
        app.wait(lambda: not names_in(everything(app)), "every card to be hidden")
        app.key("Return")
        # The trick that ended while they looked away comes first.
        app.find("Next Trick", "button", focused=True)
        app.key("Return")
        app.find("Answer with a card")
        assert names_in(everything(app)) == hand(app, name)
        return hand(app, name)

    assert len(sit_down("Ada")) == 3
    app.click("Powers")
    app.wait_text("Mischief: ")
    app.key("Escape")
    app.wait_popover(False)
    app.key("1")
    app.click("Next Trick")
    app.find("Lay a card face down")
    app.key("2")

    assert len(sit_down("Biel")) == 2
    app.key("2")
    app.find(re.compile("beats|tie at"))
    app.click("See the Result")
    app.find(re.compile("^(Ada|Biel) Wins!$"))
    app.scene("roster-draft-ending")
    [record] = [json.loads(path.read_text()) for path in home.data.glob("scores/roster/*.json")]
    assert [side["name"] for side in record["sides"]] == ["Ada", "Biel"]
