"""Running the target side in a vendor's image, as it is: the harness comes on a read-only mount."""

from __future__ import annotations

import contextlib
import os
import re
import secrets
import shutil
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from conformance.errors import EnvironmentFault
from conformance.launch.detection import Detection
from conformance.launch.engine import Engine, find_engine, likely_engine
from conformance.launch.interpreter import toolbox_paths
from conformance.launch.passthrough import pass_devices
from conformance.launch.recipe import engine_options, recipe_of, unknown_model
from conformance.launch.scratch import scratch_folder
from conformance.launch.target import Command
from conformance.matrix import Platform
from conformance.protocol.digest import PACKAGE
from conformance.protocol.plan import TOOLBOX_VARIABLE, Plan

MOUNT = "/mnt/rl-conformance"
# Not its path on the host, which could cover one of the image's, such as /workspace.
PROJECT = "/mnt/project"
LABEL = "rl-conformance"
# conda's is often on PATH only in a login shell.
PYTHONS = ("python", "python3", "/opt/conda/bin/python")

_ADVICE = {
    r"exec format error": "The image is for another processor: choose one with --image.",
    r"catatonit|container-init|docker-init": "Install the engine's init: catatonit for podman.",
    r"could not select device driver|CDI device": "Install the NVIDIA container toolkit.",
    r"(?i)unable to find group": "Take the group out of container.groups: the image lacks it.",
    r"(?i)rlimit": "Raise this user's hard limits, or lower container.ulimits.",
    r"can't start new thread|pthread_create failed": (
        "An old engine's filter may block threads: update it, or add seccomp=unconfined to "
        "container.security_options."
    ),
    r"bash.*(not found|no such file)": "The image needs bash.",
    r"exited with code 12[567]": "The container did not start; --dry-run prints its command.",
}


@dataclass(frozen=True, kw_only=True)
class ContainerLauncher:
    name: str
    detection: Detection
    image: str | None
    engine: str | None = None
    # The interpreter inside; by default, the first that has torch.
    python: str | None = None
    may_pull: bool = False
    # Why this was chosen, if the user did not ask for it.
    because: str = ""

    @property
    def description(self) -> str:
        what = f"a container of {self.image}" if self.image else "a container"
        return f"{what}, since {self.because}" if self.because else what

    @contextlib.contextmanager
    def prepare(
        self, platform: Platform, devices: list[int] | None, plan: Plan, *, dry_run: bool = False
    ) -> Iterator[Command]:
        recipe = recipe_of(platform)
        if self.image is None:
            raise EnvironmentFault(no_image(self.name, platform))
        passthrough = pass_devices(platform, recipe, self.detection, devices)
        engine = (likely_engine if dry_run else find_engine)(self.engine, self.image)
        digest = None if dry_run else self._obtain(engine, self.image, platform)
        volumes, plan = _project_mount(plan)
        if passthrough.renumbered and plan.devices:
            plan = replace(plan, devices=list(range(len(plan.devices))))
        container = f"conformance-{self.name}-{secrets.token_hex(4)}"

        with scratch_folder(() if dry_run else engine.removal(container)) as scratch:
            stage = scratch / "stage"
            if not dry_run:
                _copy_harness(stage)
            scripts = f"{MOUNT}/harness/conformance/launch"
            pythons = (
                [self.python] if self.python else dict.fromkeys([*platform.interpreters, *PYTHONS])
            )
            arguments = [
                *(engine.name, "run", "--rm", "--init", "--interactive"),
                *(["--pull=never"] if engine.is_podman else []),
                *(f"--name={container}", f"--label={LABEL}", "--stop-timeout=2"),
                *engine_options(engine, platform, self.detection, passthrough),
                *_build_cache(platform, self.image),
                f"--volume={stage}:{MOUNT}:ro",
                *volumes,
                *_rollout_mounts(platform),
                f"--env={TOOLBOX_VARIABLE}={MOUNT}/toolbox",
                # An image's own entry point may start a server, or read the plan.
                *("--entrypoint=bash", self.image),
                *(f"{scripts}/source.sh", "", *platform.setup, "--"),
                *("bash", f"{scripts}/enter.sh", f"{MOUNT}/harness", *pythons),
            ]
            try:
                yield Command(
                    arguments=arguments,
                    variables={},
                    cwd=Path.cwd(),
                    image=self.image,
                    image_digest=digest,
                    plan=plan,
                )
            except EnvironmentFault as error:
                advice = [text for sign, text in _ADVICE.items() if re.search(sign, str(error))]
                raise EnvironmentFault("\n".join([str(error), *advice[:1]])) from None

    def _obtain(self, engine: Engine, reference: str, platform: Platform) -> str:
        if digest := engine.digest(reference):
            return digest
        lines = [f"{engine.name} does not have the image {reference}"]
        if reference.startswith("localhost/"):
            lines.append("No registry has it: build it (docs/containers.md), or pass --image.")
        elif not self.may_pull:
            lines.append(f"Run `{engine.name} pull {reference}`, or `conformance run {self.name}`.")
        else:
            output = engine.pull(reference)
            if digest := engine.digest(reference):
                return digest
            lines[0] += ", and could not pull it"
            offline = f"With no network, bring it with `{engine.name} load` (docs/containers.md)."
            lines += filter(None, [output, recipe_of(platform).ask, offline])
        raise EnvironmentFault("\n".join(lines))


def no_image(name: str, platform: Platform) -> str:
    recipe = recipe_of(platform)
    if reason := unknown_model(platform):
        models = ", ".join(f'"{model}"' for model in recipe.other_images)
        return (
            f"the matrix gives no image for {name} on this host: {reason}\n"
            f"Name one with --image: a reference, or one of the models {models}."
        )
    ask = recipe.ask
    return f"the matrix has no image for {name}\n{f'{ask} ' if ask else ''}Name one with --image."


def _project_mount(plan: Plan) -> tuple[list[str], Plan]:
    """Return the option that mounts the own features' files, and the plan with their new root."""
    if not (own := list(plan.own_features.values())):
        return [], plan
    root = Path(own[0].root).resolve()
    # A matrix in a subfolder names its repository's files through `..`.
    words = [y for x in own for y in (x.checks or x.calls or "", *x.pytest, *x.command[:2])]
    above = [os.path.normpath(root / word) for word in words if word.startswith("..")]
    folder = Path(os.path.commonpath([root, *above]))
    if ":" in str(folder):
        raise EnvironmentFault(f"cannot mount {folder}: a container engine takes no ':' in a path")
    mode = "ro" if all(each.checks or each.calls for each in own) else "rw"
    inside = str(PROJECT / root.relative_to(folder))
    moved = {name: replace(each, root=inside) for name, each in plan.own_features.items()}
    return [f"--volume={folder}:{PROJECT}:{mode}"], replace(plan, own_features=moved)


def _rollout_mounts(platform: Platform) -> list[str]:
    """The options that mount the engine's model and files, read-only and at the host's paths.

    One that the host lacks may be in the image. A folder of links, as in the hub's cache, is
    mounted file by file, since the links would lead nowhere inside.
    """
    rollout, paths = platform.rollout, []
    for path in rollout.paths if rollout else ():
        if path.is_file():
            paths.append(path)
        elif path.is_dir() and rollout and str(path) == rollout.model:
            entries = sorted(each for each in path.glob("*") if each.exists())
            paths += entries if any(each.is_symlink() for each in entries) else [path]
    pairs = [(str(path.resolve()), str(path)) for path in dict.fromkeys(paths)]
    for name in (name for pair in pairs for name in pair if ":" in name):
        raise EnvironmentFault(f"cannot mount {name}: a container engine takes no ':' in a path")
    return [f"--volume={source}:{place}:ro" for source, place in pairs]


def _build_cache(platform: Platform, image: str) -> list[str]:
    """Keep what a simulator compiles, for this image alone: another's C library may not load it."""
    if platform.role != "simulated":
        return []
    volume = f"{LABEL}-{re.sub(r'[^A-Za-z0-9_.]+', '-', image)[-100:]}"
    # A new volume takes the mode of the folder that it covers, so any user can write to this one.
    return [f"--volume={volume}:/var/tmp", "--env=CONFORMANCE_CACHE=/var/tmp/rl-conformance"]


def _copy_harness(stage: Path) -> None:
    """A copy, since the image's user could not read a checkout made under a strict umask."""
    targets = {stage / "toolbox" / source.name: source for source in toolbox_paths()}
    targets[stage / "harness" / PACKAGE.name] = PACKAGE
    try:
        for target, source in targets.items():
            target.parent.mkdir(parents=True, exist_ok=True)
            if source.is_dir():
                shutil.copytree(source, target, ignore=shutil.ignore_patterns("*-pytest-*.pyc"))
            else:
                shutil.copy2(source, target)
        for path in (stage, *stage.rglob("*")):
            path.chmod(0o755 if path.is_dir() else 0o644)
    except OSError as error:
        raise EnvironmentFault(f"cannot copy the harness to {stage}: {error}") from None
