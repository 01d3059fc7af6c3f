"""The end of every script: it starts the ranks, and gives the exit code.

The definitions are copied into the script. torch is imported in the ranks alone, after the fork.
"""

from __future__ import annotations

import faulthandler
import multiprocessing.connection
import signal
import sys
import tempfile
import time
import traceback
from typing import Any


class WrongAnswer(Exception):
    def __str__(self) -> str:
        return ": ".join(self.args)


def run_rank(set_up: Any, case: Any, rank: int, folder: str, parent: Any, seconds: int) -> None:
    faulthandler.enable()
    signal.alarm(seconds)  # Ends a rank whose parent has been killed.
    try:
        arguments = set_up(rank, folder)
        parent.send(None)
        case(rank, *arguments)
        parent.send(None)
    except BaseException as error:
        traceback.print_exc()
        kind = "wrong answer" if isinstance(error, WrongAnswer) else "exception"
        parent.send((kind, f"rank {rank}: {type(error).__name__}: {error}"))
    # Leaving would wake a rank that hangs.
    time.sleep(seconds)


def first_failure(pipes: list[Any], seconds: int) -> Any:
    """Take the next report of every rank."""
    waiting, deadline = list(pipes), time.monotonic() + seconds
    while waiting:
        ready: Any = multiprocessing.connection.wait(waiting, deadline - time.monotonic())
        if not ready:
            return "hang", f"rank {pipes.index(waiting[0])} did not finish within {seconds} s"
        try:
            if failure := ready[0].recv():
                return failure
        except EOFError:
            return "crash", f"rank {pipes.index(ready[0])} died"
        waiting.remove(ready[0])
    return None


def main(set_up: Any, case: Any, ranks: int, seconds: tuple[int, int], may_refuse: bool) -> int:
    set_up_seconds, case_seconds = seconds
    context, pipes, processes = multiprocessing.get_context("fork"), [], []
    with tempfile.TemporaryDirectory() as folder:
        try:
            for rank in range(ranks):
                ours, theirs = context.Pipe(duplex=False)
                arguments = set_up, case, rank, folder, theirs, set_up_seconds + case_seconds + 10
                processes.append(context.Process(target=run_rank, args=arguments))
                processes[-1].start()
                theirs.close()
                pipes.append(ours)
            if failure := first_failure(pipes, set_up_seconds):
                print(f"CANNOT RUN: {failure[1]}", file=sys.stderr)
                return 3
            failure = first_failure(pipes, case_seconds)
        finally:
            for process in processes:
                process.kill()
                process.join(10)
    if may_refuse and failure and failure[0] == "exception":
        print(f"CANNOT RUN: the stack refuses the call, as it may: {failure[1]}", file=sys.stderr)
        return 3
    print("FAILED ({}): {}".format(*failure) if failure else "PASSED")
    return 1 if failure else 0
