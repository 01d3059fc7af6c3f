"""The supervisor removes what killed processes have left in /dev/shm, and nothing else."""

import secrets
import subprocess
import sys
from multiprocessing.shared_memory import SharedMemory
from pathlib import Path

from conformance.runtime import supervisor

SHARED = Path("/dev/shm")
COMMAND = """
import multiprocessing, os, signal, sys, time
from multiprocessing.shared_memory import SharedMemory
block, lock = SharedMemory(create=True, size=64), multiprocessing.get_context("spawn").Lock()
result = open(sys.argv[1], "w")
print(block.name, "sem." + lock._semlock.name[1:], flush=True)
input()
time.sleep(1)
os.killpg(0, signal.SIGKILL)
"""


def test_only_the_transient_files_of_its_own_processes_are_removed():
    result = SHARED / f"result-{secrets.token_hex(4)}"
    command = [sys.executable, supervisor.__file__, sys.executable, "-c", COMMAND, result]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True) as process:
        ours = [SHARED / name for name in process.stdout.readline().split()]
        assert [path.exists() for path in ours] == [True, True]
        another_jobs = SharedMemory(create=True, size=64)
        process.communicate("\n")
    left = [path for path in (*ours, result, SHARED / another_jobs.name) if path.exists()]
    assert left == [result, SHARED / another_jobs.name]
    result.unlink()
    another_jobs.unlink()
