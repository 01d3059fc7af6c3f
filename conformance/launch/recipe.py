"""From a matrix entry to an engine's options. Each value stays one argument, joined to its flag."""

from __future__ import annotations

import os
import re

from conformance.launch.detection import Detection, detect
from conformance.launch.engine import Engine
from conformance.launch.host import ask_tool, host_path, host_text
from conformance.launch.passthrough import Passthrough
from conformance.matrix import Platform
from conformance.matrix.model import Container


def recipe_of(platform: Platform) -> Container:
    return platform.container or Container()


def choose_image(platform: Platform, given: str | None = None) -> str | None:
    """`given` is a reference or a key of `other_images`. Without it, the host's model decides."""
    recipe = recipe_of(platform)
    if given:
        return recipe.other_images.get(given, given)
    if recipe.image_when and platform.host and platform.host.command:
        output = ask_tool(platform.host.command).output
        for model, pattern in recipe.image_when.items():
            if model in recipe.other_images and re.search(pattern, output, re.MULTILINE):
                return recipe.other_images[model]
    return None if _needs_a_known_model(platform) else recipe.image


def unknown_model(platform: Platform) -> str | None:
    """Why this host's model has no image, where `choose_image` found none for that reason."""
    if not (platform.host and platform.host.command and _needs_a_known_model(platform)):
        return None
    tool, answer = f"`{' '.join(platform.host.command)}`", ask_tool(platform.host.command)
    if answer.trouble:
        return f"the model is unknown, since {tool} {answer.trouble}"
    if platform.host.lists and (row := re.search(platform.host.lists, answer.output, re.MULTILINE)):
        return f"it has none for the model that {tool} lists: {' '.join(row[0].split())}"
    return f"the model is unknown, since {tool} names none in a known layout"


def _needs_a_known_model(platform: Platform) -> bool:
    # A host without the hardware only prints or fetches the image, and gets the default.
    return recipe_of(platform).known_models_only and detect(platform).hardware == "present"


def engine_options(
    engine: Engine, platform: Platform, detection: Detection, passthrough: Passthrough
) -> list[str]:
    recipe = recipe_of(platform)
    # The engine would make a folder in the place of a path that is missing. Where the hardware
    # is absent too, this is a dry run, which shows them all.
    shown = detection.hardware == "absent"
    mounts = [path for path in recipe.mounts if shown or host_path(path).exists()]
    groups = [*recipe.groups, *map(str, passthrough.groups)]
    if groups and engine.is_rootless_podman:
        # Its namespace maps none of the host's groups, and this value must stand alone.
        groups = ["keep-groups"]
    security = list(recipe.security_options)
    if host_text("/sys/fs/selinux/enforce").strip() == "1":
        # SELinux would deny the nodes and the mounts, and a driver's files are not ours to label.
        security.append("label=disable")

    values = {
        "network": [recipe.network or ("host" if platform.is_hardware else "none")],
        # The host's /dev/shm has the host's size, and podman refuses the two together.
        **({"ipc": ["host"]} if recipe.host_ipc else {"shm-size": [recipe.shm_size]}),
        "device": [_device(node) for node in passthrough.nodes],
        "volume": [f"{host_path(path)}:{path}:ro" for path in mounts],
        "group-add": list(dict.fromkeys(groups)),
        "ulimit": [f"{name}={limit}" for name, limit in recipe.ulimits.items()],
        "cap-add": recipe.capabilities,
        "security-opt": security,
        "env": [f"{name}={value}" for name, value in _variables(platform, passthrough).items()],
    }
    options = [f"--{flag}={value}" for flag, each in values.items() for value in each]
    privileged = ["--privileged"] if recipe.privileged else []
    return [*options, *_gpus(engine, passthrough.gpus), *privileged]


def _device(node: str) -> str:
    source = str(host_path(node))
    return node if source == node else f"{source}:{node}"


def _gpus(engine: Engine, gpus: tuple[str, ...]) -> list[str]:
    if engine.is_podman or not gpus:
        return [f"--device=nvidia.com/gpu={each}" for each in gpus]
    # docker reads the value as CSV, hence the quotes.
    return ["--gpus=all" if gpus == ("all",) else f'--gpus="device={",".join(gpus)}"']


def _variables(platform: Platform, passthrough: Passthrough) -> dict[str, str]:
    """Only those that the entry names: the caller's others describe the host, or are secret."""
    variables = {name: os.environ.get(name, value) for name, value in platform.env.items()}
    for name in platform.masks:
        # The host's numbers are wrong among renumbered devices.
        variables.pop(name, None)
    if platform.visible_devices and passthrough.mask:
        variables[platform.visible_devices] = passthrough.mask
    recipe = recipe_of(platform)
    if recipe.nodes_variable and passthrough.numbers:
        variables[recipe.nodes_variable] = ",".join(passthrough.numbers)
    return {**variables, **recipe.env}
