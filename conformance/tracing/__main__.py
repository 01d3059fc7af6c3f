"""Writes the corpus again: `nox -s corpus`."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

import torch
import transformers

from conformance.oracles.calls import Call
from conformance.oracles.sizes import TOKENS
from conformance.protocol.digest import PACKAGE
from conformance.suite.operators import corpus
from conformance.tracing import architectures, opinfo, rl_step

HELD_OUT = PACKAGE / "sim" / "blind" / "calls"
# The host's own ways to an entry point. Another device has others, with other arguments.
_OF_THE_HOST = re.compile(
    r"_scaled_dot_product_\w+|_safe_softmax|_fused_rms_norm|native_\w+|nll_loss\w*|log_sigmoid_\w+"
    r"|convolution_backward|masked_scatter_backward|meshgrid|promote_types|_is_all_true"
)
# Experts and steps of a loop make many calls that differ only in an index or in their tokens.
MOST_ALIKE = 4


def main() -> None:
    seen: set[str] = set()
    operators: set[str] = set()
    for folder in (corpus.MODELS, corpus.OPINFO, HELD_OUT):
        folder.mkdir(exist_ok=True)
        for path in folder.glob("*.calls"):
            path.unlink()
    made_with = f"transformers {transformers.__version__} on torch {torch.__version__}"
    for name, architecture in architectures.CORPUS.items():
        traced = rl_step.trace(name, architecture, TOKENS)
        calls = list(_new((x for x in traced if not _OF_THE_HOST.fullmatch(x.name)), seen))
        operators |= {call.name for call in calls}
        _write(corpus.MODELS / f"{name}.calls", calls, f"Traced from {made_with}.")
    for name, (architecture, tokens) in architectures.HELD_OUT.items():
        # A fault is put into a kernel, and an entry point has none.
        calls = [x for x in rl_step.trace(name, architecture, tokens) if not x.op._can_decompose()]
        calls = list(_new((x for x in calls if "for_cpu" not in x.name), set()))
        _write(HELD_OUT / f"{name}.calls", calls, f"Traced from {made_with}.")
    credit = f"The shapes and arguments of OpInfo's samples, from torch {torch.__version__}."
    _write(corpus.OPINFO / "samples.calls", opinfo.sample_calls(operators), credit)


def _new(calls: Iterable[Call], seen: set[str]) -> Iterator[Call]:
    """Without those that differ from an earlier one only in their batch, which a replay varies."""
    alike: Counter[tuple[str, ...]] = Counter()
    for call in calls:
        key = re.sub(
            rf"\[(?:(?:1|2|{TOKENS}|{2 * TOKENS}),)+(?=[\d,]+\](?!\[))",
            "[T,",
            str(call),
        )
        kind = (call.origin, re.sub(r"\d+", "", str(call)))
        if key not in seen and (alike[kind] < MOST_ALIKE or "mm" in call.name):
            alike[kind] += 1
            seen.add(key)
            if alike[kind] <= 3 * MOST_ALIKE:
                yield call


def _write(path: Path, calls: list[Call], note: str) -> None:
    lines = [f"# {note} `nox -s corpus` writes this file.", *(f"{x}  # {x.origin}" for x in calls)]
    path.write_text("\n".join(lines) + "\n", encoding="utf-8")
    print(f"{path.relative_to(PACKAGE.parent)}: {len(calls)} calls")


if __name__ == "__main__":
    main()
