"""Whether a stack's versions are within the ranges that a waiver or `require` gives."""

from __future__ import annotations

import functools
import re
from collections.abc import Mapping

from packaging.specifiers import SpecifierSet

# These are read from the stack itself, and are no distributions to look for.
NOT_PACKAGES = ("torch", "python", "driver", "toolkit", "library")


def unmet_requirements(ranges: Mapping[str, str], versions: Mapping[str, str]) -> str:
    """Say which versions are outside their ranges. The text is empty if none is."""
    if not ranges:
        return ""
    known = {_canonical(name): version for name, version in versions.items()}
    found = {name: known.get(_canonical(name), "") for name in ranges}
    return "; ".join(
        f"found {f'{name} {found[name]}' if found[name] else f'no {name}'}, required {allowed}"
        for name, allowed in ranges.items()
        if not _within(found[name], allowed)
    )


@functools.lru_cache(maxsize=1024)
def _canonical(name: str) -> str:
    return re.sub(r"[-_.]+", "-", name).lower()


@functools.lru_cache(maxsize=1024)
def _within(version: str, allowed: str) -> bool:
    # Only the leading numbers: vendors write 2.8.0a0+metax3.7 and 25.3.rc1.2.
    release = re.match(r"v?(\d+(\.\d+)*(\.post\d+)?)", version)
    return release is not None and SpecifierSet(allowed).contains(release[1])
