"""Arguments that several commands take: adding them, reading their values, and repeating them."""

from __future__ import annotations

import argparse
import math
from collections.abc import Callable, Mapping
from pathlib import Path

LOCAL_REPORTS = Path("reports/local")
MAX_SECONDS = 86_400


def add_devices_option(parser: argparse.ArgumentParser) -> None:
    about = "the devices to use, such as 0,1; on cpu, one rank for each number, four by default"
    parser.add_argument("--devices", type=_device_list, metavar="LIST", help=about)


def add_recording_options(parser: argparse.ArgumentParser, *, each: str) -> None:
    """Add the options of a command that writes a report. A time-out applies to `each`."""
    add = parser.add_argument
    add_devices_option(parser)
    about = "where run folders go; default: %(default)s"
    add("--out", type=Path, default=LOCAL_REPORTS, metavar="DIR", help=about)
    about = (
        f"the time allowed for each {each}; default: the entry's `timeout`, else 300 on hardware "
        "and 120 elsewhere"
    )
    add("--timeout", type=seconds, metavar="SECONDS", help=about)
    add("--require-hardware", action="store_true", help="exit with 3 if the hardware is absent")


def as_words(values: Mapping[str, object]) -> list[str]:
    """Return the command line of the flags that have a value. True is a flag that takes none."""
    words = []
    for flag, value in values.items():
        if value is True:
            words.append(flag)
        elif value:
            words += [flag, f"{value:g}" if isinstance(value, float) else str(value)]
    return words


def invalid(text: str, required: str) -> argparse.ArgumentTypeError:
    return argparse.ArgumentTypeError(f"found {text!r}, required {required}")


def number(text: str) -> float:
    """Read a number. Any other text gives NaN, which lies in no range."""
    try:
        return float(text)
    except ValueError:
        return math.nan


def seconds(text: str, longest: int = MAX_SECONDS) -> float:
    if not 0 < number(text) <= longest:
        raise invalid(text, f"seconds above 0, up to {longest:,}")
    return float(text)


def whole_number(required: str, least: int = 0, most: float = math.inf) -> Callable[[str], int]:
    """Return the type of an argument. `required` tells the user what it takes."""

    def read(text: str) -> int:
        if not (text.isascii() and text.isdecimal() and least <= int(text) <= most):
            raise invalid(text, required)
        return int(text)

    return read


def _device_list(text: str) -> list[int]:
    parts = [part.strip() for part in text.split(",")]
    if not all(part.isdecimal() for part in parts) or len(set(map(int, parts))) < len(parts):
        raise invalid(text, "distinct numbers, as 0,1")
    return sorted(map(int, parts))
