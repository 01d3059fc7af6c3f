"""The matrix's arguments for an engine, as settings of verl's trainer."""

from pathlib import Path

import pytest

from conformance.protocol.serving import Serving
from conformance.runtime.check import Unavailable
from conformance.suite.verl.recipe import Recipe

ROLLOUT = "actor_rollout_ref.rollout"


def additions(*arguments):
    serving = Serving(engine="vllm", arguments=list(arguments))
    stack = {"device": "cpu", "ranks": 1, "has_flash_attention": True, "compiles": True}
    return Recipe(folder=Path(), model=Path(), serving=serving, **stack).additions()


def test_long_arguments_become_settings():
    found = additions("--enforce-eager", "--block-size=64", "--seed", "-1")
    assert found[f"{ROLLOUT}.enforce_eager"] is True
    assert found[f"{ROLLOUT}.engine_kwargs.vllm.block_size"] == 64
    assert found[f"{ROLLOUT}.engine_kwargs.vllm.seed"] == -1


@pytest.mark.parametrize("arguments", [["-O0"], ["--enforce-eager", "-O0"]])
def test_a_short_argument_blames_no_hardware(arguments):
    with pytest.raises(Unavailable, match="not as -O0"):
        additions(*arguments)
