"""`conformance run --resume RUN`: the options that RUN gives, and the command that resumes one."""

from __future__ import annotations

import dataclasses
import shlex
import sys
from collections.abc import Sequence
from typing import Any

from conformance.commands.arguments import LOCAL_REPORTS, MAX_SECONDS, as_words
from conformance.commands.run_options import RunOptions
from conformance.errors import UsageError
from conformance.evidence.audit import audit
from conformance.evidence.files import BadRun
from conformance.evidence.folder import Run, open_run, runs_under
from conformance.evidence.mustpass import current_list
from conformance.evidence.own_content import content_digests
from conformance.evidence.own_features import changed_content, definition_digest
from conformance.evidence.record import Earlier, Observed
from conformance.evidence.remainder import (
    first_id,
    references,
    remainder,
    stack_changes,
    with_relatives,
)
from conformance.matrix import Matrix
from conformance.render.marks import quoted

_AFRESH = "start a new run without --resume"


@dataclasses.dataclass(frozen=True, kw_only=True)
class Resumed:
    """The runs that a new one continues."""

    matrix: Matrix
    # Those that were found, oldest first.
    runs: list[Run]
    # All of them, for the new run's record.
    references: list[Earlier]
    # The ids of checks, and the names of the matrix's own features that have not started.
    left: list[str]

    @property
    def missing(self) -> list[Earlier]:
        return [x for x in self.references if all(x.id != run.record.id for run in self.runs)]

    def require_same_stack(self, observed: Observed) -> None:
        for run in self.runs:
            if changes := "; ".join(stack_changes(self.matrix, run.record, observed)):
                raise UsageError(
                    f"the stack is not the one of {run.record.id} ({quoted(changes, 2000)})\n"
                    f"Pass that run's --python, --image or --nodes again, or {_AFRESH}."
                )
        # Otherwise the checks that need the other devices would never be run.
        counts = [run.record.observed.device_count for run in self.runs if run.record.observed]
        if observed.device_count < (least := min(counts, default=0)):
            found = f"found {observed.device_count} device(s), required at least {least}"
            raise UsageError(f"{found}, as in the run to resume; pass --devices, or {_AFRESH}")


def take_up(options: RunOptions, matrix: Matrix) -> tuple[RunOptions, Resumed | None]:
    """Open the run to resume, if there is one, and return the options as that completes them."""
    if options.resume is None:
        return options, None
    if options.only_failed:
        raise UsageError("--resume cannot be combined with --only-failed")
    try:
        given = [open_run(folder) for folder in runs_under(options.resume)]
    except BadRun as error:
        raise UsageError(quoted(str(error), 2000)) from None
    if (count := len({first_id(run.record) for run in given})) > 1:
        example = given[-1].folder
        raise UsageError(f"{options.resume}: found {count} runs, required one, such as {example}")
    place = options.out / given[0].record.platform
    runs = with_relatives(given, [place])
    for run in runs:
        if problem := _problem(matrix, run):
            raise UsageError(quoted(problem, 2000))
    options = _completed(options, runs)
    resumed = Resumed(
        matrix=matrix, runs=runs, references=references(runs, place), left=remainder(runs)
    )
    for each in resumed.missing:
        held = ", in which checks failed," if each.failed else ""
        print(f"the earlier run {each.id}{held} was not found: the table lacks it", file=sys.stderr)
    return options, resumed


def resume_command(options: RunOptions, run: Run) -> str:
    """Return the command that runs the rest of `run` in the same place. It enters no evidence."""
    given = {
        "--out": options.out != LOCAL_REPORTS and options.out,
        "--ray-address": options.ray_address,
        "--nodes": options.nodes != 1 and options.nodes,
        "--workers": options.workers != "auto" and options.workers,
        "--max-time": options.max_time,
        "--no-pull": options.no_pull,
        "--require-hardware": options.require_hardware,
        "--require-run": options.require_run,
        "--require-supported": options.require_supported,
    }
    words = [*options.rerun_words(options.timeout), *as_words(given)]
    return shlex.join(["conformance", "run", "--resume", str(run.folder), *words])


def _problem(matrix: Matrix, run: Run) -> str | None:
    """Why no new run could add to this one, if none could."""
    record, edition = run.record, current_list().version
    if damage := audit(matrix, run).damage:
        return damage[0]
    if record.suite.version != edition:
        return f"{run.folder}: found edition {record.suite.version}, required {edition}; {_AFRESH}"
    for name, theirs in record.own_features.items():
        ours = matrix.features.get(name)
        if not ours or (definition_digest(ours), ours.revision) != (theirs.digest, theirs.revision):
            advice = f"pass its --matrix again, or {_AFRESH}"
            return f"{run.folder}: the matrix does not define {name} as it ran; {advice}"
        if changed := changed_content(content_digests(ours), theirs):
            return f"{run.folder}: {changed}; {_AFRESH}"
    return None


def _completed(options: RunOptions, runs: Sequence[Run]) -> RunOptions:
    record, selection = runs[0].record, runs[0].record.selection
    taken: dict[str, tuple[str, Any]] = {
        "platforms": ("PLATFORM", [record.platform]),
        "stack": ("--stack", record.stack_name),
        "feature": ("--feature", selection.features),
        "tier": ("--tier", selection.tier),
        "keyword": ("-k", selection.keyword),
        "shard": ("--shard", selection.shard),
        "fault": ("--fault", record.fault),
    }
    for key, (flag, value) in taken.items():
        if (found := getattr(options, key)) and _plain(found) != _plain(value):
            values = f"found {_plain(found)}, required {_plain(value)}"
            raise UsageError(quoted(f"--resume takes {flag} from the run: {values}", 2000))
    earlier = runs[-1].record.selection.timeout
    timeout = options.timeout or (earlier if earlier and 0 < earlier <= MAX_SECONDS else None)
    changes = {key: value for key, (_, value) in taken.items()}
    return dataclasses.replace(options, timeout=timeout, checks=selection.checks, **changes)


def _plain(value: object) -> str:
    return ", ".join(sorted(set(value))) if isinstance(value, list) else str(value or "none")
