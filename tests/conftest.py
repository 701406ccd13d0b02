"""The fixtures of every terminal and window test. See support/__init__.py."""

import sys
from pathlib import Path

import pytest

sys.path.insert(0, str(Path(__file__).parent))

from support import App, Cli, Desktop, Home, paths  # noqa: E402


@pytest.fixture(scope="session")
def build_dir():
    return paths.BUILD


@pytest.fixture(scope="session")
def source_dir():
    return paths.SOURCE


@pytest.fixture
def home(tmp_path):
    """Throw-away XDG folders, shared by a test's `cli` and `app`."""
    return Home(tmp_path / "home")


@pytest.fixture
def cli(home):
    return Cli(home)


@pytest.fixture(scope="session")
def desktop():
    with Desktop() as started:
        yield started


@pytest.fixture
def app(desktop, home):
    """The window, not launched yet. The test fails if it dies or logs a warning."""
    with App(desktop, home) as driver:
        yield driver
