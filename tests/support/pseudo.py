"""A made-up language that is English between brackets, so that text which bypasses gettext stands out."""

import atexit
import functools
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

from . import paths

PSEUDO = "qps"

# Placeholders and markup stay outside the brackets, so that what fills them is checked too.
NOT_WORDS = re.compile(r"(%(?:\d+\$)?[-+#0']*[\d.*]*(?:ll|l|z|h)?[a-zA-Z%]|</?[a-z][^<>]*>|\n)")
MARKED = re.compile(r"⟦[^⟦⟧]*⟧")
LETTERS = r"[^\W\d_]"


def mark(text, is_list=False):
    if is_list:
        return ";".join(mark(item) for item in text.split(";"))
    parts = NOT_WORDS.split(text)
    return "".join(
        f"⟦{part}⟧" if i % 2 == 0 and re.search(LETTERS, part) else part for i, part in enumerate(parts)
    )


def strip(text):
    return text.replace("⟦", "").replace("⟧", "")


def _write_catalogue(path):
    import polib

    catalogue = polib.pofile(str(paths.SOURCE / "po/ca.po"))
    catalogue.metadata["Language"] = PSEUDO
    for entry in catalogue:
        is_list = any(name.endswith(".ini") for name, _ in entry.occurrences) and "; " not in entry.msgid
        if entry.msgid_plural:
            entry.msgstr_plural = {0: mark(entry.msgid), 1: mark(entry.msgid_plural)}
        else:
            # A key file has no contexts, so an id may start with one, as for Q_().
            entry.msgstr = mark(re.sub(r"^\w+\|", "", entry.msgid), is_list)
    subprocess.run(["msgfmt", "--output-file", path, "-"], input=str(catalogue).encode(), check=True)


@functools.cache
def _locale_dir():
    folder = Path(tempfile.mkdtemp(prefix="ludoteca-pseudo-"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    for language in (PSEUDO, "ca", "es"):
        target = folder / language / "LC_MESSAGES/ludoteca.mo"
        target.parent.mkdir(parents=True)
        if language == PSEUDO:
            _write_catalogue(target)
        else:
            subprocess.run(
                ["msgfmt", "--output-file", target, paths.SOURCE / f"po/{language}.po"], check=True
            )
    return folder


def environment(language):
    return {"LUDOTECA_LOCALE_DIR": _locale_dir()} if language == PSEUDO else {}


def words_of(text):
    return {word.casefold() for word in re.findall(LETTERS + "{2,}", text)}
