"""Turn blind faults on under the shadow, and count those whose operator it names first.

A fault counts if it changed the result of some call of the job. Each job is forked from this
process, which saves importing its libraries again for each fault.
"""

from __future__ import annotations

import argparse
import contextlib
import dataclasses
import importlib
import multiprocessing
import os
import runpy
import socket
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any
from unittest import mock

import torch
from torch.distributed.tensor import DTensor
from torch.utils._python_dispatch import TorchDispatchMode, _disable_current_modes

import conformance.sim.torch_sim  # noqa: F401
from conformance.oracles.calls import operator_name
from conformance.oracles.operands import mapped, tensors_in
from conformance.protocol.faults import BLIND
from conformance.protocol.plan import Plan
from conformance.protocol.shadow import FOLDER_VARIABLE, Shadowing
from conformance.shadow import hooks
from conformance.shadow.driver import Gathered
from conformance.sim.blind import injection
from conformance.sim.blind.faults import COLLECTIVES, draw_fault

ROOT = Path(__file__).parents[1]
JOBS = ROOT / "tests/shadow/jobs"
SECONDS = 300


class Spy(TorchDispatchMode):
    """Above some faults of kernels: leaves a file for each one that changes a result."""

    def __init__(self, names: list[str], folder: Path) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self._names, self._folder = names, folder

    def __torch_dispatch__(self, op: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        kwargs, name = kwargs or {}, operator_name(op.__name__)
        if DTensor in types:
            return NotImplemented
        for fault in [] if types else [x for x in self._names if draw_fault(x).operator == name]:
            sound = _results(op, args, kwargs, contextlib.nullcontext())
            faulty = _results(op, args, kwargs, injection.applied(fault))
            if not all(map(torch.equal, sound, faulty)):
                self._names.remove(fault)
                (self._folder / fault).touch()
        return op(*args, **kwargs)


def _results(op: Any, args: Any, kwargs: Any, fault: Any) -> list[torch.Tensor]:
    """Make a call on copies of what it changes, and leave the random stream as it was."""
    given = dict(zip((x.name for x in op._schema.arguments), args, strict=False)) | kwargs
    written = [x.name for x in op._schema.arguments if x.alias_info and x.name in given]
    with _disable_current_modes(), torch.random.fork_rng([0, 1], device_type="sim"):
        given |= {name: mapped(given[name], torch.clone) for name in written}
        values = list(given.values())
        with fault:
            result = op(*values[: len(args)], **{name: given[name] for name in kwargs})
        found = tensors_in([result, [given[name] for name in written]])
        return [each.cpu().nan_to_num() for each in found if not each.is_meta]


@dataclasses.dataclass(frozen=True)
class Job:
    words: list[str]
    ranks: int = 1

    def run(self, around: Callable[[], Any], *, is_sound: bool = True) -> None:
        """With a fault, the job may crash or hang."""
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        fork = multiprocessing.get_context("fork")
        given = port, around, is_sound
        ranks = [fork.Process(target=self._rank, args=(x, *given)) for x in range(self.ranks)]
        for each in ranks:
            each.start()
        for each in ranks:
            each.join(SECONDS)
            each.kill()
            if is_sound and each.exitcode != 0:
                raise SystemExit(f"{self.words[0]} failed with no fault on")

    def _rank(self, rank: int, port: int, around: Callable[[], Any], is_sound: bool) -> None:
        if self.ranks > 1:
            os.environ.update(RANK=str(rank), WORLD_SIZE=str(self.ranks), MASTER_PORT=str(port))
        for descriptor in (1,) if is_sound else (1, 2):
            os.dup2(os.open(os.devnull, os.O_WRONLY), descriptor)
        # After a fork, autograd's threads would race to make torch's thread pool again.
        torch.set_num_threads(1)
        sys.argv = self.words
        with around():
            runpy.run_path(self.words[0], run_name="__main__")


def triggered(job: Job, names: list[str]) -> list[str]:
    """The faults of kernels that change a result. Those of collectives are all tried."""
    with tempfile.TemporaryDirectory() as folder:
        job.run(lambda: Spy(list(names), Path(folder)))
        marked = [name for name in names if Path(folder, name).exists()]
    return marked + [x for x in names if draw_fault(x).operator in COLLECTIVES and job.ranks > 1]


def first_named(job: Job, name: str | None) -> tuple[str | None, bool]:
    """The first wrong operator, and whether a collective met the fault's condition."""

    @contextlib.contextmanager
    def shadowed() -> Iterator[None]:
        sound = injection._spoil

        def spoil(*args: Any) -> None:
            met.touch()
            sound(*args)

        with contextlib.ExitStack() as stack:
            stack.enter_context(mock.patch.object(injection, "_spoil", spoil))
            if name:
                stack.enter_context(injection.applied(name))
            hooks.install()
            yield
            stack.pop_all()

    with tempfile.TemporaryDirectory() as text:
        folder = Path(text)
        (folder / hooks.PLAN).write_text(
            Plan(device="sim", backend=None, job=Shadowing()).to_json()
        )
        os.environ[FOLDER_VARIABLE], met = text, folder / "met"
        job.run(shadowed, is_sound=name is None)
        gathered = Gathered(folder)
        gathered.read()
        if not (report := gathered.report()).checked:
            raise SystemExit(f"{job.words[0]} made no call")
        return next((each.operator for each in report.wrong), None), met.exists()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--faults", type=int, default=200)
    parser.add_argument("--job", choices=["grpo", "fsdp2"], action="append")
    options = parser.parse_args()
    names = [f"{BLIND}{options.seed}-{number}" for number in range(options.faults)]
    os.environ.update(CONFORMANCE_DEVICE="sim", CONFORMANCE_BACKEND="simccl", HF_HUB_OFFLINE="1")
    os.environ.update(MASTER_ADDR="127.0.0.1", USE_HUB_KERNELS="0")
    torch.set_num_threads(1)
    for module in ("trl.trainer.grpo_trainer", "torch.distributed.fsdp", "peft"):
        importlib.import_module(module)

    with tempfile.TemporaryDirectory() as model:
        subprocess.run([sys.executable, JOBS / "tiny_model.py", model], check=True)
        jobs = {
            "grpo": Job([str(ROOT / "examples/grpo/train.py"), f"--model={model}", "--steps=2"]),
            "fsdp2": Job([str(JOBS / "fsdp2.py"), "2"], ranks=2),
        }
        for title in options.job or jobs:
            if blamed := first_named(jobs[title], None)[0]:
                raise SystemExit(f"{title}: {blamed} is blamed with no fault on")
            right = count = 0
            for name in triggered(jobs[title], names):
                found, is_met = first_named(jobs[title], name)
                count, right = count + is_met, right + (found == draw_fault(name).operator)
                if is_met and found != draw_fault(name).operator:
                    print(f"{title}: {name}: named {found}: {draw_fault(name)}", flush=True)
            print(f"{title}: named {right} of the {count} faults that it triggers", flush=True)


if __name__ == "__main__":
    main()
