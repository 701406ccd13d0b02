"""Adds up JUnit reports into one closing line, and fails if any test did or a report is missing."""

import json
import sys
from collections import Counter
from pathlib import Path
from xml.etree import ElementTree


def verdict(case: ElementTree.Element) -> str:
    if case.find("failure") is not None or case.find("error") is not None:
        return "failed"
    return "skipped" if case.find("skipped") is not None else "passed"


def count_failed_programs(report: Path) -> int:
    """A program that fails after its last test, as on a leak, shows only in Meson's own log."""
    log = report.with_name(report.name.replace(".junit.xml", ".json"))
    lines = log.read_text(encoding="utf-8").splitlines() if log.exists() else []
    return sum(json.loads(line)["result"] not in ("OK", "SKIP") for line in lines)


def main(reports: list[Path]) -> int:
    counts: Counter[str] = Counter()
    for report in reports:
        if not report.exists():
            counts["failed"] += 1
            continue
        found = Counter(verdict(case) for case in ElementTree.parse(report).iter("testcase"))
        found["failed"] = max(found["failed"], count_failed_programs(report))
        counts += found

    skipped = f", {counts['skipped']} skipped" if counts["skipped"] else ""
    print(f"{counts['passed']} passed, {counts['failed']} failed{skipped}")
    return 1 if counts["failed"] or not counts["passed"] else 0


if __name__ == "__main__":
    sys.exit(main([Path(name) for name in sys.argv[1:]]))
