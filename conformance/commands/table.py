"""conformance table"""

from __future__ import annotations

import argparse
import dataclasses
import sys
from pathlib import Path

from conformance.errors import ExitCode, UsageError
from conformance.evidence.folder import BadRun, find_runs, open_run
from conformance.evidence.table import build_table
from conformance.matrix import Matrix
from conformance.render.data import render_json
from conformance.render.markdown import render_markdown
from conformance.render.marks import one_line
from conformance.render.terminal import print_table

DEFAULT_FOLDERS = (Path("reports/published"), Path("reports/local"))


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folders",
        nargs="*",
        type=Path,
        metavar="DIR",
        help="searched for runs; default: reports/published and reports/local",
    )
    parser.add_argument("--format", choices=("text", "markdown", "json"), default="text")


def execute(options: argparse.Namespace, matrix: Matrix) -> ExitCode:
    for folder in options.folders:
        if not folder.is_dir():
            raise UsageError(f"{folder}: no such folder")
    runs, problems = [], []
    for folder in find_runs(options.folders or DEFAULT_FOLDERS):
        try:
            runs.append(open_run(folder))
        except BadRun as error:
            problems.append(str(error))
    # A run with a fault on shows what a failure looks like, and says nothing of a platform.
    table = build_table(matrix, [run for run in runs if not run.record.fault])
    table = dataclasses.replace(table, problems=problems + table.problems)

    if options.format == "text":
        print_table(table)
    else:
        sys.stdout.write({"markdown": render_markdown, "json": render_json}[options.format](table))
    for problem in table.problems:
        print(f"left out: {one_line(problem)}", file=sys.stderr)
    return ExitCode.USAGE if table.problems else ExitCode.OK
