"""Where the target side runs, and the one way in which a command opens a session there."""

from __future__ import annotations

import argparse
import dataclasses
import os
import re
import shutil
from pathlib import Path
from typing import TypeVar

from conformance.commands.arguments import as_words
from conformance.errors import EnvironmentFault, UsageError
from conformance.launch.container import ContainerLauncher
from conformance.launch.detection import Detection
from conformance.launch.engine import ENGINES
from conformance.launch.find_interpreter import find_launcher
from conformance.launch.interpreter import Interpreter, interpreters_to_try
from conformance.launch.masks import chosen_ids
from conformance.launch.presence import find_hardware
from conformance.launch.recipe import choose_image
from conformance.launch.session import Session
from conformance.launch.target import Launcher
from conformance.matrix import Matrix, Platform
from conformance.matrix.values import IMAGE_PATTERN

P = TypeVar("P", bound="Placement")

AUTO = "auto"
# Lets a runner's owner say which image that machine has, without a change to the repository.
IMAGE_VARIABLE = "CONFORMANCE_IMAGE"


def add_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "--python",
        metavar="EXE",
        help="the interpreter that has torch, inside the container if one is used; "
        f"`{AUTO}` looks for one, or else uses the vendor's container; default: the current one",
    )
    add("--stack", metavar="NAME", help="use only this one of the entry's `stacks`")
    add("--container", action="store_true", help="run in the platform's container")
    about = "run in this image, or in that of a model under `other_images`"
    add("--image", metavar="REF", help=about)
    about = "the container engine; default: the one that has the image"
    add("--engine", choices=ENGINES, help=about)
    add("--no-pull", action="store_true", help="never pull an image")


@dataclasses.dataclass(frozen=True, kw_only=True)
class Placement:
    """The options that say where the target runs. Each field has the name of its flag."""

    matrix: Path | None = None
    stack: str | None = None
    python: str | None = None
    container: bool = False
    image: str | None = None
    engine: str | None = None
    no_pull: bool = False
    devices: list[int] | None = None

    @classmethod
    def from_options(cls: type[P], options: argparse.Namespace) -> P:
        """Make the record. A field for which the command has no flag keeps its default."""
        names = {each.name for each in dataclasses.fields(cls)}
        return cls(**{name: value for name, value in vars(options).items() if name in names})

    @property
    def wants_container(self) -> bool:
        return bool(self.container or self.image)

    @property
    def names_a_place(self) -> bool:
        """Say whether the user has chosen an interpreter or an image, which outranks a stack's."""
        return bool(self.image) or self.python not in (None, AUTO)

    def check(self) -> None:
        """Refuse a mistake even where the hardware is absent and nothing would be started."""
        if self.wants_container or self.python == AUTO:
            return
        if self.engine and not self.stack:
            raise UsageError(f"--engine needs --container, --image or --python {AUTO}")
        Interpreter.named(self.python)

    def on_each_stack(self: P, platform: Platform) -> list[P]:
        """Return a copy for each stack, unless the user chose one stack or another place."""
        if self.stack or self.names_a_place or not platform.stacks:
            return [self]
        return [dataclasses.replace(self, stack=each) for each in platform.stacks]

    def label(self, name: str) -> str:
        return f"{name} [{self.stack}]" if self.stack else name

    def place_words(self) -> list[str]:
        """Return the flags that choose an interpreter or a container, as the user gave them."""
        names = ("container", "stack", "python", "image", "engine")
        return as_words({f"--{name}": getattr(self, name) for name in names})

    def rerun_words(self, timeout: float | None = None) -> list[str]:
        """Return the flags with which a command runs again in this place, on these devices."""
        devices = ",".join(map(str, self.devices or ()))
        others = {"--matrix": self.matrix, "--devices": devices, "--timeout": timeout}
        return [*self.place_words(), *as_words(others)]


class NoHardware(EnvironmentFault):
    """The platform's hardware is not on this host."""


def open_session(
    matrix: Matrix,
    name: str,
    placement: Placement,
    detection: Detection | None = None,
    *,
    may_pull: bool = False,
) -> Session:
    """Look for a platform's hardware, choose where its target runs, and return that session.

    `matrix` has the placement's stack merged in. Absent hardware raises `NoHardware`, unless the
    caller needs none and passes its own `detection`. An image has tens of gigabytes, so `may_pull`
    is only for a platform that the user named.
    """
    if detection is None:
        detection = look_for_hardware(matrix, name, placement)
        if detection.hardware == "absent":
            raise NoHardware(detection.reason)
    launcher = _choose_launcher(matrix, name, placement, detection, may_pull)
    return Session(matrix, name, detection, launcher, placement.devices)


def look_for_hardware(matrix: Matrix, name: str, placement: Placement) -> Detection:
    """Detect the hardware where the target would run, and refuse devices that are hidden."""
    platform = matrix.platform(name)
    place = _with_stack(placement, platform)
    if place.wants_container:
        interpreters = []
    elif place.python == AUTO:
        interpreters = interpreters_to_try(platform)
    elif place.python != placement.python and not shutil.which(place.python or ""):
        # A stack's interpreter need not exist on a host without the hardware.
        interpreters = []
    else:
        interpreters = [Interpreter.named(place.python or None)]
    detection = find_hardware(matrix, name, interpreters)
    if detection.hardware != "absent":
        chosen_ids(platform, placement.devices)
    return detection


def _choose_launcher(
    matrix: Matrix, name: str, placement: Placement, detection: Detection, may_pull: bool
) -> Launcher:
    platform = matrix.platform(name)
    place, stack = _with_stack(placement, platform), platform.stacks.get(placement.stack or "")
    if not place.wants_container and place.python != AUTO:
        return Interpreter.named(place.python or None)

    # One machine's image cannot stand for each of several stacks.
    has_image = stack and stack.container and stack.container.image
    usual = None if has_image else os.environ.get(IMAGE_VARIABLE)
    image = choose_image(platform, place.image or usual)
    if image and not re.fullmatch(IMAGE_PATTERN, image):
        raise UsageError(f"found image {image!r}, required a reference or a model of {name}")
    container = ContainerLauncher(
        name=name,
        detection=detection,
        image=image,
        engine=place.engine,
        python=None if place.python == AUTO else place.python,
        may_pull=may_pull and not place.no_pull,
    )
    return container if place.wants_container else find_launcher(matrix, container, place.devices)


def _with_stack(placement: Placement, platform: Platform) -> Placement:
    """Fill in the stack's interpreter and container, unless the user has named a place."""
    stack = platform.stacks.get(placement.stack or "")
    if stack is None or placement.names_a_place:
        return placement
    container = placement.container or stack.container is not None
    return dataclasses.replace(
        placement, python=stack.python or placement.python, container=container
    )
