"""A private desktop: an X server, a session bus, an accessibility bus and a window manager."""

import os
import select
import shutil
import subprocess
import tempfile
from pathlib import Path

from gi.repository import Gio, GLib

from .waiting import PATIENCE, wait_until

SCREEN = (1920, 1080)

# No service folders: a portal or a keyring that started by itself would only slow the app down.
BUS_CONFIG = """<busconfig>
  <type>session</type>
  <listen>unix:dir={folder}</listen>
  <policy context="default"><allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy>
</busconfig>"""

# No frames, and no shortcut of the window manager's own but the one that closes a window.
OPENBOX_CONFIG = """<openbox_config xmlns="http://openbox.org/3.4/rc">
  <focus><focusNew>yes</focusNew></focus>
  <desktops><number>1</number></desktops>
  <applications><application class="*"><decor>no</decor></application></applications>
  <keyboard><keybind key="A-F4"><action name="Close"/></keybind></keyboard>
  <mouse/>
</openbox_config>"""


def connect(address):
    flags = Gio.DBusConnectionFlags.AUTHENTICATION_CLIENT | Gio.DBusConnectionFlags.MESSAGE_BUS_CONNECTION
    return Gio.DBusConnection.new_for_address_sync(address, flags, None, None)


def call(bus, name, path, interface, method, signature=None, *args):
    """Calls a D-Bus method, and returns its results as a tuple."""
    arguments = GLib.Variant(f"({signature})", args) if signature else None
    return bus.call_sync(name, path, interface, method, arguments, None, 0, PATIENCE * 1000, None).unpack()


def ask_bus(bus, method, name):
    return call(bus, "org.freedesktop.DBus", "/", "org.freedesktop.DBus", method, "s", name)[0]


def find_helper(name):
    found = shutil.which(name, path="/usr/libexec:/usr/lib:/usr/lib/at-spi2-core")
    assert found, f"{name} is missing: install at-spi2-core"
    return found


class Desktop:
    """Use it in a `with` block. `env` holds what a program needs to appear on it."""

    def __init__(self):
        self.folder = Path(tempfile.mkdtemp(prefix="ludoteca-desktop-"))
        self.env = {"XDG_RUNTIME_DIR": str(self.folder)}
        self._processes = []
        try:
            self._start_display()
            self._start_buses()
            self._start_window_manager()
        except BaseException:
            self.close()
            raise

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.close()

    def close(self):
        for process in reversed(self._processes):
            process.terminate()
            process.wait()
        self._processes.clear()
        shutil.rmtree(self.folder, ignore_errors=True)

    def run(self, *command, check=True):
        """Runs an X client to its end, and returns what it printed."""
        words = [str(word) for word in command]
        done = subprocess.run(
            words, env=self._environment(), capture_output=True, text=True, timeout=PATIENCE
        )
        assert done.returncode == 0 or not check, f"{' '.join(words)}: {done.stderr}"
        return done.stdout

    def _environment(self):
        own = {"HOME": str(self.folder), "LC_ALL": "C.UTF-8", "GSETTINGS_BACKEND": "memory"}
        return {"PATH": os.environ["PATH"], **own, **self.env}

    def _spawn(self, *command, stdout=subprocess.DEVNULL):
        # setpriv ends the helper with this process, even when a time limit kills it.
        process = subprocess.Popen(
            ["setpriv", "--pdeathsig", "TERM", *command],
            env=self._environment(),
            stdout=stdout,
            stderr=subprocess.DEVNULL,
            text=True,
        )
        self._processes.append(process)
        return process

    def _spawn_and_read_line(self, *command):
        with self._spawn(*command, stdout=subprocess.PIPE).stdout as output:
            line = output.readline().strip() if select.select([output], [], [], PATIENCE)[0] else ""
        assert line, f"{command[0]} did not start"
        return line

    def _start_display(self):
        screen = "{}x{}x24".format(*SCREEN)
        options = ["-displayfd", "1", "-screen", "0", screen, "-dpi", "96", "-nolisten", "tcp", "-noreset"]
        # Without -r, a key held down by a slow machine would repeat.
        self.env["DISPLAY"] = ":" + self._spawn_and_read_line("Xvfb", *options, "-r")
        self.run("setxkbmap", "es", "-variant", "cat")

    def _start_bus(self):
        config = self.folder / "bus.conf"
        config.write_text(BUS_CONFIG.format(folder=self.folder))
        return self._spawn_and_read_line(
            "dbus-daemon", "--nofork", "--print-address", f"--config-file={config}"
        )

    def _start_buses(self):
        self.env["DBUS_SESSION_BUS_ADDRESS"] = self._start_bus()
        self.env["AT_SPI_BUS_ADDRESS"] = self._start_bus()
        self.accessibility_bus = connect(self.env["AT_SPI_BUS_ADDRESS"])
        self._spawn(find_helper("at-spi2-registryd"))
        wait_until(
            lambda: ask_bus(self.accessibility_bus, "NameHasOwner", "org.a11y.atspi.Registry"),
            "the accessibility registry",
        )

    def _start_window_manager(self):
        config = self.folder / "openbox.xml"
        config.write_text(OPENBOX_CONFIG)
        ready = self.folder / "openbox-ready"
        self._spawn("openbox", "--config-file", str(config), "--startup", f"touch {ready}")
        wait_until(ready.exists, "the window manager")
