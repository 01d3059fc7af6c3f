"""conformance ci-report"""

from __future__ import annotations

import argparse
import contextlib
import dataclasses
import html
import sys
from pathlib import Path

from conformance.ci import github
from conformance.ci.findings import findings, summary
from conformance.ci.jobs import (
    platform_names,
    undelivered,
    undelivered_shards,
    without_a_first_attempt,
)
from conformance.commands import table as table_command
from conformance.commands.verify import verify
from conformance.errors import ExitCode
from conformance.evidence.files import BadRun
from conformance.evidence.folder import Run, find_runs, open_run
from conformance.evidence.record import workflow_attempt
from conformance.evidence.redaction import Redactor
from conformance.evidence.rejection import Rejection
from conformance.evidence.run_redaction import for_publishing
from conformance.evidence.table import load_table
from conformance.matrix import Matrix


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("folder", type=Path, metavar="DIR", help="the folder of this workflow's runs")
    add("--expect", default="", metavar="LIST", help="the platforms that must have a run in DIR")
    add("--stack", metavar="NAME", help="expect only this one of their `stacks`; default: all")
    add("--all-shards", action="store_true", help="expect every shard of a sharded run")
    add("--published", type=Path, metavar="DIR", help="show the earlier runs in this folder too")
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
        attempt = workflow_attempt() or 1
        erased = _erased(matrix, expected, runs, options) if attempt > 1 else []
        # The site that an earlier attempt deployed then stays, with its failures.
        has_site = bool(options.site and not erased)
        if has_site:
            _write_site(options, matrix, roots)
    verified = [] if erased else runs
    if options.verified:
        for run in verified:
            copy = for_publishing(run, Redactor.for_readers(matrix))
            _copy(copy, options.verified / run.record.platform / run.folder.resolve().name)

    table = load_table(matrix, find_runs(roots), expected, erased)
    if not options.published:
        asked = [x for x in table.rows if x.name in expected and options.stack in (None, x.stack)]
        rows = [row for row in table.rows if row.history or row in asked]
        table = dataclasses.replace(table, rows=rows)
    # A job that annotates its own run has only its own shard.
    shards = undelivered_shards(runs) if options.all_shards else []
    missing = [*undelivered(matrix, expected, runs, options.stack), *shards]
    annotations = findings(table, runs, [" ".join(filter(None, each)) for each in missing])
    redact = table_command.table_redactor(matrix, table)
    for annotation in github.within_limits(annotations):
        print(redact.document(str(annotation)))
    markdown = summary(table.narrowed(matrix.table), annotations)
    github.append_summary(redact.document(markdown, html.escape))
    github.set_outputs(verified=str(len(verified)), site="true" if has_site else "false")

    # A failed check has failed its own job, and is sound evidence here. But a rerun of that job
    # would turn the workflow green.
    before = [run for run in runs if (run.record.attempt or attempt) < attempt]
    failed_before = any(x.outcome.is_failure for run in before for x in run.results.values())
    if verdict is not ExitCode.OK or failed_before or len(table.problems) > len(erased):
        return ExitCode.FAILED
    return ExitCode.ENVIRONMENT if missing or erased else ExitCode.OK


def _erased(
    matrix: Matrix, expected: list[str], runs: list[Run], options: argparse.Namespace
) -> list[Rejection]:
    """Stand in for each run that an earlier attempt made, and that may have held a failure."""
    why = "its run of the first attempt is missing, and may have failed; start a new workflow run"
    return [
        Rejection(
            folder=options.folder,
            causes=[f"{' '.join(filter(None, job))}: {why}"],
            platforms=frozenset([str(job[0])]),
            may_hold_a_failure=True,
        )
        for job in without_a_first_attempt(matrix, expected, runs, options.stack)
    ]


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
