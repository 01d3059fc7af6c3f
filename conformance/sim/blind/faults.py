"""Drawing a fault, which is an operator, a condition and an effect."""

from __future__ import annotations

import functools
import random
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch

from conformance.oracles.calls import Call
from conformance.oracles.operands import Operand, mapped, tensors_in
from conformance.protocol.faults import Fault
from conformance.sim.blind.conditions import Condition, draw_condition
from conformance.suite.operators import corpus

HELD_OUT = Path(__file__).with_name("calls")
# Of all faults, about as many as collectives have among public reports.
COLLECTIVE_SHARE = 0.12
COLLECTIVES = (
    *("all_reduce", "reduce_scatter_tensor", "all_gather_into_tensor"),
    *("broadcast", "all_to_all_single"),
)
# A model reaches these kernels through an entry point of another name.
_ENTRY_POINTS = {
    "layer_norm": ["layer_norm"],
    "dropout": ["dropout"],
    "nll_loss": ["cross_entropy_loss"],
    "log_sigmoid": ["log_sigmoid"],
    "convolution": ["conv1d", "conv3d", "convolution"],
}
_FUNCTIONS = ("recorded_calls", "recorded_products", "varied_calls", "swept_sizes", "*")
_SUMS = re.compile(r"mm|sum|mean|norm\b|norm_|softmax|_add$|convolution|var|std|embedding_dense")


@dataclass(frozen=True, kw_only=True)
class Drawn:
    """A fault of the kernel of `operator`."""

    operator: str
    condition: Condition
    # "tail", "strides", "contribution" or "factor", and its amount: a count, a name or a factor.
    effect: str
    amount: Any
    origin: str

    def __str__(self) -> str:
        effects = {
            "tail": f"leaves its last {self.amount} element(s) unwritten",
            "strides": f"ignores the strides of {self.amount}",
            "contribution": f"loses the last {self.amount} term(s)",
            "factor": f"is wrong by a factor of {self.amount}",
        }
        return f"{self.operator} {effects[self.effect]} if it {self.condition.text} ({self.origin})"


@functools.cache
def draw_fault(name: str) -> Drawn:
    """The name is the seed. Each operator is as likely as another, however often it is called."""
    draw = random.Random(name)
    if draw.random() < COLLECTIVE_SHARE:
        return _draw_collective(draw)
    operators = [x for x in corpus.lines(HELD_OUT) if x != "_local_scalar_dense"]
    call = draw.choice(corpus.calls(draw.choice(operators), HELD_OUT))
    made = Operand.dense(call.arguments.get("dtype", torch.float32), call.arguments.get("size", ()))
    if call.name in ("arange", "randperm", "randint"):
        length = call.arguments.get("end") or call.arguments.get("n")
        made = Operand.dense(
            call.arguments.get("dtype", torch.int64), [length] if length else made.shape
        )
    subject = max(call.operands, key=lambda each: each.numel, default=made)
    strided = [
        k for k, x in call.arguments.items() if isinstance(x, Operand) and not x.is_contiguous
    ]
    gives_reals = _gives_reals(call) and "zero" not in call.name
    effects: dict[str, Any] = {"tail": draw.choice((1, 3, 8, 32))}
    # An effect must be able to change the result.
    is_factory = call.name.endswith("_like") or call.name.startswith("new_")
    if read := [name for name in strided if name not in call.written and not is_factory]:
        effects["strides"] = draw.choice(read)
    if gives_reals:
        effects["factor"] = draw.choice((0.5, 0.9, 1.1, 2, -1)[: 4 if call.name == "normal" else 5])
    if gives_reals and _SUMS.search(call.name):
        effects["contribution"] = draw.choice((1, 8))
    effect = draw.choice(list(effects))
    condition = draw_condition(call, subject, draw)
    return Drawn(
        operator=call.name,
        condition=condition,
        effect=effect,
        amount=effects[effect],
        origin=call.origin,
    )


def describe(name: str) -> Fault:
    """Only the checks of the fault's own operator are tried, so the score is a lower bound."""
    drawn = draw_fault(name)
    if drawn.operator in COLLECTIVES:
        functions = ("every_small_size", "every_octave", "model_sizes")
        patterns = [f"collective/test_{x}[world=2-call={drawn.operator}*" for x in functions]
        patterns.append("collective/test_sampled_calls[world=2-*")
    else:
        entries = [x for key, each in _ENTRY_POINTS.items() if key in drawn.operator for x in each]
        patterns = [
            f"operators/test_{function}[world=1-operator={operator}{end}"
            for function in _FUNCTIONS
            for operator in dict.fromkeys([drawn.operator, *entries])
            for end in ("]", "-*")
        ]
    return Fault(name=name, summary=str(drawn), caught_by=patterns, symptom="wrong-answer")


def _gives_reals(call: Call) -> bool:
    def stand_in(value: Any) -> Any:
        if isinstance(value, Operand):
            return torch.empty_strided(value.shape, value.strides, dtype=value.dtype, device="meta")
        return value

    arguments = mapped(dict(call.arguments), stand_in)
    try:
        results = tensors_in([call.op(**arguments), [arguments[x] for x in call.written]])
    except (RuntimeError, TypeError, NotImplementedError):
        # The result's size depends on the data.
        return False
    return results[0].is_floating_point()


def _draw_collective(draw: random.Random) -> Drawn:
    """Of a weight, a gradient or an activation, whole or as one of eight ranks holds it."""
    operator = draw.choice(COLLECTIVES)
    source = draw.choice(corpus.calls(draw.choice(("mm", "_fused_adamw")), HELD_OUT))
    tensor = draw.choice([each for each in source.operands if each.shape])
    is_shard = operator == "all_gather_into_tensor"
    subject = Operand.dense(tensor.dtype, [max(1, tensor.numel // 8) if is_shard else tensor.numel])
    arguments: dict[str, Any] = {"self": subject}
    effects: dict[str, Any] = {"tail": draw.choice((1, 3, 8, 32)), "factor": draw.choice((0.5, 2))}
    if "reduce" in operator:
        arguments["op"] = draw.choice(("SUM", "AVG"))
        effects["contribution"] = draw.choice((1, 8))
    effect = draw.choice(list(effects))
    # `clone` stands for it, as an operator that reads its one operand.
    condition = draw_condition(Call("clone", arguments), subject, draw)
    origin = source.origin
    return Drawn(
        operator=operator, condition=condition, effect=effect, amount=effects[effect], origin=origin
    )
