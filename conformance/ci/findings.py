"""What went wrong in a workflow's runs, most telling first: GitHub shows only ten."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Sequence

from conformance.ci.github import Annotation
from conformance.evidence.causes import causes_of
from conformance.evidence.folder import Run, log_name
from conformance.evidence.table import Table
from conformance.evidence.verdict import Status
from conformance.protocol.results import clip
from conformance.render import causes, marks
from conformance.render.markdown import escape, render_markdown


def findings(table: Table, runs: Sequence[Run], missing: Sequence[str]) -> list[Annotation]:
    """Annotate this workflow's verified `runs`, and the jobs whose reports are `missing`."""
    delivered = {run.record.platform for run in runs}
    why = "Its job failed before the run, no runner took it, or its report was rejected."
    found = [Annotation("error", f"{name}: no report", why) for name in missing]
    for record in (run.record for run in runs):
        if record.state != "finished":
            reason = record.reason or "The run was killed."
            found.append(Annotation("error", f"{record.platform}: {record.state}", reason))
    if table.problems:
        found.append(Annotation("error", "rejected evidence", "\n".join(table.problems)))
    # In turns, so that one platform's many failures do not hide another's.
    for turn in itertools.zip_longest(*map(_failures, runs)):
        found += filter(None, turn)
    for row in (row for row in table.rows if row.name in delivered):
        found += [
            Annotation("warning", f"{row.label}: {feature} is partial", "; ".join(cell.reasons))
            for feature, cell in row.cells.items()
            if cell.status is Status.PARTIAL
        ]
    return found


def summary(table: Table, annotations: Sequence[Annotation]) -> str:
    errors = [
        f"- **{escape(each.title)}**: {escape(clip(each.message, 600))}\n"
        for each in annotations
        if each.level == "error"
    ]
    heading = ["\n### Errors\n\n"] if errors else []
    return "".join(["## Conformance\n\n", render_markdown(table), *heading, *errors])


def _failures(run: Run) -> Iterator[Annotation]:
    """One for each cause. Those that follow from no other are first."""
    for cause in sorted(causes_of(run.results), key=lambda cause: cause.follows_from is not None):
        result = run.results[cause.example]
        lines = [
            *causes.explanation(cause),
            f"{cause.example} {marks.words(result.outcome)}: {result.message}",
            result.details.partition("\n\n")[0],
            f"Log: {log_name(cause.example)}",
        ]
        title = f"{run.record.platform} {cause.feature}: {causes.headline(cause)}"
        yield Annotation("error", title, "\n".join(filter(None, lines)))
