"""What the checks of one rank cost the host at the hardware's sizes, and their numbers of shapes.

The `standard` checks run in this process, on one thread. The CPU stands in for the device, and a
formula in fp32 for each fused kernel. Their time is left out, and that of the copies is not.
"""

from __future__ import annotations

import argparse
import collections
import contextlib
import functools
import io
import re
import tempfile
import time
import zlib
from collections.abc import Callable, Hashable, Mapping
from pathlib import Path
from typing import Any

import torch

from conformance.oracles import references
from conformance.oracles.calls import Call
from conformance.oracles.kernel import Kernel
from conformance.oracles.operands import Arguments, mapped, tensors_in
from conformance.protocol.plan import Plan
from conformance.runtime.check import Unavailable, Unsupported, load
from conformance.runtime.collection import Case
from conformance.runtime.pytest_session import collect
from conformance.runtime.rank import Rank
from conformance.sim.plans import with_plans
from conformance.suite.attention_mask import comparisons

FEATURES = ["attention-mask", "operators", "kernels"]
SHOWN = 6


class Meter:
    """Holds what each case has cost."""

    def __init__(self) -> None:
        self.case = ""
        self.seconds: dict[str, float] = collections.defaultdict(float)
        self.plans: dict[str, set[Hashable]] = collections.defaultdict(set)
        self.shapes: dict[str, set[Hashable]] = collections.defaultdict(set)

    def install(self) -> None:
        functional, invoke = torch.nn.functional, references.invoke

        def counted(call: Call, *args: Any) -> Any:
            self.shapes[self.case].add((call.overload, *call.operands))
            return invoke(call, *args)

        functional.scaled_dot_product_attention = with_plans(
            functional.scaled_dot_product_attention, lambda plan: self.plans[self.case].add(plan)
        )
        references.invoke = functools.partial(self.timed, -1, counted)
        vars(comparisons)["run"] = functools.partial(self.timed, -1, vars(comparisons)["run"])
        Kernel.run = in_fp32  # type: ignore[method-assign,assignment]

    def timed(self, sign: int, function: Callable[..., Any], *args: Any, **kwargs: Any) -> Any:
        started = time.process_time()
        try:
            return function(*args, **kwargs)
        finally:
            self.seconds[self.case] += sign * (time.process_time() - started)

    def run(self, case: Case) -> None:
        self.case, plan = case.id, Plan(device="cpu", backend=None, devices=[0])
        with tempfile.TemporaryDirectory() as folder:
            store = torch.distributed.HashStore()
            rank = Rank(index=0, world_size=1, plan=plan, store=store, folder=Path(folder))
            try:
                self.timed(1, load(case.call.function), rank, **case.call.arguments)
            except (Unavailable, Unsupported):
                pass
            except Exception as error:
                print(f"{case.id} ended with {type(error).__name__}: {error}"[:300])


def in_fp32(kernel: Kernel, given: Arguments) -> list[Any]:
    def to(dtype: torch.dtype, value: Any) -> Any:
        is_real = isinstance(value, torch.Tensor) and value.is_floating_point()
        return value.to(dtype) if is_real else value

    assert kernel.spec.reference
    dtypes = [each.dtype for each in tensors_in(dict(given)) if each.is_floating_point()]
    dtype = given.get("out_dtype") or min(dtypes, key=lambda each: each.itemsize)
    widened = mapped({**kernel.defaults, **given}, functools.partial(to, torch.float32))
    return [to(dtype, each) for each in kernel.results_in(kernel.spec.reference(**widened))]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("features", nargs="*", default=FEATURES, metavar="FEATURE")
    parser.add_argument("--match", default="", help="a regular expression for the checks' names")
    parser.add_argument("--one-in", type=int, default=1, metavar="N", help="run only a sample")
    options, meter = parser.parse_args(), Meter()
    torch.set_num_threads(1)
    meter.install()
    with contextlib.redirect_stdout(io.StringIO()):
        cases, _ = collect(options.features)
    for case in cases:
        is_drawn = not zlib.crc32(case.id.encode()) % options.one_in
        is_alone = case.world == 1 and not (case.spec.group or case.full)
        if is_drawn and is_alone and re.search(options.match, case.id):
            meter.run(case)

    plans = set[Hashable]().union(*meter.plans.values())
    # The last part of a key tells the passes apart.
    shapes = {plan[:-1] for plan in plans if isinstance(plan, tuple)}
    print(f"{len(meter.seconds)} checks: {sum(meter.seconds.values()):.0f} s")
    print(f"attention: {len(shapes)} shapes, {len(plans)} plans")
    by_function: dict[str, float] = collections.defaultdict(float)
    for name, seconds in meter.seconds.items():
        by_function[name.partition("[")[0]] += seconds
    tables: dict[str, Mapping[str, float]] = {
        "CPU-seconds, by function": by_function,
        "CPU-seconds": meter.seconds,
        "plans of attention": {name: len(each) for name, each in meter.plans.items()},
        "shapes of an operator or a kernel": {name: len(x) for name, x in meter.shapes.items()},
    }
    for title, figures in tables.items():
        print(f"\nThe most {title}:")
        for name, figure in sorted(figures.items(), key=lambda each: -each[1])[:SHOWN]:
            print(f"{figure:7.4g}  {name}")


if __name__ == "__main__":
    main()
