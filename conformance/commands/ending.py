"""How `conformance run` ends: its exit code, and the mistakes that only a run can show."""

from __future__ import annotations

import sys

from conformance.commands.resume import Resumed
from conformance.commands.run_options import RunOptions
from conformance.errors import ExitCode, UsageError
from conformance.evidence.folder import Run
from conformance.evidence.table import Row, Table
from conformance.evidence.verdict import Status
from conformance.features import CORE_FEATURES
from conformance.launch.planning import Request
from conformance.protocol.checks import CheckId
from conformance.protocol.own_names import PYTEST
from conformance.protocol.results import Cause, Outcome, Result
from conformance.render.marks import quoted


def raise_for_own_features(runs: list[Run], request: Request) -> None:
    """Refuse, after the run, what could not be known of own features and kernels before it."""
    for run in runs:
        for name, feature in run.record.own_features.items():
            if feature.error:
                raise UsageError(f"the feature {name} cannot be loaded: {feature.error}")
    finished = [run for run in runs if run.record.state == "finished"]
    finished = [run for run in finished if run.record.own_features or run.record.inventory]
    results = [result for run in finished for result in run.results.values()]
    # Another shard may have what matches.
    if results and request.only is None and all(x.cause is Cause.FILTERED for x in results):
        chosen = f"-k {request.keyword!r}" if request.keyword else "--only-failed"
        raise UsageError(f"{chosen} matches no check of {', '.join(request.features)}")


def exit_code(
    options: RunOptions,
    runs: list[Run],
    table: Table,
    *,
    resumed: Resumed | None,
    is_out_of_time: bool,
) -> ExitCode:
    """`runs` are the command's own. `table` also holds those that it resumed."""
    states = {run.record.state for run in runs}
    if "interrupted" in states and not is_out_of_time:
        return ExitCode.INTERRUPTED
    # With no platform named, those that are absent were not asked for.
    present = {run.record.platform for run in runs if run.record.state != "skipped"}
    asked = [row for row in table.rows if options.platforms or row.name in present]
    features = (resumed.runs if resumed else runs)[0].record.selection.features
    cells = {row.cells[name].status for row in asked for name in features}
    is_named = bool(options.feature and not resumed)
    unproven = not asked or not all(_is_proven(row, features, is_named) for row in asked)
    failed_before = resumed and any(each.failed for each in resumed.missing)
    if Status.FAILED in cells or failed_before or (options.require_supported and unproven):
        return ExitCode.FAILED

    if options.platforms:
        absent = "skipped" in states
    else:
        absent = not any(row.platform.is_hardware for row in asked)
    if "error" in states or table.problems or (options.require_hardware and absent):
        return ExitCode.ENVIRONMENT
    if options.require_run and (problem := _not_run(options, asked, features, runs)):
        print(f"error: --require-run: {quoted(problem, 1000)}", file=sys.stderr)
        return ExitCode.ENVIRONMENT
    return ExitCode.ENVIRONMENT if is_out_of_time else ExitCode.OK


def _is_proven(row: Row, features: list[str], is_named: bool) -> bool:
    """Say whether a row meets --require-supported. `is_named` if the user chose the `features`."""
    is_whole = not is_named and set(row.required) <= set(features)
    if is_whole and row.status not in (Status.SUPPORTED, Status.REFERENCE, Status.SIMULATED):
        return False
    # Without an engine, the CPU and the simulator lose no mark.
    has_no_mark = row.status in (Status.REFERENCE, Status.SIMULATED)
    required = set(row.required) - {*(CORE_FEATURES if has_no_mark else ())}
    return all(
        row.cells[name].status in (Status.SUPPORTED, Status.NOT_APPLICABLE)
        for name in features
        # A framework that is not installed was not asked for, unless it is named or required.
        if is_named or name in required or not row.cells[name].is_not_installed
    )


def _not_run(
    options: RunOptions, asked: list[Row], features: list[str], own_runs: list[Run]
) -> str | None:
    """Name a selected check that did not run, if there is one."""
    runs = [run for row in asked for run in row.history]
    selected: dict[tuple[str, str | None, str], Result] = {
        (run.record.platform, run.record.stack_name, key): result
        for run in sorted(runs, key=lambda run: len(run.record.selection.resumes))
        for key, result in run.results.items()
        if result.cause not in (Cause.FILTERED, Cause.FULL_TIER, Cause.NOT_APPLICABLE)
        # It stands for a pytest that was cut short, which the run that resumed it has finished.
        if (CheckId(key).name, result.cause) != (PYTEST, Cause.ABORTED) or run in own_runs
    }
    unrun = {key: x for key, x in selected.items() if x.outcome is Outcome.NOT_RUN}
    if len(unrun) < len(selected) and not options.keyword:
        expected = {
            (row.name, key)
            for row in asked
            for cell in row.cells.values()
            for key in cell.expected_skips
        }
        unrun = {key: x for key, x in unrun.items() if (key[0], key[2]) not in expected}
    for (platform, _, key), result in unrun.items():
        return f"{len(unrun)} check(s) did not run, as {key} on {platform}: {result.message}"
    return None if selected else f"no check of {', '.join(features)} ran"
