"""The options that say where the target side runs, shared by the commands that start it."""

from __future__ import annotations

import argparse
import os
import re

from conformance.errors import UsageError
from conformance.launch.container import ContainerLauncher
from conformance.launch.detection import Detection
from conformance.launch.engine import ENGINES
from conformance.launch.find_interpreter import find_launcher
from conformance.launch.interpreter import Interpreter
from conformance.launch.recipe import choose_image
from conformance.launch.target import Launcher
from conformance.matrix import Matrix
from conformance.matrix.values import IMAGE_PATTERN

AUTO = "auto"
# Lets a runner's owner say which image that machine has, without a change to the repository.
IMAGE_VARIABLE = "CONFORMANCE_IMAGE"


def add_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "--python",
        metavar="EXE",
        help=f"the interpreter that has torch, or '{AUTO}' to look for it and else take the "
        "vendor's container (default: this one); with --container, the one inside",
    )
    add("--stack", metavar="NAME", help="one of the entry's `stacks`")
    add("--container", action="store_true", help="run in the platform's container")
    add("--image", metavar="REF", help="the image, or a model in the matrix; implies --container")
    add("--engine", choices=ENGINES, help="default: the one that has the image")
    add("--no-pull", action="store_true", help="never pull an image")


def add_devices_option(parser: argparse.ArgumentParser) -> None:
    about = "the devices to use, as 0,1"
    parser.add_argument("--devices", type=_device_list, metavar="LIST", help=about)


def check_options(options: argparse.Namespace) -> None:
    """Refuse a mistake even where the hardware is absent and nothing would be started."""
    if _wants_container(options) or options.python == AUTO:
        return
    if options.engine and not options.stack:
        raise UsageError(f"--engine needs --container, --image or --python {AUTO}")
    if options.python is not None:
        Interpreter.named(options.python)


def names_a_place(options: argparse.Namespace) -> bool:
    """Say whether the user has chosen an interpreter or an image, which outranks a stack's."""
    return bool(options.image) or options.python not in (None, AUTO)


def on_each_stack(
    options: argparse.Namespace, matrix: Matrix, name: str
) -> list[tuple[argparse.Namespace, Matrix]]:
    """Each of the platform's stacks in turn, unless the user chose one or another place."""
    stacks: list[str | None] = [options.stack]
    if not (options.stack or names_a_place(options)):
        stacks = [*matrix.platform(name).stacks] or stacks
    return [
        (argparse.Namespace(**{**vars(options), "stack": each}), matrix.on_stack(name, each))
        for each in stacks
    ]


def rerun_options(options: argparse.Namespace) -> list[str]:
    given = {
        "--stack": options.stack,
        "--python": options.python,
        "--image": options.image,
        "--engine": options.engine,
    }
    pairs = [word for flag, value in given.items() if value for word in (flag, value)]
    return ["--container", *pairs] if options.container else pairs


def choose_launcher(
    options: argparse.Namespace, matrix: Matrix, name: str, detection: Detection
) -> Launcher:
    stack = matrix.platform(name).stacks.get(getattr(options, "stack", None) or "")
    if stack and not names_a_place(options):
        in_container = options.container or stack.container is not None
        changes = {"python": stack.python or options.python, "container": in_container}
        options = argparse.Namespace(**{**vars(options), **changes})
    if not _wants_container(options) and options.python != AUTO:
        return Interpreter.named(options.python) if options.python else Interpreter()

    # One machine's image cannot stand for each of several stacks.
    has_image = stack and stack.container and stack.container.image
    usual = None if has_image else os.environ.get(IMAGE_VARIABLE)
    image = choose_image(matrix.platform(name), options.image or usual)
    if image and not re.fullmatch(IMAGE_PATTERN, image):
        raise UsageError(f"found image {image!r}, required a reference or a model of {name}")
    container = ContainerLauncher(
        name=name,
        detection=detection,
        image=image,
        engine=options.engine,
        python=None if options.python == AUTO else options.python,
        # Tens of gigabytes are fetched only by `run`, and only for a platform that was named.
        may_pull=name in getattr(options, "platforms", ()) and not options.no_pull,
    )
    if _wants_container(options):
        return container
    return find_launcher(matrix, container, getattr(options, "devices", None))


def _device_list(text: str) -> list[int]:
    parts = [part.strip() for part in text.split(",")]
    if not all(part.isdecimal() for part in parts) or len(set(map(int, parts))) < len(parts):
        raise argparse.ArgumentTypeError(f"found {text!r}, required distinct numbers, as 0,1")
    return sorted(map(int, parts))


def _wants_container(options: argparse.Namespace) -> bool:
    return bool(options.container or options.image)
