"""conformance publish"""

from __future__ import annotations

import argparse
import contextlib
import datetime
import sys
import tempfile
from pathlib import Path

from conformance.commands.verify import verify, verify_benches
from conformance.errors import ExitCode, UsageError
from conformance.evidence.audit import audit
from conformance.evidence.bench.folder import BENCH, Stored, open_bench, place_of
from conformance.evidence.consistency import attempted
from conformance.evidence.files import BadRun
from conformance.evidence.folder import PUBLISHED, Run, open_run
from conformance.evidence.redaction import Redactor
from conformance.evidence.run_redaction import LESS_REDACTED, for_publishing
from conformance.matrix import Matrix
from conformance.render.marks import one_line

# A passing run is well below this, and a repository keeps for ever what it is given.
LARGE_BYTES = 2 << 20
NOT_IGNORED = """\
# Evidence is committed whole, whatever the rules above this folder say.
!*/
!*.json
!*.log
!*.xml
"""


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("runs", nargs="+", type=Path, metavar="RUN", help="a run folder, or a folder of runs")
    about = "where the copies go; default: %(default)s"
    add("--out", type=Path, default=PUBLISHED, metavar="DIR", help=about)


def execute(options: argparse.Namespace, matrix: Matrix) -> ExitCode:
    runs, code = verify(matrix, options.runs)
    redact = Redactor.for_readers(matrix)
    copies = {run: for_publishing(run, redact) for run in runs}
    refusals = [
        f"{run.folder}: {why}"
        for run in runs
        if (why := _refusal(matrix, run, copies[run], options.out))
    ]
    benches, bench_code = verify_benches(matrix, options.runs)
    code = code or bench_code
    refusals += [
        f"{each.folder}: {why}"
        for each in benches
        if (why := _bench_refusal(matrix, each, options.out, redact))
    ]
    for refusal in refusals:
        print(one_line(f"REFUSED {refusal}"))
    if code is not ExitCode.OK or refusals:
        # All or nothing: the passing runs without the failing one would tell another story.
        print("nothing was published", file=sys.stderr)
        return code or ExitCode.FAILED
    parcels = [(_target(run, options.out), copies[run].contents()) for run in runs]
    for each in benches:
        files = {BENCH: each.content, **(each.run.contents() if each.run else {})}
        parcels.append((place_of(each.bench, options.out), files))
    for target, files in parcels:
        if target.exists():
            print(f"already published: {target}")
            continue
        _place(files, target)
        _keep_in_git(options.out)
        size = sum(map(len, files.values()))
        print(f"published {target} ({size / 1024:.0f} KiB)")
        if size > LARGE_BYTES:
            print(f"{target} is large; consider a release asset instead", file=sys.stderr)
    return ExitCode.OK


def _target(run: Run, out: Path) -> Path:
    # Not the name that the folder has now, which a download may have changed.
    return out / run.record.platform / run.record.id


def _refusal(matrix: Matrix, run: Run, copy: Run, out: Path) -> str | None:
    if not any(map(attempted, run.results.values())):
        return "no check ran, so there is no evidence to publish; remove it, or name the others"
    target = _target(run, out)
    try:
        if not target.exists() or any(_holds(matrix, open_run(target), x) for x in (copy, run)):
            return None
    except BadRun:
        pass
    return f"{target} holds something else, and a published run is never changed"


def _holds(matrix: Matrix, published: Run, run: Run) -> bool:
    """The record has the digest of every other file."""
    return (
        published.record.model_dump() == run.record.model_dump()
        and not audit(matrix, published).damage
    )


def _bench_refusal(matrix: Matrix, stored: Stored, out: Path, redact: Redactor) -> str | None:
    if _is_in_the_future(stored.bench.started):
        return f"it is dated {stored.bench.started:%Y-%m-%d}, in the future"
    target = place_of(stored.bench, out)
    redact.keep(stored.bench.observed.versions.values() if stored.bench.observed else ())
    # Its figures are sealed together with its text, so no redacted copy can be made.
    is_suspect = stored.bench.harness == LESS_REDACTED and not target.exists()
    if is_suspect and redact.document(text := stored.content.decode()) != text:
        return "it holds an address, a name or a secret of the lab; measure again with this release"
    with contextlib.suppress(BadRun):
        if not target.exists() or open_bench(matrix, target).content == stored.content:
            return None
    return f"{target} holds something else, and a published benchmark is never changed"


def _is_in_the_future(moment: datetime.datetime) -> bool:
    return moment > datetime.datetime.now(datetime.timezone.utc) + datetime.timedelta(1)


def _keep_in_git(out: Path) -> None:
    """Undo a repository's `*.log` or `logs` rule: one nearer to the files outranks it."""
    with contextlib.suppress(OSError), (out / ".gitignore").open("x", encoding="utf-8") as file:
        file.write(NOT_IGNORED)


def _place(files: dict[str, bytes], target: Path) -> None:
    """The folder appears whole, or not at all."""
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=target.parent, prefix=".") as scratch:
            staged = Path(scratch, target.name)
            for name, content in files.items():
                (staged / name).parent.mkdir(parents=True, exist_ok=True)
                (staged / name).write_bytes(content)
            staged.rename(target)
    except OSError as error:
        raise UsageError(f"cannot publish to {target}: {error.strerror}") from None
