"""One line a measure, and an exit status that says whether all were met."""

import sys

_results = []


def judge(what, figure, target, is_met):
    print(f"{what}: {figure} ({target}) {'ok' if is_met else 'MISSED'}", flush=True)
    _results.append(is_met)


def finish():
    sys.exit(0 if _results and all(_results) else 1)
