"""Spell-checks one catalogue with hunspell.

A word passes if the dictionary has it, if po/allowed-words.txt does, or if it is a name or a piece of code
that the English text spells the same way.
"""

import re
import subprocess
import sys
from pathlib import Path

import polib  # type: ignore[import]

PO_DIR = Path(__file__).resolve().parent.parent / "po"
DICTIONARIES = {"ca": "ca_ES", "es": "es_ES"}
NOT_PROSE = re.compile(r"%(\d+\$)?[-+ 0-9.'*]*[a-z]*?[diusfgcx%]|\{\w+\}|<[^>]*>")
WORD = re.compile(r"[^\W\d_]+(?:['·-][^\W\d_]+)*")
# Paths, flags, keys, acronyms, quoted ids, and names in the middle of a sentence.
LITERAL = re.compile(r"\S*\w[./=_:(]+\w\S*|(?<!\w)[-.]+\w\S*|\b[A-Z]{2,}\w*|“[^”]*”|(?<=[\w,] )[A-Z]\w+")


def words(text: str) -> set[str]:
    return {word for word in WORD.findall(NOT_PROSE.sub(" ", text)) if len(word) > 1}


def words_to_check(entry: polib.POEntry) -> set[str]:
    translation = " ".join([entry.msgstr, *entry.msgstr_plural.values()])
    for literal in sorted(LITERAL.findall(NOT_PROSE.sub(" ", entry.msgid)), key=len, reverse=True):
        translation = re.sub(
            rf"(?<!\w)(?:[dlDL]')?{re.escape(literal.strip('“”.,;:'))}(?!\w)", " ", translation
        )
    return words(translation.replace("_", ""))  # without the marks of mnemonics


def main(language: str) -> int:
    if language not in DICTIONARIES:
        print(f"po/{language}.po is not spell-checked: add its dictionary to {Path(__file__).name}")
        return 0

    lines = (PO_DIR / "allowed-words.txt").read_text(encoding="utf-8").splitlines()
    allowed = {
        word.lower() for line in lines if line.startswith((f"{language}:", "all:")) for word in line.split()
    }
    found = {word for entry in polib.pofile(str(PO_DIR / f"{language}.po")) for word in words_to_check(entry)}
    unknown = subprocess.run(
        ["env", "LC_ALL=C.UTF-8", "hunspell", "-L", "-i", "utf-8", "-d", DICTIONARIES[language]],
        input="".join(f"{word}\n" for word in sorted(found) if word.lower() not in allowed),
        encoding="utf-8",
        stdout=subprocess.PIPE,
        check=True,
    ).stdout.split()

    if unknown:
        print(f"po/{language}.po has words that hunspell does not know: {' '.join(unknown)}")
    return 1 if unknown else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
