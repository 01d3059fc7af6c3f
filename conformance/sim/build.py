"""Compiles the native part once, into a cache that processes share."""

import fcntl
import hashlib
import os
import platform
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

SOURCES = Path(__file__).with_name("csrc")
TORCH_SERIES = "2.13."
_FLAGS = ("-std=c++20", "-O1", "-shared", "-fPIC", "-w")
_LIBRARIES = ("-lc10", "-ltorch_cpu")


def unavailable(reason: str) -> ModuleNotFoundError:
    """The error that tells the harness to skip this platform, as for an absent vendor package."""
    return ModuleNotFoundError(reason, name="conformance.sim.torch_sim")


def cache_folder() -> Path:
    if chosen := os.environ.get("CONFORMANCE_CACHE"):
        return Path(chosen)
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "rl-conformance"


def library(torch_version: str, torch_folder: Path) -> Path:
    """The path of the shared library for this torch, built first if need be."""
    if not torch_version.startswith(TORCH_SERIES):
        raise unavailable(
            f"the simulated accelerator needs torch {TORCH_SERIES}x and found {torch_version}: "
            "run it in an environment with that torch"
        )
    if sys.platform != "linux":
        raise unavailable(f"the simulated accelerator needs Linux and found {sys.platform}")
    target = cache_folder() / f"sim-{_key(torch_version)}.so"
    if not target.exists():
        compiler = _compiler()
        target.parent.mkdir(parents=True, exist_ok=True)
        with target.with_suffix(".lock").open("w") as lock:
            # The kernel drops this lock when its holder dies, so a killed build blocks nobody.
            fcntl.flock(lock, fcntl.LOCK_EX)
            if not target.exists():
                _compile(compiler, torch_folder, target)
    return target


def _key(torch_version: str) -> str:
    stack = (torch_version, sys.version_info[:2], platform.machine(), _FLAGS, _LIBRARIES)
    digest = hashlib.sha256(repr(stack).encode())
    for source in sorted(SOURCES.iterdir()):
        digest.update(source.read_bytes())
    return digest.hexdigest()[:16]


def _compiler() -> list[str]:
    command = shlex.split(os.environ.get("CXX", "")) or ["c++"]
    if shutil.which(command[0]) is None:
        raise unavailable(
            f"the simulated accelerator needs a C++ compiler and {command[0]!r} was not found: "
            "install g++ or clang, or set CXX"
        )
    return command


def _compile(compiler: list[str], torch_folder: Path, target: Path) -> None:
    # Named by process, since a killed builder's compiler may still be writing its own.
    partial = target.with_suffix(f".{os.getpid()}.partial")
    paths = [f"-I{torch_folder / 'include'}", f"-L{torch_folder / 'lib'}", "-o", str(partial)]
    command = [*compiler, *_FLAGS, str(SOURCES / "runtime.cpp"), *paths, *_LIBRARIES]
    try:
        done = subprocess.run(command, capture_output=True, text=True, check=False)
        if done.returncode != 0:
            raise RuntimeError(
                f"building the simulated accelerator failed with exit status {done.returncode}: "
                f"{shlex.join(command)}\n{done.stderr[-4000:]}"
            )
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)
