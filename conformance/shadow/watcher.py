"""The dispatch mode through which every operator of the job goes."""

from __future__ import annotations

import sys
from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor
from torch._subclasses import FakeTensor
from torch.utils._python_dispatch import TorchDispatchMode

from conformance.protocol.shadow import CHECKED, Shadowing
from conformance.runtime.device import device_module
from conformance.shadow import in_place
from conformance.shadow.collectives import Collectives
from conformance.shadow.journal import Journal
from conformance.shadow.kernel_checks import OTHER_TENSORS, KernelChecks
from conformance.shadow.nan_tracker import NanTracker
from conformance.shadow.operator_kinds import Kind, Treatment, as_called, device_key, kind_of
from conformance.shadow.places import Places
from conformance.shadow.sampling import Sampler, describe

CAPTURED = "in a captured graph"
_FAKE, _mode_of = torch._C._TorchDispatchModeKey.FAKE, torch._C._get_dispatch_mode
_PASS = Treatment.PASS


class Watcher(TorchDispatchMode):
    supports_higher_order_operators = True

    def __init__(self, device_type: str, shadowing: Shadowing, journal: Journal) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self.device_type, self.shadowing = device_type, shadowing
        self._is_host = device_type == "cpu"
        # By the operator's id, since its own hash is slow. `kind_of` keeps each one alive.
        self._kinds: dict[int, Kind] = {}
        self.is_capturing: Callable[[], bool] = getattr(
            device_module(device_type), "is_current_stream_capturing", lambda: False
        )
        self.places, self.sampler = Places(), Sampler(shadowing)
        self.on_new_operator: Callable[[], None] = lambda: None
        self.on_custom_operator: Callable[..., Any] = lambda op, args, kwargs: op(*args, **kwargs)
        self.collective_calls = 0
        self._scatters = in_place.Scatters()
        # How many calls there have been of operators that are known to be wrong.
        self.wrong_calls = 0
        self.write_to(journal)

    def start_anew(self, journal: Journal) -> None:
        """Forget every call, so that other work in this process is checked as a new job."""
        self.places, self.sampler = Places(), Sampler(self.shadowing)
        self.write_to(journal)

    def write_to(self, journal: Journal) -> None:
        self.journal = journal
        self.kernels = KernelChecks(self.device_type, self.shadowing, journal, self.places)
        self._nans = NanTracker(self.kernels, journal, self.places)
        self.collectives = Collectives(self.device_type, self.shadowing, journal, self.places)

    @classmethod
    def is_infra_mode(cls) -> bool:
        """Under any other mode, torch.compile would run its functions eagerly."""
        return True

    @classmethod
    def _should_skip_dynamo(cls) -> bool:
        """That would import the compiler in every process. `hooks` does it if the job does."""
        return False

    def __torch_dispatch__(self, op: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        kwargs = kwargs or {}
        if types and FakeTensor not in types and any(map(_dispatches_itself, types)):
            # A subclass such as DTensor goes first, and its local calls come back here.
            return NotImplemented if _mode_of(_FAKE) is None else op(*args, **kwargs)
        if (kind := self._kinds.get(id(op))) is None:
            kind = self._kinds[id(op)] = kind_of(op, self.device_type)
            self.on_new_operator()
        treatment = kind.treatment
        if kind.lacks_autograd and torch.is_grad_enabled() and _mode_of(_FAKE) is None:
            self.kernels.report_cut_gradient(op, kind, _named(kind, args, kwargs))
        # With fake tensors, torch is working out shapes and computes nothing.
        if treatment is _PASS or _mode_of(_FAKE) is not None or FakeTensor in types:
            return op(*args, **kwargs)
        if treatment is Treatment.COMPOSITE:
            return self._inside(
                op._op_dk, torch._C.DispatchKey.CompositeImplicitAutograd, args, kwargs
            )

        signature: list[Any] = [id(op)]
        tensors: list[Tensor] = []
        try:
            describe(args, signature, tensors)
            if kwargs:
                describe(kwargs.values(), signature, tensors)
        except RuntimeError:
            # It has no strides.
            self.journal.count(OTHER_TENSORS, kind.name)
            return op(*args, **kwargs)
        if not self.is_on_device(tensors, kwargs.get("device")):
            return op(*args, **kwargs)
        if self.is_capturing():
            self.journal.count(CAPTURED, kind.name)
            return op(*args, **kwargs)
        if treatment is Treatment.DATA:
            self._nans.take_data(tensors[0])
            return op(*args, **kwargs)
        if treatment is Treatment.WAIT:
            result = op(*args, **kwargs)
            self.collectives.about_to_use(tensors)
            return result
        if treatment is Treatment.TRANSPARENT:
            keys = torch._C.DispatchKeySet(device_key(tensors[0].device.type))
            return self._inside(op.redispatch, keys, args, kwargs)
        if self.collectives.unread:
            self.collectives.about_to_use(tensors, overwrites_first=kind.name == "copy")
        if treatment is Treatment.KERNEL:
            if id(op) in in_place.WATCHED and in_place.is_engine(sys._getframe().f_back):

                def run(form: Any) -> Any:
                    own = [id(form), *signature[1:]]
                    return self._kernel(
                        form, kind_of(form, self.device_type), own, tensors, args, kwargs
                    )

                return self._scatters.make(op, args, run)
            kind = as_called(kind, tensors, kwargs) if kind.outs else kind
            return self._kernel(op, kind, signature, tensors, args, kwargs)
        if treatment is Treatment.COLLECTIVE:
            self.collective_calls += 1
            return self.collectives.make(
                kind.name, _named(kind, args, kwargs), lambda: op(*args, **kwargs)
            )
        return self.on_custom_operator(op, args, kwargs)

    def end_step(self, optimizer: torch.optim.Optimizer) -> None:
        if not self.is_capturing():
            # A NaN in any gradient soon reaches the first layer's, and one in the loss the last's.
            groups = [group["params"] for group in optimizer.param_groups]
            ends = [getattr(x, "_local_tensor", x) for each in groups for x in each[:1] + each[-1:]]
            self._nans.look_at_weights([x for x in ends if x.device.type == self.device_type])
        self.places.step += 1
        self.sampler.end_first_step()

    def is_on_device(self, tensors: list[Tensor], device: torch.device | None) -> bool:
        if device is not None and device.type != "cpu":
            return device.type != "meta" and not any(each.is_meta for each in tensors)
        for tensor in tensors:
            if not tensor.is_cpu:
                return not (self._is_host or tensor.is_meta)
        return self._is_host and bool(tensors or device)

    def _inside(self, call: Callable[..., Any], key: Any, args: Any, kwargs: dict[str, Any]) -> Any:
        """Run an operator's own kernel, and see the calls that it makes."""
        torch._C._push_on_torch_dispatch_stack(self)
        try:
            return call(key, *args, **kwargs)
        finally:
            torch._C._pop_torch_dispatch_stack(None)

    def _kernel(
        self,
        op: Any,
        kind: Kind,
        signature: list[Any],
        tensors: list[Tensor],
        args: Any,
        kwargs: dict[str, Any],
    ) -> Any:
        self.places.note_forward()
        key = hash(tuple(signature))
        if self.shadowing.save_calls:
            self.kernels.save(op, _named(kind, args, kwargs), key)
        outcome = self.sampler.decide(key, signature, lambda: self.places.here().identity)
        is_checked = outcome == CHECKED
        before = self._nans.before(kind, tensors, is_checked=is_checked)
        if is_checked:
            given = _named(kind, args, kwargs)
            result, (outcome, is_zero), seconds = self.kernels.make(
                op, kind, given, lambda: op(*args, **kwargs)
            )
            self.sampler.spend(seconds)
            if is_zero:
                self.sampler.retry(key)
        else:
            result = op(*args, **kwargs)
        self.journal.count(outcome, kind.name)
        self.wrong_calls += kind.name in self.kernels.wrong
        if (
            is_checked
            or before.watched_all
            or self._nans.is_watched(kind, signature, tensors, result)
        ):
            self._nans.after(op, kind, _named(kind, args, kwargs), result, before, outcome)
        return result


def _named(kind: Kind, args: Any, kwargs: dict[str, Any]) -> dict[str, Any]:
    return {**dict(zip(kind.parameters, args, strict=False)), **kwargs}


def _dispatches_itself(subclass: Any) -> bool:
    """Say whether a tensor's class has its own dispatch, which `Parameter` does not."""
    return subclass.__torch_dispatch__ is not Tensor.__torch_dispatch__
