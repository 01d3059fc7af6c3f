"""conformance image"""

from __future__ import annotations

import argparse

from conformance.errors import EnvironmentFault, ExitCode, UsageError, unknown_name
from conformance.launch.container import no_image
from conformance.launch.recipe import choose_image, recipe_of, unknown_model
from conformance.matrix import Matrix


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("platform", metavar="PLATFORM", help="the platform's name")
    parser.add_argument("--model", help="a model under `other_images`; default: this host's")
    parser.add_argument("--stack", metavar="NAME", help="use only this one of the entry's `stacks`")


def execute(options: argparse.Namespace, matrix: Matrix) -> ExitCode:
    platform = matrix.platform(options.platform).on_stack(options.stack)
    models = recipe_of(platform).other_images
    if options.model and options.model not in models:
        raise UsageError(unknown_name("model", options.model, models))
    image = choose_image(platform, options.model)
    if image is None and unknown_model(platform):
        advice = "This command takes a model with --model."
        raise EnvironmentFault(f"{no_image(options.platform, platform)} {advice}")
    if image is None:
        raise UsageError(no_image(options.platform, platform))
    print(image)
    return ExitCode.OK
