"""The process that holds an engine, as a framework's worker does. It obeys one rank."""

from __future__ import annotations

import contextlib
import importlib.metadata
import os
import sys
import traceback
from multiprocessing.connection import Connection

import torch

from conformance.features import UNKNOWN_VERSION
from conformance.runtime.check import NotReady, Unavailable, Unsupported
from conformance.runtime.device import DeviceApi, import_vendor
from conformance.suite.rollout.drivers import transfer
from conformance.suite.rollout.drivers.driver import Driver, Launch, has_moved
from conformance.suite.rollout.drivers.served import Served
from conformance.suite.rollout.drivers.sglang_driver import Sglang
from conformance.suite.rollout.drivers.vllm_driver import Vllm
from conformance.suite.rollout.starts import Option
from conformance.suite.shared.checkpoints import load_model
from conformance.suite.shared.engine_surroundings import LOOPBACK

LIBRARIES = {"vllm": Vllm, "sglang": Sglang}
# What torchrun tells a trainer that is alone. An engine of its own numbers its workers itself.
ALONE = {"RANK": "0", "WORLD_SIZE": "1", "LOCAL_RANK": "0", "LOCAL_WORLD_SIZE": "1"}


class EngineFailure(Exception):
    """The engine raised, or one of its processes ended."""


class Trainer:
    """A model that trains in this process, on the engine's device."""

    def __init__(self, launch: Launch) -> None:
        self._device = DeviceApi(launch.plan).select(0)
        transfer.join_default_group(launch)
        self._network = load_model(launch.model, torch.float32).to(self._device)

    def train(self) -> tuple[float, float]:
        """Return the loss and the gradient's norm on one batch, which is always the same."""
        ids = torch.arange(64).view(2, -1).to(self._device)
        self._network.zero_grad()
        with torch.enable_grad():
            loss = self._network(input_ids=ids, labels=ids, use_cache=False).loss
            loss.backward()
        norms = [each.grad.norm() for each in self._network.parameters()]
        return float(loss.detach()), float(torch.stack(norms).norm())


def serve(connection: Connection, launch: Launch) -> None:
    """Answer each call of a driver's or the trainer's method with its result, or an exception."""
    for name in ALONE:
        os.environ.pop(name, None)
    # A spawned process takes its parent's path, whatever its variables say.
    sys.path[:0] = filter(None, launch.serving.env.get("PYTHONPATH", "").split(os.pathsep))
    driver = (Served if launch.is_served else LIBRARIES[launch.serving.engine])(launch)
    trainer = None
    while True:
        method, arguments = connection.recv()
        try:
            if method == "start" and not launch.is_served:
                import_vendor(launch.plan)
            if method == "start" and Option.EMBEDDED in launch.options:
                os.environ.update(ALONE, MASTER_ADDR=LOOPBACK, MASTER_PORT="0")
                trainer = Trainer(launch)
                trainer.train()
            answer = getattr(trainer if method == "train" else driver, method)(*arguments)
        except (NotReady, Unavailable, Unsupported) as error:
            answer = error
        except BaseException as error:  # An engine may call sys.exit.
            traceback.print_exc()
            answer = _explain(driver, error)
        connection.send((answer,))


def _explain(driver: Driver, error: BaseException) -> Exception:
    """Return an exception that the rank can read without the engine's classes."""
    text, engine = f"{type(error).__name__}: {error}", driver.launch.serving.engine
    if not (has_moved(error) and driver.KNOWN):
        return EngineFailure(text)
    version = UNKNOWN_VERSION
    with contextlib.suppress(importlib.metadata.PackageNotFoundError):
        version = importlib.metadata.version(engine)
    return NotReady(
        f"the harness does not know the interface of {engine} {version}: {text}\n"
        f"It is written for {engine} {driver.KNOWN}."
    )
