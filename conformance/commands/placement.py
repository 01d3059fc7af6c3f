"""The options that say where the target side runs, shared by the commands that start it."""

from __future__ import annotations

import argparse

from conformance.launch.choice import find_launcher
from conformance.launch.detection import Detection
from conformance.launch.interpreter import Interpreter
from conformance.launch.target import Launcher
from conformance.matrix import Matrix

AUTO = "auto"


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--python",
        metavar="EXE",
        help=f"the interpreter that has torch, or '{AUTO}' to look for it (default: this one)",
    )


def check_options(options: argparse.Namespace) -> None:
    """Refuse a mistake even where the hardware is absent and nothing would be started."""
    if options.python not in (None, AUTO):
        Interpreter.named(options.python)


def rerun_options(options: argparse.Namespace) -> list[str]:
    return ["--python", options.python] if options.python else []


def choose_launcher(
    options: argparse.Namespace, matrix: Matrix, name: str, detection: Detection
) -> Launcher:
    if options.python == AUTO:
        return find_launcher(matrix, name, detection)
    return Interpreter.named(options.python) if options.python else Interpreter()
