"""A dispatch mode that notes each distinct call, and runs a model of any size without weights."""

from __future__ import annotations

import contextlib
import mmap
import re
from collections.abc import Iterator
from typing import Any

import torch
from torch import nn
from torch.utils._python_dispatch import TorchDispatchMode

from conformance.oracles.calls import Call, has_kernel, is_view
from conformance.oracles.operands import mapped, tensors_in

# A call with a larger floating-point tensor is not computed.
MOST_COMPUTED = 1 << 18
# Linux's. The pages are never written, so they need no memory.
_NO_RESERVE = 0x4000


class Recorder(TorchDispatchMode):
    """Small tensors have real values, so that code which depends on data runs as it would."""

    def __init__(self, model: str) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self.calls: dict[str, Call] = {}
        self._model, self._phase, self._entry = model, "", ""
        self._layers = [""]
        # By the sequence number of an autograd node, the layer whose forward pass made it.
        self._makers: dict[int, str] = {}

    @contextlib.contextmanager
    def phase(self, name: str) -> Iterator[None]:
        """Only calls within a phase are noted."""
        outer, self._phase = self._phase, name
        yield
        self._phase = outer

    def follow(self, model: nn.Module) -> None:
        """Name each call after the innermost layer of `model` that makes it."""

        def leave(*_: object) -> None:
            self._layers.pop()

        for path, module in model.named_modules():
            name = re.sub(r"^(model\.)?(language_model\.)?", "", path)
            module.register_forward_pre_hook(lambda *_, name=name: self._layers.append(name))
            module.register_forward_hook(leave)

    def note(self, call: Call) -> None:
        node = torch._C._current_autograd_node()
        layer = self._makers.get(node._sequence_nr(), "") if node else self._layers[-1]
        origin = f"{self._model} {self._phase} {layer}".strip()
        # A line cannot hold some dtypes and memory formats, which no training uses.
        if self._phase and call.can_be_stored:
            self.calls.setdefault(str(call), Call(call.overload, call.arguments, origin))

    def __torch_dispatch__(self, op: Any, _: Any, args: Any = (), kwargs: Any = None) -> Any:
        kwargs = kwargs or {}
        self._makers.setdefault(torch._C._autograd._get_sequence_nr() - 1, self._layers[-1])
        call = Call.of(op, args, kwargs)
        # `linear` is `matmul`, and the kernels beneath both are noted.
        if (
            op.namespace == "aten"
            and has_kernel(op)
            and not (call.name == "matmul" and self._entry == "linear")
        ):
            self.note(call)
        # In inference mode, an entry point such as `linear` arrives whole.
        if op._can_decompose():
            outer, self._entry = self._entry, call.name
            with self:
                result = op.decompose(*args, **kwargs)
            self._entry = outer
            return result
        if is_view(op) or op.namespace != "aten" or torch.Tag.inplace_view in op.tags:
            return op(*args, **kwargs)
        return _run(op, args, kwargs)


def _run(op: Any, args: Any, kwargs: dict[str, Any]) -> Any:
    def is_large(values: Any) -> bool:
        return any(x.numel() > MOST_COMPUTED and x.is_floating_point() for x in tensors_in(values))

    if op._schema.is_mutable and is_large([args, kwargs]):
        return kwargs.get("out", args[0]) if op._schema.returns else None
    try:
        shapes = op(*mapped(args, _on_meta), **mapped(kwargs, _on_meta))
    except (RuntimeError, NotImplementedError):
        # The result's size depends on the data, or the operator is the host's alone.
        return op(*args, **kwargs)
    if not is_large([args, kwargs, shapes]):
        return op(*args, **kwargs)
    made = mapped(shapes, _made_up)
    return tuple(made) if isinstance(shapes, tuple) else made


def _on_meta(value: Any) -> Any:
    if isinstance(value, torch.Tensor):
        return torch.empty_strided(value.shape, value.stride(), dtype=value.dtype, device="meta")
    return torch.device("meta") if isinstance(value, torch.device) else value


def _made_up(like: Any) -> Any:
    """A host tensor with the geometry of one on the meta device."""
    if not isinstance(like, torch.Tensor):
        return like
    if like.numel() <= MOST_COMPUTED:
        made = torch.empty_strided(like.shape, like.stride(), dtype=like.dtype)
        return made.uniform_() if made.is_floating_point() else made.zero_()
    flags = mmap.MAP_PRIVATE | mmap.MAP_ANONYMOUS | _NO_RESERVE
    pages = torch.frombuffer(
        mmap.mmap(-1, like.untyped_storage().nbytes(), flags), dtype=like.dtype
    )
    return torch.empty(0, dtype=like.dtype).set_(
        pages.untyped_storage(), 0, like.shape, like.stride()
    )
