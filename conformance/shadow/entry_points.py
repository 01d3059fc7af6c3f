"""Checking the public functions that a vendor has taken over, above autograd or in Python.

A dispatch mode sees only the kernels beneath such a function. Those may all be right while the
function is wrong, or loses its gradient.
"""

from __future__ import annotations

import dataclasses
import functools
import pkgutil
import random
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from typing import Any

import torch
from torch import Tensor
from torch.overrides import TorchFunctionMode

from conformance.oracles import references, sizes
from conformance.oracles.calls import Call, overloads_of, public_entries
from conformance.oracles.expect import declares_tf32, expect
from conformance.oracles.operands import mapped, tensors_in
from conformance.oracles.operators import RECORDS
from conformance.oracles.spec import Entry, Family
from conformance.oracles.values import make_arguments, normal
from conformance.protocol.results import clip
from conformance.protocol.shadow import CHECKED
from conformance.shadow import judging
from conformance.shadow.excerpts import NotChecked
from conformance.shadow.kernel_checks import WrongCall, read
from conformance.shadow.operator_kinds import BOOKKEEPING, device_key, kind_of
from conformance.shadow.sampling import describe
from conformance.shadow.trials import are_plain
from conformance.shadow.watcher import Watcher

# A function's gradients are tried on made-up values, with about so many elements in a tensor.
TRIAL_ELEMENTS = 1 << 13
NOT_BOUND = "a vendor's function that has no record, or that is called in an unknown way"
_LAYERS = {id(torch.nn.functional.multi_head_attention_forward)}
# An older torch has no way to enter such a function with the mode on.
_REDISPATCH = getattr(torch.overrides, "redispatch_function", None)


class _Inside(threading.local):
    """Whether this thread is within a function that is being checked."""

    depth = 0


class EntryPoints(TorchFunctionMode):
    """It is pushed only if a stack has taken some operator over, since it slows every call."""

    def __init__(self, watcher: Watcher) -> None:
        super().__init__()
        self._watcher, self._inside = watcher, _Inside()
        # By a function's id, its operator and how it takes its arguments.
        self._taken: dict[int, tuple[str, Entry]] = {}
        self._differentiated: set[tuple[Any, ...]] = set()

    def look(self) -> None:
        """Find what a vendor has taken over by now, and watch it."""
        self.find_registered()
        self.wrap_replaced()
        self.watch_this_thread()

    def start_anew(self) -> None:
        """Forget which gradients have been tried."""
        self._differentiated.clear()
        self.look()

    def watch_this_thread(self) -> None:
        """Push the mode, if it is needed, beneath the job's own modes, which the job pops again."""
        modes = torch.overrides._get_current_function_mode_stack()
        if self._taken and not any(each is self for each in modes):
            # That of `set_default_device` must stay the lowest.
            default = getattr(torch._GLOBAL_DEVICE_CONTEXT, "device_context", None)
            above = [each for each in modes if each is not default]
            for _ in above:
                torch._C._pop_torch_function_stack()
            for mode in (self, *above):
                torch._C._push_on_torch_function_stack(mode)

    def find_registered(self, overloads: Iterable[str] | None = None) -> None:
        """Note the operators whose gradient a vendor's kernel decides, of all or of some."""
        for name in _taken_over(self._watcher.device_type, overloads):
            # Without a record, its calls can at least be counted.
            paths = [x for x in ("torch", "torch.nn.functional") if hasattr(_owner(x), name)]
            unknown = [Entry(f"{path}:{name}") for path in paths if name not in RECORDS]
            for entry in _entries(name) or unknown:
                self._taken[id(pkgutil.resolve_name(entry.path))] = name, entry

    def wrap_replaced(self) -> None:
        """Wrap each public function that is not torch's own, since no mode may see it."""
        for name, entry in _every_entry():
            path, _, attribute = entry.path.replace(":", ".").rpartition(".")
            function = getattr(owner := _owner(path), attribute)
            code = getattr(getattr(function, "func", function), "__code__", None)
            if code and not code.co_filename.startswith((torch.__path__[0] + "/", __file__)):
                setattr(owner, attribute, self._wrapped(function, name, entry))

    def __torch_function__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        if torch.compiler.is_compiling():
            return func(*args, **(kwargs or {}))
        if taken := self._taken.get(id(func)):
            return self._call(func, *taken, args, kwargs or {})
        if id(func) in _LAYERS and _REDISPATCH:
            # Such a function calls others, which a mode sees only if it is pushed again.
            with self:
                return _REDISPATCH(func, types, args, kwargs or {})
        return func(*args, **(kwargs or {}))

    def _wrapped(self, function: Any, name: str, entry: Entry) -> Callable[..., Any]:
        @functools.wraps(function)
        def checked(*args: Any, **kwargs: Any) -> Any:
            if torch.compiler.is_compiling():
                return function(*args, **kwargs)
            return self._call(function, name, entry, args, kwargs)

        return checked

    def _call(self, function: Any, name: str, entry: Entry, args: Any, kwargs: Any) -> Any:
        watcher, tensors = self._watcher, tensors_in([args, kwargs])
        if self._inside.depth or not (are_plain(tensors) and watcher.is_on_device(tensors, None)):
            return function(*args, **kwargs)
        self._inside.depth += 1
        try:
            wrong_calls, result = watcher.wrong_calls, function(*args, **kwargs)
            # A wrong kernel beneath it has been named, and would explain a wrong result.
            if wrong_calls == watcher.wrong_calls and not watcher.is_capturing():
                try:
                    with torch._C.DisableTorchFunction():
                        self._check(name, entry, args, kwargs, result)
                except NotChecked as reason:
                    watcher.journal.count(str(reason), name)
            return result
        finally:
            self._inside.depth -= 1

    def _check(self, name: str, entry: Entry, args: Any, kwargs: Any, result: Any) -> None:
        watcher, tensors = self._watcher, list[Tensor]()
        signature: list[Any] = [entry.path]
        describe([*args, *kwargs.values()], signature, tensors)
        key, start = hash(tuple(signature)), time.monotonic()
        if watcher.sampler.decide(key, signature, lambda: None) != CHECKED:
            return
        if name not in RECORDS or not (bound := _bind(name, entry, args, kwargs)):
            raise NotChecked(NOT_BOUND)
        if not (results := tensors_in([result])):
            return
        op, given = bound
        if torch.is_autocast_enabled(watcher.device_type) and results[0].is_floating_point():
            # The kernel got its operands in the dtype that autocast chose.
            given = read(lambda: mapped(given, functools.partial(_cast, results[0].dtype)))
        kind = dataclasses.replace(kind_of(op, watcher.device_type), entry=entry)
        watcher.journal.count(watcher.kernels.check(op, kind, given, result).outcome, name)
        is_trained = torch.is_grad_enabled() and any(each.requires_grad for each in tensors)
        is_trained &= RECORDS[name].differentiable and results[0].is_floating_point()
        if is_trained and (trial := (op, entry.path, results[0].dtype)) not in self._differentiated:
            self._differentiated.add(trial)
            call = dataclasses.replace(Call.of(op, (), given), entry=entry)
            read(lambda: self._try_gradients(call, results[0].device))
        watcher.sampler.spend(time.monotonic() - start)

    def _try_gradients(self, call: Call, device: torch.device) -> None:
        """Differentiate a small call like the job's, apart from the job's own graph."""
        small = sizes.fitted(call, {}, TRIAL_ELEMENTS)
        is_narrow = (small.operands[0].shape or (1,))[-1] < call.spec.min_backward_width
        if is_narrow or call.family is Family.ORDER or call.given.get("dropout_p"):
            return
        # The job's hooks, as those of checkpointing, count the tensors that autograd saves.
        unhooked = torch.autograd.graph.saved_tensors_hooks(Tensor.detach, lambda each: each)
        with unhooked, torch._C._DisableAutocast():
            try:
                arguments = make_arguments(small, "normal", 0)
                forward = expect(references.Sample(small, arguments))
                shape, dtype = tuple(forward.expected[0].shape), forward.dtypes[0]
                upstream = normal(shape, dtype, random.Random(0))
                placed, gradient = mapped([arguments, upstream], functools.partial(_copy, device))
                results = mapped(
                    references.invoke(small, placed, gradient), functools.partial(_copy, "cpu")
                )
            except Exception as error:
                raise NotChecked("its gradients could not be tried") from error
            sample = references.Sample(small, arguments, upstream, declares_tf32(device.type))
            if problem := judging.problem_with(sample, results):
                case = WrongCall(call=small, layouts={}, on_host=[], values=None, backward=True)
                problem += ", in a smaller call on made-up values"
                self._watcher.kernels.report(call.name, clip(str(call), 700), problem, case)


def _taken_over(device_type: str, overloads: Iterable[str] | None) -> Iterator[str]:
    """Yield each operator with a vendor's kernel above autograd, or for one that is composite."""
    key = device_key(device_type).name
    if overloads is None:
        registered = torch._C._dispatch_get_registrations_for_dispatch_key
        overloads = [*registered(key), *registered(f"Autograd{key}")]
    for overload in overloads:
        call = Call(overload.removeprefix("aten::"), {})
        if call.op and call.op.namespace == "aten" and not BOOKKEEPING.fullmatch(call.name):
            is_above = torch._C._dispatch_has_kernel_for_dispatch_key(
                call.op.name(), f"Autograd{key}"
            )
            if is_above or references.lacks_autograd(call, device_type):
                yield call.name


def _entries(name: str) -> list[Entry]:
    """Return an operator's public functions. That of a random one would draw again."""
    is_judged = name in RECORDS and RECORDS[name].family is not Family.RANDOM
    return public_entries(name) if is_judged else []


@functools.cache
def _every_entry() -> list[tuple[str, Entry]]:
    return [(name, entry) for name in RECORDS for entry in _entries(name)]


@functools.cache
def _owner(path: str) -> Any:
    return functools.reduce(getattr, path.split(".")[1:], torch)


def _bind(name: str, entry: Entry, args: Any, kwargs: Any) -> tuple[Any, dict[str, Any]] | None:
    """Find the overload that takes a public function's arguments, and name them as it does."""
    for op in overloads_of(name):
        types = {x.name: x for x in op._schema.arguments}
        order = entry.order or [x for x, parameter in types.items() if not parameter.kwarg_only]
        names = {"input": next(iter(order), ""), **{y: x for x, y in entry.renamed.items()}}
        given = dict(zip(order, args, strict=False))
        # A Python function has further settings, which are private or off.
        named = {names.get(x, x): y for x, y in kwargs.items() if not x.startswith("_")}
        given |= {x: y for x, y in named.items() if x in types or not _is_off(x, y)}
        for parameter, words in entry.words.items():
            if isinstance(given.get(parameter), str):
                given[parameter] = words.index(given[parameter])
        is_whole = all(x in given or each.has_default_value() for x, each in types.items())
        fits = all(x in types and _fits(str(types[x].type), value) for x, value in given.items())
        if len(args) <= len(order) and is_whole and fits:
            return op, given
    return None


def _is_off(setting: str, value: Any) -> bool:
    return value is None or (setting == "inplace" and not value)


def _fits(wanted: str, value: Any) -> bool:
    if value is None:
        return wanted.startswith("Optional")
    is_switch = "bool" in wanted
    is_list = isinstance(value, (list, tuple))
    if is_switch != isinstance(value, bool) or (is_list and "List" not in wanted):
        return False
    return ("Tensor" in wanted) == bool(tensors_in(value)) and isinstance(value, str) == (
        "str" in wanted
    )


def _cast(dtype: torch.dtype, value: Any) -> Any:
    return value.to(dtype) if isinstance(value, Tensor) and value.is_floating_point() else value


def _copy(device: torch.device | str, value: Any) -> Any:
    return value.detach().to(device, copy=True) if isinstance(value, Tensor) else value
