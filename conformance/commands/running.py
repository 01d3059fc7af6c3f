"""The options of the commands that use the devices and write evidence."""

from __future__ import annotations

import argparse
import math
from pathlib import Path

from conformance.commands import placement

LOCAL_REPORTS = Path("reports/local")


def add_options(parser: argparse.ArgumentParser, *, each: str) -> None:
    """`each` is what a time-out applies to."""
    add = parser.add_argument
    placement.add_devices_option(parser)
    add("--out", type=Path, default=LOCAL_REPORTS, metavar="DIR", help="default: %(default)s")
    add("--timeout", type=_seconds, metavar="SECONDS", help=f"for each {each}; 300 on hardware")
    add("--require-hardware", action="store_true", help="exit 3 if the hardware is absent")


def _seconds(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = math.nan
    if not 0 < seconds <= 86_400:
        raise argparse.ArgumentTypeError(f"found {text!r}, required seconds above 0, up to a day")
    return seconds
