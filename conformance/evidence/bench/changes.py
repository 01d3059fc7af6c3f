"""What differs between two benchmarks of one platform. None of it is a regression."""

from __future__ import annotations

from dataclasses import dataclass

from conformance.evidence.bench.record import Bench, Figure
from conformance.evidence.changes import Facts, differing

# Two runs on an idle machine differ by more than the rounds of one run do.
NOTABLE_RATIO = 1.1


@dataclass(frozen=True)
class Pair:
    old: Figure | None
    new: Figure | None

    @property
    def figure(self) -> Figure:
        return next(each for each in (self.new, self.old) if each)

    @property
    def ratio(self) -> float | None:
        """The new time over the old."""
        if self.old and self.new and self.old.seconds and self.new.seconds:
            return self.new.median / self.old.median
        return None

    @property
    def change(self) -> str:
        if self.old and self.new and (ratio := self.ratio):
            if ratio >= NOTABLE_RATIO and self.new.quartiles[0] > self.old.quartiles[1]:
                return "slower"
            if ratio <= 1 / NOTABLE_RATIO and self.new.quartiles[1] < self.old.quartiles[0]:
                return "faster"
            return "similar"
        if self.new and self.new.outcome.is_failure:
            return "failed"
        if self.old and self.old.seconds:
            return "only-old"
        return "only-new" if self.new and self.new.seconds else "unmeasured"


def pairs(old: Bench, new: Bench) -> list[Pair]:
    """Times are compared only for the same work on as many ranks."""
    before, after = (
        {(x.kind, x.name, x.size, x.payload, x.ranks): x for x in bench.figures}
        for bench in (old, new)
    )
    return [Pair(before.get(key), after.get(key)) for key in {**before, **after}]


def differences(old: Bench, new: Bench) -> dict[str, tuple[str | None, str | None]]:
    """What else changed, and so may explain the times."""
    return differing(_facts(old), _facts(new))


def _facts(bench: Bench) -> Facts:
    assert bench.observed, "a benchmark without a stack is not sound"
    return {**bench.observed.facts, "method": bench.method[:12]}
