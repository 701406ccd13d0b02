"""Reads a Catalan or Spanish window back into English, so that a test written in English can picture it."""

import functools
import itertools
import re
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

import polib

from . import paths

PLACEHOLDER = re.compile(r"%(?:(\d+)\$)?[-+#0']*[\d.*]*(?:ll|l|z|h)?([a-zA-Z])")
MARKUP = re.compile(r"</?[a-z][^<>]*>")
MNEMONIC = re.compile(r"_(?=\w)")
# Where the window joins whole messages, from the surest on.
JOINTS = [
    re.compile(joint)
    for joint in (
        r"(\n)",
        r"( · )",
        r"(?<=[.!?…])( )",
        r"(\. )",
        r"(: )",
        r"(, )",
        r"( \(|\)|/)",
        r"( )(?=\d+$)",
    )
]
TOOLKIT_DOMAINS = ("gtk40", "libadwaita")
MAX_READINGS = 16


def _plain(message):
    return MNEMONIC.sub("", MARKUP.sub("", message)).replace("%%", "%")


def _list_pairs(catalogue):
    for entry in catalogue:
        if entry.msgid_plural:
            yield from zip((entry.msgid, entry.msgid_plural), entry.msgstr_plural.values(), strict=False)
        elif entry.msgstr:
            yield re.sub(r"^\w+\|", "", entry.msgid), entry.msgstr
            if ";" in entry.msgid:
                yield from zip(entry.msgid.split(";"), entry.msgstr.split(";"), strict=False)


def _fill(message, fill_one):
    """`message` with `fill_one(position, conversion)` for each placeholder, as a list of pieces."""
    count = itertools.count(1)
    pieces = PLACEHOLDER.split(message)
    filled = [pieces[0]]
    for position, conversion, text in zip(pieces[1::3], pieces[2::3], pieces[3::3], strict=True):
        filled += [fill_one(position or next(count), conversion), text]
    return filled


def _compile(translation):
    pieces = _fill(translation, lambda at, kind: f"(?P<at{at}>{'.+?' if kind in 'sc' else '[-+0-9.,]+'})")
    return re.compile("".join(piece if i % 2 else re.escape(piece) for i, piece in enumerate(pieces)), re.S)


def _open_catalogue(language):
    return polib.pofile(str(paths.SOURCE / f"po/{language}.po"))


@functools.cache
def _load(language):
    """The fixed messages by their translations, and patterns for the others, with the wordiest first."""
    fixed, formats = defaultdict(list), []
    for english, translation in _list_pairs(_open_catalogue(language)):
        if not PLACEHOLDER.search(translation):
            fixed[_plain(translation)].append(_plain(english))
        else:
            formats.append((_plain(translation), _plain(english)))
    for domain in TOOLKIT_DOMAINS:
        path = Path("/usr/share/locale", language, "LC_MESSAGES", f"{domain}.mo")
        for english, translation in _list_pairs(polib.mofile(str(path)) if path.exists() else []):
            fixed[_plain(translation)].append(_plain(english))
    formats.sort(key=lambda pair: -len(PLACEHOLDER.sub("", pair[0])))
    return dict(fixed), [(_compile(translation), english) for translation, english in formats]


class Reading(NamedTuple):
    n_unread: int  # the letters that no message accounts for
    text: str


def _combine(choices):
    combinations = itertools.islice(itertools.product(*choices), MAX_READINGS)
    return [
        Reading(sum(each.n_unread for each in row), "".join(each.text for each in row))
        for row in combinations
    ]


def _read_format(match, english, language):
    pieces = _fill(english, lambda at, kind: _read(match[f"at{at}"], language))
    return _combine(piece if i % 2 else [Reading(0, piece)] for i, piece in enumerate(pieces))


def _read_parts(text, language):
    pieces = next((each for joint in JOINTS if len(each := joint.split(text)) > 1), [])
    choices = [[Reading(0, each)] if i % 2 else _read(each, language) for i, each in enumerate(pieces)]
    return _combine(choices) if choices else []


@functools.cache
def _read(text, language):
    fixed, formats = _load(language)
    readings = [Reading(0, english) for english in fixed.get(text, [])]
    if text.islower():
        readings += [Reading(1, english.lower()) for english in fixed.get(text.capitalize(), [])]
    if not readings:
        for pattern, english in formats:
            if (match := pattern.fullmatch(text)) and text not in match.groups():
                readings += _read_format(match, english, language)
        readings += _read_parts(text, language)
    readings.append(Reading(sum(map(str.isalpha, text)), text))
    return sorted(dict.fromkeys(readings), key=lambda reading: reading.n_unread)


def list_readings(text, language):
    """What `text` may say in English, the likeliest first. A user's own words come back as they are."""
    return [reading.text for reading in _read(text, language)]


def translate(english, language):
    return dict(_list_pairs(_open_catalogue(language)))[english]
