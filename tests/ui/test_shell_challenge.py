"""Today's challenge, its streak, and the progress on the library's cards."""

import configparser
import json
import re
import shutil
import time
from datetime import UTC, date, datetime, timedelta

import pytest
from support import Cli, Home, paths

MANIFESTS = sorted(paths.BUILD.glob("plugins/*/plugin.ini"))
ROTA = [path.parent.name for path in MANIFESTS if "[Challenge]" in path.read_text()]
GOLDEN = paths.SOURCE / "tests/golden/1.1/challenges/history.json"
CARD = re.compile("^Today’s Challenge: ")
NO_STREAK = "The same game for everyone. Finish it to start a streak."
DAY = timedelta(days=1)


def game_of(day):
    return ROTA[day.toordinal() % len(ROTA)]


def day_of(game):
    """Its first turn from March 2027 on."""
    days = (date(2027, 3, 1) + DAY * number for number in range(len(ROTA)))
    return next(day for day in days if game_of(day) == game)


def at_noon(day):
    noon = datetime(day.year, day.month, day.day, 12, tzinfo=UTC)
    return {"TZ": "UTC", "LUDOTECA_TEST_CLOCK_SHIFT": int(noon.timestamp() - time.time())}


def folder_of(home):
    return home.data / "players/first/challenges"


def write_history(home, *days):
    last = {"day": str(max(days)), "result": "won", "score": 0}
    history = {"format": 1, "last": last, "days": [str(day) for day in days]}
    home.write(folder_of(home) / "history.json", json.dumps(history))


def wait_status(app, text):
    app.wait(lambda: app.find(CARD, "button").description == text, lambda: f"{text!r} in\n{app.dump()}")


def deal(cli, day, **options):
    """The day's setup, as the terminal deals it."""
    printed, game, seed, *pairs = cli("challenge", day).stdout.rstrip("\n").split("\t")
    assert (printed, seed) == (str(day), day.strftime("%Y%m%d"))
    path = cli.home.path / "dealt.ludo"
    cli.play(
        game,
        "--seed",
        seed,
        *(word for pair in pairs for word in ("--option", pair)),
        "--save",
        path,
        **options,
    )
    save = json.loads(path.read_text())
    return save["game"], save["setup"]


def test_every_bundled_game_takes_part_with_options_that_it_has(cli):
    assert len(ROTA) == len(MANIFESTS)
    for path in MANIFESTS:
        manifest = configparser.ConfigParser(interpolation=None)
        manifest.read(path)
        for key, values in manifest["Challenge"].items():
            choices = manifest[f"Option {key}"].get("Choices", values)
            assert set(values.split(";")) <= set(choices.split(";"))
        assert deal(cli, day_of(path.parent.name))[0] == path.parent.name


def test_outside_plugins_and_games_turned_off_change_nobodys_challenge(cli, tmp_path):
    other = Cli(Home(tmp_path / "other"))
    manifest = MANIFESTS[0].read_text().replace(f"Id={ROTA[0]}", "Id=aardvark")
    other.home.write(other.home.data / "plugins/aardvark/plugin.ini", manifest)
    other.home.set_setting("disabled-plugins", [ROTA[0]])
    for game in ROTA:
        assert other("challenge", day_of(game)).stdout == cli("challenge", day_of(game)).stdout


def test_only_a_word_game_follows_the_language(cli):
    for path in MANIFESTS:
        game, is_same = path.parent.name, "Type=word-list" not in path.read_text()
        catalan, spanish = (deal(cli, day_of(game), language=code) for code in ("ca", "es"))
        assert (catalan == spanish) == is_same, game


@pytest.mark.parametrize("text", ["2027-02-30", "9/3/2027", "2027-3-9", ""])
def test_a_date_that_is_none_is_refused(cli, text):
    assert "2027-03-09" in cli("challenge", text, status=2).stderr


def lose_survival(app):
    """Level 1 has no ties."""
    for lives in (2, 1, 0):
        app.find(re.compile("^Level 1, pair "), focused=True)
        app.key("Down")
        app.click("Next Pair" if lives else "See the Result")


def test_the_challenge_adds_to_a_streak_and_leaves_the_players_own_game(app, cli, home):
    today = day_of("pokemon")
    write_history(home, today - 4 * DAY, today - 2 * DAY, today - DAY)
    stale = home.write(folder_of(home) / f"{today - 8 * DAY}.ludo", "{}")
    cli.leave_unfinished("pokemon")
    own = (home.data / "saves/pokemon.ludo").read_bytes()

    app.launch(env=at_noon(today))
    wait_status(app, "Your streak is 2 days.")
    app.scene("challenge")
    app.click("Today’s Challenge: Type Contest", "button")
    app.find("Today’s Challenge", "label")
    app.restart()
    kept = json.loads((folder_of(home) / f"{today}.ludo").read_text())
    assert (kept["game"], kept["setup"]) == deal(cli, today)
    assert not stale.exists()

    app.find("Resume")
    app.click(CARD, "button")
    lose_survival(app)
    app.find("You Reached Level 1")
    app.scene("challenge-ending")
    app.key("Escape")
    app.find("Continue", "button")
    app.key("Escape")
    wait_status(app, "Completed. Your streak is 3 days.")
    app.find("1 game played")
    app.scene("challenge-completed")

    app.click(CARD, "button")
    app.find("You Reached Level 1")
    app.quit()
    assert (home.data / "saves/pokemon.ludo").read_bytes() == own
    assert len(list(home.data.glob("scores/pokemon/*"))) == 1
    assert json.loads((folder_of(home) / "history.json").read_text())["days"].count(str(today)) == 1


def test_a_streak_is_one_players_and_a_missed_day_ends_it_unless_its_game_is_off(app, cli, home):
    """The golden history ends on 9 March."""
    folder_of(home).mkdir(parents=True)
    shutil.copy(GOLDEN, folder_of(home))
    missed, today = date(2027, 3, 10), date(2027, 3, 11)
    cli("play", ROTA[0], "--player", "Ona")
    app.launch(env=at_noon(today))
    wait_status(app, NO_STREAK)

    home.set_setting("disabled-plugins", [game_of(missed)])
    wait_status(app, "Your streak is 2 days.")
    app.click("Change Player")
    app.click("Ona", "button")
    wait_status(app, NO_STREAK)

    home.set_setting("disabled-plugins", [game_of(today)])
    app.find("No Challenge Today", "button", sensitive=False)
    home.set_setting("disabled-plugins", ROTA)
    app.wait_gone("No Challenge Today")


def test_damaged_files_are_kept_and_the_day_still_counts(app, home):
    today = day_of("pokemon")
    for name in ("history.json", f"{today}.ludo"):
        home.write(folder_of(home) / name, '{"format": 99}')

    app.launch(env=at_noon(today))
    app.click(CARD, "button")
    app.wait_text("The saved game cannot be continued")
    lose_survival(app)
    app.wait_text("Your past challenges could not be read")
    app.quit()
    assert [path.read_text() for path in folder_of(home).glob("*.set-aside-*")] == ['{"format": 99}'] * 2
    assert json.loads((folder_of(home) / "history.json").read_text())["days"] == [str(today)]
