"""Starts the shadow in one process of the job, and follows it into threads and children.

It also counts the graphs and the compiled regions, which run without torch's dispatcher.
"""

from __future__ import annotations

import atexit
import contextlib
import functools
import os
import sys
import threading
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import torch
import torch.distributed as dist
from torch.optim.optimizer import register_optimizer_step_post_hook

from conformance.protocol.plan import Plan
from conformance.protocol.shadow import FOLDER_VARIABLE, Shadowing
from conformance.runtime.device import device_module
from conformance.runtime.own.startup.sitecustomize import after_import
from conformance.runtime.own_kernels import register_own
from conformance.shadow import in_place
from conformance.shadow.entry_points import EntryPoints
from conformance.shadow.fused_hooks import FusedHooks
from conformance.shadow.fused_kernels import FusedKernels
from conformance.shadow.journal import Journal
from conformance.shadow.operator_kinds import device_key
from conformance.shadow.watcher import CAPTURED, Watcher

COMPILED = "a compiled region"
PLAN = "plan.json"
_RAY = "ray._private.function_manager"


def install() -> None:
    """Watch this process, unless the job has taken the shadow's folder out of its environment."""
    if FOLDER_VARIABLE not in os.environ:
        return
    folder = Path(os.environ[FOLDER_VARIABLE])
    plan = Plan.from_json((folder / PLAN).read_bytes())
    assert isinstance(plan.job, Shadowing)
    watcher = Watcher(plan.device, plan.job, Journal(folder))
    os.register_at_fork(after_in_child=lambda: watcher.write_to(Journal(folder)))
    _follow_threads(watcher)
    follow(watcher)
    register_own(plan)
    _follow_fused_kernels(watcher)
    after_import([_RAY], lambda: _follow_ray_threads(watcher))
    torch._C._push_on_torch_dispatch_stack(watcher)
    # Python is gone by the time that torch would drop it.
    atexit.register(_leave, watcher)
    # Autograd's thread drops its copy of the mode after `backward` has returned. For that it needs
    # the interpreter's lock, and it aborts the process if Python has ended by then.
    atexit.register(time.sleep, 0.05)


def follow(watcher: Watcher) -> EntryPoints:
    """Add the hooks that a watcher needs in torch. They stay for the life of the process."""
    _follow_steps(watcher)
    entry_points = _follow_entry_points(watcher)
    _follow_backward_passes(watcher)
    _follow_waits(watcher)
    _count_replays(watcher, watcher.device_type)
    after_import(["torch._dynamo"], lambda: _follow_the_compiler(watcher))
    return entry_points


def _leave(watcher: Watcher) -> None:
    depth = torch._C._len_torch_dispatch_stack()
    if depth and torch._C._get_dispatch_stack_at(depth - 1) is watcher:
        torch._C._pop_torch_dispatch_stack(None)


def _is_watched(watcher: Watcher) -> bool:
    depth = torch._C._len_torch_dispatch_stack()
    return any(torch._C._get_dispatch_stack_at(place) is watcher for place in range(depth))


@contextlib.contextmanager
def watching(watcher: Watcher) -> Iterator[None]:
    """Watch the calls of this thread, since a mode holds for one thread only."""
    if _is_watched(watcher):
        yield
        return
    torch._C._push_on_torch_dispatch_stack(watcher)
    try:
        yield
    finally:
        _leave(watcher)


def _wrap(owner: Any, name: str, around: Callable[..., Any]) -> None:
    """Have `around(real, ...)` take the calls of a function, if this version has it."""
    if (real := getattr(owner, name, None)) is not None:
        setattr(owner, name, functools.wraps(real)(lambda *a, **k: around(real, *a, **k)))


def _follow_threads(watcher: Watcher) -> None:
    _wrap(threading.Thread, "_bootstrap_inner", watching(watcher)(lambda real, x: real(x)))


def _follow_ray_threads(watcher: Watcher) -> None:
    """An actor with `max_concurrency` runs its methods on threads that Python did not start."""
    manager = sys.modules[_RAY].FunctionActorManager

    def make(real: Any, *args: Any, **kwargs: Any) -> Any:
        return watching(watcher)(real(*args, **kwargs))

    _wrap(manager, "_make_actor_method_executor", make)


def _follow_steps(watcher: Watcher) -> None:
    def stepped(optimizer: torch.optim.Optimizer, *_: object) -> None:
        if not torch.compiler.is_compiling():
            watcher.end_step(optimizer)

    register_optimizer_step_post_hook(stepped)


def _follow_entry_points(watcher: Watcher) -> EntryPoints:
    """Look for what a vendor has taken over: now, and when the job may have loaded more."""
    entry_points = EntryPoints(watcher)

    def register(real: Any, library: Any, op: Any, *args: Any, **kwargs: Any) -> Any:
        real(library, op, *args, **kwargs)
        key = (args[1] if len(args) > 1 else kwargs.get("dispatch_key")) or library.dispatch_key
        if library.ns == "aten" and key.endswith(device_key(watcher.device_type).name):
            entry_points.find_registered([op if isinstance(op, str) else op.__name__])
            entry_points.watch_this_thread()

    def start_thread(real: Any, thread: threading.Thread) -> Any:
        entry_points.watch_this_thread()
        return real(thread)

    entry_points.look()
    watcher.on_new_operator = entry_points.wrap_replaced
    register_optimizer_step_post_hook(
        lambda *_: entry_points.look() if watcher.places.step == 2 else None
    )
    _wrap(torch.library.Library, "impl", register)
    _wrap(threading.Thread, "_bootstrap_inner", start_thread)
    return entry_points


def _follow_fused_kernels(watcher: Watcher) -> None:
    fused = FusedKernels(watcher)
    hooks = FusedHooks(fused, lambda: not torch.compiler.is_compiling() and _is_watched(watcher))
    hooks.install()
    watcher.on_custom_operator = lambda op, *given: fused.launch(hooks.entry_of(op), *given)


def _follow_backward_passes(watcher: Watcher) -> None:
    sums = in_place.UnseenSums()

    def stand_aside(gradients: Any, _: Any) -> None:
        """Leave the mode for the rest of this node. The engine restores it for the next."""
        _leave(watcher)
        watcher.journal.count(in_place.ADDED_IN_PLACE, "add")
        if watcher.sampler.in_first_step:
            sums.note(gradients)

    def run(real: Any, outputs: Any, *args: Any, **kwargs: Any) -> Any:
        # Compiled autograd would trace the hooks.
        compiler = sys.modules.get("torch._dynamo.compiled_autograd")
        if watcher.shadowing.every_call or getattr(compiler, "compiled_autograd_enabled", False):
            return real(outputs, *args, **kwargs)
        with contextlib.ExitStack() as hooks:
            for node in in_place.nodes_before_large_sums(outputs):
                hooks.callback(node.register_hook(stand_aside).remove)
            gradients = real(outputs, *args, **kwargs)
        if torch._C._current_autograd_node() is None and not watcher.is_capturing():
            sums.repeat()
        return gradients

    _wrap(torch.autograd, "_engine_run_backward", run)


def _follow_waits(watcher: Watcher) -> None:
    def wait(real: Any, work: Any, *args: Any, **kwargs: Any) -> Any:
        with watcher.collectives.waiting():
            result = real(work, *args, **kwargs)
        watcher.collectives.waited(work)
        return result

    def get_future(real: Any, work: Any) -> Any:
        def read_first(done: Any) -> Any:
            value = done.value()
            watcher.collectives.waited(work)
            return value

        # The job's own callbacks may change the result on the backend's thread.
        return real(work).then(read_first) if watcher.collectives.awaits(work) else real(work)

    _wrap(dist.Work, "wait", wait)
    _wrap(dist.Work, "get_future", get_future)


def _counting(watcher: Watcher, outcome: str, name: Callable[[Any], str]) -> Callable[..., Any]:
    def call(real: Any, owner: Any, *args: Any, **kwargs: Any) -> Any:
        watcher.journal.count(outcome, name(owner))
        return real(owner, *args, **kwargs)

    return call


def _count_replays(watcher: Watcher, device_type: str) -> None:
    own = getattr(device_module(device_type), f"{device_type.upper()}Graph", None)
    for graph in (own, getattr(getattr(torch, "accelerator", None), "Graph", None)):
        _wrap(graph, "replay", _counting(watcher, CAPTURED, lambda _: "replay"))


def _follow_the_compiler(watcher: Watcher) -> None:
    dynamo = sys.modules["torch._dynamo"]
    # The eager parts of a compiled function come here, and this code must not be compiled.
    if mark := getattr(dynamo.eval_frame, "set_code_exec_strategy", None):
        # From torch 2.7. Unlike a wrapper, it costs a call nothing.
        skip = dynamo.types.FrameAction.SKIP
        mark(Watcher.__torch_dispatch__.__code__, dynamo.types.FrameExecStrategy(skip, skip))
    else:
        Watcher.__torch_dispatch__ = dynamo.disable(Watcher.__torch_dispatch__)  # type: ignore[method-assign]

    def compile_graph(real: Any, graph: Any, *args: Any, **kwargs: Any) -> Any:
        with torch.utils._python_dispatch._disable_current_modes():
            compiled = real(graph, *args, **kwargs)
        name = graph.co_fields.get("co_name", "")

        @functools.wraps(compiled, updated=())
        def run(*inputs: Any) -> Any:
            watcher.journal.count(COMPILED, name)
            return compiled(*inputs)

        return run

    _wrap(dynamo.output_graph.OutputGraph, "call_user_compiler", compile_graph)
