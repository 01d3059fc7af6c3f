"""conformance bench"""

from __future__ import annotations

import argparse
import dataclasses
import re
import sys
from typing import Any

from conformance.bench.points import SMALLEST, ladder
from conformance.commands import device_options, placement
from conformance.errors import EnvironmentFault, ExitCode
from conformance.evidence.bench.folder import save_bench
from conformance.evidence.bench.record import Bench
from conformance.evidence.bench.recorder import BenchRecorder
from conformance.launch.planning import Request, make_plan
from conformance.launch.preflight_verdict import admit
from conformance.launch.target import launch
from conformance.matrix import Matrix
from conformance.protocol.results import Result
from conformance.render.bench.text import bench_data, print_bench
from conformance.render.data import to_json
from conformance.render.progress import Progress

MOST_BYTES = 8 << 30


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("platform", metavar="PLATFORM")
    placement.add_options(parser)
    device_options.add_options(parser, each="figure")
    about = "a power of two; default: 256M on hardware, and 1M elsewhere"
    add("--max-size", type=_size, metavar="SIZE", help=about)
    add("--json", action="store_true", help="print the figures as JSON")


def execute(options: argparse.Namespace, matrix: Matrix) -> ExitCode:
    recorder = BenchRecorder(options.platform, matrix.platform(options.platform))
    placement.check_options(options)
    with Progress(options.platform) as progress:
        try:
            bench = recorder.finish(*_measure(options, matrix, recorder, progress))
        except EnvironmentFault as error:
            bench = recorder.finish("error", str(error))
        except KeyboardInterrupt:
            bench = recorder.finish("interrupted", "the benchmark was interrupted")
    if bench.reason:
        progress.say(f"{bench.state}: {bench.reason}", "red" if bench.state == "error" else None)
    try:
        if bench.state != "skipped":
            progress.say(f"report in {save_bench(bench, options.out)}")
    finally:
        # The figures took accelerator time, and are shown even if the disk is full.
        if options.json:
            sys.stdout.write(to_json(bench_data(bench)))
        else:
            print_bench(bench)
    return _exit_code(bench, options.require_hardware)


def _measure(
    options: argparse.Namespace, matrix: Matrix, recorder: BenchRecorder, progress: Progress
) -> tuple[str, str | None]:
    """Return the state in which the benchmark ended, and why."""
    name, devices = options.platform, options.devices
    platform = matrix.platform(name)
    detection = device_options.detect_for(options, matrix, name)
    if detection.hardware == "absent":
        return "skipped", detection.reason
    launcher = placement.choose_launcher(options, matrix, name, detection)
    progress.say(f"using {launcher.description}")
    plan = dataclasses.replace(
        make_plan(matrix, name, Request(devices=devices, timeout=options.timeout)),
        bench_sizes=ladder(hardware=platform.is_hardware, largest=options.max_size),
    )
    with launch(launcher, platform, plan, devices) as (command, stream):
        for event in stream:
            if event["kind"] != "preflight":
                _follow(event, recorder, progress)
                continue
            recorder.output.append(event["output"])
            image = command.image_digest
            admission = admit(matrix, name, detection, event, devices=devices, image_digest=image)
            if admission.state != "ready" or admission.observed is None:
                return admission.ending
            recorder.observed = admission.observed
            progress.found(admission.observed)
    return "finished", None


def _follow(event: dict[str, Any], recorder: BenchRecorder, progress: Progress) -> None:
    match event["kind"]:
        case "output" | "log":
            recorder.output.append(event["text"])
        case "planned":
            progress.expect(event["total"])
        case "started":
            progress.started(event["id"])
        case "figure":
            result = Result.from_dict(event["result"])
            figure = recorder.add(event["point"], result, event["seconds"])
            progress.ended(figure.title, Result(outcome=figure.outcome, message=figure.message))
        case "error":
            raise EnvironmentFault(event["message"])


def _exit_code(bench: Bench, require_hardware: bool) -> ExitCode:
    if bench.state == "interrupted":
        return ExitCode.INTERRUPTED
    if bench.failures:
        return ExitCode.FAILED
    if bench.state == "error" or (bench.state == "skipped" and require_hardware):
        return ExitCode.ENVIRONMENT
    return ExitCode.OK


def _size(text: str) -> int:
    match = re.fullmatch(r"([0-9]{1,10}) ?([KMG])(?:i?B)?", text, re.IGNORECASE)
    size = int(match[1]) << 10 * (1 + "KMG".index(match[2].upper())) if match else 0
    if not SMALLEST <= size <= MOST_BYTES or size.bit_count() > 1:
        raise argparse.ArgumentTypeError(f"found {text!r}, required a power of two from 1K to 8G")
    return size
