"""The options of `conformance run`."""

from __future__ import annotations

import argparse
import functools
import re
import typing
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from conformance.commands import arguments, placement
from conformance.commands.arguments import invalid, whole_number
from conformance.errors import UsageError
from conformance.protocol.tiers import Tier

MAX_SHARDS = 1000


@dataclass(frozen=True, kw_only=True)
class RunOptions(placement.Placement):
    """What the user asked for. `--resume` and `--only-failed` add what an earlier run says."""

    platforms: list[str] = field(default_factory=list)
    feature: list[str] | None = None
    tier: Tier | None = None
    keyword: str | None = None
    only_failed: Path | None = None
    resume: Path | None = None
    shard: str | None = None
    ray_address: str | None = None
    nodes: int = 1
    out: Path = arguments.LOCAL_REPORTS
    timeout: float | None = None
    workers: int | Literal["auto"] = "auto"
    shuffle: int | None = None
    max_time: float | None = None
    require_hardware: bool = False
    require_run: bool = False
    require_supported: bool = False
    fault: str | None = None
    dry_run: bool = False
    # The ids of checks, which only an earlier run can give.
    checks: list[str] | None = None

    def check(self) -> None:
        super().check()
        if self.nodes > 1 and not self.ray_address:
            raise UsageError("--nodes needs --ray-address")
        if self.nodes > 1 and self.workers not in (1, "auto"):
            raise UsageError("--nodes cannot be combined with --workers")
        if self.ray_address and self.wants_container:
            raise UsageError(
                "with --ray-address, run the command inside the container of a Ray node"
            )


def add_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    about = "the platforms to check; default: all that are present"
    add("platforms", nargs="*", metavar="PLATFORM", help=about)
    add("--feature", action="append", metavar="NAME", help="run only this feature; repeatable")
    add("--tier", choices=typing.get_args(Tier), help="how much to run; default: standard")
    about = "run only the checks whose FEATURE/NAME matches, such as 'broadcast and not int8'"
    add("-k", dest="keyword", metavar="EXPR", help=about)
    add("--only-failed", type=Path, metavar="RUN", help="run only the checks that failed in RUN")
    add("--resume", type=Path, metavar="RUN", help="run only the checks that RUN did not get to")
    about = "run only part I of N, counted from 1; N is at most 1,000"
    add("--shard", type=_shard, metavar="I/N", help=about)
    placement.add_options(parser)
    about = "use this Ray cluster, of which this machine must be a node"
    add("--ray-address", type=_address, metavar="HOST:PORT", help=about)
    count = whole_number("a number from 1", 1)
    about = "spread the ranks over N nodes of that cluster"
    add("--nodes", type=count, default=1, metavar="N", help=about)
    arguments.add_recording_options(parser, each="check")
    about = "run at most N checks at once, from 1 to 64; default: auto"
    add("--workers", type=_workers, default="auto", metavar="N", help=about)
    add("--shuffle", type=int, metavar="SEED", help="run the checks in another order")
    max_time = functools.partial(arguments.seconds, longest=30 * arguments.MAX_SECONDS)
    about = "end within this time, at most 30 days, and report the rest as not run"
    add("--max-time", type=max_time, metavar="SECONDS", help=about)
    about = "exit with 3 if a selected check did not run; without -k, expected skips are allowed"
    add("--require-run", action="store_true", help=about)
    about = (
        "exit with 1 unless each selected cell that applies is supported; without --feature, "
        "hardware must also be Supported, and absent optional frameworks do not count"
    )
    add("--require-supported", action="store_true", help=about)
    about = "turn on a fault of the simulator; without --feature or -k, run the checks aimed at it"
    add("--fault", metavar="NAME", help=about)
    add("--dry-run", action="store_true", help="only print the command and an estimate of the time")


def _shard(text: str) -> str:
    match = re.fullmatch(r"([0-9]{1,6})/([0-9]{1,6})", text)
    if not match or not 1 <= int(match[1]) <= int(match[2]) <= MAX_SHARDS:
        raise invalid(text, f"I/N, as 1/4, with I from 1 to N and N up to {MAX_SHARDS}")
    return f"{int(match[1])}/{int(match[2])}"


def _address(text: str) -> str:
    match = re.fullmatch(r"([\w.-]+|\[[0-9a-fA-F:.]+\]):(\d{1,5})", text, re.ASCII)
    if not match or not 0 < int(match[2]) < 1 << 16:
        raise invalid(text, "HOST:PORT of Ray's head")
    return text


def _workers(text: str) -> int | str:
    return text if text == "auto" else whole_number("auto or a number from 1 to 64", 1, 64)(text)
