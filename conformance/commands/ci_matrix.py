"""conformance ci-matrix"""

from __future__ import annotations

import argparse
import dataclasses
import json

from conformance.ci.github import set_outputs
from conformance.ci.jobs import plan_jobs, platform_names
from conformance.commands.arguments import whole_number
from conformance.errors import ExitCode
from conformance.matrix import Matrix


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    about = "the enabled platforms, such as npu,metax; default: all that have a `runner`"
    add("--enabled", metavar="LIST", help=about)
    add("--only", default="", metavar="LIST", help="plan only these of the enabled platforms")
    count = whole_number("a whole number from 1", 1)
    add("--shards", type=count, default=1, metavar="N", help="split each job into N shards")


def execute(options: argparse.Namespace, matrix: Matrix) -> ExitCode:
    if options.enabled is None:
        enabled = [name for name, platform in matrix.platforms.items() if platform.runner]
    else:
        enabled = platform_names(matrix, options.enabled)
    jobs = plan_jobs(matrix, enabled, platform_names(matrix, options.only), options.shards)
    names = list(dict.fromkeys(job.platform for job in jobs))
    # A job with no stack, shard or container has no such key.
    entries = [{key: x for key, x in dataclasses.asdict(job).items() if x} for job in jobs]
    strategy = json.dumps({"include": entries})
    print(strategy)
    set_outputs(
        matrix=strategy,
        platforms=",".join(names),
        complete=json.dumps(len(names) == len(enabled)),
    )
    return ExitCode.OK
