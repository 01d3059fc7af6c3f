"""The shipped GRPO example, on the simulator."""

import json
import os
import re

import pytest
import yaml
from lab import CHECKOUT

EXAMPLE = CHECKOUT / "examples" / "grpo"
whole = pytest.mark.skipif(
    os.environ.get("CONFORMANCE_TEST_GRPO") != "1",
    reason="takes 90 s of one core; set CONFORMANCE_TEST_GRPO=1",
)


def train(lab, *options):
    """Run the example's feature with more options. Return its cell and the reward's curve."""
    matrix = yaml.safe_load((EXAMPLE / "matrix.yaml").read_text())
    python, script = matrix["features"]["grpo"]["command"]
    matrix["features"]["grpo"]["command"] = [python, str(EXAMPLE / script), *options]
    (lab.folder / "matrix.yaml").write_text(json.dumps(matrix))
    lab.run("run", "sim", "--feature=grpo")
    log = (lab.only_run("sim") / "logs" / "grpo.log").read_text()
    assert lab.cases("sim")["grpo/command"] is None, log
    assert " on sim:0\n" in log
    curve = [float(each) for each in re.findall(r"(?m)^step=.* reward=(\S+)", log)]
    return lab.row("sim")["features"]["grpo"], curve


def test_two_steps_run_and_are_drawn_and_are_not_enough_to_pass(lab):
    cell, curve = train(lab, "--steps=2", "--tokens=2")
    assert len(curve) == 2
    assert cell["failures"] == ["grpo/metric:reward"]
    page = lab.run("table", "--format=html").stdout
    (figure,) = re.findall(r'(?s)<figure class="curve">.*?</figure>', page)
    assert "reward" in figure
    assert re.search(r'<path [^>]*d="M[-\d. ]+L[-\d. ]+"', figure)


@whole
def test_the_reward_rises(lab):
    cell, curve = train(lab)
    assert cell["status"] == "supported", curve


@whole
def test_the_reward_stays_flat_on_a_stack_that_cannot_learn(lab):
    lab.env["SIM_FAULT"] = "sampler-ignores-the-policy"
    cell, curve = train(lab)
    assert (cell["status"], cell["failures"]) == ("failed", ["grpo/metric:reward"]), curve
