"""What the host asks of the target, sent as one line of JSON."""

from __future__ import annotations

import json
import secrets
import typing
from dataclasses import dataclass, field
from typing import Any

from conformance.features import Definition
from conformance.protocol import records
from conformance.protocol.jobs import ChecksJob, Job
from conformance.protocol.kernels import Inventory
from conformance.protocol.serving import Serving
from conformance.protocol.tiers import Tier

# Names the folder with the host's pytest, for a target that has none.
TOOLBOX_VARIABLE = "CONFORMANCE_TOOLBOX"
# Holds the tier, for the simulator and for a matrix's own tests.
TIER_VARIABLE = "CONFORMANCE_TIER"
# An engine that does not start is tried with fewer options, for this many time-outs in all.
START_TRIES = 6
_JOBS = {each.__name__: each for each in typing.get_args(Job)}


@dataclass(frozen=True, kw_only=True)
class Plan:
    """One session of the target: the stack to use, and the job to do on it."""

    job: Job = field(default_factory=ChecksJob)
    # The entry's name in the matrix.
    platform: str = ""
    device: str
    # None for a stack that has no collectives yet.
    backend: str | None
    imports: list[str] = field(default_factory=list)
    # The entry's own members of the device layer.
    members: dict[str, str] = field(default_factory=dict)
    # The preflight finds these, among them generic members with nothing behind them.
    missing_members: list[str] = field(default_factory=list)
    # The command that starts the ranks, with `{ranks}` to fill in. If empty, the pool does.
    launcher: list[str] = field(default_factory=list)
    # Distributions whose versions are recorded, if they are installed.
    packages: list[str] = field(default_factory=list)
    # torch device indices, one for each rank. None until the preflight has counted them.
    devices: list[int] | None = None
    # In a parallel worker, the number of the whole run's devices, which share the host's cores.
    host_devices: int | None = None
    visible_devices_variable: str | None = None
    # The stack obeys these too. The host has moved the caller's mask to the variable above.
    other_mask_variables: list[str] = field(default_factory=list)
    ray_resource: str | None = None
    other_ray_resources: list[str] = field(default_factory=list)
    # Import paths of the attention adapters that the matrix adds to SDPA.
    attention: list[str] = field(default_factory=list)
    # The entry's `kernels`: names of libraries, import paths, and mappings that describe a kernel.
    kernels: list[Any] = field(default_factory=list)
    # The preflight takes it, if `kernels` is among the features.
    inventory: Inventory | None = None
    # The inference engines that may be checked, by the `engine` of their checks.
    rollout: dict[str, Serving] = field(default_factory=dict)
    # False for the CPU and the simulator, which may be forked and need no patience.
    hardware: bool = True

    # How the versions of the toolkit and the collective library are found, as in the matrix.
    version_sources: dict[str, dict[str, Any]] = field(default_factory=dict)
    # Patterns of the environment variables whose values are recorded.
    recorded_variables: list[str] = field(default_factory=list)

    features: list[str] = field(default_factory=list)
    # Of those, the matrix's own.
    own_features: dict[str, Definition] = field(default_factory=dict)
    tier: Tier = "standard"

    # Signs what the ranks send each other. It reaches them through pipes or through Ray.
    key: str = field(default_factory=secrets.token_hex, repr=False, compare=False)
    ray_address: str | None = None
    # With several, `devices` holds each rank's index on its own node.
    nodes: int = 1
    # The environment variables that other nodes are given.
    variables: list[str] = field(default_factory=list)
    # How each node finds its driver's version: in the output of the first command that has it.
    driver_pattern: str | None = None
    driver_commands: list[list[str]] = field(default_factory=list)

    timeout: float = 300.0
    startup_timeout: float = 300.0
    # HCCL holds its ports for a while after its ranks are killed.
    startup_retry: float = 60.0

    # A module with `catalogue()`, `describe_blind(name)`, and `applied(name)` to turn one on.
    faults_module: str | None = None
    fault: str | None = None

    @property
    def setup_timeout(self) -> float:
        """The seconds for a check's `setup`, which reads a model and starts an engine."""
        longest = max((each.start_timeout for each in self.rollout.values()), default=0)
        return self.startup_timeout + START_TRIES * longest

    @property
    def full_size(self) -> bool:
        """Whether cases have their real sizes. The CPU and the simulator may shrink heavy ones."""
        return self.hardware or self.tier == "full"

    @property
    def selection(self) -> ChecksJob:
        """Say which checks run, and how. Any other job has them all, in one process."""
        return self.job if isinstance(self.job, ChecksJob) else ChecksJob()

    def to_json(self) -> str:
        return records.to_json(self, kind=type(self.job).__name__)

    @classmethod
    def from_json(cls, text: str | bytes) -> Plan:
        data = json.loads(text)
        job = records.from_data(_JOBS[data.pop("kind")], data["job"])
        return records.from_data(cls, {**data, "job": job})


def backend_for(backend: str, device: str) -> str:
    """Of a backend string such as cpu:gloo,cuda:flagcx, the part that serves the device."""
    parts = [part.rpartition(":") for part in backend.split(",")]
    return next((name for owner, _, name in parts if owner in ("", device)), backend)
