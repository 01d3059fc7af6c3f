"""A file of a job's calls, which any stack can replay without the job."""

from __future__ import annotations

import dataclasses
import functools
import re
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

import torch

from conformance.oracles.calls import Call, overload_name, without_outs
from conformance.oracles.expect import expect
from conformance.oracles.operands import leaves
from conformance.oracles.operators import RECORDS
from conformance.oracles.references import Sample
from conformance.oracles.spec import Family
from conformance.oracles.values import make_arguments
from conformance.suite.operators import variations

_TRIAL_ELEMENTS = 1 << 14
MOST_BYTES = 16 << 20


@functools.cache
def read_calls(path: Path) -> dict[str, list[Call]]:
    """By operator. Raises a ValueError that names the line."""
    if (size := path.stat().st_size) > MOST_BYTES:
        raise ValueError(f"{path.name}: found {size:,} bytes, required at most 16 MiB")
    try:
        lines = path.read_text(encoding="utf-8-sig").splitlines()
    except UnicodeError:
        raise ValueError(f"{path.name} is not UTF-8; save it as UTF-8") from None
    found: dict[str, list[Call]] = {}
    for number, line in enumerate(map(str.strip, lines), 1):
        if line and not line.startswith("#"):
            try:
                call = _parsed(line)
            except (SyntaxError, ValueError, KeyError, TypeError, RecursionError, MemoryError):
                required = "required OPERATOR(NAME=VALUE, ...), as `shadow --save-calls` writes it"
                raise ValueError(f"{path.name}:{number}: found {line[:80]!r}, {required}") from None
            found.setdefault(call.name, []).append(call)
    if not found:
        raise ValueError(f"{path.name}: found no call")
    return dict(sorted(found.items()))


def _parsed(line: str) -> Call:
    call = Call.parse(line)
    # The file may be a stranger's, and an operator such as `from_file` takes a path.
    words = [call.overload, *(x for x in leaves(call.arguments) if isinstance(x, str))]
    if "file" in call.overload or not all(re.fullmatch(r"[\w.]+", x, re.ASCII) for x in words):
        raise ValueError(line)
    return call


class Replayable:
    """Sorts a job's calls, as they come, into those that can be replayed and the others."""

    def __init__(self) -> None:
        # By operator.
        self.left_out: Counter[str] = Counter()
        self._seen: set[str] = set()
        self._kept: set[str] = set()
        self._verdicts: dict[str, bool] = {}

    def add(self, lines: Iterable[str]) -> list[str]:
        """Return the lines that are new and can be replayed, as they are to be saved."""
        new, kept = [line for line in dict.fromkeys(lines) if line not in self._seen], []
        self._seen.update(new)
        for call in map(Call.parse, new):
            if call.name in RECORDS and call.spec.replayed_as == "":
                continue
            call = as_entry_point(call)
            if not self._verdicts.get(call.overload):
                is_worth_a_try = self.left_out[call.name] < 8
                self._verdicts[call.overload] = is_worth_a_try and _can_be_replayed(call)
            is_wide = torch.float64 in (x.dtype for x in call.operands)
            if is_wide or not self._verdicts[call.overload]:
                self.left_out[call.name] += 1
            elif str(call) not in self._kept:
                self._kept.add(str(call))
                kept.append(f"{call}  # {call.origin}")
        return kept


def as_entry_point(call: Call) -> Call:
    """The same call, as every device takes it."""
    if call.name not in RECORDS:
        return call
    given, plain = dict(call.arguments), without_outs(call.op)
    overload = call.spec.replayed_as or (overload_name(plain) if plain else call.overload)
    if call.family is Family.ATTENTION:
        given["attn_mask"] = given.get("attn_mask", given.get("attn_bias"))
        given["enable_gqa"] = given["query"].shape[-3] != given["key"].shape[-3]
        given = {name: value for name, value in given.items() if value}
    if not (parameters := Call(overload, {}).parameters):
        return call
    arguments = {name: given[name] for name in parameters if name in given}
    return dataclasses.replace(call, overload=overload, arguments=arguments)


def _can_be_replayed(call: Call) -> bool:
    """Say whether values can be made up for it, and the judge knows its results."""
    try:
        trial = variations.as_recorded(call, _TRIAL_ELEMENTS)
        arguments = make_arguments(trial.call, trial.values, trial.seed)
        expect(Sample(trial.call, arguments))
    except (RuntimeError, ValueError, IndexError, TypeError, KeyError, ZeroDivisionError):
        return False
    return torch.float64 not in call.arguments.values()
