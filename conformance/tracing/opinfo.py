"""The calls that PyTorch's OpInfo samples make of the corpus's operators. It needs expecttest."""

from __future__ import annotations

import contextlib
import dataclasses
from collections.abc import Collection

import torch

from conformance.oracles.calls import Call
from conformance.oracles.spec import Family
from conformance.tracing.recorder import Recorder

MOST_PER_OPERATOR = 24


def sample_calls(operators: Collection[str]) -> list[Call]:
    """Empty and 0-dimensional tensors, broadcasts and rare arguments, without their values."""
    from torch.testing._internal.common_methods_invocations import op_db

    found: dict[str, dict[str, Call]] = {}
    for info in op_db:
        if (info.aten_name or info.name.rpartition(".")[2]) not in operators:
            continue
        dtype = torch.float32 if info.supports_dtype(torch.float32, "cpu") else torch.int64
        recorder = Recorder("OpInfo")
        for sample in info.sample_inputs("cpu", dtype):
            phase, refusals = recorder.phase(info.name), contextlib.suppress(Exception)
            with recorder, torch.inference_mode(), phase, refusals:
                info(sample.input, *sample.args, **sample.kwargs)
        for text, call in recorder.calls.items():
            # A random operator's oracle knows only the arguments that models give it.
            is_judged = call.family is not Family.RANDOM and not call.arguments.get("dropout_p")
            if call.name in operators and is_judged:
                named = dataclasses.replace(call, origin=f"OpInfo {info.name}")
                found.setdefault(call.name, {}).setdefault(text, named)
    chosen = []
    for calls in (list(each.values()) for _, each in sorted(found.items())):
        chosen += calls[:: -(-len(calls) // MOST_PER_OPERATOR)]
    return chosen
