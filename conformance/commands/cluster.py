"""The options of `conformance run` that name a Ray cluster."""

from __future__ import annotations

import argparse
import re

from conformance.errors import UsageError


def add_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--ray-address", type=_address, metavar="HOST:PORT", help="a Ray cluster that runs here")
    add("--nodes", type=_count, default=1, metavar="N", help="spread the ranks over N of its nodes")


def check_options(options: argparse.Namespace) -> None:
    if options.nodes > 1 and not options.ray_address:
        raise UsageError("--nodes needs --ray-address")
    if options.nodes > 1 and options.workers != 1:
        raise UsageError("--nodes cannot be combined with --workers")
    if options.ray_address and (options.container or options.image):
        raise UsageError("with --ray-address, run the command inside the container of a Ray node")


def rerun_options(options: argparse.Namespace) -> list[str]:
    """The address stays out of the evidence."""
    address = ["--ray-address", "HOST:PORT"] if options.ray_address else []
    return [*address, "--nodes", str(options.nodes)] if options.nodes > 1 else address


def _address(text: str) -> str:
    match = re.fullmatch(r"([\w.-]+|\[[0-9a-fA-F:.]+\]):(\d{1,5})", text, re.ASCII)
    if not match or not 0 < int(match[2]) < 1 << 16:
        raise argparse.ArgumentTypeError(f"found {text!r}, required HOST:PORT of Ray's head")
    return text


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"found {text!r}, required a number from 1")
    return int(text)
