"""The body of a script's `case` function, as it is being written."""

from __future__ import annotations

import contextlib
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

import torch
from torch import Tensor

from conformance.oracles.assertions import FINITE, Answer
from conformance.oracles.bias import MIN_DISTINCT
from conformance.protocol.members import parse_member
from conformance.reproduce.literals import tensor_text, wrapped
from conformance.reproduce.operands import Layout, Operand
from conformance.runtime.rank import Rank

# Elements on each side of a tensor, in which a write past its ends shows. It keeps the alignment.
GUARD = 512


@dataclass(frozen=True, kw_only=True)
class Judging:
    """Which of a case's results are compared, and how."""

    # The only one, by its description. None compares them all.
    focus: str | None = None
    # Multiplies every bound.
    slack: float = 1.0


@dataclass(kw_only=True)
class Code:
    """All that differs between two scripts of one platform."""

    lines: list[str] = field(default_factory=list)
    # Definitions that go before `case`.
    definitions: list[str] = field(default_factory=list)
    # By the name that the lines use, a module to import.
    modules: dict[str, str] = field(default_factory=dict)
    data: dict[str, Tensor] = field(default_factory=dict)
    # Expressions for the device layer's members, or None for one that the stack lacks.
    set_device: str | None = None

    @property
    def text(self) -> str:
        body = [wrapped(f"    {line}") for line in self.lines or ["pass"]]
        return "\n\n\n".join([*self.definitions, "\n".join([SIGNATURE, *body])])


SIGNATURE = "def case(rank, device, store):"


class Source:
    """Writes `Code` for the stack that a rank runs on."""

    def __init__(self, rank: Rank, judging: Judging) -> None:
        self.rank, self.code = rank, Code()
        self._judging, self._depth = judging, 0
        if rank.plan.device != "cpu" and rank.api.has("set_device"):
            self.code.set_device = self.member("set_device")

    def add(self, *lines: str) -> None:
        self.code.lines += ["    " * self._depth + line for line in lines]

    @contextlib.contextmanager
    def block(self, *heads: str) -> Iterator[None]:
        """Indent what is added under each of the statements. An empty block is left out."""
        start = len(self.code.lines)
        for head in heads:
            self.add(f"{head}:")
            self._depth += 1
        yield
        self._depth -= len(heads)
        if len(self.code.lines) == start + len(heads):
            del self.code.lines[start:]

    def module(self, path: str) -> str:
        """Have the script import a module, and return its name there."""
        name = path.rpartition(".")[2]
        if self.code.modules.setdefault(name, path) != path:
            name = path.replace(".", "_")
            self.code.modules[name] = path
        return name

    def member(self, name: str) -> str:
        """An expression for a member of the device layer."""
        plan = self.rank.plan
        if text := plan.members.get(name):
            path, keywords = parse_member(text)
            module, _, attribute = path.partition(":")
            found = f"{self.module(module)}.{attribute}"
            partial = f"{self.module('functools')}.partial" if keywords else ""
            return f"{partial}({found}, **{keywords!r})" if keywords else found
        located = self.rank.api.find(name)
        if located is None:
            raise ValueError(f"this stack lacks the member {name}")
        if located[1] == "torch.Stream" and name == "stream":
            return "(lambda stream: stream)"
        if located[1] in ("torch.Stream", "torch.Event"):
            return f"(lambda: {located[1]}({plan.device!r}))"
        return located[1]

    def synchronize(self) -> None:
        if self.rank.plan.device != "cpu":
            has = self.rank.api.has("synchronize")
            self.add(f"{self.member('synchronize')}()" if has else "torch.ones(1).to(device).cpu()")

    def tensor(self, tensor: Tensor, name: str) -> str:
        """An expression for a host tensor. `name` is its key in the data file, if it goes there."""

        def store(values: Tensor) -> str:
            key = name if name not in self.code.data else f"{name} {len(self.code.data)}"
            self.code.data[key] = values.clone(memory_format=torch.contiguous_format)
            return f"data[{key!r}].view({list(values.shape)})"

        return tensor_text(tensor, store)

    def put(self, host: str, shape: Sequence[int], layout: Layout, guarded: bool = False) -> str:
        """An expression that copies the host's tensor to the device."""
        if layout == Layout() and not guarded:
            # The script compares with the host's tensor afterwards, so the CPU needs a copy too.
            return f"{host}.to(device{', copy=True' if self.rank.plan.device == 'cpu' else ''})"
        offset = layout.offset + (GUARD if guarded else 0)
        options = [f"strides={layout.strides(shape)}"]
        options += [f"offset={offset}"] if offset else []
        options += [f"spare={GUARD}"] if guarded else []
        return f"place({host}, device, {', '.join(options)})"

    def operand(self, operand: Operand, name: str, guarded: bool = False) -> str:
        stored = operand.stored
        text = self.tensor(stored, name)
        if not operand.on_host:
            text = self.put(text, stored.shape, operand.layout, guarded)
        return f"{text}.expand({list(operand.values.shape)})" if operand.layout.broadcast else text

    def compares(self, what: str) -> bool:
        return self._judging.focus in (None, what)

    def expect(self, what: str, actual: str, answer: Answer) -> None:
        """Compare a result's elements, and then the direction of their errors."""
        wide, errors = self.widened(answer), f"the errors of {what}"
        has_bias = answer.bias and answer.expected.numel() >= MIN_DISTINCT and self.compares(errors)
        if not (self.compares(what) or has_bias):
            return
        bound = None if wide.within is None else self.tensor(wide.within, "within")
        self.compare(what, actual, self.tensor(wide.expected, "expected"), bound)
        if answer.bias and has_bias:
            allowed, leeway = (self.tensor(each.float(), "bias") for each in answer.bias)
            self.add(f"expect_no_bias({errors!r}, {actual}, expected, within, {allowed}, {leeway})")

    def compare(self, what: str, actual: str, expected: str, within: str | None = None) -> None:
        self.add(f"expected = {expected}", *([f"within = {within}"] if within else []))
        self.add(f"expect({what!r}, {actual}, expected{', within' if within else ''})")

    def widened(self, answer: Answer) -> Answer:
        """The answer in fewer digits. The bound grows by what they lose, and by the slack."""
        expected, within = answer.expected.detach(), answer.within
        if within is None or not within.any():
            return Answer(expected)
        within = within.detach().double().expand(expected.shape) * self._judging.slack
        if expected.dtype is torch.float64:
            short = expected.float()
            within = within + (expected - short).abs().nan_to_num(0, math.inf)
            expected = short
        bound = (within * 1.01).clamp(max=FINITE).masked_fill(~within.isfinite(), math.inf)
        return Answer(expected, bound.bfloat16())
