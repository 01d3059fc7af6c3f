"""Sends each call to FlagGems, or else to the simulator's own kernel with a warning.

The warning has the words of vendors' own, so a run records the operator as having run on the host.
"""

import contextlib
import functools
import math
import operator
import os
import threading
import warnings
from collections.abc import Callable, Iterator
from typing import Any

import torch
from torch._ops import OpOverload
from torch.utils._pytree import tree_leaves

from conformance.sim import api, launches, native, signatures
from conformance.sim.gems import loading
from conformance.sim.interpreter.stock import interpreter

_Key = torch._C.DispatchKey
_KEY = "PrivateUse1"
MOST_PROGRAMS = int(os.environ.get("SIM_MOST_PROGRAMS", "256"))
# A program that finds a lock closed so many times in a row is waiting for a later program.
MOST_FAILED_SWAPS = 1000


class _Declined(BaseException):
    """The interpreter will not finish this call. FlagGems' handlers must not catch it."""


class _Thread(threading.local):
    # Whose kernel the outermost call is in. The calls that it makes go the same way.
    in_library = False
    in_simulator = False
    failed_swaps = 0


_thread = _Thread()
# The interpreter keeps the running program's place in a global.
_interpreting = threading.Lock()


class Registrar:
    """Takes FlagGems' registrations in place of a `torch.library.Library`."""

    def __init__(self) -> None:
        self._library = torch.library.Library("aten", "IMPL")
        self._routes: list[_Route] = []

    def impl(self, name: str, kernel: Callable[..., Any], key: str) -> None:
        packet, _, overload = name.partition(".")
        op = getattr(getattr(torch.ops.aten, packet, None), overload or "default", None)
        # FlagGems also registers names that torch does not have, and so never calls.
        if op is not None and torch._C._dispatch_has_kernel(op.name()):
            self._routes.append(_Route(op, kernel))

    def register(self) -> None:
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", "(?s).*Overriding a previously registered kernel")
            for route in self._routes:
                self._library.impl(route.op, route, _KEY, with_keyset=True, allow_override=True)


class _Route:
    """The two kernels of one overload."""

    def __init__(self, op: OpOverload, kernel: Callable[..., Any]) -> None:
        self.op, self._kernel = op, kernel
        self._former = torch.library.get_kernel(op, _KEY)
        self._signature = signatures.of(op)
        self._is_composite = op.has_kernel_for_dispatch_key(_Key.CompositeImplicitAutograd)

    def __call__(self, keys: torch.DispatchKeySet, /, *args: Any, **kwargs: Any) -> Any:
        if _thread.in_simulator:
            return self._in_simulator(keys, args, kwargs)
        if self._signature.random:
            reason = "its random numbers need CUDA's generator"
        elif api.is_current_stream_capturing():
            reason = "a graph cannot record the interpreter"
        elif _thread.in_library:
            return self._kernel(*args, **kwargs)
        else:
            try:
                return self._in_library(args, kwargs)
            except _Declined as declined:
                reason = str(declined)
        _warn_once(self.op.name(), reason)
        return self._in_simulator(keys, args, kwargs)

    def _in_library(self, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
        given = {**dict(zip(self._signature.by_name, args, strict=False)), **kwargs}
        written = [x for name, x in given.items() if self._signature.by_name[name].written]
        saved = [(x, _on_host(x).clone()) for x in tree_leaves(written) if x is not None]
        with _interpreting, loading.posing_as_cuda():
            _thread.in_library = True
            try:
                return self._kernel(*args, **kwargs)
            except _Declined:
                # An earlier launch of this call may have written already.
                for tensor, before in saved:
                    if tensor.shape == before.shape:
                        _on_host(tensor).copy_(before)
                raise
            finally:
                _thread.in_library = False

    def _in_simulator(
        self, keys: torch.DispatchKeySet, args: tuple[Any, ...], kwargs: dict[str, Any]
    ) -> Any:
        pairs = zip(args, self.op._schema.arguments, strict=False)
        has_number = any(
            isinstance(value, (int, float, complex)) and str(argument.type) == "Tensor"
            for value, argument in pairs
        )
        outer, _thread.in_simulator = _thread.in_simulator, True
        try:
            if has_number:
                # The former kernel wants a tensor there, and making one would round the number.
                return launches.launch(self.op, *args, **kwargs)
            with _autograd_again(args) if self._is_composite else contextlib.nullcontext():
                return self._former.call_boxed(keys, *args, **kwargs)
        finally:
            _thread.in_simulator = outer


@contextlib.contextmanager
def _autograd_again(args: tuple[Any, ...]) -> Iterator[None]:
    """Let autograd see the parts of a composite operator, which has no derivative of its own.

    Under a dispatch mode, torch calls the device's kernel for such an operator with autograd off.
    """
    with contextlib.ExitStack() as scope:
        tensors = [each for each in tree_leaves(args) if isinstance(each, torch.Tensor)]
        if torch.is_grad_enabled() and any(each.requires_grad for each in tensors):
            for key in (_Key.AutogradFunctionality, _Key.ADInplaceOrView):
                scope.enter_context(torch._C._SetExcludeDispatchKeyGuard(key, False))
        yield


def _on_host(tensor: torch.Tensor) -> torch.Tensor:
    return tensor if tensor.is_cpu else native.host(tensor)


@functools.cache
def _warn_once(name: str, reason: str) -> None:
    # No filter of Python's warnings can hide this.
    text = f"The operator '{name}' will fall back to run on the CPU, not in FlagGems: {reason}."
    os.write(2, f"{text}\n".encode())


# A child has a log of its own.
os.register_at_fork(after_in_child=_warn_once.cache_clear)


def watch_launches() -> None:
    """Have the interpreter decline a launch of FlagGems that is too large, or that it cannot do."""
    set_grid, swap, launch = (
        interpreter.InterpreterBuilder.set_grid_dim,
        interpreter.InterpreterBuilder.create_atomic_cas,
        interpreter.GridExecutor.__call__,
    )

    def set_small_grid(builder: Any, *grid: Any) -> None:
        if _thread.in_library and math.prod(map(operator.index, grid)) > MOST_PROGRAMS:
            raise _Declined(f"a launch of over {MOST_PROGRAMS} programs is too slow to interpret")
        set_grid(builder, *grid)

    def swap_or_decline(builder: Any, pointer: Any, due: Any, *rest: Any) -> Any:
        found = swap(builder, pointer, due, *rest)
        _thread.failed_swaps = 0 if (found.data == due.data).any() else _thread.failed_swaps + 1
        if _thread.in_library and _thread.failed_swaps > MOST_FAILED_SWAPS:
            raise _Declined("its programs wait for each other, and only one runs at a time")
        return found

    def launch_or_decline(executor: Any, *args: Any, **kwargs: Any) -> None:
        _thread.failed_swaps = 0
        try:
            launch(executor, *args, **kwargs)
        except interpreter.InterpreterError as error:
            cause: BaseException = error
            while cause.__cause__:
                cause = cause.__cause__
            if _thread.in_library and isinstance(cause, NotImplementedError):
                raise _Declined(str(cause)) from error
            raise

    interpreter.InterpreterBuilder.set_grid_dim = set_small_grid
    interpreter.InterpreterBuilder.create_atomic_cas = swap_or_decline
    interpreter.GridExecutor.__call__ = launch_or_decline
