"""conformance bench"""

from __future__ import annotations

import argparse
import re
import sys
from pathlib import Path

from conformance.bench.points import SMALLEST, ladder
from conformance.commands import placement
from conformance.commands.arguments import add_recording_options, invalid
from conformance.commands.placement import NoHardware, Placement, open_session
from conformance.errors import EnvironmentFault, ExitCode
from conformance.evidence.bench.folder import save_bench
from conformance.evidence.bench.record import Bench
from conformance.evidence.files import file_digest
from conformance.evidence.folder import CHECK_LOG, JUNIT, Run
from conformance.evidence.record import Selection
from conformance.evidence.recorder import Recorder
from conformance.features import BENCH
from conformance.launch.planning import Request, make_plan
from conformance.launch.scratch import scratch_folder
from conformance.matrix import Matrix
from conformance.protocol.digest import PACKAGE, suite_digest
from conformance.protocol.jobs import BenchJob
from conformance.protocol.results import clip
from conformance.render.bench.text import bench_data, print_bench
from conformance.render.data import to_json
from conformance.render.progress import Progress

OUTPUT_LIMIT = 50_000
MAX_BYTES = 8 << 30


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("platform", metavar="PLATFORM", help="the platform to measure")
    placement.add_options(parser)
    add_recording_options(parser, each="figure")
    about = "the largest message, a power of two; default: 256M on hardware and 1M elsewhere"
    add("--max-size", type=_size, metavar="SIZE", help=about)
    add("--json", action="store_true", help="print the figures as JSON")


def execute(options: argparse.Namespace, matrix: Matrix) -> ExitCode:
    matrix = matrix.on_stack(options.platform, options.stack)
    place = Placement.from_options(options)
    place.check()
    # The run is copied into place once it has ended, so a skip or a kill leaves nothing there.
    with scratch_folder() as scratch:
        with Progress(options.platform) as progress:
            run = _record(options, matrix, place, scratch, progress)
        role = matrix.platform(options.platform).role
        bench = Bench.of(run, role=role, method=_method(), output=_output(run))
        if bench.reason:
            style = "red" if bench.state == "error" else None
            progress.say(f"{bench.state}: {bench.reason}", style)
        try:
            if bench.state != "skipped":
                progress.say(f"report in {save_bench(bench, options.out, run)}")
        finally:
            # The figures took accelerator time, and are shown even if they cannot be stored.
            if options.json:
                sys.stdout.write(to_json(bench_data(bench)))
            else:
                print_bench(bench)
    return _exit_code(bench, options.require_hardware)


def _record(
    options: argparse.Namespace, matrix: Matrix, place: Placement, out: Path, progress: Progress
) -> Run:
    name, devices = options.platform, place.devices
    selection = Selection(features=[BENCH], devices=devices, timeout=options.timeout)
    rerun = place.rerun_words(options.timeout)
    rerun += ["--max-size", f"{options.max_size >> 10}K"] if options.max_size else []
    recorder = Recorder(matrix, name, selection, out=out, rerun=rerun, stack=place.stack)
    try:
        session = open_session(matrix, name, place)
    except NoHardware as reason:
        return recorder.finish("skipped", str(reason))
    except EnvironmentFault as error:
        return recorder.finish("error", str(error))
    progress.say(f"using {session.launcher.description}")
    job = BenchJob(ladder(hardware=matrix.platform(name).is_hardware, largest=options.max_size))
    plan = make_plan(matrix, name, Request(devices=devices, timeout=options.timeout), job)
    return session.record(plan, recorder, progress)


def _method() -> str:
    sources = [path.read_bytes() for path in sorted((PACKAGE / "bench").glob("*.py"))]
    return file_digest(b"\0".join([suite_digest().encode(), *sources]))


def _output(run: Run) -> str:
    logs = [name for name in run.present() if name != JUNIT and not CHECK_LOG.fullmatch(name)]
    return clip(b"".join(map(run.read, logs)).decode(), OUTPUT_LIMIT)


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
    if not SMALLEST <= size <= MAX_BYTES or size.bit_count() > 1:
        raise invalid(text, "a power of two from 1K to 8G")
    return size
