"""One record for each operator, and a module for each kind of operator."""

from __future__ import annotations

import importlib
import pkgutil

from conformance.oracles.spec import OperatorSpec


def _gather() -> dict[str, OperatorSpec]:
    """Import the modules by name, so that a check's fingerprint does not cover every record."""
    by_name: dict[str, OperatorSpec] = {}
    for module in pkgutil.iter_modules(__path__):
        for spec in importlib.import_module(f"{__name__}.{module.name}").OPERATORS:
            if by_name.setdefault(spec.name, spec) is not spec:
                raise ValueError(f"{spec.name} has two records")
    return by_name


RECORDS = _gather()
