"""Runs the device in child processes, since importing it changes a process for good."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

INNER = Path(__file__).parent / "inner"
UNAVAILABLE = 77

LEAVES_WORK_BEHIND = f"""
import torch, torch.distributed as dist
try:
    import conformance.sim.torch_sim
except ModuleNotFoundError as reason:
    print(reason)
    raise SystemExit({UNAVAILABLE})
dist.init_process_group("simccl", store=dist.HashStore(), rank=0, world_size=1)
weight = torch.ones(4, device="sim", requires_grad=True)
(weight * 2).sum().backward()
event = torch.sim.current_stream().record_event()
download = weight.grad.to("cpu", non_blocking=True)
work = dist.all_reduce(torch.ones(4, device="sim"), async_op=True)
"""


def run_python(*arguments, profile="default"):
    environment = {
        **{name: value for name, value in os.environ.items() if not name.startswith("SIM_")},
        "SIM_PROFILE": profile,
        "OMP_NUM_THREADS": "1",
        "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1",
        "PYTHONPATH": str(INNER.parents[2]),
    }
    done = subprocess.run(
        [sys.executable, *arguments], env=environment, capture_output=True, text=True, timeout=300
    )
    if done.returncode == UNAVAILABLE:
        pytest.skip(done.stdout)
    return done


@pytest.mark.slow
@pytest.mark.parametrize("profile", ["default", "strict"])
def test_inner_cases_pass(profile, tmp_path):
    done = run_python(INNER / "sim_driver.py", tmp_path, profile=profile)
    assert done.returncode == 0, done.stdout + done.stderr


def test_a_process_with_pending_work_exits_cleanly():
    done = run_python("-c", LEAVES_WORK_BEHIND)
    assert done.returncode == 0, done.stderr


WAITS_FOR_PLANS = """
import time, torch, conformance.sim.torch_sim
waits = []
time.sleep = waits.append
for length, count in ((8, 2), (8, 2), (9, 4)):
    query = torch.ones(1, 1, length, 8, dtype=torch.bfloat16, device="sim", requires_grad=True)
    torch.nn.functional.scaled_dot_product_attention(query, query, query).sum().backward()
    assert waits == [0.5] * count, waits
"""


@pytest.mark.slow
def test_each_pass_of_a_new_shape_waits_for_its_plan():
    done = run_python("-c", WAITS_FOR_PLANS, profile="planned-shapes")
    assert done.returncode == 0, done.stderr
