"""A file of a job's calls, which any stack can replay without the job."""

from __future__ import annotations

import dataclasses
import functools
import re
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

import torch

from conformance.oracles.calls import Call, leaves
from conformance.oracles.families import ATTENTION
from conformance.oracles.values import make_arguments
from conformance.shadow.excerpts import is_attention
from conformance.shadow.operator_kinds import without_outs
from conformance.suite.operators import corpus, variations
from conformance.suite.operators.replay import oracle_for

# Their other results and their backward kernels differ between devices, so the entry point stands
# for them. It is replayed with its backward pass.
_ENTRY_POINTS = {
    "native_layer_norm": "layer_norm",
    "_fused_rms_norm": "rms_norm",
    "log_sigmoid_forward": "log_sigmoid",
    "convolution_overrideable": "convolution",
    "native_dropout": "dropout",
}
_REACHED = (
    *("native_layer_norm_backward", "_fused_rms_norm_backward", "log_sigmoid_backward"),
    *("convolution_backward", "convolution_backward_overrideable"),
)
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
        for call in (as_entry_point(x) for x in map(Call.parse, new) if x.name not in _REACHED):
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
    given, overload = dict(call.arguments), _ENTRY_POINTS.get(call.name, call.overload)
    if is_attention(call.name):
        overload = ATTENTION
        given["attn_mask"] = given.get("attn_mask", given.get("attn_bias"))
        given["enable_gqa"] = given["query"].shape[-3] != given["key"].shape[-3]
        given = {name: value for name, value in given.items() if value}
    elif any(x.is_out for x in call.op._schema.arguments) and (plain := without_outs(call.op)):
        overload = plain.__name__.removesuffix(".default")
    if (op := Call(overload, {}).op) is None:
        return call
    arguments = {x.name: given[x.name] for x in op._schema.arguments if x.name in given}
    return dataclasses.replace(call, overload=overload, arguments=arguments)


def _can_be_replayed(call: Call) -> bool:
    """Whether values can be made up for it, and its results are the same on every device."""
    is_known = call.name in corpus.lines()
    is_random = torch.Tag.nondeterministic_seeded in call.op.tags
    if not is_known and (is_random or len(call.op._schema.returns) != 1):
        return False
    try:
        trial = variations.as_recorded(call, _TRIAL_ELEMENTS)
        arguments = make_arguments(trial.call, trial.values, trial.seed)
        return torch.float64 not in oracle_for(trial.call, arguments, None, False).dtypes
    except (RuntimeError, ValueError, IndexError, TypeError, KeyError, ZeroDivisionError):
        return False
