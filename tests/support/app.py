"""Drives the real window: widgets are found by accessible name, and worked with real keys and clicks."""

import os
import re
import subprocess
import tempfile
from pathlib import Path

from gi.repository import GLib

from . import audit, paths, pseudo, reading_back
from .desktop import ask_bus, call
from .home import Home, find_complaints
from .screen import Screen
from .spotter import Spotter
from .tree import ATSPI, CONTROLS, PROPERTIES, Connection, Gone, Node
from .waiting import PATIENCE, wait_until

SCENE_SIZES = ((360, 720), (1920, 1080))
ACCEPT_FILE = re.compile("^(Open|Save|Select|Obre|Desa|Selecciona|Abrir|Guardar|Seleccionar)$")

ENVIRONMENT = {
    "GDK_BACKEND": "x11",
    "GSK_RENDERER": "cairo",
    "GDK_DISABLE": "gl,vulkan",
    "GTK_A11Y": "atspi",
    "GTK_IM_MODULE": "gtk-im-context-simple",
    "ADW_DISABLE_PORTAL": "1",
    "CANBERRA_DRIVER": "null",
    "GTK_PRINT_BACKENDS": "file",
}
GTK_SETTINGS = """[Settings]
gtk-font-name=Cantarell {font_size}
gtk-cursor-blink=false
gtk-print-backends=file
gtk-decoration-layout=:close
gtk-enable-animations={animations}
"""
# With no compositor, a window's shadow is a frame that counts towards its size, and a popover's is black.
GTK_CSS = """window.solid-csd { margin: 0; padding: 0; border: none; box-shadow: none; }
popover > contents { box-shadow: none; }
"""


class App:
    """Use it in a `with` block: leaving it ends the program, and fails if that died or logged a warning.

    A `name` is a widget's whole accessible name, or a compiled pattern to search for. A `role` is one of
    tree.ROLES. Only visible widgets are found: those in a dialog or a menu first, and controls before labels.
    """

    def __init__(self, desktop, home=None):
        self._scratch = tempfile.TemporaryDirectory(prefix="ludoteca-app-")
        self.desktop = desktop
        self.home = home or Home(Path(self._scratch.name) / "home")
        self.program = paths.SHELL
        self.process = None
        self.language = None
        self.font_size = 11  # the system's, from the next launch on
        self._log = Path(self._scratch.name) / "log"
        self._log.touch()
        self._allowed = []
        self._tolerated = []
        self._set_up_gtk(animations=True)

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        try:
            self.check()
        finally:
            self.kill()
            self._scratch.cleanup()

    # Starting and ending

    def launch(self, *args, language=None, dark=None, size=None, animations=False, env=None):
        """Starts the program and waits for its window. With no `language` it follows its setting."""
        assert self.process is None, "It is running already"
        self._last_launch = dict(language=language, size=size, animations=animations, env=env)
        is_english = (language or self.home.get_setting("language") or "en") == "en"
        self.language = pseudo.PSEUDO if is_english and os.environ.get("LUDOTECA_PSEUDO") else language
        self._read_back = os.environ.get("LUDOTECA_READ_BACK") if is_english else None
        self.language = self._read_back or self.language
        if dark is not None:
            self.home.set_setting("style", "dark" if dark else "light")
        self._set_up_gtk(animations)
        args += ("--language", self.language) if self.language else ()
        self.process = self.spawn(*args, env=env, preload=paths.SPOTTER)
        self._connection, self._root_path = self.wait(
            self._connect, "the program to reach the accessibility bus"
        )
        self.wait(self.windows, "the window")
        self.screen = Screen(self.desktop, self.process.pid)
        self._spotter = Spotter(self._connection, self.screen)
        self.screen.park_pointer()
        self._wait_for_keyboard()
        if size:
            self.resize(*size)
        return self

    def _set_up_gtk(self, animations):
        self.home.write(
            ".config/gtk-4.0/settings.ini",
            GTK_SETTINGS.format(animations=str(animations).lower(), font_size=self.font_size),
        )
        self.home.write(".config/gtk-4.0/gtk.css", GTK_CSS)

    def spawn(self, *args, env=None, preload=None):
        """Starts the program and only returns the process, as for a second launch."""
        command = [*(["env", f"LD_PRELOAD={preload}"] if preload else []), self.program, *map(str, args)]
        with self._log.open("a") as log:
            return subprocess.Popen(
                ["setpriv", "--pdeathsig", "KILL", *command],
                env=self.home.environment(
                    ENVIRONMENT, self.desktop.env, pseudo.environment(self.language), env
                ),
                cwd=self.home.path,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )

    def _connect(self):
        bus = self.desktop.accessibility_bus
        registry = (ATSPI + "Registry", "/org/a11y/atspi/accessible/root", ATSPI + "Accessible")
        for name, path in call(bus, *registry, "GetChildren")[0]:
            try:
                if ask_bus(bus, "GetConnectionUnixProcessID", name) == self.process.pid:
                    version = call(
                        bus, name, path, PROPERTIES, "Get", "ss", ATSPI + "Application", "Version"
                    )[0]
                    return Connection(bus, name, int(version.split(".")[1]) < 10, {}, self._read_back), path
            except GLib.Error:
                continue  # an earlier program, on its way out
        return None

    @property
    def is_old_gtk(self):
        """Whether the program that was launched runs on GTK 4.8."""
        return self._connection.is_old_gtk

    @property
    def log(self):
        """All that the program has printed, over every launch."""
        return self._log.read_text(errors="replace")

    def check(self):
        status = self.process and self.process.poll()
        assert status is None, f"The program ended with {status}:\n{self.log[-4000:]}"
        complaints = [
            line for line in find_complaints(self.log) if not any(t in line for t in self._tolerated)
        ]
        assert not complaints, f"The program complained:\n{self.log[-4000:]}"

    def tolerate(self, warning):
        """Lets one of the toolkit's own warnings pass, from the next launch on. Any other still fails."""
        self._tolerated.append(warning)
        self.home.env["G_DEBUG"] = "fatal-criticals"

    def wait_exit(self):
        """Waits for the program to end by itself, and well."""
        status = self.process.wait(PATIENCE)
        self.process = None
        assert status == 0, f"The program ended with {status}:\n{self.log[-4000:]}"
        self.check()

    def quit(self):
        self.key("ctrl+q")
        self.wait_exit()

    def close_window(self):
        """As the window manager would. The program may ask something before it ends."""
        self.key("alt+F4")

    def kill(self):
        if self.process:
            self.process.kill()
            self.process.wait()
            self.process = None

    def restart(self, *args, **changes):
        """Quits, if it is running, and launches with the same options but not the same arguments."""
        if self.process:
            self.quit()
        return self.launch(*args, **self._last_launch | changes)

    # Looking

    def wait(self, condition, what="a condition", timeout=None):
        """Returns the first true result of `condition()`, and fails at once if the program dies."""

        def attempt():
            self.check()
            try:
                return condition()
            except Gone:
                return None

        return wait_until(attempt, what, timeout)

    def _look(self, function):
        """Tries again when the tree changes half way."""
        return self.wait(lambda: [function()], "the window to hold still")[0]

    def windows(self):
        """Newest first."""
        return [
            window for window in reversed(Node(self._connection, self._root_path).children) if window.visible
        ]

    def _search(self, name, role, within):
        roots = [within.fresh()] if within else self.windows()
        return [node for root in roots for node in root.walk() if node.matches(name, role)]

    def find_all(self, name=None, role=None, within=None):
        """What there is right now, in reading order."""
        return self._look(lambda: self._search(name, role, within))

    def has(self, name=None, role=None, within=None):
        return bool(self.find_all(name, role, within))

    def _best(self, name, role, within, states):
        def rank(node):
            above = [parent for parent in node.ancestors() if parent.parent]
            is_on_top = any(parent.role in ("dialog", "menu") for parent in above)
            is_in_newest = len(order) > 1 and (above[-1] if above else node).path == order[0]
            return not is_in_newest, not is_on_top, node.role not in CONTROLS, node.role != "item"

        order = [window.path for window in self.windows()]
        found = self._search(name, role, within)
        fitting = [
            node for node in found if all(getattr(node, key) == value for key, value in states.items())
        ]
        return min(fitting, key=rank, default=None)

    def find(self, name=None, role=None, within=None, timeout=None, **states):
        """Waits for a widget. `states` are Node's properties: sensitive=True, checked=False, text="gat"…"""
        what = f"{role or 'a widget'} {name!r} {states or ''}"
        return self.wait(
            lambda: self._best(name, role, within, states), lambda: f"{what} in\n{self.dump()}", timeout
        )

    def find_dialog(self, name, role=None):
        """Waits for the dialog that holds a widget. The one that led to it may not have gone yet."""
        return self.wait(
            lambda: next((each for each in self.windows()[:-1] if self._search(name, role, each)), None),
            lambda: f"a dialog with {name!r} in\n{self.dump()}",
        )

    def find_chooser(self):
        return self.find_dialog(ACCEPT_FILE, "button")

    def wait_gone(self, name=None, role=None):
        self.wait(lambda: not self._search(name, role, None), f"{name!r} to go")

    def texts(self, within=None):
        """The visible labels and the names of the other widgets, in reading order."""
        return [node.name for node in self.find_all(re.compile("."), within=within)]

    def wait_text(self, text):
        """Waits for a label or a name that contains `text`, and returns all of it."""
        return self.find(text if isinstance(text, re.Pattern) else re.compile(re.escape(text))).name

    def focused(self):
        """The widget that has the keyboard, or None."""
        return self._look(lambda: next((n for w in self.windows() for n in w.walk() if n.focused), None))

    def wait_popover(self, is_open=True):
        """Waits for a menu or a drop-down's list to open, or to close."""
        self.wait(
            lambda: self._spotter.has_popover() == is_open, f"a popover to {'open' if is_open else 'close'}"
        )

    def glance(self):
        """See glance.h. From the first one on, file choosers and print dialogs close by themselves."""
        return self._spotter.glance()

    def dump(self):
        return self._look(lambda: "".join(window.describe() for window in self.windows()))

    # Acting

    def _wait_for_keyboard(self):
        self.wait(self._spotter.has_keyboard, "the keyboard")

    def key(self, *keys):
        """Presses keys by their X names: key("Return"), key("ctrl+z"), key("dead_acute", "o")."""
        self._wait_for_keyboard()
        self.screen.key(*keys)

    def type(self, text):
        self.allow(text)
        self._wait_for_keyboard()
        self.screen.type(text)

    def fill(self, name, text, role=None):
        """Replaces what an entry holds."""
        self.click(name, role)
        self.key("ctrl+a", "BackSpace")
        self.type(text)

    def choose(self, name, item):
        """Opens a drop-down or a menu, and picks from it."""
        opener = self.click(name)
        self.wait_popover()

        # A drop-down shows its current choice too, ahead of its list.
        within = opener if opener.role == "combo" else None
        found = self.wait(lambda: self._search(item, None, within), lambda: f"{item!r} in\n{self.dump()}")
        in_menu = [node for node in found if node.role == "menu item"]
        self.click((in_menu or found)[-1])

    def choose_file(self, path):
        """Answers GTK's file chooser. That completes a name while it is typed and ignores Enter while it
        loads a folder, so this goes through AT-SPI, which cannot hit another window by mistake."""
        chooser = self.find_chooser()
        accept = self.find(ACCEPT_FILE, "button", within=chooser)
        self._wait_for_keyboard()
        if not self._look(lambda: self._best(None, "entry", chooser, {"focused": True})):
            self.key("slash")
        entry = self.find(None, "entry", within=chooser, focused=True)

        def is_answered():
            if all(window.path != chooser.path for window in self.windows()):
                return True
            if entry.raw_text != str(path):
                entry.set_text(str(path))
            else:
                accept.activate()
            return False

        self.allow(str(path))
        self.wait(is_answered, lambda: f"the file chooser to close in\n{self.dump()}")

    def click(self, name=None, role=None, within=None):
        """Waits for a widget that can be used, scrolls to it and clicks. `name` may be a Node."""
        return self.wait(
            lambda: self.try_click(name, role, within),
            lambda: f"a click on {role or 'a widget'} {name!r} in\n{self.dump()}",
        )

    def try_click(self, name=None, role=None, within=None):
        """For use inside `wait`. Returns the widget, or None if it is missing, disabled or covered."""
        node = name.fresh() if isinstance(name, Node) else self._best(name, role, within, {"sensitive": True})
        if not node or not self._spotter.point_at(node):
            return None
        self._spotter.click(node)
        return node

    def resize(self, width, height):
        """Fails if the window will not take that size."""
        self.screen.resize(width, height)
        self.wait(lambda: any(each.box[2:] == (width, height) for each in self.windows()), "the layout")

    def set_dark(self, dark):
        before = self.screen.settle()
        is_change = dark != (self.home.get_setting("style") == "dark")
        self.home.set_setting("style", "dark" if dark else "light")
        self.wait(lambda: not is_change or self.screen.settle() != before, "the style to change")

    def screenshot(self, path):
        """Saves the window, with its dialogs and popovers, as PNG."""
        self.screen.save(path)
        return Path(path)

    # Checkpoints

    def translate(self, english):
        """A message as the program writes it outside the window, where nothing reads it back."""
        return reading_back.translate(english, self._read_back) if self._read_back else english

    def allow(self, *texts):
        """Declares text as the user's own, such as a file's words. Whatever is typed already is."""
        self._allowed.extend(texts)

    def scene(self, name):
        """Call it on each distinct screen, once that is showing. Every control must have a name, and in the
        pseudo-locale all text must come from the catalogue. With $LUDOTECA_SCREENSHOTS, it saves pictures."""
        unnamed = self._look(lambda: audit.find_unnamed(self.windows()))
        assert not unnamed, f"Controls with no accessible name in {name}:\n" + "\n".join(unnamed)
        if self.language == pseudo.PSEUDO:
            bypasses = audit.find_untranslated(
                self._look(lambda: audit.list_texts(self.windows())), self._allowed
            )
            assert not bypasses, f"Text that bypasses gettext in {name}:\n" + "\n".join(bypasses)
        if folder := os.environ.get("LUDOTECA_SCREENSHOTS"):
            self._save_scene(Path(folder).resolve(), name)

    def _save_scene(self, folder, name):
        language = self.home.get_setting("language") or self.language or "en"
        style, size = self.home.get_setting("style"), self.screen.box()[2:]
        can_resize = not self.screen.is_fullscreen()
        self.screen.park_pointer()
        for dark in (False, True):
            self.set_dark(dark)
            for width, height in SCENE_SIZES if can_resize else [size]:
                if can_resize:
                    self.resize(width, height)
                    self.screen.fit_dialogs()
                self.screenshot(folder / f"{name}-{language}-{'dark' if dark else 'light'}-{width}.png")
        self.set_dark(style == "dark")
        self.home.set_setting("style", style or "system")
        if can_resize:
            self.resize(*size)
            self.screen.fit_dialogs()
