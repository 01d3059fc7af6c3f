"""The options of the commands that use the devices, and the hardware that they lead to."""

from __future__ import annotations

import argparse
import math
import shutil
from pathlib import Path

from conformance.commands import placement
from conformance.launch.detection import Detection
from conformance.launch.interpreter import Interpreter, interpreters_to_try
from conformance.launch.masks import chosen_ids
from conformance.launch.presence import find_hardware
from conformance.matrix import Matrix

LOCAL_REPORTS = Path("reports/local")
LONGEST_SECONDS = 86_400


def add_options(parser: argparse.ArgumentParser, *, each: str) -> None:
    """`each` is what a time-out applies to."""
    add = parser.add_argument
    placement.add_devices_option(parser)
    add("--out", type=Path, default=LOCAL_REPORTS, metavar="DIR", help="default: %(default)s")
    add("--timeout", type=seconds, metavar="SECONDS", help=f"for each {each}; 300 on hardware")
    add("--require-hardware", action="store_true", help="exit 3 if the hardware is absent")


def rerun_options(options: argparse.Namespace) -> list[str]:
    """The options that a command needs to run again in the same place, on the same devices."""
    given = {
        "--matrix": options.matrix,
        "--devices": options.devices and ",".join(map(str, options.devices)),
        "--timeout": options.timeout and f"{options.timeout:g}",
    }
    pairs = [word for flag, value in given.items() if value for word in (flag, str(value))]
    return [*placement.rerun_options(options), *pairs]


def detect_for(options: argparse.Namespace, matrix: Matrix, name: str) -> Detection:
    """Look for the hardware where the options say to run, and refuse devices that are hidden."""
    platform = matrix.platform(name)
    stack = platform.stacks.get(options.stack or "")
    stack = None if placement.names_a_place(options) else stack
    if options.container or options.image or (stack and stack.container is not None):
        interpreters = []
    elif stack and stack.python:
        # On a host without the hardware, it need not exist.
        interpreters = [Interpreter.named(stack.python)] if shutil.which(stack.python) else []
    elif options.python == placement.AUTO:
        interpreters = interpreters_to_try(platform)
    else:
        interpreters = [Interpreter.named(options.python) if options.python else Interpreter()]
    detection = find_hardware(matrix, name, interpreters)
    if detection.hardware != "absent":
        chosen_ids(platform, options.devices)
    return detection


def seconds(text: str, longest: int = LONGEST_SECONDS) -> float:
    try:
        value = float(text)
    except ValueError:
        value = math.nan
    if not 0 < value <= longest:
        required = f"seconds above 0, up to {longest:,}"
        raise argparse.ArgumentTypeError(f"found {text!r}, required {required}")
    return value
