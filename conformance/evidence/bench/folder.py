"""A benchmark on disk: a run's folder with a bench.json, or that file alone."""

from __future__ import annotations

import json
import os
import shutil
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from conformance.errors import EnvironmentFault, UsageError
from conformance.evidence.audit import audit
from conformance.evidence.bench.record import FORMAT, Bench
from conformance.evidence.files import (
    BadRun,
    file_digest,
    read_file,
    read_json,
    refusing,
    write_atomically,
)
from conformance.evidence.folder import JUNIT, RECORD, Run, holds_a_benchmark, open_run, runs_under
from conformance.evidence.identity import identity_problem
from conformance.matrix import Matrix

BENCH = "bench.json"
# Other programs write a bench.json too.
TITLE = "rl-conformance benchmark"


@dataclass(frozen=True)
class Stored:
    """A benchmark's folder, and what is wrong with it."""

    folder: Path
    bench: Bench
    # None where the file stands alone.
    run: Run | None
    # What `publish` writes as bench.json.
    content: bytes
    # As in a run's audit: nothing of a damaged file is believed, and `verify` rejects for either.
    damage: list[str]
    objections: list[str]


@dataclass(frozen=True, kw_only=True)
class Benchmarks:
    """The sound benchmarks under some folders."""

    # The newest of each stack, by platform, newest first.
    by_platform: dict[str, list[Bench]]
    # Why files were left out, each with its path.
    problems: list[str]


def place_of(bench: Bench, out: Path) -> Path:
    return out / bench.platform / f"bench-{bench.id}"


def save_bench(bench: Bench, out: Path, run: Run | None = None) -> Path:
    """Write the benchmark's folder, with a copy of the run that it was derived from."""
    data = {"title": TITLE, **bench.model_dump(mode="json")}
    folder = place_of(bench, out)
    try:
        folder.mkdir(parents=True)
        write_atomically(folder / BENCH, _encode({**data, "digest": _digest(data)}))
        if run:
            shutil.copytree(run.folder, folder, dirs_exist_ok=True)
    except OSError as error:
        raise EnvironmentFault(f"cannot write to {folder}: {error.strerror}") from None
    return folder


def open_bench(matrix: Matrix, folder: Path) -> Stored:
    path = folder / BENCH
    with refusing(path):
        data = read_json(folder, BENCH, FORMAT)
        bench = Bench.model_validate(data)
        intact, content = data.get("digest") == _digest(data), _encode(data)
    changed = [] if intact else ["the file has changed since the benchmark (wrong digest)"]
    damage = [f"{path}: {problem}" for problem in (*changed, *_contradictions(matrix, bench))]
    objections = []
    if bench.state != "finished":
        objections.append(f"{path}: the benchmark is unfinished (its state is {bench.state})")
    if run := open_run(folder) if holds_a_benchmark(folder) else None:
        found = audit(matrix, run)
        damage += found.damage
        objections += [f"{folder / RECORD}: {each}" for each in found.objections]
        with refusing(folder / JUNIT):
            given = bench.model_dump(include={"role", "method", "output"})
            if not damage and bench.model_dump() != Bench.of(run, **given).model_dump():
                damage.append(f"{path}: it differs from the run beside it")
    elif bench.platform not in matrix.platforms:
        objections.append(f"{path}: the matrix has no platform {bench.platform}; pass --matrix")
    return Stored(folder, bench, run, content, damage, objections)


def find_benches(roots: Iterable[Path]) -> list[Path]:
    """By content, as runs are. Links to folders are not followed."""
    found = {}
    for root in roots:
        for name, _, files in os.walk(root.parent if root.name in (BENCH, RECORD, JUNIT) else root):
            folder, is_run = Path(name), RECORD in files or JUNIT in files
            if (BENCH in files and _may_be_ours(folder)) or (is_run and holds_a_benchmark(folder)):
                found[folder.resolve()] = folder
    return sorted(found.values())


def runs_beside_benches(path: Path) -> list[Path]:
    """As `runs_under`, where benchmarks alone will do."""
    try:
        return runs_under(path)
    except UsageError:
        if find_benches([path]):
            return []
        raise


def load_benchmarks(matrix: Matrix, roots: Iterable[Path]) -> Benchmarks:
    sound, problems = [], []
    for folder in find_benches(roots):
        try:
            stored = open_bench(matrix, folder)
        except BadRun as error:
            problems.append(str(error))
            continue
        problems += stored.damage
        if not (stored.damage or stored.objections):
            sound.append(stored.bench)
    by_platform: dict[str, list[Bench]] = {}
    for bench in sorted(sound, key=lambda each: (each.started, each.id), reverse=True):
        newer = by_platform.setdefault(bench.platform, [])
        if not any(each.ran_on(bench.observed) for each in newer):
            newer.append(bench)
    return Benchmarks(by_platform=by_platform, problems=problems)


def _contradictions(matrix: Matrix, bench: Bench) -> Iterator[str]:
    platform, observed = matrix.platforms.get(bench.platform), bench.observed
    if platform and platform.role != bench.role:
        yield f"found the role {bench.role}, required {platform.role}"
    if observed is None:
        if bench.state == "finished":
            yield "it names no stack"
        return
    if platform and (problem := identity_problem(matrix, bench.platform, observed)):
        yield problem
    most = max((figure.ranks for figure in bench.figures), default=0)
    if most > observed.device_count:
        yield f"found a figure of {most} ranks, on {observed.device_count} device(s)"


def _may_be_ours(folder: Path) -> bool:
    try:
        return TITLE.encode() in read_file(folder, BENCH)
    except BadRun:
        return True  # To be refused.


def _digest(data: dict[str, Any]) -> str:
    """Of the data and not the bytes, so that a change of line ends or layout does not matter."""
    rest = {key: value for key, value in data.items() if key != "digest"}
    return file_digest(json.dumps(rest, sort_keys=True).encode())


def _encode(data: dict[str, Any]) -> bytes:
    return json.dumps(data, indent=1).encode() + b"\n"
