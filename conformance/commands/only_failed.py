"""`conformance run --only-failed RUN`: which checks failed, and on which platform."""

from __future__ import annotations

import dataclasses
from pathlib import Path

from conformance.commands.run_options import RunOptions
from conformance.errors import UsageError
from conformance.evidence.files import BadRun
from conformance.evidence.folder import open_run, runs_under
from conformance.evidence.record import Record
from conformance.protocol.results import Result
from conformance.render.marks import quoted


def narrow_to_failures(options: RunOptions) -> RunOptions:
    """Return the options with the checks that failed, and the platform and features they need."""
    if options.only_failed is None:
        return options
    record, results = open_one_run(options.only_failed)
    failed = [check for check, result in results.items() if result.outcome.is_failure]
    checks = [x for x in failed if not options.feature or x.partition("/")[0] in options.feature]
    if not checks:
        within = f" of {', '.join(options.feature)}" if options.feature else ""
        raise UsageError(f"{options.only_failed}: no check{within} failed, so none can be rerun")
    # Naming another platform is how to ask whether the CPU fails them too.
    platforms = options.platforms or [record.platform]
    return dataclasses.replace(
        options,
        platforms=platforms,
        stack=options.stack or (record.stack_name if platforms == [record.platform] else None),
        tier=options.tier or ("full" if record.selection.tier == "full" else None),
        feature=list(dict.fromkeys(check.partition("/")[0] for check in checks)),
        checks=checks,
    )


def open_one_run(path: Path) -> tuple[Record, dict[str, Result]]:
    """The record and the results of the only run at `path`."""
    folders = runs_under(path)
    if len(folders) > 1:
        raise UsageError(f"{path}: found {len(folders)} runs, required one, such as {folders[-1]}")
    try:
        run = open_run(folders[0])
        return run.record, run.results
    except BadRun as error:
        raise UsageError(quoted(str(error), 2000)) from None
