"""Which devices this process sees, and which one each thread has selected."""

import uuid
from dataclasses import dataclass

import torch

from conformance.sim import native

DeviceLike = torch.device | str | int | None


@dataclass(frozen=True)
class Properties:
    name: str
    total_memory: int
    uuid: uuid.UUID


def visible() -> tuple[int, ...]:
    """The physical device behind each index."""
    return native.SETTINGS.visible


def index_of(device: DeviceLike) -> int:
    """The index that `device` means: the current one if it names none."""
    if isinstance(device, str | torch.device):
        parsed = torch.device(device)
        if parsed.type != "sim":
            raise ValueError(f"expected a sim device and got {parsed}")
        device = parsed.index
    index = native.current_device() if device is None else device
    count = len(native.SETTINGS.visible)
    if not 0 <= index < count:
        raise RuntimeError(
            f"sim error: invalid device ordinal {index}: {count} devices are visible"
        )
    return index


def select(index: int) -> None:
    torch._C._accelerator_setDeviceIndex(index)


def properties(index: int) -> Properties:
    return Properties(
        name="Sim S1 Strict" if native.SETTINGS.strict else "Sim S1",
        total_memory=native.SETTINGS.capacity,
        uuid=uuid.uuid5(uuid.NAMESPACE_OID, f"rl-conformance.sim.{visible()[index]}"),
    )
