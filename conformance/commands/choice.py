"""The options of `conformance run` that choose checks, and the request that they make."""

from __future__ import annotations

import argparse
import dataclasses
import re
import typing
from pathlib import Path

from conformance.errors import UsageError
from conformance.evidence.mustpass import current_list
from conformance.launch.planning import Request
from conformance.launch.shards import split
from conformance.matrix import Matrix
from conformance.protocol.checks import CheckId
from conformance.protocol.plan import Tier
from conformance.protocol.selection import Predicate, selector
from conformance.protocol.tiers import left_out

MOST_SHARDS = 1000


def add_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--feature", action="append", metavar="NAME", help="repeatable; default: every feature")
    add("--tier", choices=typing.get_args(Tier), help="how much to run; default: standard")
    add("-k", dest="keyword", metavar="EXPR", help="only checks whose names match, as in pytest")
    add("--only-failed", type=Path, metavar="RUN", help="only the checks that failed in RUN")
    add("--resume", type=Path, metavar="RUN", help="only the checks that RUN did not get to")
    add("--shard", type=_shard, metavar="I/N", help="only part I of N that take equally long")


def typed_selector(keyword: str | None, checks: list[str] | None = None) -> Predicate:
    """`selector` for a -k expression as the user typed it, which may be blank or malformed."""
    try:
        return selector((keyword or "").strip(), checks)
    except (ValueError, RecursionError) as error:
        raise UsageError(str(error)) from None


def make_request(options: argparse.Namespace, matrix: Matrix, checks: list[str] | None) -> Request:
    suite = current_list()
    features = suite.features(options.feature, own=matrix.features)
    keyword = (options.keyword or "").strip() or None
    selected = typed_selector(keyword, checks)
    # Only the target can collect the checks of the matrix's own features.
    is_known = matrix.features.keys().isdisjoint(features)
    tier: Tier = options.tier or "standard"
    matching = {check.id for check in suite.checks(features) if selected(check.id)}
    if is_known and matching <= left_out(suite.checks(features), tier).keys():
        chosen = f"-k {keyword!r}" if keyword else "--only-failed"
        within = f" in the {tier} tier; add --tier full" if matching else ""
        raise UsageError(f"{chosen} matches no check of {', '.join(features)}{within}")
    return Request(
        features=features,
        tier=tier,
        keyword=keyword,
        checks=checks,
        devices=options.devices,
        ray_address=options.ray_address,
        nodes=options.nodes,
        timeout=options.timeout,
        workers=options.workers,
        shuffle=options.shuffle,
    )


def with_shard(request: Request, matrix: Matrix, shard: str) -> Request:
    """The part of a request that is one shard's."""
    index, count = map(int, shard.split("/"))
    listed = current_list().checks(request.features)
    selected, others = selector(request.keyword, request.checks), left_out(listed, request.tier)
    checks = [check.id for check in listed if selected(check.id) and check.id not in others]
    own = [name for name in request.features if name in matrix.features]
    if count > (most := len(checks) + len(own)):
        raise UsageError(f"--shard: found {count} shards, required at most {most}, one a check")
    share = split(checks, own, count)[index - 1]
    features = [name for name in request.features if name not in own or name in share]
    if request.checks is not None:
        # Of an own feature too, only the checks that were asked for.
        named = set(share)
        share = [key for key in request.checks if not named.isdisjoint([key, CheckId(key).feature])]
    return dataclasses.replace(request, features=features, only=share)


def with_remainder(request: Request, left: list[str]) -> Request:
    """The part of a request that earlier runs have left."""
    wanted = {CheckId(key).feature for key in left}
    features = [name for name in request.features if name in wanted]
    return dataclasses.replace(request, features=features, only=left)


def _shard(text: str) -> str:
    match = re.fullmatch(r"([0-9]{1,6})/([0-9]{1,6})", text)
    if not match or not 1 <= int(match[1]) <= int(match[2]) <= MOST_SHARDS:
        required = f"I/N, as 1/4, with I from 1 to N and N up to {MOST_SHARDS}"
        raise argparse.ArgumentTypeError(f"found {text!r}, required {required}")
    return f"{int(match[1])}/{int(match[2])}"
