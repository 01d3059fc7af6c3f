"""Whole runs of the feature `models` on the simulator."""

import re

from conformance.suite.models.architectures import ARCHITECTURES


def test_every_architecture_passes_on_the_simulator(lab):
    done = lab.run("run", "sim", "--feature=models", "--require-supported")
    assert done.returncode == 0, done.stdout + done.stderr
    cell = lab.row("sim")["features"]["models"]
    assert cell["status"] == "supported"
    assert cell["architectures"] == dict.fromkeys(ARCHITECTURES, "passed")
    assert {"qwen3_moe", "deepseek_v3", "qwen3_5", "qwen3_vl"} < cell["architectures"].keys()


def test_each_check_function_catches_a_fault(lab):
    done = lab.run("selftest", "--feature=models")
    assert done.returncode == 0, done.stdout + done.stderr
    assert re.search(r"\b([1-9]\d*) of \1 faults caught.* 0 function\(s\) caught none", done.stdout)
