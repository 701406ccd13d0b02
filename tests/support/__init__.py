"""Drives Ludoteca's two programs as a person would, from pytest or from a plain script.

    with Desktop() as desktop, App(desktop) as app:      # with tests/ in PYTHONPATH
        app.launch(language="ca", size=(360, 720))
        app.click("Penjat")
        app.screenshot("front.png")

| Variable               | Meaning                                                        |
|------------------------|----------------------------------------------------------------|
| `LUDOTECA_BUILD`       | The build folder; `build` by default                           |
| `LUDOTECA_PREFIX`      | An installation, whose programs are run in place of the build's |
| `LUDOTECA_SCREENSHOTS` | A folder where `App.scene` saves each screen                   |
| `LUDOTECA_PSEUDO`      | When set, English windows run in the pseudo-locale             |
| `LUDOTECA_READ_BACK`   | A language that English windows run in, and are read back from |
| `LUDOTECA_PATIENCE`    | Seconds before a wait fails; 60 by default                     |
"""

from . import paths
from .app import App
from .cli import Cli
from .desktop import Desktop
from .home import Home
from .hurry import Hurry
from .pseudo import PSEUDO
from .screen_reader import ScreenReader
from .speech import SpeechServer
from .waiting import wait_until

__all__ = [
    "PSEUDO",
    "App",
    "Cli",
    "Desktop",
    "Home",
    "Hurry",
    "ScreenReader",
    "SpeechServer",
    "paths",
    "wait_until",
]
