"""conformance causes"""

from __future__ import annotations

import argparse
import sys
import textwrap
from pathlib import Path

from conformance.commands.choice import typed_selector
from conformance.errors import ExitCode, UsageError
from conformance.evidence.folder import runs_under
from conformance.evidence.table import Table, load_table
from conformance.matrix import Matrix
from conformance.protocol.checks import CheckId
from conformance.render import causes, marks


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("run", type=Path, metavar="RUN", help="a run folder, or a folder of runs")
    about = "show only the causes with a check whose name matches"
    add("-k", dest="keyword", metavar="EXPR", help=about)


def execute(options: argparse.Namespace, matrix: Matrix) -> ExitCode:
    selected = typed_selector(options.keyword)
    table = load_table(matrix, runs_under(options.run))
    if table.problems:
        raise UsageError(marks.quoted(table.problems[0], 2000))
    found = [(row, cause) for row in table.rows for cause in causes.by_size(row)]
    chosen = [(row, cause) for row, cause in found if any(map(selected, cause.all_checks))]
    if found and not chosen:
        raise UsageError(f"-k {options.keyword!r} matches no failed check of {options.run}")
    for row, cause in chosen:
        print("\n  ".join(causes.account(row, cause)))
        print(f"  To waive it, add this to the `waivers` of {marks.quoted(row.name)}:")
        for each in (cause, *cause.parts):
            record = row.cells[each.feature].failed_in[each.example].record
            print(textwrap.indent(causes.waiver_text(each, record), " " * 6), end="")
        print()
    if unknown := _failed_without_a_column(table):
        problem = f"{', '.join(unknown)} failed, which the matrix does not define"
        advice = marks.quoted(f"{problem}; pass the run's --matrix", 2000)
        if not found:
            raise UsageError(advice)
        print(advice, file=sys.stderr)
    if not found:
        print("The table shows no failure.")
    return ExitCode.FAILED if found else ExitCode.OK


def _failed_without_a_column(table: Table) -> list[str]:
    """The features that failed in a run, and that only its own matrix defines."""
    failed = {
        CheckId(key).feature
        for row in table.rows
        for run in row.history
        if run.record.own_features.keys() - table.features
        for key, result in run.results.items()
        if result.outcome.is_failure
    }
    return sorted(failed.difference(table.features))
