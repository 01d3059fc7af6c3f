"""Importing this adds the device type `sim`, `torch.sim` and the backend `simccl` to torch.

The change lasts for the life of the process, as with any vendor's package.
"""

import functools
import os

import torch
import torch.distributed as dist

from conformance import __version__ as __version__
from conformance.sim import (
    api,
    autocast,
    copies,
    habits,
    ipc,
    kernels,
    launches,
    memory,
    native,
    registrations,
    sdpa,
    timeline,
    upcalls,
)
from conformance.sim.ccl import communicators


def _record_stream(tensor: torch.Tensor, stream: torch.Stream) -> None:
    memory.record_stream(tensor, timeline.queue_of(stream.device_index, stream.stream_id))


def _set_empty(tensor: torch.Tensor) -> torch.Tensor:
    return tensor.set_(torch.UntypedStorage(0, device=tensor.device))


def _register_kernels(aten: torch.library.Library) -> None:
    aten.impl("_copy_from", lambda *args: copies.copy(*args), "PrivateUse1")
    # torch resolves these bits by copying, so the copy itself must take them as they are.
    for key in ("Conjugate", "Negative"):
        aten.impl("_copy_from", torch.library.fallthrough_kernel, key)
    aten.impl("record_stream", _record_stream, "PrivateUse1")
    aten.impl("set_", _set_empty, "PrivateUse1")
    for key in ("AutogradPrivateUse1", "PrivateUse1"):
        aten.impl("scaled_dot_product_attention", lambda *a, **k: kernels.attention(*a, **k), key)
    aten.impl("_fused_sdp_choice", lambda *a, **k: sdpa.choose(*a, **k).value, "PrivateUse1")
    for registration in registrations.REGISTRATIONS.values():
        registration.active = True
    # torch's generic versions of these outrank a fallback, and raise, wait or lose precision.
    for name in (
        "convolution_overrideable",
        "convolution_backward_overrideable",
        "_grouped_mm",
        "native_group_norm",
        "native_layer_norm",
    ):
        op = getattr(torch.ops.aten, name).default
        aten.impl(name, functools.partial(launches.launch, op), "PrivateUse1")


# Registrations last only as long as these objects.
_aten, _sim, _every_operator = (torch.library.Library(n, "IMPL") for n in ("aten", "sim", "_"))

_sim.impl("upcall", upcalls.handle, "CPU")
_every_operator.fallback(launches.launch, "PrivateUse1")
_register_kernels(_aten)
autocast.register(_aten)
torch._register_device_module("sim", api)
torch.utils.generate_methods_for_privateuse1_backend(for_storage=True)
ipc.install()
dist.Backend.register_backend("simccl", communicators.create_backend, devices=["sim"])
habits.install(native.SETTINGS.habits)
if _fault := os.environ.get("SIM_FAULT"):
    # The faults need pytest, which a sound device does not.
    from conformance.sim.faults import registry

    registry.turn_on_for_good(_fault)
