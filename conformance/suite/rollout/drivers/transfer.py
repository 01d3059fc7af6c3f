"""The trainer's end of a weight update: buckets of tensors, and a group to broadcast them in."""

from __future__ import annotations

import contextlib
import threading
from collections.abc import Callable, Iterator
from pathlib import Path

import torch
import torch.distributed as dist

from conformance.runtime.check import Unavailable, load
from conformance.runtime.device import DeviceApi
from conformance.suite.rollout.drivers.driver import Launch
from conformance.suite.shared.buckets import Weight

# Small enough that a generated model needs several, and that a layer's experts are split.
BUCKET_BYTES = 4 << 20
GROUP = "weight_update"


def read_weights(folder: Path, dtype: torch.dtype | None = None) -> Iterator[Weight]:
    """Yield a checkpoint's tensors on the host, under the names that engines load."""
    for path in sorted(folder.glob("*.safetensors")):
        with load("safetensors:safe_open")(path, framework="pt") as file:
            for name in file.keys():  # noqa: SIM118 (it is no mapping)
                tensor = file.get_tensor(name)
                yield name, tensor.to(dtype) if dtype and tensor.is_floating_point() else tensor


def in_buckets(folder: Path, launch: Launch) -> Iterator[list[Weight]]:
    """Group a checkpoint's tensors. One that is larger than a bucket goes alone."""
    bucket: list[Weight] = []
    for name, tensor in read_weights(folder, getattr(torch, launch.dtype)):
        if bucket and sum(x.nbytes for _, x in bucket) + tensor.nbytes > BUCKET_BYTES:
            yield bucket
            bucket = []
        bucket.append((name, tensor))
    yield bucket


def finish(launch: Launch, devices: range) -> None:
    """Wait for what this process has asked of these devices, since another reads the result."""
    if launch.plan.device != "cpu":
        api = DeviceApi(launch.plan)
        for index in reversed(devices):
            api.select(index)
            api.synchronize()


def give_back_memory(launch: Launch) -> None:
    """Free the buckets, as the frameworks do after an update."""
    api = DeviceApi(launch.plan)
    for member in ("ipc_collect", "empty_cache"):
        if launch.plan.device != "cpu" and api.has(member):
            getattr(api, member)()


def join_default_group(launch: Launch) -> None:
    """Give this process the default group that a trainer has."""
    if launch.plan.backend is None:
        raise Unavailable("the entry names no backend")
    if not dist.is_initialized():
        store = dist.FileStore(str(launch.folder / "trainer-store"), 1)
        dist.init_process_group(launch.plan.backend, store=store, rank=0, world_size=1)


@contextlib.contextmanager
def sending(launch: Launch, send: Callable[[torch.device], None]) -> Iterator[None]:
    """Call `send` with the device after the engine's, while the body has the engine receive."""
    errors: list[Exception] = []

    def run() -> None:
        try:
            send(DeviceApi(launch.plan).select(launch.devices))
        except Exception as error:
            errors.append(error)

    # If the engine fails, nothing waits for the thread.
    thread = threading.Thread(target=run, daemon=True)
    thread.start()
    yield
    thread.join()
    if errors:
        raise errors[0]
