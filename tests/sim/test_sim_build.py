"""The build cache, with a stand-in for the compiler."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from conformance.sim import build

WRITES_OUTPUT = 'while [ "$1" != -o ]; do shift; done; sleep 0.1; echo built > "$2"'


@pytest.fixture
def compiler(tmp_path, monkeypatch):
    def install(script):
        path = tmp_path / "cxx"
        path.write_text(f'#!/bin/sh\necho call >> "{tmp_path}/calls"\n{script}\n')
        path.chmod(0o755)

    monkeypatch.setenv("CONFORMANCE_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("CXX", str(tmp_path / "cxx"))
    return install


def library(version="2.13.0"):
    return build.library(version, Path("torch"))


@pytest.mark.parametrize(
    ("version", "reason"), [("2.13.0", r"needs a C\+\+ compiler"), ("2.5.1", "found 2.5.1")]
)
def test_what_cannot_be_built_reads_as_an_absent_package(compiler, version, reason):
    with pytest.raises(ModuleNotFoundError, match=reason) as caught:
        library(version)
    assert caught.value.name == "conformance.sim.torch_sim"


def test_simultaneous_imports_build_once_and_then_need_no_compiler(compiler, tmp_path):
    compiler(WRITES_OUTPUT)
    with ThreadPoolExecutor(4) as pool:
        (path,) = set(pool.map(library, ["2.13.0"] * 4))
    assert (tmp_path / "calls").read_text() == "call\n"
    assert library("2.13.1") != path
    (tmp_path / "cxx").unlink()
    assert library().read_text() == "built\n"


def test_a_killed_builder_blocks_nobody(compiler):
    compiler("kill -9 $PPID")
    code = "import pathlib, conformance.sim.build as b; b.library('2.13.0', pathlib.Path('torch'))"
    assert subprocess.run([sys.executable, "-c", code], cwd=build.SOURCES.parents[2]).returncode < 0
    compiler(WRITES_OUTPUT)
    assert library().read_text() == "built\n"


def test_a_failed_build_shows_the_compilers_message_and_caches_nothing(compiler, tmp_path):
    compiler(f"{WRITES_OUTPUT}; echo no such header >&2; exit 1")
    with pytest.raises(RuntimeError, match="no such header"):
        library()
    assert [path.suffix for path in (tmp_path / "cache").iterdir()] == [".lock"]
