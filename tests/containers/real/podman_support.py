"""Real podman, on images that .ci/containers made here. Nothing is ever pulled."""

import json
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

CHECKOUT = Path(__file__).parents[3]
BASE = os.environ.get("CONFORMANCE_TEST_BASE")
REFERENCE = "localhost/rl-conformance-reference"
# Beyond the sandboxes that CI runs in, podman's own defaults would do.
LIMITS = ["--ulimit=nofile=16384:16384", "--ulimit=nproc=16384:16384"]
SAMPLE = ["--feature", "collective", "-k", "test_all_reduce and world=2 and float32"]
ONE_CHECK = ["--feature", "collective", "-k", "test_all_reduce[world=2-op=SUM-dtype=int64]"]


def podman(*arguments, **options):
    return subprocess.run(
        ["podman", *map(str, arguments)], capture_output=True, text=True, **options
    )


def build(context, file, tag, **arguments):
    flags = [f"--build-arg={name}={value}" for name, value in arguments.items()]
    offline = ["--network=none", "--pull-never"]
    return podman("build", *offline, *LIMITS, *flags, "-f", context / file, "-t", tag, context)


def copy_checkout(folder, *, with_torch):
    """A build context whose docker/wheels is filled, as docs/containers.md has it."""
    for name in ("conformance", "docker", ".github"):
        shutil.copytree(CHECKOUT / name, folder / name)
    for name in ("matrix.yaml", "pyproject.toml", "README.md", ".dockerignore"):
        shutil.copy(CHECKOUT / name, folder)
    for wheel in Path(os.environ["CONFORMANCE_TEST_WHEELS"]).iterdir():
        if with_torch or not wheel.name.startswith("torch"):
            shutil.copy(wheel, folder / "docker" / "wheels")
    return folder


def command(out, *arguments):
    placement = ["--container", "--engine", "podman", "--no-pull", "--out", out]
    return [sys.executable, "-m", "conformance", "run", *map(str, [*arguments, *placement])]


def run(out, *arguments, **options):
    line = command(out, *arguments)
    return subprocess.run(
        line, cwd=CHECKOUT, capture_output=True, text=True, timeout=400, **options
    )


def record(out):
    (path,) = out.rglob("run.json")
    return json.loads(path.read_text())


def containers():
    ours = "--filter=label=rl-conformance"
    return podman("ps", "--all", "--quiet", ours, check=True).stdout.split()


def wait_until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, f"not so after {seconds} s"
        time.sleep(0.2)
