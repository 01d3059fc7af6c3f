"""conformance list"""

from __future__ import annotations

import argparse
import json

from conformance.errors import ExitCode
from conformance.evidence.mustpass import current_list
from conformance.features import FEATURES
from conformance.launch.interpreter import interpreters_to_try
from conformance.launch.presence import find_hardware
from conformance.matrix import Matrix


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON")


def execute(options: argparse.Namespace, matrix: Matrix) -> ExitCode:
    suite = current_list()
    features = {
        feature: {"checks": len(checks), "must": sum(check.level == "must" for check in checks)}
        for feature in FEATURES
        if (checks := suite.checks([feature]))
    }
    detections = {
        name: find_hardware(matrix, name, interpreters_to_try(platform))
        for name, platform in matrix.platforms.items()
    }
    if options.json:
        platforms = {
            name: {
                **platform.model_dump(include={"name", "device", "backend", "role"}),
                "hardware": detections[name].hardware,
                "missing": detections[name].missing,
                "features": [each for each in features if each not in platform.not_applicable],
            }
            for name, platform in matrix.platforms.items()
        }
        listing = {"suite": suite.version, "platforms": platforms, "features": features}
        print(json.dumps(listing, indent=2))
        return ExitCode.OK

    # Imported late: every nox call lists the matrix as JSON, and should not wait for rich.
    from conformance.render.terminal import print_grid

    print_grid(
        ["platform", "name", "device", "backend", "hardware"],
        [
            [
                name,
                platform.name,
                platform.device,
                platform.backend or "",
                detections[name].hardware,
            ]
            for name, platform in matrix.platforms.items()
        ],
    )
    print()
    print_grid(
        ["feature", "checks", "must"],
        [[name, str(each["checks"]), str(each["must"])] for name, each in features.items()],
    )
    return ExitCode.OK
