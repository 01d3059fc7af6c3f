"""The matrices in examples/grpo load, and their patterns find the rewards."""

import re

import pytest
from lab import CHECKOUT

from conformance.matrix import load_matrix

TRL = "step=2 loss=-1.8e-08 grad_norm=0.51 reward=0.25"
VERL = "(TaskRunner pid=7) step:2 - critic/rewards/mean:0.25 - critic/rewards/max:1.0"


@pytest.mark.parametrize(("file", "line"), [("matrix.yaml", TRL), ("verl.yaml", VERL)])
def test_an_example_reads_its_trainers_reward(file, line):
    (feature,) = load_matrix(CHECKOUT / "examples" / "grpo" / file).features.values()
    assert re.search(feature.metrics["reward"].pattern, line)[1] == "0.25"
