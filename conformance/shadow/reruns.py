"""What a rank does to explain a failed check: run it under the shadow, or without some kernels."""

from __future__ import annotations

import contextlib
import functools
import threading
from collections.abc import Callable, Collection, Iterator
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any
from unittest import mock

import torch
from torch import Tensor
from torch.nn import functional
from torch.utils._python_dispatch import TorchDispatchMode

from conformance.oracles.calls import operator_name
from conformance.oracles.operands import mapped, tensors_in
from conformance.protocol.shadow import Shadowing
from conformance.protocol.subjects import SDPA, subject_of_operator
from conformance.runtime.check import load
from conformance.runtime.rank import Rank
from conformance.shadow import hooks
from conformance.shadow.entry_points import EntryPoints
from conformance.shadow.journal import Journal
from conformance.shadow.operator_kinds import kind_of
from conformance.shadow.watcher import Watcher

# The host's answers reach the device through these, so it cannot take their place.
COPIES = ("copy", "_to_copy")
# A process gets its hooks once, since they cannot be taken out again.
_shadows: dict[str, tuple[Watcher, EntryPoints]] = {}


def watch(rank: Rank, function: str, arguments: dict[str, Any], folder: Path) -> None:
    """Run a check under the shadow, which writes its findings into `folder`."""
    device, journal = rank.plan.device, Journal(folder)
    if device not in _shadows:
        watcher = Watcher(device, Shadowing(), journal)
        _shadows[device] = watcher, hooks.follow(watcher)
    watcher, entry_points = _shadows[device]
    watcher.start_anew(journal)
    entry_points.start_anew()
    check = load(function)
    with _in_every_thread(lambda: hooks.watching(watcher)):
        check(rank, **arguments)


def repair(rank: Rank, function: str, arguments: dict[str, Any], operators: list[str]) -> None:
    """Run a check with the host's results for these operators."""
    check, attend = load(function), functional.scaled_dot_product_attention
    # Each stack has kernels of its own for attention, which the host lacks.
    kernels = [each for each in operators if subject_of_operator(each) != SDPA]
    with contextlib.ExitStack() as repairs:
        if kernels != operators:
            on_host = functools.partial(_attend_on_host, attend)
            repairs.enter_context(
                mock.patch.object(functional, "scaled_dot_product_attention", on_host)
            )
        repairs.enter_context(_in_every_thread(lambda: HostResults(kernels)))
        check(rank, **arguments)


@contextlib.contextmanager
def _in_every_thread(mode: Callable[[], AbstractContextManager[Any]]) -> Iterator[None]:
    """Enter a mode in this thread, and in each that starts meanwhile."""
    start = vars(threading.Thread)["_bootstrap_inner"]

    def start_in_mode(thread: threading.Thread) -> None:
        with mode():
            start(thread)

    with mock.patch.object(threading.Thread, "_bootstrap_inner", start_in_mode), mode():
        yield


class HostResults(TorchDispatchMode):
    """Overwrites what the device has computed for some operators with what the host computes."""

    def __init__(self, operators: Collection[str]) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self._operators = operators

    def __torch_dispatch__(self, op: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        kwargs = kwargs or {}
        if any(each.__torch_dispatch__ is not Tensor.__torch_dispatch__ for each in types):
            # A subclass such as DTensor goes first, and its local calls come back here.
            return NotImplemented
        if operator_name(op.__name__) not in self._operators:
            return op(*args, **kwargs)
        kind = kind_of(op, "cpu")
        given = {**dict(zip(kind.parameters, args, strict=False)), **kwargs}
        copies = mapped(given, _on_host)
        result = op(*args, **kwargs)
        actual = tensors_in([given.get(name) for name in kind.written] or [result])
        if not all(each.is_cpu for each in actual):
            answer = op(**copies)
            right = tensors_in([copies.get(name) for name in kind.written] or [answer])
            for target, values in zip(actual, right, strict=True):
                target.copy_(values.to(target.dtype))
        return result


def _on_host(value: Any) -> Any:
    """Half precision is widened, since the host keeps some of its sums in it."""
    if isinstance(value, Tensor):
        is_half = value.dtype in (torch.bfloat16, torch.float16)
        return value.to("cpu", copy=True).to(torch.float32 if is_half else value.dtype)
    return torch.device("cpu") if isinstance(value, torch.device) else value


def _attend_on_host(attend: Any, query: Tensor, *args: Any, **kwargs: Any) -> Any:
    if query.is_cpu:
        return attend(query, *args, **kwargs)
    given, named = mapped([[query, *args], kwargs], _on_host)
    output = torch.ops.aten.scaled_dot_product_attention(*given, **named)
    return output.to(query.dtype).to(query.device)
