"""Choosing among the named series of an export, and making a curve of one."""

from __future__ import annotations

import math
import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from conformance.curves.steps import Reference, Unreadable, by_step
from conformance.protocol.results import MOST_POINTS
from conformance.protocol.selection import matches_any

MOST_BASELINES = 20


@dataclass(frozen=True, kw_only=True)
class Wanted:
    """What a matrix says of the metric that is looked for in a file."""

    name: str
    pattern: str
    step: str | None = None
    series: str | None = None


def choose(names: Collection[str], wanted: Wanted) -> list[str]:
    """Return the series that `series` names, or else the only one that can be the metric."""
    if not names:
        raise Unreadable("found no series of numbers")
    if wanted.series:
        chosen = list(filter(matches_any([wanted.series]), names))
        if not 0 < len(chosen) <= MOST_BASELINES:
            required = f"1 to {MOST_BASELINES} that match {wanted.series!r}"
            raise Unreadable(f"found the series {_listed(names)}, required {required}")
        return chosen
    fitting = [name for name in names if _fits(name, wanted)]
    # A name with a slash is a logger's key, and so the export may be of another chart.
    if not fitting and len(names) == 1 and "/" not in "".join(names):
        return list(names)
    if len(fitting) != 1:
        found = f"found the series {_listed(fitting or names)}"
        raise Unreadable(f"{found}; name the one for {wanted.name} as `series`, or several with *")
    return fitting


def reference(steps: Sequence[int] | None, values: Sequence[float]) -> Reference:
    """Return a curve with one value for each step. The values may not be finite."""
    if not 0 < len(values) <= MOST_POINTS:
        raise Unreadable(f"found {len(values):,} values, required 1 to {MOST_POINTS:,}")
    if steps is None or not all(map(math.isfinite, values)):
        return Reference(list(values), None if steps is None else list(steps))
    curve = by_step(steps, values)
    if len(set(zip(steps, values, strict=True))) > 1.75 * len(curve):
        raise Unreadable("most steps have several values, as of several series; export only one")
    return Reference(list(curve.values()), list(curve))


def _fits(name: str, wanted: Wanted) -> bool:
    # W&B names a column "RUN - KEY".
    key = name.rpartition(" - ")[2].removesuffix("_step")
    lines = (f"{key}{between}0.5" for between in (":", ": ", "=", " ", "': ", '": '))
    is_named = key.rpartition("/")[2].lower() == wanted.name.lower()
    return is_named or any(re.search(wanted.pattern, line, re.IGNORECASE) for line in lines)


def _listed(names: Collection[str]) -> str:
    more = f" and {len(names) - 6} more" if len(names) > 6 else ""
    return ", ".join(f"{name!r:.100}" for name in list(names)[:6]) + more
