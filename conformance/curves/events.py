"""Reading curves from TensorBoard's event files, with TensorBoard's own reader."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path

from conformance.curves.series import Wanted, choose, reference
from conformance.curves.steps import Reference, Unreadable

NAME = "*tfevents*"
# Each record has a length and two checksums around it.
_FRAME_BYTES = 16


def event_files(folder: Path) -> list[Path]:
    """Return the files of the one run in a folder. Their names start with their time."""
    files = sorted(filter(Path.is_file, folder.rglob(NAME)))
    if (runs := len({file.parent for file in files})) != 1:
        raise Unreadable(f"found TensorBoard events of {runs} runs, required the folder of one")
    return files


def read_events(files: Sequence[Path], wanted: Wanted) -> list[Reference]:
    series: dict[str, tuple[list[int], list[float]]] = {}
    for file in files:
        for tag, step, value in _scalars(file):
            steps, values = series.setdefault(tag, ([], []))
            steps.append(step)
            values.append(value)
    return [reference(*series[tag]) for tag in choose(series, wanted)]


def _scalars(file: Path) -> Iterator[tuple[str, int, float]]:
    try:
        from tensorboard.backend.event_processing.event_file_loader import RawEventFileLoader
        from tensorboard.compat.proto.event_pb2 import Event
        from tensorboard.util.tensor_util import make_ndarray
    except ImportError:
        advice = "run `pip install tensorboard`, or export the curve as CSV"
        raise Unreadable(f"TensorBoard events need its package; {advice}") from None

    read = 0
    for record in RawEventFileLoader(str(file.absolute())).Load():
        read += len(record) + _FRAME_BYTES
        event = Event.FromString(record)
        for each in event.summary.value:
            if each.HasField("simple_value"):
                yield each.tag, event.step, _as_written(each.simple_value)
            elif each.HasField("tensor") and not each.tensor.tensor_shape.dim:
                value = make_ndarray(each.tensor)
                if value.dtype.kind in "fiu":
                    yield each.tag, event.step, float(str(value))
    # The reader stops at damage without a word, which would shorten the comparison.
    if read != file.stat().st_size:
        raise Unreadable(f"{file.name} is damaged or cut off after {read:,} bytes")


def _as_written(value: float) -> float:
    """Return 0.1 for the float32 that is nearest to it."""
    return float(f"{value:.7g}")
