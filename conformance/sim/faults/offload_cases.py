"""Patterns for the offload checks."""

from __future__ import annotations


def case(function: str, ending: str = "") -> str:
    return f"offload/{function}[*{ending}]"


def of_mechanism(function: str, mechanism: str, transfer: str = "pageable") -> str:
    return case(function, f"mechanism={mechanism}-transfer={transfer}")
