"""Each repair of Triton's interpreter is needed, and gives what a compiled kernel gives."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from lab import CHECKOUT

KERNELS = Path(__file__).with_name("jobs") / "interpreted_kernels.py"
pytestmark = pytest.mark.usefixtures("releases")


def python(*arguments):
    env = {**os.environ, "PYTHONPATH": str(CHECKOUT), "OMP_NUM_THREADS": "1"}
    env.pop("TRITON_INTERPRET", None)
    return subprocess.run([sys.executable, *arguments], env=env, capture_output=True, text=True)


def outcomes(interpreter):
    done = python(KERNELS, interpreter)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def test_the_repaired_interpreter_gets_every_kernel_right():
    found = outcomes("repaired")
    assert found
    assert {name: text for name, text in found.items() if text != "right"} == {}


def test_the_stock_interpreter_gets_none_right():
    found = outcomes("stock")
    assert found
    assert [name for name, text in found.items() if text == "right"] == []


def test_the_repairs_refuse_a_triton_that_is_loaded_for_its_compiler():
    done = python("-c", "import triton, conformance.sim.interpreter.repairs")
    assert "set TRITON_INTERPRET=1" in done.stderr
