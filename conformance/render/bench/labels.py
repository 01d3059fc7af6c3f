"""A benchmark's figures as the tables and plots that every format shares."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from conformance.bench.points import Kind, size_words
from conformance.evidence.bench.record import Bench, Figure
from conformance.render import marks

LABELS = {
    "hardware": "",
    "reference": "Reference figures: they time the host's processor, and no accelerator.",
    "simulated": "Simulated figures: they time the simulator, and say nothing about any hardware.",
}
LEGEND = (
    "Each figure is the median over the rounds of the slowest rank's time; "
    "+/- is half the distance between the quartiles. None enters a verdict."
)
# The kind, the title, what the sizes are of, and whether times are shown rather than rates.
_VIEWS: list[tuple[Kind, str, str, bool]] = [
    ("collective", "Collective latency", "size", True),
    ("collective", "Collective bus bandwidth", "size", False),
    ("copy", "Host-device copies", "size", False),
    ("offload", "Offload round trip", "model", True),
    ("weight-sync", "Weight sync", "bucket", False),
]


@dataclass(frozen=True, kw_only=True)
class View:
    title: str
    axis: str
    shows_time: bool
    figures: list[Figure]

    @property
    def unit(self) -> str:
        return "ms" if self.shows_time else "GB/s"

    @property
    def names(self) -> list[str]:
        return list(dict.fromkeys(figure.name for figure in self.figures))

    @property
    def is_empty(self) -> bool:
        return not any(figure.seconds for figure in self.figures)

    def value(self, figure: Figure, seconds: float) -> float:
        return seconds * 1e3 if self.shows_time else figure.rate(seconds)

    def rows(self) -> list[tuple[str, list[tuple[str, str]]]]:
        """For each size and name: the median and its spread, or the outcome and nothing."""
        found = {(figure.size, figure.name): self._cell(figure) for figure in self.figures}
        return [
            (size_words(size), [found.get((size, name), ("", "")) for name in self.names])
            for size in sorted({figure.size for figure in self.figures})
        ]

    def remarks(self) -> list[str]:
        """Why figures are missing, each reason once."""
        by_reason: dict[str, list[Figure]] = {}
        for figure in self.figures:
            if not figure.seconds:
                reason = f"{marks.words(figure.outcome)}: {figure.message}"
                by_reason.setdefault(reason, []).append(figure)
        return [
            marks.quoted(why if len(found) == len(self.figures) else f"{_which(found)}: {why}")
            for why, found in by_reason.items()
        ]

    def _cell(self, figure: Figure) -> tuple[str, str]:
        if not figure.seconds:
            return marks.words(figure.outcome), ""
        return number(self.value(figure, figure.median)), f"{figure.spread:.0%}"


def views(bench: Bench) -> list[View]:
    found = []
    for kind, title, axis, shows_time in _VIEWS:
        if figures := [figure for figure in bench.figures if figure.kind == kind]:
            ranks = figures[0].ranks
            model = f" of {size_words(figures[0].payload)}" if kind == "weight-sync" else ""
            simulated = ", simulated" if bench.role == "simulated" else ""
            title = f"{title}{model}, {ranks} rank{'s' * (ranks > 1)}{simulated}"
            found.append(View(title=title, axis=axis, shows_time=shows_time, figures=figures))
    return found


def describe_bench(bench: Bench) -> str:
    figures = sum(bool(figure.seconds) for figure in bench.figures)
    return (
        f"a {bench.role} benchmark of {bench.platform} on {bench.started:%Y-%m-%d}; "
        f"{figures} figures, {len(bench.failures)} failed; it enters no verdict"
    )


def number(value: float) -> str:
    """Up to three digits that matter, and narrow enough for a phone."""
    if value < 0.01:
        return f"{value:.4f}" if value >= 0.0001 else "<.0001"
    return f"{value:.0f}" if value >= 999.5 else f"{value:.3g}"


def _which(figures: Iterable[Figure]) -> str:
    sizes: dict[str, list[str]] = {}
    for figure in figures:
        sizes.setdefault(figure.name, []).append(size_words(figure.size))
    return "; ".join(f"{name} at {', '.join(words)}" for name, words in sizes.items())
