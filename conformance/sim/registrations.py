"""The operators that have a kernel of their own in the dispatcher's table, as a vendor's do.

All others reach the same code through one fallback.
"""

import functools

import torch

from conformance.sim import launches

NAMES = (
    *("add", "mul", "div", "exp", "log", "rsqrt", "silu", "sum", "mean", "_softmax"),
    *("_log_softmax", "mm", "addmm", "bmm", "index_select", "gather", "where", "masked_fill_"),
    "cat",
)
_GENERIC = ("CompositeExplicitAutograd", "CompositeExplicitAutogradNonFunctional")


class Registration:
    """The kernels of one operator. Setting `active` adds or removes them."""

    def __init__(self, name: str) -> None:
        self._packet = getattr(torch.ops.aten, name)
        self._library: torch.library.Library | None = None

    @property
    def active(self) -> bool:
        return self._library is not None

    @active.setter
    def active(self, wanted: bool) -> None:
        if self._library:
            self._library._destroy()
        self._library = self._register() if wanted else None

    def _register(self) -> torch.library.Library:
        library = torch.library.Library("aten", "IMPL")
        has = torch._C._dispatch_has_kernel_for_dispatch_key
        for op in (getattr(self._packet, overload) for overload in self._packet.overloads()):
            known = torch._C._dispatch_has_kernel(op.name())
            # torch's generic forms stay, and end in these.
            if known and has(op.name(), "CPU") and not any(has(op.name(), x) for x in _GENERIC):
                library.impl(op, functools.partial(launches.launch, op), "PrivateUse1")
        return library


REGISTRATIONS = {name: Registration(name) for name in NAMES}
