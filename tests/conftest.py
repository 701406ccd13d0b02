"""The fixtures of every terminal and window test. See support/__init__.py."""

import inspect
import os
import sys
from pathlib import Path

import pytest

sys.path.insert(0, str(Path(__file__).parent))

from support import App, Cli, Desktop, Home, paths  # noqa: E402

PICTURED_LANGUAGES = ("ca", "es")


def takes_pictures(test):
    return os.environ.get("LUDOTECA_SCREENSHOTS") and ".scene(" in inspect.getsource(test)


def pytest_generate_tests(metafunc):
    """For screenshots, a test that speaks only English runs in each language, which is read back to it."""
    if takes_pictures(metafunc.function) and "language" not in metafunc.fixturenames:
        metafunc.parametrize("read_back", PICTURED_LANGUAGES, indirect=True)


def pytest_collection_modifyitems(items):
    """For screenshots, only the tests that take them run."""

    def is_wanted(item):
        return takes_pictures(item.function) and item.callspec.params.get("language") != "en"

    if os.environ.get("LUDOTECA_SCREENSHOTS"):
        items[:] = filter(is_wanted, items)


@pytest.fixture(autouse=True)
def read_back(request, monkeypatch):
    if hasattr(request, "param"):
        monkeypatch.setenv("LUDOTECA_READ_BACK", request.param)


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
