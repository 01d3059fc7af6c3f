"""A second look for a platform whose host signals are missing: the stack has the last word."""

from __future__ import annotations

import dataclasses
import os
import subprocess
from pathlib import Path

from conformance.launch.detection import Detection, detect
from conformance.launch.interpreter import Interpreter
from conformance.launch.session import Session
from conformance.matrix import Matrix

# Takes milliseconds, where importing torch would make every skip take seconds.
_FINDS_ALL = (
    "import importlib.util, sys; sys.path[0] = '/dev/null'; "
    "sys.exit(not all(map(importlib.util.find_spec, sys.argv[1:])))"
)


def find_hardware(matrix: Matrix, name: str, interpreters: list[Interpreter]) -> Detection:
    """Detect by host signals, and failing that by a tensor that the vendor's package can make.

    A new model may have other nodes and another tool than the entry knows.
    """
    platform = matrix.platform(name)
    detection = detect(platform)
    if detection.hardware != "absent" or not platform.imports:
        return detection
    packages = [module.partition(".")[0] for module in platform.imports]
    # A set-up script may put the package on the path.
    scripted = any(Path(script).exists() for script in platform.setup)
    variables = {**platform.env, **os.environ}
    for interpreter in interpreters:
        asking = [interpreter.python, "-c", _FINDS_ALL, *packages]
        asked = subprocess.run(asking, stdin=subprocess.DEVNULL, capture_output=True, env=variables)
        if asked.returncode and not scripted:
            continue
        verdict = Session(matrix, name, detection, interpreter).examine()
        if verdict.observed and verdict.problem != "identity":
            advice = "The stack has devices that the entry's `host` does not describe: correct it."
            return dataclasses.replace(detection, hardware="present", advice=advice)
    return detection
