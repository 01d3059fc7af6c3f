"""Keeps the import paths of released modules working after the modules have moved."""

from __future__ import annotations

import importlib
import sys
from importlib.machinery import ModuleSpec
from types import ModuleType

# From the released path to today's, both without "conformance.".
MOVED = {
    "commands.rerun": "commands.only_failed",
    "commands.running": "commands.device_options",
    "evidence.bench.recorder": "evidence.recorder",
    "launch.admission": "launch.preflight_verdict",
    "launch.choice": "launch.find_interpreter",
    "launch.debugger": "debugger",
    "launch.supervisor": "runtime.supervisor",
    "matrix.complaints": "matrix.errors",
    "matrix.schema": "generate",
    "render.bench.plot": "render.site.plot",
    "render.bench.site": "render.site.benchmark",
    "render.bench.words": "render.bench.labels",
    "runtime.digest": "protocol.digest",
    "runtime.events": "protocol.events",
    "runtime.faults": "protocol.faults",
    "runtime.lifeline": "runtime.parent_death",
    "runtime.members": "protocol.members",
    "runtime.plan": "protocol.plan",
    "runtime.results": "protocol.results",
    "runtime.selection": "protocol.selection",
    "runtime.shares": "runtime.device_partition",
    "runtime.toolbox": "runtime.fallback_pytest",
    "runtime.trials": "runtime.selftest_plugin",
    "runtime.worker": "runtime.rank_process",
    "runtime.workers": "runtime.parallel_plugin",
    "suite.attention_mask.comparison": "suite.attention_oracles",
    "suite.attention_mask.leaks": "suite.attention_oracles",
    "suite.attention_mask.pairwise": "suite.pairwise",
    "suite.attention_mask.problems": "suite.attention_problems",
    "suite.attention_mask.reference": "suite.attention_oracles",
    "suite.attention_mask.trials": "suite.attention_calls",
    "suite.attention_mask.visibility": "suite.attention_problems",
    "suite.collective.network": "suite.exact_network",
    "suite.device.layouts": "suite.device.operators",
    "suite.device.masks": "suite.visible_devices",
    "suite.frameworks.stores": "suite.frameworks.weights",
    "suite.numerics.decoding": "suite.numerics.inference",
    "suite.numerics.loops": "suite.numerics.training",
    "suite.numerics.scoring": "suite.numerics.inference",
    "suite.numerics.trainer": "suite.numerics.training",
    "suite.numerics.vocabulary": "suite.numerics.inference",
    "suite.offload.cases": "suite.offload.subjects",
    "suite.offload.continuation": "suite.offload_oracles",
    "suite.offload.heap": "suite.memory",
    "suite.offload.master": "suite.master_adam",
    "suite.offload.moves": "suite.offloading",
    "suite.offload.oracles": "suite.offload_oracles",
    "suite.offload.storages": "suite.storage_resize",
    "suite.offload.subject": "suite.offload_oracles",
    "suite.offload.transfers": "suite.offloading",
    "suite.offload.workloads": "suite.workloads",
    "suite.presence": "suite.requirements",
    "suite.roll.layer": "suite.roll.test_device_layer",
    "suite.twinkle.layer": "suite.twinkle.test_device_layer",
    "suite.weight_sync.awkward": "suite.edge_case_tensors",
    "suite.weight_sync.buckets": "suite.buckets",
    "suite.weight_sync.disk": "suite.weight_sync.test_disk",
    "suite.weight_sync.expert_oracle": "suite.expert_reference",
    "suite.weight_sync.lora_oracle": "suite.lora_reference",
    "suite.weight_sync.mailbox": "suite.side_group",
    "suite.weight_sync.masked_receiver": "suite.weight_sync.ipc",
    "suite.weight_sync.pacing": "suite.buckets",
    "suite.weight_sync.policies": "suite.model_versions",
    "suite.weight_sync.replica": "suite.weight_sync.test_asynchronous",
    "suite.weight_sync.shard_layouts": "suite.weight_sync.shards",
    "suite.weight_sync.side_group": "suite.side_group",
    "suite.weight_sync.state": "suite.buckets",
    "suite.weight_sync.transfer": "suite.side_group",
}


class MovedModules:
    """An import hook that gives today's module for a released path."""

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        package, _, rest = name.partition(".")
        if package != "conformance" or rest not in MOVED:
            return None
        return ModuleSpec(name, self)  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        new = MOVED[module.__name__.partition(".")[2]]
        sys.modules[module.__name__] = importlib.import_module(f"conformance.{new}")
