"""A cell in full: its checks, with the text, log and rerun command of each failure."""

from __future__ import annotations

import shlex
from collections import Counter
from collections.abc import Mapping

from conformance.evidence.files import BadRun
from conformance.evidence.folder import Run, log_name
from conformance.evidence.mustpass import Check, current_list
from conformance.evidence.revisions import list_used
from conformance.evidence.verdict import Cell
from conformance.protocol.results import Outcome, Result, clip
from conformance.render import marks
from conformance.render.site.markup import Html, facts, fold, join, status, tag

# The run folder holds the rest. These keep the page of a broken platform to a few megabytes.
MOST_LOGS = 40
LOG_LIMIT = 16_000
MESSAGE_LIMIT = 1_000


def cell_id(platform: str, feature: str) -> str:
    # No platform's name holds a colon.
    return f"{platform}:{feature}"


def render_cell(platform: str, feature: str, cell: Cell) -> Html:
    listed = (cell.run and list_used(cell.run.record)) or current_list()
    known = listed.by_id.get(feature, {})
    failures = sorted(cell.failed_in, key=lambda key: cell.results[key].outcome is Outcome.WAIVED)
    functions: dict[str, list[str]] = {}
    for check_id in cell.results:
        if check_id not in cell.failed_in:
            functions.setdefault(check_id.partition("[")[0], []).append(check_id)

    about = [
        ("Why", "; ".join(cell.reasons)),
        ("Adapters", ", ".join(marks.adapters(cell))),
        ("Run", cell.run.record.id if cell.run else None),
        ("Rerun", _command(platform, feature) if feature in current_list().by_feature else None),
    ]
    return fold(
        join([tag("b", feature), status(cell.status), tag("small", tally(cell.counts))]),
        facts(about),
        *(
            _failure(platform, check_id, cell, known.get(check_id), with_log=index < MOST_LOGS)
            for index, check_id in enumerate(failures)
        ),
        *(_function(name, members, cell, known) for name, members in functions.items()),
        id=cell_id(platform, feature),
        class_="cell",
    )


def tally(counts: Mapping[Outcome, int]) -> str:
    return ", ".join(f"{counts[each]} {marks.words(each)}" for each in Outcome if counts.get(each))


def read_log(run: Run, name: str) -> str:
    try:
        return clip(run.read(name).decode(errors="replace"), LOG_LIMIT)
    except BadRun:
        return "The log is missing, or has changed since the run."


def _command(platform: str, feature: str, *more: str) -> Html:
    words = ["conformance", "run", platform, "--feature", feature, *more]
    return tag("code", shlex.join(words), class_="command")


def _failure(
    platform: str, check_id: str, cell: Cell, check: Check | None, *, with_log: bool
) -> Html:
    result, run = cell.results[check_id], cell.failed_in[check_id]
    feature, _, name = check_id.partition("/")
    log = None
    if with_log:
        stored = log_name(check_id) in run.record.files
        log = read_log(run, log_name(check_id)) if stored else clip(result.details, LOG_LIMIT)
    about = [
        ("Proves", check.proves if check else None),
        ("Would break", check.guards if check else None),
        ("Flaky", "it also passed on this stack" if check_id in cell.flaky else None),
        ("Run", run.record.id),
        ("Rerun", _command(platform, feature, "-k", name)),
    ]
    return tag(
        "div",
        tag("p", _heading(name, result, check)),
        tag("pre", clip(result.message, MESSAGE_LIMIT)),
        facts(about),
        log and fold("Log", tag("pre", log)),
        class_="check failure",
        data_outcome="waived" if result.outcome is Outcome.WAIVED else "failed",
    )


def _function(name: str, members: list[str], cell: Cell, known: dict[str, Check]) -> Html:
    lines = []
    for check_id in members:
        result = cell.results[check_id]
        recorded = [f"{key}: {value}" for key, value in result.properties.items()]
        note = marks.quoted("; ".join(filter(None, [result.message, *recorded])), 300)
        heading = _heading(check_id.partition("/")[2], result, known.get(check_id))
        more = note and tag("small", note)
        lines.append(tag("li", heading, more, class_="check", data_outcome=result.outcome.value))
    counts = Counter(cell.results[check_id].outcome for check_id in members)
    check = known.get(members[0])
    return fold(
        join([tag("code", name.partition("/")[2]), tag("small", tally(counts))]),
        tag("p", check.proves) if check else None,
        tag("ul", *lines),
        class_="function",
    )


def _heading(name: str, result: Result, check: Check | None) -> Html:
    level = tag("i", check.level) if check else None
    return join([tag("b", marks.words(result.outcome)), " ", tag("code", name), " ", level])
