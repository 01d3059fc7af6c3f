"""Finding where the vendor's torch is, for `--python auto`."""

from __future__ import annotations

from conformance.launch.admission import examine
from conformance.launch.detection import Detection
from conformance.launch.interpreter import interpreters_to_try
from conformance.launch.target import Launcher
from conformance.matrix import Matrix


def find_launcher(matrix: Matrix, name: str, detection: Detection) -> Launcher:
    """The first interpreter whose preflight passes, else the one whose failure says most."""
    candidates = interpreters_to_try(matrix.platform(name))
    if len(candidates) == 1:
        return candidates[0]
    saw_devices = []
    for candidate in candidates:
        admission = examine(matrix, name, detection, candidate)
        if admission.state == "ready":
            return candidate
        if admission.observed:
            saw_devices.append(candidate)
    return [*saw_devices, *candidates][0]
