"""Whose stack was observed. Seven vendors call their device `cuda`."""

from __future__ import annotations

import re

from conformance.evidence.record import Observed
from conformance.matrix import Matrix, Platform
from conformance.matrix.model import Mark

# Any number of vendors may stand behind these device types.
SHARED_DEVICE_TYPES = ("cpu", "cuda")


def lacks_identity(platform: Platform) -> bool:
    """Say whether nothing could show that a run was on this platform's hardware."""
    return platform.device in SHARED_DEVICE_TYPES and platform.identity is None


def identity_problem(matrix: Matrix, name: str, observed: Observed) -> str | None:
    """Return why the observed stack is not this platform's, if it is not."""
    platform = matrix.platform(name)
    for what, found, required in (
        ("device type", observed.device_type, platform.device),
        ("backend", observed.backend, platform.backend),
    ):
        if found != required:
            return f"found {what} {found!r}, required {required!r}"
    if platform.identity is None:
        return None

    family = matrix.lineage(name)[-1]
    rivals = [
        other
        for other, entry in matrix.known_platforms.items()
        if entry.device == platform.device
        and entry.identity != platform.identity
        and matrix.lineage(other)[-1] != family
        and not entry.layer
        and _claims(matrix, other, observed)
    ]
    seen = f"{', '.join(map(repr, observed.models))} with torch {observed.torch}"
    if not _claims(matrix, name, observed):
        whose = f"is {' or '.join(rivals)}, not" if rivals else "does not match the identity of"
        return f"{seen} {whose} {name}"
    if rivals:
        return (
            f"{seen} matches both {name} and {', '.join(rivals)}; "
            "list the more specific platform under the other's identity.unless"
        )
    return None


def _claims(matrix: Matrix, name: str, observed: Observed) -> bool:
    def marked(platform: Platform) -> bool:
        marks = platform.identity.marks if platform.identity else []
        return any(_holds(mark, observed) for mark in marks)

    known = matrix.known_platforms
    platform = known[name]
    outranked_by = platform.identity.unless if platform.identity else []
    return marked(platform) and not any(
        marked(known[other]) for other in outranked_by if other in known
    )


def _holds(mark: Mark, observed: Observed) -> bool:
    names = observed.device_names or [""]
    return (
        (not mark.device_name or all(re.search(mark.device_name, name) for name in names))
        and (not mark.torch or bool(re.search(mark.torch, observed.torch)))
        and (not mark.build or bool(observed.torch_build.get(mark.build)))
        and (not mark.package or mark.package in observed.versions)
    )
