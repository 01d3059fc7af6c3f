"""verl's merging of LoRA adapters for a weight sync."""

from __future__ import annotations

import torch

from conformance.oracles.assertions import assert_close, assert_equal
from conformance.oracles.tolerances.weight_sync import merged_by_peft
from conformance.runtime.check import check, need
from conformance.runtime.rank import Rank
from conformance.suite.frameworks import layers
from conformance.suite.frameworks.access import VERL
from conformance.suite.shared import lora_reference, offload_oracles
from conformance.suite.shared.model import Config, LanguageModel
from conformance.suite.shared.offload_oracles import state_of
from conformance.suite.verl.layer import ask

WIDTH = 8


@check(
    level="should",
    ranks=2,
    guards="verl's LoRA training with merged syncs",
    counterpart="weight-sync/test_merg*",
)
def test_merged_lora_leaves_the_base_untouched(rank: Rank) -> None:
    """verl collects W + sBA from a sharded bf16 model, whose own weights keep their every bit."""
    layers.require_picked(rank, ask())
    collect = VERL.get("verl.utils.fsdp_utils:collect_merged_lora_params")
    model = LanguageModel(Config(layers=1)).bfloat16()
    base = {name: weight.detach().clone() for name, weight in model.named_parameters()}
    factors = lora_reference.adapter(base, seed=0, width=WIDTH)
    _adapt(model, factors)
    mesh = need("torch.distributed.device_mesh:init_device_mesh")(rank.device.type, (2,))
    for module in (*model.to(rank.device).blocks, model):
        VERL.call("verl.utils.fsdp_utils:fully_shard", module, mesh=mesh)
    before = offload_oracles.snapshot(state_of(model), rank.device)

    collected = VERL.call(collect, model)

    offload_oracles.assert_restored(state_of(model), before, rank.device)
    assert_equal(sorted(collected), sorted(base), "names of the merged weights")
    magnitudes = lora_reference.deltas({name: factor.abs() for name, factor in factors.items()})
    for name, exact in lora_reference.merge(base, factors).items():
        bound = (
            merged_by_peft(exact, magnitudes[name], torch.bfloat16) if name in magnitudes else 0.0
        )
        assert_close(collected[name], exact, bound, f"merged {name}")


def _adapt(model: LanguageModel, factors: dict[str, torch.Tensor]) -> None:
    names = [name.removesuffix("/a") for name in factors if name.endswith("/a")]
    alpha = int(factors[f"{names[0]}/scale"]) * WIDTH
    config = need("peft:LoraConfig")(r=WIDTH, lora_alpha=alpha, target_modules=names)
    need("peft:inject_adapter_in_model")(config, model)
    for name in names:
        for letter in "ab":
            weight = model.get_parameter(f"{name}.lora_{letter.upper()}.default.weight")
            weight.data = factors[f"{name}/{letter}"].clone()
