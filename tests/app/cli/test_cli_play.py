"""`play`, `resume` and a game's own commands, on the template's Nim and a small game with a secret."""

import json
import os
import pty
import re
import select
import signal
import subprocess
import termios

import pytest
from support.waiting import PATIENCE

# From five stones, taking one leaves four: whatever the computer takes, the rest can be taken.
FIVE = ("--option", "stones=5")
ANY_WIN = "take-1\ntake-3\ntake-2\ntake-1\n"


@pytest.fixture(autouse=True)
def games(home, build_dir):
    home.env["LUDOTECA_PLUGIN_PATH"] = f"{build_dir}/tests/games:{build_dir}/tests/faulty"


def test_json_has_one_object_for_the_start_and_each_line(cli):
    start, refused, blank, taken, undone, redone = cli.play(
        "nim", "--seed", 1, moves=["take-9", "", "take-2\r", "undo", "redo"]
    )
    assert list(start) == ["ok", "text", "moves", "events", "outcome", "scores"]
    assert start | {"text": ""} == {
        "ok": True,
        "text": "",
        "moves": ["take-1", "take-2", "take-3"],
        "events": [],
        "outcome": "playing",
        "scores": [0],
    }
    assert refused == start | {"ok": False, "error": "You cannot take that many stones."}
    assert not blank["ok"]
    assert [event["name"] for event in taken["events"]] == ["take", "reply"]
    assert taken["scores"] == [2]
    assert (undone, redone) == (start, taken)


def test_play_stops_with_the_game(cli):
    states = cli.play("nim", *FIVE, moves=ANY_WIN.split() + ["undo"])
    assert (states[-1]["outcome"], states[-1]["moves"]) == ("won", [])


@pytest.mark.parametrize("line", ["take-1\0x", "take-\udcff", "x" * 100_000], ids=["zero", "binary", "long"])
def test_garbage_is_refused_and_play_goes_on(cli, line):
    assert [state["ok"] for state in cli.play("nim", moves=[line, "take-1"])] == [True, False, True]


def test_only_a_person_gets_scores(cli, home):
    cli.play("nim", *FIVE, moves=ANY_WIN.split())
    assert not home.data.exists()

    done = cli("play", "nim", *FIVE, input="1\n3\n2\n1\n")
    assert "  2. Take 2\n" in done.stdout and "The game is over." in done.stdout
    assert [path for path in home.data.rglob("*") if path.is_file() and '"won"' in path.read_text()]


def test_a_save_resumes_in_another_language_and_is_kept_up_to_date(cli, home):
    save = home.path / "partida é.ludo"
    played = cli.play("nim", "--seed", 7, "--save", save, moves=["take-2"], language="ca")
    lines = cli("resume", save, "--json", input="take-1\n", language="es").stdout.splitlines()

    stones = re.search(r"\d+", played[-1]["text"])[0]
    assert played[-1]["text"] == f"Queden {stones} pedres."
    assert json.loads(lines[0])["text"] == f"Quedan {stones} piedras."
    assert json.loads(save.read_text())["moves"] == ["take-2", "take-1"]


def test_other_files_are_never_replaced(cli, home):
    words = home.write("words.txt", "gat\n")
    assert "words.txt is not a saved game" in cli("play", "nim", "--save", words, status=1).stderr
    assert cli("resume", words, status=1).stderr
    assert words.read_text() == "gat\n"


def test_a_save_that_cannot_be_written_stops_the_game_before_it_starts(cli, home):
    done = cli("play", "nim", "--save", home.write("file", "") / "x.ludo", input="1\n", status=1)
    assert done.stdout == "" and done.stderr.count("\n") == 1 and "x.ludo" in done.stderr


def test_a_write_that_fails_mid_game_is_reported(cli, home):
    folder = home.path / "saves"
    command = [cli.program, "play", "nim", "--json", "--save", folder / "x.ludo"]
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen(command, env=home.environment(), text=True, **pipes) as game:
        game.stdout.readline()
        folder.rename(home.path / "elsewhere")
        folder.touch()
        output, errors = game.communicate("take-1\n", timeout=PATIENCE)
    assert json.loads(output)["ok"] and game.returncode == 1 and "x.ludo" in errors


def test_language_comes_from_the_flag_then_the_setting_then_the_system(cli, home):
    def first_text(*args):
        return cli.play("nim", *args, env={"LANG": "C", "LANGUAGE": "es"})[0]["text"]

    assert first_text() == "Quedan 13 piedras."
    home.set_setting("language", "ca")
    assert first_text() == "Queden 13 pedres."
    assert first_text("--language=en") == "13 stones are left."
    assert "Take 1" in cli("--language", "en", "play", "nim").stdout


@pytest.mark.parametrize(
    ("line", "status", "cause"),
    [
        ("", 2, "command is missing"),
        ("frobnicate", 2, "frobnicate"),
        ("list extra", 2, "too many"),
        ("list --language xx", 2, "xx"),
        ("list --language", 2, "needs a code"),
        ("play", 2, "missing"),
        ("play nim --colour", 2, "--colour"),
        ("play nim --seed -4", 2, "-4"),
        ("play nim --option stones", 2, "KEY=VALUE"),
        ("play nim --option stones=99", 1, "99"),
        ("play nim --option rocks=9", 1, "rocks"),
        ("play chess", 1, "chess"),
        ("resume nowhere.ludo", 1, "nowhere.ludo"),
        ("check nim --games 0", 2, "--games"),
        ("sound", 2, "sound --help"),
        ("sound shout", 2, "shout"),
        ("sound echo", 2, "missing"),
    ],
)
def test_mistakes_name_their_cause(cli, line, status, cause):
    done = cli(*line.split(), status=status)
    assert cause in done.stderr and done.stdout == ""


def test_every_command_has_help(cli):
    overview = cli("--help").stdout
    for command in ["list", "play", "resume", "check", "new-plugin"]:
        assert f"  {command}" in overview
        assert f"ludoteca-cli {command}" in cli(command, "--help").stdout
    assert "stones=5..30" in cli("play", "nim", "--help").stdout
    assert "ludoteca-cli sound echo" in cli("sound", "--help").stdout
    assert re.fullmatch(r"ludoteca-cli \d+\.\d+\.\d+\n", cli("play", "--version").stdout)


def test_a_game_has_commands_of_its_own(cli):
    assert cli("sound", "echo", "cañón", env={"LANG": "C"}).stdout == "echo\tcañón\n"
    assert cli("sound", "echo", "bad", status=1).stderr == "Bad word\n"


def test_a_command_tells_of_a_score_that_it_sets_aside(cli, home):
    damaged = home.data / "scores/sound/x.json"
    damaged.parent.mkdir(parents=True)
    damaged.write_text("{")
    assert f"{damaged}.set-aside-1" in cli("sound", "scores").stderr


def test_a_trial_that_is_ended_from_outside_is_not_held_against_the_game(cli):
    assert "SIGTERM" in cli("sound", "echo", "hi", env={"FAULTY_TERMINATE": "1"}, status=1).stderr
    assert cli("sound", "echo", "hi").stdout == "echo\thi\n"


def test_no_control_character_reaches_the_terminal(cli):
    played = cli("play", "sound", input="word\n1\n")
    assert "At 1" in played.stdout
    as_json = cli("play", "sound", "--json", input="password:word\n")
    refused = cli("play", "sound", "--seed", "\x1b[2J", status=2)
    assert not re.search("[\x00-\x09\x0b-\x1f\x7f-\x9f]", played.stdout + as_json.stdout + refused.stderr)


class Terminal:
    def __init__(self, cli, *args):
        self.master, self.slave = pty.openpty()
        self.screen = b""
        ends = dict.fromkeys(["stdin", "stdout", "stderr"], self.slave)
        self.process = subprocess.Popen([cli.program, *args], env=cli.home.environment(), **ends)

    def expect(self, text):
        while text not in self.screen:
            assert select.select([self.master], [], [], PATIENCE)[0], self.screen
            self.screen += os.read(self.master, 4096)

    def echoes(self):
        return bool(termios.tcgetattr(self.slave)[3] & termios.ECHO)


@pytest.fixture
def terminal(cli):
    opened = Terminal(cli, "play", "sound")
    yield opened
    opened.process.kill()
    opened.process.wait()
    os.close(opened.master)
    os.close(opened.slave)


def test_a_secret_is_not_echoed(terminal):
    terminal.expect(b"Password> ")
    os.write(terminal.master, b"swordfish\n")
    terminal.expect(b"Two Steps\r\n> ")
    assert b"swordfish" not in terminal.screen and terminal.echoes()


def test_the_echo_comes_back_when_the_game_is_ended_at_a_secret(terminal):
    terminal.expect(b"Password> ")
    assert not terminal.echoes()
    terminal.process.terminate()
    assert terminal.process.wait(PATIENCE) == -signal.SIGTERM and terminal.echoes()
