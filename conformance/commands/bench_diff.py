"""The benchmarks' part of `conformance diff`. No figure changes its exit code."""

from __future__ import annotations

import argparse
import sys
from pathlib import Path
from typing import Any

from conformance.errors import ExitCode, UsageError
from conformance.evidence.bench.folder import BENCH, find_benches, load_benchmarks
from conformance.evidence.bench.record import Bench
from conformance.evidence.folder import find_runs
from conformance.matrix import Matrix
from conformance.render import marks
from conformance.render.bench.text import changes_data, print_changes
from conformance.render.data import to_json

# By platform, the old and the new.
Pairs = dict[str, tuple[Bench, Bench]]


def pair_up(matrix: Matrix, old: Path, new: Path) -> Pairs:
    """The newest on each side, for the platforms that have one on both."""
    before, after = (load_benchmarks(matrix, [path]) for path in (old, new))
    for problem in (*before.problems, *after.problems):
        print(f"left out: {marks.quoted(problem, 2000)}", file=sys.stderr)
    was, now = before.by_platform, after.by_platform
    return {name: (was[name][0], now[name][0]) for name in was if name in now}


def stands_alone(old: Path, new: Path) -> bool:
    """Say whether only benchmarks are meant. A folder that lost its runs must stay an error."""
    with_runs = [path for path in (old, new) if find_runs([path])]
    others = [path for path in (old, new) if path not in with_runs]
    if not others or not all(find_benches([path]) for path in others):
        return False
    return not with_runs or others[0].name == BENCH or (others[0] / BENCH).exists()


def show_alone(options: argparse.Namespace, pairs: Pairs) -> ExitCode:
    if not pairs:
        where = f"{options.old} and {options.new}"
        raise UsageError(f"found no platform with a sound, finished benchmark in both {where}")
    if options.json:
        sys.stdout.write(to_json({"regression": False, "platforms": {}, **data(pairs)}))
    else:
        show(pairs)
    return ExitCode.OK


def show(pairs: Pairs) -> None:
    for old, new in pairs.values():
        print_changes(old, new)


def data(pairs: Pairs) -> dict[str, Any]:
    changes = {name: changes_data(old, new) for name, (old, new) in pairs.items()}
    return {"benchmarks": changes} if changes else {}
