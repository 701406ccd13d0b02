"""Runs ludoteca-cli."""

import json
import subprocess

from . import paths, pseudo
from .home import find_complaints
from .waiting import PATIENCE


class Cli:
    def __init__(self, home):
        self.home = home
        self.program = paths.CLI

    def __call__(self, *args, input="", status=0, language=None, env=None, cwd=None, timeout=5 * PATIENCE):
        """Returns the CompletedProcess. A crash, a warning, or another `status` (None is any) fails."""
        command = [str(self.program), *map(str, args), *(["--language", language] if language else [])]
        done = subprocess.run(
            command,
            input=input,
            capture_output=True,
            encoding="utf-8",
            errors="surrogateescape",
            env=self.home.environment(pseudo.environment(language), env),
            cwd=cwd or self.home.path,
            timeout=timeout,
        )
        story = (
            f"{' '.join(command)} exited with {done.returncode}\n{done.stdout[-2000:]}{done.stderr[-4000:]}"
        )
        assert done.returncode >= 0 and not find_complaints(done.stderr), story
        assert status is None or done.returncode == status, story
        return done

    def play(self, game, *args, moves=(), **options):
        """Plays with --json. Returns the object for the start, then one for each move."""
        done = self("play", game, "--json", *args, input="".join(f"{move}\n" for move in moves), **options)
        return [json.loads(line) for line in done.stdout.splitlines()]

    def leave_unfinished(self, game, **options):
        """Plays one move and saves it where the window looks, so that the library offers Continue."""
        path = self.home.data / f"saves/{game}.ludo"
        path.parent.mkdir(parents=True, exist_ok=True)
        self("play", game, "--seed", 1, "--save", path, input="1\n", **options)
