"""A window's accessibility tree, as a screen reader gets it, over plain D-Bus so that nothing is stale."""

import re
from functools import cached_property
from typing import NamedTuple

from gi.repository import GLib

from . import pseudo, reading_back
from .desktop import call

ATSPI = "org.a11y.atspi."
PROPERTIES = "org.freedesktop.DBus.Properties"
WINDOW_COORDINATES = 1
LABELLED_BY = 2

# From AT-SPI's numbers, since the names differ between versions of GTK. So do some numbers: a toggle
# button is a button in 4.8, and a switch a check box.
ROLES = {
    2: "dialog", 7: "check", 8: "menu item", 11: "combo", 16: "dialog", 23: "window", 27: "image",
    29: "label", 31: "list", 32: "item", 33: "menu", 35: "menu item", 37: "tab", 38: "tabs", 40: "entry",
    42: "meter", 43: "button", 44: "check", 45: "menu item", 48: "scroll bar", 49: "scroll pane",
    51: "slider", 52: "spin", 55: "list", 56: "cell", 61: "entry", 62: "button", 69: "window", 79: "entry",
    83: "label", 88: "link", 90: "item", 98: "list", 103: "meter", 130: "check",
}  # fmt: skip
SYNONYMS = {
    "push button": "button", "toggle button": "button", "check box": "check", "checkbox": "check",
    "switch": "check", "radio": "check", "text": "entry", "text box": "entry", "combo box": "combo",
    "list item": "item", "row": "item", "spin button": "spin", "heading": "label",
}  # fmt: skip
CONTROLS = {"button", "check", "combo", "entry", "link", "menu item", "slider", "spin", "tab"}
STATES = {"checked": 4, "focusable": 11, "focused": 12, "pressed": 20, "selected": 23, "sensitive": 24}

# GTK 4.8 gives a widget with no name that of its type.
TYPE_NAME = re.compile(r"(Gtk|Adw|Ludo)[A-Z]\w*|([A-Z][a-z]+){2,}")


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def centre(self):
        return self.x + self.width // 2, self.y + self.height // 2


class Gone(Exception):
    """The widget was destroyed while it was being looked at."""


class Connection(NamedTuple):
    bus: object
    name: str
    is_old_gtk: bool
    roles: dict
    read_back: str | None  # the window's language, when the test speaks English all the same


def _undouble(name):
    """GTK joins a control's own name and its label's: "_Open Open"."""
    first, second = name[: len(name) // 2], name[len(name) // 2 :].removeprefix(" ")
    return second if second in (first.rstrip(), first.rstrip().replace("_", "", 1)) and " " in name else name


class Node:
    """One widget. Its name, children and place are read once; its states and text are always fresh."""

    def __init__(self, connection, path, parent=None):
        self._connection = connection
        self.path = path
        self.parent = parent

    def __repr__(self):
        return f"<{self.role} {self.name!r}>"

    def _call(self, interface, method, signature=None, *args):
        try:
            return call(*self._connection[:2], self.path, interface, method, signature, *args)
        except GLib.Error as error:
            raise Gone(error.message) from None

    def _get(self, interface, name):
        return self._call(PROPERTIES, "Get", "ss", ATSPI + interface, name)[0]

    def fresh(self):
        return Node(self._connection, self.path, self.parent)

    @cached_property
    def children(self):
        paths = [] if self.role == "label" else self._call(ATSPI + "Accessible", "GetChildren")[0]
        return [Node(self._connection, path, self) for _, path in paths]

    def walk(self):
        yield self
        for child in self.children:
            yield from child.walk()

    def ancestors(self):
        if self.parent:
            yield self.parent
            yield from self.parent.ancestors()

    @property
    def role(self):
        roles = self._connection.roles
        if self.path not in roles:
            roles[self.path] = ROLES.get(self._call(ATSPI + "Accessible", "GetRole")[0], "group")
        return roles[self.path]

    @cached_property
    def own_name(self):
        return self._get("Accessible", "Name")

    @cached_property
    def raw_name(self):
        """The name, following labelled-by, with the pseudo-locale's brackets; never a type's name."""
        if self.role == "label":
            return self.own_name if self.own_name != "GtkLabel" else ""
        name = "" if TYPE_NAME.fullmatch(self.own_name) else _undouble(self.own_name.strip())
        if name or self.role not in CONTROLS:
            return name
        for kind, targets in self._call(ATSPI + "Accessible", "GetRelationSet")[0]:
            if kind == LABELLED_BY:
                name = " ".join(self._name_of(path) for _, path in targets)
        return name.strip()

    def _name_of(self, path):
        """In newer GTK a menu item's label has text but no name."""
        label = Node(self._connection, path)
        name = label.own_name or (label.raw_text if "Text" in label.interfaces else "")
        return "" if TYPE_NAME.fullmatch(name) else name

    def _read(self, raw):
        language = self._connection.read_back
        return reading_back.list_readings(raw, language) if language else [pseudo.strip(raw)]

    @property
    def name(self):
        return self._read(self.raw_name)[0]

    @property
    def description(self):
        return self._read(self._get("Accessible", "Description"))[0]

    @cached_property
    def interfaces(self):
        return {name.removeprefix(ATSPI) for name in self._call(ATSPI + "Accessible", "GetInterfaces")[0]}

    @property
    def raw_text(self):
        return self._call(ATSPI + "Text", "GetText", "ii", 0, self._get("Text", "CharacterCount"))[0]

    @property
    def text(self):
        """What an entry, a text view or a label holds."""
        return self._read(self.raw_text)[0]

    def set_text(self, text):
        self._call(ATSPI + "EditableText", "SetTextContents", "s", text)

    def activate(self):
        self._call(ATSPI + "Action", "DoAction", "i", 0)

    def has(self, state):
        return bool(self._call(ATSPI + "Accessible", "GetState")[0][0] >> STATES[state] & 1)

    sensitive = property(lambda self: self.has("sensitive"))
    focused = property(lambda self: self.has("focused"))
    selected = property(lambda self: self.has("selected"))
    checked = property(lambda self: self.has("checked") or self.has("pressed"))

    @cached_property
    def box(self):
        """Within the window."""
        if "Component" not in self.interfaces:
            return Box(0, 0, 0, 0)
        return Box(*self._call(ATSPI + "Component", "GetExtents", "u", WINDOW_COORDINATES)[0])

    @cached_property
    def visible(self):
        """On screen, or a scroll away. GTK 4.8 keeps hidden pages in the tree, but they contain no point."""
        if self.box.width <= 0 or self.box.height <= 0:
            return False
        if not self._connection.is_old_gtk:
            return True
        return self._call(ATSPI + "Component", "Contains", "iiu", *self.box.centre, WINDOW_COORDINATES)[0]

    def matches(self, name=None, role=None):
        """`name` is the whole name, or a compiled pattern to search for."""
        if role and self.role != SYNONYMS.get(role, role):
            return False
        if isinstance(name, re.Pattern):
            return any(map(name.search, self._read(self.raw_name))) and self.visible
        return (name is None or name in self._read(self.raw_name)) and self.visible

    def describe(self, depth=0):
        """The named and the operable widgets in sight, indented."""
        is_told = (self.name or self.role in CONTROLS) and self.visible
        own = f"{'  ' * depth}{self.role} {self.name!r}\n" if is_told else ""
        return own + "".join(child.describe(depth + bool(is_told)) for child in self.children)
