"""conformance verify"""

from __future__ import annotations

import argparse
from collections.abc import Iterator
from pathlib import Path

from conformance.errors import ExitCode
from conformance.evidence.audit import Audit, audit
from conformance.evidence.bench.folder import Stored, find_benches, open_bench, runs_beside_benches
from conformance.evidence.files import BadRun
from conformance.evidence.folder import Run, open_run
from conformance.evidence.own_content import content_digests
from conformance.evidence.own_features import changed_content
from conformance.evidence.record import Record
from conformance.evidence.table import build_table
from conformance.evidence.verdict import Status
from conformance.matrix import Matrix
from conformance.render import marks
from conformance.render.bench.labels import describe_bench
from conformance.render.terminal import print_table

MAX_CAUSES = 20


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("runs", nargs="+", type=Path, metavar="RUN", help="a run folder, or a folder of runs")
    about = "exit with 1 unless the runs make each of their platforms Supported"
    add("--require-supported", action="store_true", help=about)


def execute(options: argparse.Namespace, matrix: Matrix) -> ExitCode:
    runs, code = verify(matrix, options.runs)
    _, bench_code = verify_benches(matrix, options.runs)
    if (code := code or bench_code) or not (runs or options.require_supported):
        # A verdict from the remaining runs could be read as the verdict on all of them.
        return code
    names = list(dict.fromkeys(run.record.platform for run in runs))
    table = build_table(matrix, runs, names)
    print()
    print_table(table)
    unproven = [name for name, row in table.platforms.items() if row.status is not Status.SUPPORTED]
    if options.require_supported and unproven:
        print(f"not Supported: {', '.join(unproven)}")
        return ExitCode.FAILED
    return ExitCode.OK


def verify(matrix: Matrix, paths: list[Path]) -> tuple[list[Run], ExitCode]:
    """Print a ruling on every run, and return those that are sound."""
    folders = {folder.resolve(): folder for path in paths for folder in runs_beside_benches(path)}
    sound, codes = [], set()
    for folder in folders.values():
        try:
            run = open_run(folder)
        except BadRun as error:
            _print_rejection(folder, [str(error)])
            codes.add(ExitCode.USAGE)
            continue
        found = audit(matrix, run)
        if found.causes:
            _print_rejection(folder, found.causes, failures=len(found.unwaived))
            codes.add(ExitCode.FAILED)
        else:
            print(marks.quoted(f"verified {folder}: {_describe(found)}", 2000))
            for note in (*found.notes, *_content_notes(matrix, run.record)):
                print(f"  - {marks.quoted(note, 2000)}")
            sound.append(run)
    return sound, min(codes, default=ExitCode.OK)


def verify_benches(matrix: Matrix, paths: list[Path]) -> tuple[list[Stored], ExitCode]:
    sound, codes = [], set()
    for folder in find_benches(paths):
        try:
            stored = open_bench(matrix, folder)
            causes, code = [*stored.damage, *stored.objections], ExitCode.FAILED
        except BadRun as error:
            causes, code = [str(error)], ExitCode.USAGE
        if causes:
            _print_rejection(folder, causes)
            codes.add(code)
        else:
            print(marks.quoted(f"verified {folder}: {describe_bench(stored.bench)}", 2000))
            sound.append(stored)
    return sound, min(codes, default=ExitCode.OK)


def _content_notes(matrix: Matrix, record: Record) -> Iterator[str]:
    """Tests change with their repository, which is no fault of an earlier run."""
    for name, theirs in record.own_features.items():
        if theirs.content and (ours := matrix.features.get(name)):
            digests = content_digests(ours)
            if changed := changed_content(digests, theirs):
                yield f"its passes of {name} no longer count: {changed}"
            elif len(digests) < len(theirs.content):
                yield f"some files of {name} are not here, so they were not compared with the run"


def _print_rejection(folder: Path, causes: list[str], failures: int = 0) -> None:
    held = f", in which {failures} check(s) failed" if failures else ""
    print(marks.quoted(f"REJECTED {folder}{held}", 2000))
    for cause in causes[:MAX_CAUSES]:
        print(f"  - {marks.quoted(cause, 2000)}")
    if len(causes) > MAX_CAUSES:
        print(f"  - and {len(causes) - MAX_CAUSES} more")


def _describe(found: Audit) -> str:
    record, observed = found.run.record, found.run.record.observed
    when = f"{record.platform} on {record.started:%Y-%m-%d}"
    if observed is None:
        what = "was skipped" if record.state == "skipped" else "stopped before any check"
        return f"{when} {what}, and proves nothing"
    parts = [when, marks.stack(observed)]
    if record.state != "finished":
        parts.append(f"unfinished ({record.state}), and counts for the checks that it ran")
    if found.unwaived:
        parts.append(f"{len(found.unwaived)} check(s) failed")
    return "; ".join(parts)
