"""Games and scores survive a kill, a full disk, a read-only folder and a second program."""

import json
import os
import random
import subprocess
import time

import pytest
from support import wait_until

KILLS = int(os.environ.get("LUDOTECA_KILLS", "50"))
CALLS = ["left", "tie", "right"]
QUIZ_LENGTH = 10


def start(cli, *args, wrapper=(), env=None):
    return subprocess.Popen(
        [*wrapper, cli.program, *args],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        env=cli.home.environment(env),
    )


def endless_quiz(rng, length):
    """Lines of play that never finish the quiz, and the log and position after each number of them."""
    lines, states = [], [([], 0)]
    for _ in range(length):
        log, position = states[-1]
        if position == QUIZ_LENGTH - 1 or (position > 0 and rng.random() < 0.4):
            lines.append("undo")
            states.append((log, position - 1))
        else:
            lines.append(rng.choice(CALLS))
            states.append((log[:position] + lines[-1:], position + 1))
    return lines, states


def read_state(path):
    save = json.loads(path.read_text())
    return save["moves"], save["position"]


def test_a_killed_game_holds_every_move_that_was_answered(cli, home):
    rng = random.Random(9)
    for number in range(KILLS):
        path = home.path / f"{number}.ludo"
        lines, states = endless_quiz(rng, 200)
        with start(cli, "play", "pokemon", "--json", "--save", path) as game:
            game.stdin.write("".join(f"{line}\n" for line in lines))
            game.stdin.flush()
            answers = [game.stdout.readline() for _ in range(rng.randint(1, 20))]
            time.sleep(rng.random() / 300)  # not a wait: it moves the kill around inside a write
            game.kill()
            answers += game.stdout.readlines()

        answered = len(answers) - 1
        assert read_state(path) in states[answered : answered + 2]
        assert json.loads(cli("resume", path, "--json").stdout)["outcome"] == "playing"


class SmallDisk:
    """A 64 KiB file system that only a game started through `wrapper` has mounted."""

    def __init__(self, path):
        path.mkdir()
        self.path = path
        mount = f'mount -t tmpfs -o size=64k tmpfs "{path}" && exec "$@"'
        self.wrapper = ["unshare", "--map-root-user", "--mount", "sh", "-c", mount, "sh"]

    def seen_by(self, game):
        return self.path.joinpath(f"/proc/{game.pid}/root", *self.path.parts[1:])

    def remount(self, game, mode):
        enter = ["nsenter", f"--target={game.pid}", "--user", "--mount", "--preserve-credentials"]
        subprocess.run([*enter, "mount", "-o", f"remount,{mode}", self.path], check=True)


@pytest.fixture
def disk(home):
    small = SmallDisk(home.path / "disk")
    if subprocess.run([*small.wrapper, "true"], capture_output=True).returncode != 0:
        pytest.skip("this user may not mount a file system in a namespace")
    return small


def send(game, line):
    game.stdin.write(f"{line}\n")
    game.stdin.flush()
    assert json.loads(game.stdout.readline())["ok"]


def test_a_full_disk_keeps_the_old_save_and_catches_up(cli, disk):
    with start(
        cli, "play", "pokemon", "--json", "--save", disk.path / "quiz.ludo", wrapper=disk.wrapper
    ) as game:
        game.stdout.readline()
        send(game, "left")
        folder = disk.seen_by(game)
        with pytest.raises(OSError):
            (folder / "filler").write_bytes(bytes(1 << 20))

        send(game, "tie")
        assert "the disk is full" in game.stderr.readline()
        assert read_state(folder / "quiz.ludo") == (["left"], 1)

        (folder / "filler").unlink()
        wait_until(
            lambda: read_state(folder / "quiz.ludo") == (["left", "tie"], 2), "the write to be retried"
        )
        game.stdin.close()
        assert game.wait() == 0


def test_a_read_only_data_folder_is_reported_and_the_game_is_played(cli, disk):
    with start(cli, "play", "pokemon", wrapper=disk.wrapper, env={"XDG_DATA_HOME": disk.path}) as game:
        game.stdout.readline()
        disk.remount(game, "ro")
        _, errors = game.communicate("left\n" * QUIZ_LENGTH)
    assert "/scores/pokemon/" in errors and "the disk is read-only" in errors
    assert game.returncode == 1


def test_programs_that_finish_at_once_keep_every_score(cli, home):
    games = [start(cli, "play", "pokemon") for _ in range(8)]
    for game in games:
        game.stdin.write("left\n" * QUIZ_LENGTH)
        game.stdin.flush()
    for game in games:
        game.communicate()
    scores = [json.loads(path.read_text()) for path in (home.data / "scores/pokemon").glob("*.json")]
    assert [len(score["sides"]) for score in scores] == [1] * len(games)
