"""Usage: sim_driver.py SCRATCH [pytest arguments]. Runs the cases in forked processes."""

import importlib
import multiprocessing
import os
import sys
from pathlib import Path

import pytest

# Slow imports, paid once for all children.
import torch._dynamo
import torch.distributed.fsdp
import torch.distributed.tensor

from conformance.sim import build

HERE = Path(__file__).parent
ALONE = ["sim_operators.py", "sim_memory.py", "sim_streams.py"]
TOGETHER = ["sim_collectives.py", "sim_training.py"]
WORLD = 4


def run(files, environment):
    os.environ.update(environment)
    importlib.import_module("conformance.sim.torch_sim")
    options = ["-q", "-p", "no:cacheprovider", "--tb=short", f"--confcutdir={HERE}", *sys.argv[2:]]
    sys.exit(pytest.main([*options, *(str(HERE / name) for name in files)]))


def run_masked():
    os.environ.update(SIM_DEVICE_COUNT="8", SIM_VISIBLE_DEVICES="7,2")
    run(["sim_mask.py"], {})


def main():
    try:
        build.library(torch.__version__, Path(torch.__file__).parent)
    except ModuleNotFoundError as reason:
        print(reason)
        return 77
    process = multiprocessing.get_context("fork").Process
    children = [process(target=run, args=(ALONE, {})), process(target=run_masked)]
    for rank in range(WORLD):
        environment = {"RANK": str(rank), "WORLD_SIZE": str(WORLD), "SCRATCH": sys.argv[1]}
        children.append(process(target=run, args=(TOGETHER, environment)))
    for child in children:
        child.start()
    for child in children:
        child.join()
    codes = [child.exitcode for child in children]
    print("exit codes:", codes)
    return int(any(codes))


if __name__ == "__main__":
    sys.exit(main())
