"""A rank that the entry's launcher started: it calls the pool, and then lives as any other does.

Nothing here imports torch before the pool has given the rank its variables and its log.
"""

from __future__ import annotations

import os
import pickle
import socket
from multiprocessing.connection import Connection
from pathlib import Path

from conformance.runtime.child import bootstrap

# Where torchrun, Open MPI, PMIx, MPICH and Intel MPI, MVAPICH, PALS and Slurm put a rank's number.
RANK_VARIABLES = (
    *("RANK", "OMPI_COMM_WORLD_RANK", "PMIX_RANK", "PMI_RANK"),
    *("MV2_COMM_WORLD_RANK", "PALS_RANKID", "SLURM_PROCID"),
)


def main(folder: Path) -> None:
    """Be the rank's parent, which alone can tell the pool how the rank ended."""
    if (pid := os.fork()) == 0:
        _serve(folder)
        return
    code = os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])
    draft = folder / f"exit-{pid}.draft"
    draft.write_text(str(code))
    draft.replace(exit_file(folder, pid))


def exit_file(folder: Path, pid: int) -> Path:
    return folder / f"exit-{pid}"


def socket_path(folder_descriptor: int) -> str:
    """The folder's own path may be longer than the 107 bytes that a socket's can have."""
    return f"/proc/self/fd/{folder_descriptor}/pool"


def _serve(folder: Path) -> None:
    number = next((os.environ[name] for name in RANK_VARIABLES if name in os.environ), None)
    with socket.socket(socket.AF_UNIX) as link:
        link.connect(socket_path(os.open(folder, os.O_RDONLY)))
        connection = Connection(os.dup(link.fileno()))
        connection.send((number, os.getpid()))
        _, (parent_pipe,), *_ = socket.recv_fds(link, 1, 1)
    log, variables, job = connection.recv()
    os.environ.update(variables)
    bootstrap(_run, connection, Connection(parent_pipe, writable=False), log, (job,))


def _run(connection: Connection, job: bytes) -> None:
    target, *arguments = pickle.loads(job)
    target(connection, *arguments)
