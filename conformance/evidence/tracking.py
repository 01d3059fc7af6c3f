"""Compares a run's curve with its baselines, step by step or smoothed."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from decimal import Decimal

from conformance.curves.band import SHORTEST_BASELINE, band_of
from conformance.curves.noise import mean, moving_means
from conformance.curves.shape import Miss
from conformance.curves.steps import COVERAGE, ByStep, by_step, numbered, shared_steps, span
from conformance.matrix.metrics import Tracks

# A step, the run's value there, and the lowest and the highest that is allowed.
BandRow = tuple[int, float, float, float]


@dataclass(frozen=True, kw_only=True)
class Comparison:
    """How a run relates to its baselines."""

    # The baselines' mean at each of their steps.
    steps: list[int]
    baseline: list[float]
    rule: str = ""
    band: list[BandRow] = field(default_factory=list)
    miss: Miss | None = None
    # Why it cannot pass, though nothing was found wrong.
    lack: str = ""


def steps_for(tracks: Tracks | None, count: int) -> list[int]:
    """Return the steps for a run whose log gives none."""
    stepped = [each.steps for each in tracks.references if each.steps] if tracks else []
    return numbered(count, stepped[0] if stepped else [])


def compare(
    tracks: Tracks, steps: Sequence[int], values: Sequence[float], until: int | None
) -> Comparison:
    run, references = by_step(steps, values), tracks.references
    first, within = references[0], tracks.within
    is_a_list = len(references) == 1 and not first.steps and within is not None
    if is_a_list and not until and len(first.values) == len(values) > len(run):
        # The list has a value for each line, such as one for each rank.
        return _single(tracks, list(steps), [[x] for x in first.values], dict(enumerate(values)))
    like = next((each.steps for each in references if each.steps), list(run))
    curves = []
    for each in references:
        # For single values, a list as long as the run is of the same steps, even after a resume.
        counted = numbered(len(each.values), like, may_start_late=within is not None)
        curves.append(dict(zip(each.steps or counted, each.values, strict=True)))
    shared = shared_steps([list(curve) for curve in curves], until)
    stored = [[curve[step] for curve in curves] for step in shared]
    if within is None:
        return _smoothed(shared, stored, run)
    return _single(tracks, shared, stored, {i: run[x] for i, x in enumerate(shared) if x in run})


def exact(value: float) -> Decimal:
    """Return the number as it was written, so that 0.3 is 0.1 above 0.2."""
    return Decimal(repr(value))


def _single(
    tracks: Tracks, steps: list[int], stored: list[list[float]], found: dict[int, float]
) -> Comparison:
    """Compare each value. Those that were `found` are given by their index in `steps`."""
    within, band, miss = exact(tracks.within or 0.0), [], None
    for index, value in found.items():
        step, least, most = steps[index], min(stored[index]), max(stored[index])
        low, high = exact(least) - within, exact(most) + within
        if len(stored[index]) > 1:
            band.append((step, value, float(low), float(high)))
        if not (miss or low <= exact(value) <= high):
            near = f"{least:g}" if least == most else f"{least:g} to {most:g}"
            required = f"required {near} within {tracks.within:g}"
            miss = Miss(f"the value at step {step} is {value:.6g}, {required}", step)
    return Comparison(
        steps=steps,
        baseline=list(map(mean, stored)),
        rule=f"each value is within {tracks.within:g} of the baseline, over its {span(steps)}",
        band=band,
        miss=miss,
        lack=_lack(steps, [x for i, x in enumerate(steps) if i not in found]),
    )


def _smoothed(steps: list[int], stored: list[list[float]], run: ByStep) -> Comparison:
    baseline = list(map(mean, stored))
    matched = {step: each for step, each in zip(steps, stored, strict=True) if step in run}
    if len(matched) < max(COVERAGE * len(steps), SHORTEST_BASELINE) or max(run) < steps[-1]:
        lack = _lack(steps, [step for step in steps if step not in run])
        lack = lack or f"the baseline has {span(steps)}, required {SHORTEST_BASELINE}"
        return Comparison(steps=steps, baseline=baseline, lack=lack)

    band, at = band_of(list(zip(*matched.values(), strict=True))), list(matched)
    means = moving_means([run[step] for step in at], band.width)
    rows = list(zip(at[band.width // 2 :], means, band.low, band.high, strict=False))
    miss = None
    for index, (step, value, low, high) in enumerate(rows):
        if not low <= value <= high:
            window = f"the mean of steps {at[index]} to {at[index + band.width - 1]}"
            found = f"left the baseline's band at step {step}: {window} is {value:.4g}"
            miss = Miss(f"{found}, required {low:.4g} to {high:.4g}", step)
            break
    rule = (
        f"the mean of each {band.width} values stays in a band from the noise of "
        f"{len(stored[0])} baseline(s), up to {band.shift} values early or late, over {span(at)}"
    )
    return Comparison(steps=steps, baseline=baseline, rule=rule, band=rows, miss=miss)


def _lack(steps: Sequence[int], missing: Sequence[int]) -> str:
    return f"the baseline has {span(steps)}; the run lacks {span(missing)}" if missing else ""
