"""What the pool's ranks are asked to do: watch a check, write a case's code, and run that code."""

from __future__ import annotations

import importlib
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any

import torch
import torch.distributed as dist

from conformance.reproduce import script_helpers
from conformance.reproduce.collectives.watch import watching_collectives
from conformance.reproduce.journal import Journal
from conformance.reproduce.operators.watch import watching_operators
from conformance.reproduce.script_main import WrongAnswer
from conformance.reproduce.source import Code, Source
from conformance.runtime.check import load
from conformance.runtime.rank import Rank

# The properties under which a rank says which result was wrong, and why a case has no code.
WRONG, INVALID = "wrong result", "invalid case"


def journal_of(folder: Path, index: int) -> Journal:
    return Journal(folder / f"journal-{index}")


def watch(rank: Rank, folder: Path, function: str, arguments: dict[str, Any]) -> None:
    """Run a check, and keep its calls to the device in this rank's journal."""
    check, journal = load(function), journal_of(folder, rank.index)
    watching: AbstractContextManager[Any]
    if function.startswith("conformance.suite.collective."):
        watching = watching_collectives(rank, journal)
    else:
        watching = watching_operators(rank, journal, check)
    with watching:
        check(rank, **arguments)


def write(rank: Rank, folder: Path) -> None:
    """Turn the file `case` into the file `code`.

    The host's answers are worked out here, since a process that has run a backward pass cannot
    fork a rank.
    """
    if rank.index == 0:
        case, judging = torch.load(folder / "case", weights_only=False)
        source = Source(rank, judging)
        try:
            case.write(source)
        except Exception as error:
            rank.record(INVALID, f"{type(error).__name__}: {error}")
        else:
            torch.save(source.code, folder / "code")


def run(rank: Rank, folder: Path) -> None:
    """Run the file `code`, as the script will."""
    code: Code = torch.load(folder / "code", weights_only=False)
    modules = {name: importlib.import_module(path) for name, path in code.modules.items()}
    names = {**vars(script_helpers), **modules, "dist": dist, "data": code.data}
    exec(code.text, names)
    was_deterministic = torch.are_deterministic_algorithms_enabled()
    try:
        names["case"](rank.index, rank.device, rank.store)
    except WrongAnswer as error:
        rank.record(f"{WRONG} {rank.index}", error.args[0])
        raise AssertionError(str(error)) from error
    except AssertionError as error:
        # A library's own assertion is no judgement of an answer.
        raise RuntimeError(str(error)) from error
    finally:
        torch.use_deterministic_algorithms(was_deterministic)
