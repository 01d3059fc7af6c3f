"""The generated checkpoints, and finding and reading the matrix's model."""

import dataclasses
import shutil
import socket

import huggingface_hub
import pytest
import torch
from safetensors.torch import load_file, save_file

from conformance.oracles.tolerances.rollout import GAP
from conformance.runtime.check import NotReady
from conformance.suite.rollout import gap
from conformance.suite.rollout.comparison import HOST, _parts
from conformance.suite.rollout.drivers.driver import Sample
from conformance.suite.rollout.prompts import prompt
from conformance.suite.rollout.trainer import score, trainer_of
from conformance.suite.shared import checkpoints
from conformance.suite.shared import generated_models as generated
from conformance.suite.shared.checkpoints import open_checkpoint

WIDTHS = [generated.HOST_WIDTH, pytest.param(generated.WIDTH, marks=pytest.mark.slow)]
BOUND = GAP[torch.bfloat16].k3_kl


def completions(checkpoint):
    """As many tokens as the smallest check of an update draws, by transformers in float32."""
    network = trainer_of(checkpoint, HOST, torch.float32)
    prompts = torch.tensor([prompt(checkpoint, 16, seed) for seed in range(8)])
    torch.manual_seed(0)
    rows = network.generate(prompts, do_sample=True, top_k=0, min_new_tokens=32, max_new_tokens=32)
    return network, [Sample(row[:16], row[16:], []) for row in rows.tolist()]


def k3(first, second):
    return gap.figures(first, second)[gap.K3_KL]


@pytest.mark.parametrize("width", WIDTHS)
@pytest.mark.parametrize("moe", [False, True])
def test_rounding_stays_far_within_the_bound_and_any_stale_tensor_far_beyond(tmp_path, moe, width):
    family = generated.Family(folder=tmp_path, moe=moe, width=width)
    network, samples = completions(family.version(1))
    exact = score(network, samples)
    assert (
        k3(score(trainer_of(family.version(1), HOST, torch.bfloat16), samples), exact) < BOUND / 4
    )

    stale = dict(_parts(trainer_of(family.version(0), HOST, torch.float32)))
    assert stale.keys() == load_file(family.version(0).folder / generated.WEIGHTS_FILE).keys()
    gaps = {}
    for name, part in _parts(network):
        kept = part.clone()
        part.copy_(stale[name])
        gaps[name] = k3(score(network, samples), exact)
        part.copy_(kept)
    least = min(gaps, key=gaps.get)
    assert gaps[least] > 20 * BOUND, least


def test_an_adapter_moves_the_answers_and_so_does_another(tmp_path):
    family = generated.Family(folder=tmp_path, moe=False, width=generated.HOST_WIDTH)
    base = family.version(0)
    network, samples = completions(family.adapter(base, 0).merged)
    for other in (base, family.adapter(base, 1).merged):
        theirs = score(trainer_of(other, HOST, torch.float32), samples)
        assert k3(theirs, score(network, samples)) > 50 * BOUND


def test_the_tokenizer_gives_any_text_back(tiny):
    checkpoint, text = open_checkpoint(str(tiny)), "12 apples, 苹果\n"
    assert len(checkpoint.tokenizer) == generated.VOCABULARY
    assert checkpoint.tokenizer.decode(checkpoint.encode(text)) == text


def drop_a_weight(folder):
    weights = load_file(folder / "model.safetensors")
    del weights["model.norm.weight"]
    save_file(weights, folder / "part")
    (folder / "part").replace(folder / "model.safetensors")


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (shutil.rmtree, "does not exist"),
        (lambda x: (x / "model.safetensors").unlink(), "is no checkpoint"),
        (lambda x: (x / "model.safetensors").write_text("version https"), "cannot read"),
        (lambda x: (x / "config.json").write_text('{"model_type": "new"}'), "cannot read"),
        (lambda x: [each.unlink() for each in x.glob("tokenizer*")], "tokenizer"),
        (drop_a_weight, r"lacks 1 weight\(s\), as model.norm.weight"),
    ],
)
def test_a_damaged_checkpoint_is_the_environments_fault(tiny, tmp_path, damage, message):
    damage(folder := shutil.copytree(tiny, tmp_path / "copy"))
    with pytest.raises(NotReady, match=message):
        open_checkpoint(str(folder))


def test_a_hub_that_never_answers_gets_advice(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        address = f"http://127.0.0.1:{silent.getsockname()[1]}/config.json"
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setattr(huggingface_hub, "hf_hub_url", lambda *_: address)
        monkeypatch.setattr(checkpoints, "HUB_SECONDS", 0.2)
        with pytest.raises(NotReady, match=r"(?s)cannot be downloaded.*give its folder.*Timeout"):
            open_checkpoint("lab/absent")


def test_a_model_that_is_too_large_is_refused_before_it_is_read(tiny, tmp_path):
    folder = shutil.copytree(tiny, tmp_path / "copy")
    with (folder / "model.safetensors").open("ab") as file:
        file.truncate(3 << 30)
    with pytest.raises(NotReady, match=r"is too large: it has 3.0 GiB of weights, and 2.0 fit"):
        open_checkpoint(str(folder), 2 << 30)


def test_tied_weights_that_are_stored_twice_stay_equal(tiny, tmp_path):
    weight = torch.randn(8, 8)
    save_file({"input": weight, "output": weight.clone()}, tmp_path / "model.safetensors")
    checkpoint = dataclasses.replace(open_checkpoint(str(tiny)), folder=tmp_path)
    moved = load_file(checkpoint.changed(tmp_path / "new", 0.1).folder / "model.safetensors")
    assert torch.equal(moved["input"], moved["output"])
    assert not torch.equal(moved["input"], weight)
