"""What a matrix says of a command's metrics, and the baselines that it names."""

from __future__ import annotations

import math
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, ValidationError, WithJsonSchema, model_validator

from conformance.curves.band import SHORTEST_BASELINE
from conformance.curves.files import place, read_curves, read_logged
from conformance.curves.series import MOST_BASELINES, Wanted
from conformance.curves.steps import Reference, Unreadable, by_step, shared_steps
from conformance.matrix import values as v
from conformance.matrix.document import Document, mappings
from conformance.matrix.entry import Entry, key
from conformance.matrix.merging import without_empty_keys
from conformance.protocol.logged import read_number


def _baseline(value: object) -> object:
    """Say what is wrong once, and not for each member of the union."""
    if isinstance(value, list) and value and all(isinstance(x, Reference) for x in value):
        return value
    return v.curve(value)


Baseline = Annotated[
    list[float] | list[Reference],
    BeforeValidator(_baseline),
    WithJsonSchema({"type": ["string", "array"]}),
]


class Tracks(Entry):
    """The reference runs that a curve must stay near."""

    baseline: Baseline = key(
        "A list of numbers, or one or more files: numbers, CSV, logs or TensorBoard events.", ...
    )
    series: v.Words | None = key("The column or tag to read, with `*` as the only wildcard.")
    within: v.Distance | None = key(
        "The largest allowed difference at any step. Without it, smoothed curves are compared."
    )

    @property
    def references(self) -> list[Reference]:
        found = [each for each in self.baseline if isinstance(each, Reference)]
        return found or [Reference([x for x in self.baseline if not isinstance(x, Reference)])]


class Metric(Entry):
    """A number that a command logs at each step. It must appear, and be finite."""

    pattern: v.Capturing = key("A regular expression whose first group is the value.", ...)
    step: v.Capturing | None = key(
        "A regular expression whose first group is the step. The default finds `step:12`."
    )
    until: v.Count | None = key("The last step to judge. A run must reach it.")
    rises_by: v.Number | None = key(
        "How far the mean of the last quarter must exceed that of the first."
    )
    steady: bool = key("Whether a collapse or a late start fails `rises_by`.", True)
    starts_by: v.Count | None = key(
        "The step by which the rise must start. By default, a third of the way."
    )
    at_least: v.Number | None = key("A lower bound. By default, it applies to the end.")
    at_most: v.Number | None = key("An upper bound. By default, it applies to every value.")
    over: Literal["all", "end"] | None = key(
        "What the bounds apply to: `all` values, or the mean of the last quarter (`end`)."
    )
    tracks: Tracks | None = key("Compare the curve with those of reference runs.")

    @model_validator(mode="after")
    def _can_be_judged(self) -> Metric:
        if self.starts_by and not self.rises_steadily:
            raise ValueError("'starts_by' works only with a 'rises_by' above 0, and 'steady'")
        if self.starts_by and self.until and self.starts_by >= self.until:
            raise ValueError("required a 'starts_by' before 'until'")
        if not self.tracks:
            return self
        references = self.tracks.references
        counts = [len(each.values) for each in references]
        if stepped := [each.steps for each in references if each.steps]:
            counts.append(len(shared_steps(stepped, self.until)))
        is_constant = any(len(set(each.values)) == 1 for each in references)
        if self.tracks.within is None and (min(counts) < SHORTEST_BASELINE or is_constant):
            needed = f"{SHORTEST_BASELINE} values that vary"
            raise ValueError(f"a baseline needs {needed} to show its noise; or give 'within'")
        return self

    @property
    def rises_steadily(self) -> bool:
        return self.steady and self.rises_by is not None and self.rises_by > 0

    def wanted(self, name: str, series: str | None) -> Wanted:
        return Wanted(name=name, pattern=self.pattern, step=self.step, series=series)


def read_baselines(document: Document, entries: Any) -> None:
    """Replace each baseline's paths by their curves, so that a run records what it was held to."""
    for location, entry in mappings(entries, ("features",), ["*", "metrics", "*"]):
        tracks = entry.get("tracks")
        if not isinstance(tracks, dict) or not (sources := _sources(tracks.get("baseline"))):
            continue
        try:
            metric = Metric.model_validate(without_empty_keys({**entry, "tracks": None}))
        except ValidationError:
            # The matrix is about to be refused for that, and for nothing else.
            del entry["tracks"]
            continue
        series = tracks.get("series")
        wanted = metric.wanted(str(location[-1]), series if isinstance(series, str) else None)
        try:
            found = _read(sources, document.path.parent, wanted)
        except ValueError as error:
            raise document.error((*location, "tracks", "baseline"), str(error)) from None
        # Stored runs have the digest of a plain list.
        is_plain = len(found) == 1 and found[0].steps is None
        tracks["baseline"] = found[0].values if is_plain else found


def _sources(baseline: object) -> list[object]:
    """Return the paths and lists that a baseline names, unless it is itself a list of numbers."""
    if isinstance(baseline, list):
        has_numbers = any(isinstance(x, str) and read_number(x) is not None for x in baseline)
        return [] if has_numbers else baseline
    return [baseline] if isinstance(baseline, str) else []


def _read(sources: list[object], folder: Path, wanted: Wanted) -> list[Reference]:
    found: list[Reference] = []
    for source in sources:
        if not isinstance(source, str):
            found.append(Reference(v.curve(source)))
        else:
            try:
                found += _references(folder / source, wanted)
            except Unreadable as error:
                raise Unreadable(f"cannot read {source}: {error}") from None
        if max(len(sources), len(found)) > MOST_BASELINES:
            raise Unreadable(f"found more than {MOST_BASELINES} baselines")
    return found


def _references(path: Path, wanted: Wanted) -> list[Reference]:
    found = []
    for logged in read_curves(path, wanted):
        curve = read_logged(logged, needs_steps=False)
        for index, value in enumerate(curve.values):
            if not math.isfinite(value):
                raise Unreadable(f"{place(logged, index)} is {value}, required a finite number")
        if curve.steps:
            merged = by_step(curve.steps, curve.values)
            curve = Reference(list(merged.values()), list(merged))
        found.append(curve)
    return found
