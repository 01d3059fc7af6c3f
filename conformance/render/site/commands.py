"""The commands that the site offers for pasting. A report's text is only ever a quoted word."""

from __future__ import annotations

import contextlib
import re
import shlex
from collections.abc import Sequence
from pathlib import Path

from conformance.evidence.causes import rerun_command
from conformance.evidence.folder import Run
from conformance.protocol.checks import CheckId
from conformance.protocol.results import Result

REQUIRE_HARDWARE = "--require-hardware"


def rerun_check(run: Run, check_id: str, result: Result) -> str:
    """The command that the run recorded for a failure, or else one made from its record."""
    words = _recorded(run, result)
    if not words:
        feature = CheckId(check_id).feature
        own = run.record.own_features.get(feature)
        # A command runs whole.
        only = [] if own and own.definition.get("command") else ["-k", _keyword(check_id)]
        words = [*_from_record(run), "--feature", feature, *only]
    return _joined(_completed(run, words))


def rerun_feature(run: Run, feature: str, failure: Result | None) -> str:
    """The same for a whole feature. Only a `failure` of the run says where the run was made."""
    words = _without(_recorded(run, failure), "--feature", "-k") if failure else []
    return _joined(_completed(run, [*(words or _from_record(run)), "--feature", feature]))


def first_run(platform: str, stack: str | None, feature: str) -> str:
    chosen = ["--stack", stack] if stack else []
    return _joined(
        ["conformance", "run", platform, *chosen, "--feature", feature, REQUIRE_HARDWARE]
    )


def reproduce(run: Run, check_id: str) -> str:
    only = ["-k", _keyword(check_id, with_feature=True)]
    return _joined(["conformance", "reproduce", shown_path(run.folder), *only, "--out", "repro"])


def table_of(runs: Sequence[Run]) -> str:
    folders = [shown_path(run.folder) for run in runs]
    return _joined(["conformance", "table", *folders, "--format", "html", "--out", "old-stack"])


def shown_path(path: Path) -> str:
    """From the current folder if it is within it, and never with the user's home in it."""
    with contextlib.suppress(ValueError):
        path = path.relative_to(Path.cwd())
    with contextlib.suppress(ValueError, RuntimeError):
        return f"~/{path.relative_to(Path.home()).as_posix()}"
    text = path.as_posix()
    return f"./{text}" if text.startswith(("-", "~")) else text


def _recorded(run: Run, result: Result) -> list[str]:
    """Nothing, unless the text is a run of this platform: a stranger may have written it."""
    with contextlib.suppress(ValueError):
        words = shlex.split(rerun_command(result) or "")
        if words[:3] == ["conformance", "run", run.record.platform]:
            return words
    return []


def _from_record(run: Run) -> list[str]:
    record = run.record
    fault = ["--fault", record.fault] if record.fault else []
    tier = ["--tier", "full"] if record.selection.tier == "full" else []
    return ["conformance", "run", record.platform, *fault, *tier]


def _completed(run: Run, words: list[str]) -> list[str]:
    """With the run's stack, and unable to exit 0 by skipping."""
    stack = run.record.stack_name
    chosen = ["--stack", stack] if stack and "--stack" not in words else []
    rest = [word for word in words[3:] if word != REQUIRE_HARDWARE]
    return [*words[:3], *chosen, *rest, REQUIRE_HARDWARE]


def _without(words: list[str], *flags: str) -> list[str]:
    """Drop each of the flags, and the value that follows it."""
    pairs = zip(["", *words], words, strict=False)
    return [word for before, word in pairs if before not in flags and word not in flags]


def _keyword(check_id: str, *, with_feature: bool = False) -> str:
    """-k cannot hold a space or a parenthesis."""
    name = check_id if with_feature else check_id.partition("/")[2]
    return max(re.split(r"[\s()]", name), key=len)


def _joined(words: Sequence[str]) -> str:
    # Evidence has ~ for the user's home, and a shell expands that only outside quotes.
    return " ".join(
        f"~/{shlex.quote(word[2:])}" if word.startswith("~/") else shlex.quote(word)
        for word in words
    )
