"""Reading the curves in a file of any kind that users have."""

from __future__ import annotations

import codecs
import json
import re
from collections.abc import Sequence
from pathlib import Path

from conformance.curves import events
from conformance.curves.series import Wanted, reference
from conformance.curves.steps import Reference, Unreadable, usable_steps
from conformance.curves.tables import find_header, read_table
from conformance.protocol.logged import Logged, Scanner, read_number
from conformance.protocol.results import MOST_POINTS

MOST_MIB = 128


def read_curves(path: Path, wanted: Wanted) -> list[Sequence[Logged]]:
    """Return each series of the metric that the file holds, as if a command had logged it."""
    try:
        files = events.event_files(path) if path.is_dir() else [path]
        if sum(file.stat().st_size for file in files) > MOST_MIB << 20:
            raise Unreadable(f"it is over {MOST_MIB} MiB; keep only the metric's lines")
        if files[0].match(events.NAME) and path.suffix not in (".csv", ".json"):
            return list(map(_as_logged, events.read_events(files, wanted)))
        with path.open("rb") as file:
            raw = file.read((MOST_MIB << 20) + 1)
    except OSError as error:
        raise Unreadable(str(error.strerror)) from None
    # A pipe has no size until it is read.
    if len(raw) > MOST_MIB << 20:
        raise Unreadable(f"it is over {MOST_MIB} MiB; keep only the metric's lines")
    is_utf16 = raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return _in_text(raw.decode("utf-16" if is_utf16 else "utf-8-sig", "replace"), wanted)


def read_logged(logged: Sequence[Logged], *, needs_steps: bool) -> Reference:
    """Return the values in the order of the log, and their steps if those can be used."""
    if len(logged) > MOST_POINTS:
        raise Unreadable(f"found more than {MOST_POINTS:,} values")
    values = []
    for index, each in enumerate(logged):
        if (value := read_number(each.text)) is None:
            raise Unreadable(f"{place(logged, index)} is {each.text!r}, required a number")
        if needs_steps and each.step is None:
            raise Unreadable(f"`step` finds no whole number for {place(logged, index)}")
        values.append(value)
    return Reference(values, usable_steps([each.step for each in logged], values))


def place(logged: Sequence[Logged], index: int) -> str:
    step = logged[index].step
    return f"value {index + 1}" if step is None else f"the value at step {step}"


def _in_text(text: str, wanted: Wanted) -> list[Sequence[Logged]]:
    if not text.strip():
        raise Unreadable("it is empty")
    if numbers := _bare_numbers(text):
        return [_as_logged(numbers)]
    lines = text.splitlines()
    header = find_header(lines)
    if not header or header.step is None:
        scanner = Scanner(wanted.pattern, wanted.step)
        scanner.read(text)
        if scanner.found:
            read_logged(scanner.found, needs_steps=bool(wanted.step))
            return [scanner.found]
    if header:
        return list(map(_as_logged, read_table(lines, header, wanted)))
    first = next(line for line in lines if line.strip())
    raise Unreadable(
        f"found no numbers such as 0.1, no table with a header, and no line that matches "
        f"{wanted.pattern}; it starts with {first!r:.80}"
    )


def _bare_numbers(text: str) -> Reference | None:
    """Read a text that holds nothing else: values, or a step and a value in each row."""
    if re.match(r"\s*\[\s*\[\s*\d{10}", text):
        return _tensorboard_json(text)
    pair = r"[ \t]*(\d{1,15})[ \t]*[,;\t ][ \t]*([-+\d.eE]+)[ \t]*"
    if re.match(rf"\s*({pair}[\r\n]+){{2}}", text):
        rows = [re.fullmatch(pair, line) for line in text.splitlines() if line.strip()]
        pairs = [(int(x[1]), value) for x in rows if x and (value := read_number(x[2])) is not None]
        # Without a point, 1,5 may be one number.
        if len(pairs) == len(rows) and "." in text:
            return reference([step for step, _ in pairs], [value for _, value in pairs])
    # A comma with no space could also be a decimal one, and is taken only in a JSON list.
    word = r"[^\s,\[\]]+" if text.lstrip().startswith("[") else r"\S+"
    values = []
    for found in re.finditer(word, text):
        bare = found[0].removesuffix(",")
        if bare:
            if re.search("[,;|]", bare) or (value := read_number(bare)) is None:
                return None
            values.append(value)
        if len(values) > MOST_POINTS:
            raise Unreadable(f"found more than {MOST_POINTS:,} values")
    return reference(None, values)


def _tensorboard_json(text: str) -> Reference:
    try:
        rows = [(int(step), float(value)) for _, step, value in json.loads(text)]
    except (ValueError, TypeError, OverflowError, RecursionError):
        raise Unreadable("required a JSON list of [time, step, value]") from None
    return reference([step for step, _ in rows], [value for _, value in rows])


def _as_logged(curve: Reference) -> list[Logged]:
    steps: Sequence[int | None] = curve.steps or [None] * len(curve.values)
    return [Logged(repr(value), step) for value, step in zip(curve.values, steps, strict=True)]
