"""The commands that are offered for pasting. A report's text is only ever a quoted word."""

from __future__ import annotations

import contextlib
import itertools
import re
import shlex
from collections.abc import Iterable, Sequence
from pathlib import Path

from conformance.evidence.causes import rerun_command
from conformance.evidence.folder import Run
from conformance.protocol.checks import CheckId
from conformance.protocol.results import Result
from conformance.protocol.selection import keyword_for
from conformance.protocol.subjects import HAVE_SUBJECTS

REQUIRE_HARDWARE, REQUIRE_RUN = "--require-hardware", "--require-run"
# `reproduce` takes the run's other options from its record.
_PLACE_OPTIONS = ("--matrix", "--python", "--image", "--engine")
# What `Redactor.shell_word` puts in the place of a name. No other expansion is passed on.
_EXPANSIONS = (
    *("$HOME", "$USER", "$LOGNAME", "$SUDO_USER"),
    *("$(id -un)", "$(uname -n)", "$(uname -n | cut -d. -f1)"),
)
_WORD = re.compile(r"""(?:[^\s'"]|'[^']*'|"[^"]*")+""")
_IN_DOUBLE_QUOTES = "|".join(map(re.escape, ["'", *_EXPANSIONS]))
_SAFE_WORD = re.compile(rf"""(~/)?([\w@%+=:,./-]|'[^']*'|"({_IN_DOUBLE_QUOTES})")*""", re.ASCII)


def rerun_check(run: Run, check_id: str, result: Result) -> str:
    """The command that the run recorded for a failure, or else one made from its record."""
    words = _recorded(run, result)
    if not words:
        feature = CheckId(check_id).feature
        own = run.record.own_features.get(feature)
        # A command runs whole.
        whole = own and own.definition.get("command")
        only = [] if whole else ["-k", keyword_for(check_id.partition("/")[2])]
        words = [*_from_record(run), *_quoted(["--feature", feature, *only])]
    # Without these, an old run's command exits 0 on a machine that cannot run the check.
    required = [] if REQUIRE_RUN in words else [REQUIRE_HARDWARE, REQUIRE_RUN]
    return " ".join([*_on_its_stack(run, words), *required])


def rerun_feature(run: Run, feature: str, failure: Result | None, matrix: Path | None) -> str:
    """The same for a whole feature. Without a `failure` to give its options, it has `matrix`."""
    words = (failure and _recorded(run, failure)) or [*_from_record(run), *_matrix_option(matrix)]
    # Most machines lack the devices for some check of a feature.
    dropped = ("--feature", "-k", REQUIRE_RUN, REQUIRE_HARDWARE)
    pairs = zip(["", *words], words, strict=False)
    kept = [word for before, word in pairs if before not in dropped[:2] and word not in dropped]
    return " ".join(
        [*_on_its_stack(run, kept), "--feature", shlex.quote(feature), REQUIRE_HARDWARE]
    )


def first_run(platform: str, stack: str | None, feature: str | None, matrix: Path | None) -> str:
    words = ["conformance", "run", platform, *(["--stack", stack] if stack else [])]
    only = ["--feature", feature] if feature else []
    return " ".join([*words, *_matrix_option(matrix), *only, REQUIRE_HARDWARE])


def causes(run: Run, result: Result) -> str:
    """`result` is any failure of the run."""
    pairs = itertools.pairwise(_recorded(run, result))
    matrix = [word for pair in pairs if pair[0] == "--matrix" for word in pair]
    return " ".join([*_quoted(["conformance", "causes", shown_path(run.folder)]), *matrix])


def reproduce(run: Run, check_id: str, result: Result, *, alone: bool = True) -> str | None:
    """None for a feature that has no reproducers. The command runs where the run did.

    Unless the check is to be `alone`, it takes every cause of the run.
    """
    if CheckId(check_id).feature not in HAVE_SUBJECTS:
        return None
    recorded = _recorded(run, result)
    place = [x for pair in itertools.pairwise(recorded) if pair[0] in _PLACE_OPTIONS for x in pair]
    place += ["--container"] if "--container" in recorded else []
    only = ["-k", keyword_for(check_id)] if alone else []
    words = ["conformance", "reproduce", shown_path(run.folder), *only]
    return " ".join([*_quoted(words), "--out", "scripts", *place])


def table_of(runs: Sequence[Run]) -> str:
    words = ["conformance", "table", *(shown_path(run.folder) for run in runs)]
    return " ".join(_quoted([*words, "--format", "html", "--out", "old-stack"]))


def shown_path(path: Path) -> str:
    """From the current folder if it is within it, and never with the user's home in it."""
    with contextlib.suppress(ValueError):
        path = path.relative_to(Path.cwd())
    with contextlib.suppress(ValueError, RuntimeError):
        return f"~/{path.relative_to(Path.home()).as_posix()}"
    text = path.as_posix()
    return f"./{text}" if text.startswith(("-", "~")) else text


def _recorded(run: Run, result: Result) -> list[str]:
    """Its words, each quoted. A stranger may have written it, so it must run this platform."""
    words = _WORD.findall(rerun_command(result) or "")
    if words[:3] != ["conformance", "run", run.record.platform]:
        return []
    try:
        return [
            word if _SAFE_WORD.fullmatch(word) else _quoted(["".join(shlex.split(word))])[0]
            for word in words
        ]
    except ValueError:
        return []


def _from_record(run: Run) -> list[str]:
    record = run.record
    fault = ["--fault", record.fault] if record.fault else []
    tier = ["--tier", "full"] if record.selection.tier == "full" else []
    return _quoted(["conformance", "run", record.platform, *fault, *tier])


def _matrix_option(matrix: Path | None) -> list[str]:
    return _quoted(["--matrix", shown_path(matrix)]) if matrix else []


def _on_its_stack(run: Run, words: list[str]) -> list[str]:
    stack = run.record.stack_name
    return [*words[:3], "--stack", stack, *words[3:]] if stack and "--stack" not in words else words


def _quoted(words: Iterable[str]) -> list[str]:
    # Evidence has ~ for the user's home, and a shell expands that only outside quotes.
    return [f"~/{shlex.quote(x[2:])}" if x.startswith("~/") else shlex.quote(x) for x in words]
