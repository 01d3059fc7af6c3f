"""Runs of the feature `models` on the simulator."""

import re

import pytest

from conformance.suite.models.architectures import ARCHITECTURES

# flash-attn as a vendor ports it, with the simulator's stand-in for its kernels.
FLASH_ATTN = """
import functools
from conformance.sim.standins.flash_attn import *
from conformance.sim.standins.flash_attn import flash_attn_varlen_func as sound

@functools.wraps(sound)
def flash_attn_varlen_func(*args, **kwargs):
    {defect}
    return sound(*args, **kwargs)
"""
PADDING = """
from transformers.modeling_flash_attention_utils import _pad_input as pad_input
from transformers.modeling_flash_attention_utils import _unpad_input as unpad_input
"""
# transformers takes flash-attn only on a card that it knows.
ON_A_KNOWN_CARD = """
import transformers.utils.import_utils as packages
from unittest import mock
with mock.patch.object(packages, "is_torch_cuda_available", lambda: True):
    # It keeps its answer.
    packages.is_flash_attn_2_available()
"""


def with_flash_attn(lab, defect=""):
    files = {
        "flash_attn/__init__.py": FLASH_ATTN.format(defect=defect),
        "flash_attn/bert_padding.py": PADDING,
        "flash_attn-2.8.3.dist-info/METADATA": "Name: flash_attn\nVersion: 2.8.3\n",
        "flash_attn-2.8.3.dist-info/top_level.txt": "flash_attn\n",
    }
    for name, text in files.items():
        (lab.folder / name).parent.mkdir(exist_ok=True)
        (lab.folder / name).write_text(text)
    lab.simulated_vendor(source=ON_A_KNOWN_CARD)


def test_every_architecture_passes_with_flash_attention(lab):
    with_flash_attn(lab)
    outcomes = lab.outcomes("models", k="flash", code=0)
    assert {kind for kind, _ in outcomes.values()} == {"passed"}, outcomes
    assert len(outcomes) == len(ARCHITECTURES) + 4


def test_a_port_of_flash_attention_that_loses_the_causal_flag_fails(lab):
    with_flash_attn(lab, defect="kwargs['causal'] = False")
    outcomes = lab.outcomes("models", k="flash_attention and llama", code=1)
    ((kind, message),) = outcomes.values()
    assert kind.startswith("failed/wrong")
    assert "log-probabilities" in message


@pytest.mark.slow
def test_every_architecture_passes_on_the_simulator(lab):
    done = lab.run("run", "sim", "--feature=models", "--require-supported")
    assert done.returncode == 0, done.stdout + done.stderr
    cell = lab.row("sim")["features"]["models"]
    assert cell["status"] == "supported"
    assert cell["architectures"] == dict.fromkeys(ARCHITECTURES, "passed")
    assert {"qwen3_moe", "deepseek_v3", "qwen3_5", "qwen3_vl"} < cell["architectures"].keys()


def test_the_loop_names_the_step_and_the_call_of_a_rare_nan(lab):
    fault = "--fault=causal-gradient-is-sometimes-nan"
    done = lab.run("run", "sim", fault, "--feature=models", "-k", "endurance and eager")
    assert done.returncode == 1, done.stdout + done.stderr
    words = " ".join((done.stdout + done.stderr).split())
    assert re.search(r"not finite.* in SpoiledAttentionBackward \(at step \d+\)", words)


@pytest.mark.slow
def test_each_check_function_catches_a_fault(lab):
    done = lab.run("selftest", "--feature=models")
    assert done.returncode == 0, done.stdout + done.stderr
    assert re.search(r"\b([1-9]\d*) of \1 faults caught.* 0 function\(s\) caught none", done.stdout)
