"""Score `run` and `shadow` on real bugs in released kernel libraries.

It exits with 1 if `run` misses a known bug, and else with 3 if a release or a job cannot start.
"""

from __future__ import annotations

import argparse
import dataclasses
import fnmatch
import json
import sys
import textwrap
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import get_args

from conformance.errors import ExitCode
from real_bugs.bugs import Bug, Set, load
from real_bugs.call_log import Entry
from real_bugs.scoring import Score, score_run, score_shadow
from real_bugs.stacks import FEATURES, CannotStart, Stack

TOOLS = ("run", "shadow")
# By bug and then by tool.
Scores = Mapping[Bug, Mapping[str, Score]]


@dataclasses.dataclass
class Scorer:
    """Scores some bugs, with one run for all those that share a release."""

    bugs: Sequence[Bug]
    pythons: Mapping[str, str]
    folder: Path
    _runs: dict[Stack, list[Entry] | CannotStart] = dataclasses.field(default_factory=dict)

    def score(self, bug: Bug, tool: str) -> Score:
        try:
            if tool == "run":
                return score_run(bug, *map(self._calls, self._stacks(bug)))
            return score_shadow(*(each.shadow(bug) for each in self._stacks(bug)))
        except CannotStart as error:
            return Score("error", str(error))

    def _stacks(self, bug: Bug) -> list[Stack]:
        shared = bug.platform, self.pythons[bug.platform], bug.package, bug.module
        return [Stack(*shared, version, self.folder) for version in (bug.wrong, bug.right)]

    def _calls(self, stack: Stack) -> list[Entry]:
        if stack not in self._runs:
            subjects = {x for bug in self.bugs if stack in self._stacks(bug) for x in bug.checks}
            try:
                self._runs[stack] = stack.run(subjects)
            except CannotStart as error:
                self._runs[stack] = error
        if isinstance(calls := self._runs[stack], CannotStart):
            raise calls
        return calls


def totals(scores: Scores) -> dict[str, Counter[str]]:
    """Count the verdicts for each set and tool, and again for each kind of bug among them."""
    found: dict[str, Counter[str]] = {}
    for bug, each in scores.items():
        for tool, score in each.items():
            for title in (f"{bug.set}, {tool}", f"{bug.set}, {tool}, {bug.kind}"):
                found.setdefault(title, Counter())[score.verdict] += 1
    return dict(sorted(found.items()))


def exit_code(scores: Scores) -> ExitCode:
    known = {x["run"].verdict for bug, x in scores.items() if bug.set == "known" and "run" in x}
    if known & {"missed", "hazard"}:
        return ExitCode.FAILED
    has_errors = any(x.verdict == "error" for each in scores.values() for x in each.values())
    return ExitCode.ENVIRONMENT if has_errors else ExitCode.OK


def _line(bug: Bug, scores: Mapping[str, Score]) -> str:
    verdicts = "  ".join(f"{tool}: {x.verdict:6}" for tool, x in scores.items())
    errors = (f"  {tool}: {x.evidence}" for tool, x in scores.items() if x.verdict == "error")
    return f"{bug.name:34} {bug.set:8} {bug.kind:11}  {verdicts}{''.join(errors)}".rstrip()


def _details(bug: Bug, scores: Mapping[str, Score]) -> str:
    lines = [f"{bug.package} {bug.wrong}, fixed in {bug.right}: {bug.trigger}"]
    lines += [f"{tool}: {x.evidence}" for tool, x in scores.items() if x.verdict != "error"]
    return textwrap.indent("\n".join(lines), "  ")


def _write(path: Path, scores: Scores) -> None:
    bugs = {
        bug.name: {"set": bug.set, "kind": bug.kind}
        | {tool: dataclasses.asdict(score) for tool, score in each.items()}
        for bug, each in scores.items()
    }
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps({"totals": totals(scores), "bugs": bugs}, indent=1) + "\n")


def main() -> int:
    parser = argparse.ArgumentParser(prog="nox -s real-bugs --", description=__doc__)
    add = parser.add_argument
    add("patterns", nargs="*", metavar="PATTERN", help="of the bugs' names, as 'liger-kl-*'")
    add("--set", action="append", choices=get_args(Set), help="repeatable; default: every set")
    add("--only", choices=TOOLS, help="default: both")
    add("--folder", type=Path, required=True, help="for the releases, the logs and results.json")
    for platform in FEATURES:
        add(f"--{platform}", dest=platform, required=True, metavar="EXE", help="its interpreter")
    options = parser.parse_args()
    bugs = [bug for bug in load() if not options.set or bug.set in options.set]
    patterns = options.patterns or ["*"]
    for pattern in patterns:
        if not fnmatch.filter((bug.name for bug in bugs), pattern):
            parser.error(f"no bug of the chosen sets has a name like {pattern!r}")
    bugs = [bug for bug in bugs if any(fnmatch.fnmatch(bug.name, x) for x in patterns)]

    pythons = {platform: getattr(options, platform) for platform in FEATURES}
    scorer, path = Scorer(bugs, pythons, options.folder.absolute()), options.folder / "results.json"
    scores: dict[Bug, dict[str, Score]] = {}
    for bug in bugs:
        scores[bug] = {x: scorer.score(bug, x) for x in TOOLS if options.only in (None, x)}
        print(_line(bug, scores[bug]), flush=True)
        if options.patterns:
            print(_details(bug, scores[bug]), flush=True)
        # A whole run is long, and an interrupt should not lose it.
        _write(path, scores)
    print()
    for title, counts in totals(scores).items():
        others = {"hazard": "shown only as a hazard", "error": "with an error"}
        notes = "".join(f", {counts[x]} {words}" for x, words in others.items() if counts[x])
        print(f"{title}: caught {counts['caught']} of {counts.total()}{notes}")
    print(f"\nThe call that shows each bug, or the reason for a miss, is in {path}")
    return exit_code(scores)


if __name__ == "__main__":
    sys.exit(main())
