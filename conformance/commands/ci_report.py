"""conformance ci-report"""

from __future__ import annotations

import argparse
import contextlib
import dataclasses
import sys
from pathlib import Path

from conformance.ci import github
from conformance.ci.findings import findings, summary
from conformance.ci.jobs import platform_names, undelivered, undelivered_shards
from conformance.commands import table as table_command
from conformance.commands.verify import verify
from conformance.errors import ExitCode
from conformance.evidence.files import BadRun
from conformance.evidence.folder import Run, find_runs, open_run
from conformance.evidence.table import load_table
from conformance.matrix import Matrix


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("folder", type=Path, metavar="DIR", help="this workflow's runs; made if it is missing")
    add("--expect", default="", metavar="LIST", help="the platforms that must have a run in DIR")
    add("--stack", metavar="NAME", help="expect only this of their `stacks`; default: all")
    add("--all-shards", action="store_true", help="expect every shard of a run that has some")
    add("--published", type=Path, metavar="DIR", help="earlier evidence, for the whole table")
    add("--verified", type=Path, metavar="DIR", help="copy the runs that were verified here")
    add("--site", type=Path, metavar="DIR", help="write the page and the badges here")


def execute(options: argparse.Namespace, matrix: Matrix) -> ExitCode:
    expected = platform_names(matrix, options.expect)
    # Downloading no artifact makes no folder.
    options.folder.mkdir(parents=True, exist_ok=True)
    with github.commands_off(), contextlib.redirect_stderr(sys.stdout):
        runs, verdict = verify(matrix, find_runs([options.folder]))
        measured = [run for run in runs if run.record.observed]
        silent = {name for name, _ in undelivered(matrix, expected, measured, options.stack)}
        silent |= {each[0] for each in undelivered_shards(measured) if options.all_shards}
        roots = [options.folder, *_earlier(options.published, silent)]
        if options.site:
            _write_site(options, matrix, roots)
    if options.verified:
        for run in runs:
            _copy(run, options.verified / run.record.platform / run.folder.resolve().name)

    table = load_table(matrix, find_runs(roots), expected)
    if not options.published:
        asked = [x for x in table.rows if x.name in expected and options.stack in (None, x.stack)]
        rows = [row for row in table.rows if row.history or row in asked]
        table = dataclasses.replace(table, rows=rows)
    # A job that annotates its own run has only its own shard.
    shards = undelivered_shards(runs) if options.all_shards else []
    missing = [*undelivered(matrix, expected, runs, options.stack), *shards]
    annotations = findings(table, runs, [" ".join(filter(None, each)) for each in missing])
    for annotation in github.within_limits(annotations):
        print(annotation)
    github.append_summary(summary(table.narrowed(matrix.table), annotations))
    github.set_outputs(verified=str(len(runs)), site="true" if options.site else "false")

    # A failed check has failed its own job, and is sound evidence here.
    if verdict is not ExitCode.OK or table.problems:
        return ExitCode.FAILED
    return ExitCode.ENVIRONMENT if missing else ExitCode.OK


def _earlier(published: Path | None, silent: set[str]) -> list[Path]:
    """An old success must not stand in for a platform that measured nothing this time."""

    def is_wanted(folder: Path) -> bool:
        with contextlib.suppress(BadRun):
            return open_run(folder).record.platform not in silent
        return True

    return list(filter(is_wanted, find_runs([published]))) if published else []


def _write_site(options: argparse.Namespace, matrix: Matrix, roots: list[Path]) -> None:
    parser = argparse.ArgumentParser()
    table_command.configure(parser)
    flags = ["--format=html", f"--out={options.site}", f"--expect={options.expect}"]
    table_command.execute(parser.parse_args([*flags, "--", *map(str, roots)]), matrix)


def _copy(run: Run, target: Path) -> None:
    for name, content in run.contents().items():
        (target / name).parent.mkdir(parents=True, exist_ok=True)
        (target / name).write_bytes(content)
