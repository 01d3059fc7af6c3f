"""The pytest plugin that turns declared checks into cases with stable names."""

from __future__ import annotations

import inspect
import os
from collections.abc import Callable, Generator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pytest

from conformance.features import BUILT_IN, FRAMEWORKS
from conformance.protocol.checks import RECORD, Check, CheckId
from conformance.protocol.digest import PACKAGE
from conformance.protocol.fingerprints import fingerprint, record_fingerprint
from conformance.protocol.kernels import FEATURE, Inventory, library_of
from conformance.protocol.plan import Plan
from conformance.runtime import kernel_cases
from conformance.runtime.check import SPEC_ATTRIBUTE, Level, Spec, World, load
from conformance.runtime.messages import Call, Shape, largest_world

SUITE = PACKAGE / "suite"
MUST_DEVICES = 2
# The settings that name a feature of the matrix's own and its `devices`.
FEATURE_SETTING, DEVICES_SETTING = "conformance_feature", "conformance_devices"
# Each makes a case *should*.
MARKS = {
    "should": "this case of a *must* check is only a *should*; with `world=N`, at that size",
    "optional": "it probes a dtype, operation, layout or mode: any exception means unsupported",
    "full": "it is too large or too long for any tier but `full`",
    "hazard": "as optional, and a wrong answer is only noted, for the reason that is given",
}


@dataclass(frozen=True, kw_only=True)
class Case:
    feature: str
    name: str
    level: Level
    world: World
    # The fewest devices on which it can run.
    devices: int
    spec: Spec
    proves: str
    call: Call
    full: bool = False
    # The revision and the fingerprint of its kernel's record.
    record: tuple[int, str] | None = None

    @property
    def id(self) -> str:
        return f"{self.feature}/{self.name}"

    @property
    def kernel(self) -> str:
        return CheckId(self.id).kernel

    def shape(self, device_count: int) -> Shape:
        world_size = self.world if isinstance(self.world, int) else largest_world(device_count)
        first = device_count - world_size if self.world == "last" else 0
        isolation = self.feature if self.feature in FRAMEWORKS or self.spec.setup else ""
        if kernel := self.kernel:
            isolation = f"{FEATURE} {library_of(kernel)}"
        return Shape(isolation=isolation, world_size=world_size, group=self.spec.group, first=first)

    def describe(self) -> Check:
        """What the host knows of a check, as in the must-pass list."""
        built_in = self.feature in BUILT_IN
        operator = CheckId(self.id).record_id.partition(RECORD)[2]
        record = self.record or (operator and record_fingerprint(operator)) or (1, "")
        return Check(
            feature=self.feature,
            name=self.name,
            level=self.level,
            devices=self.devices,
            proves=self.proves,
            guards=self.spec.guards,
            hazard=self.call.hazard is not None,
            full=self.full,
            revision=self.spec.revision,
            fingerprint=fingerprint(self.call.function) if built_in else "",
            record_revision=record[0],
            record_fingerprint=record[1],
        )


CASE = pytest.StashKey[Case]()
INVENTORY = pytest.StashKey[Inventory | None]()


def folder_of(feature: str, plan: Plan | None = None) -> Path:
    definition = (plan and plan.own_features.get(feature)) or BUILT_IN[feature]
    return Path(os.path.normpath(Path(definition.root, definition.checks or "")))


def command_line(features: list[str], plan: Plan | None = None) -> list[str]:
    """Collect these features untouched by the user's configuration, and write nothing.

    One of the plan's own features comes alone, since two may have modules of the same name.
    """
    folders = [str(folder_of(feature, plan)) for feature in features]
    place = ["--rootdir", str(SUITE)]
    if plan and (own := plan.own_features.get(features[0])):
        place = ["--rootdir", *folders, "--confcutdir", *folders]
        place += ["-o", f"{FEATURE_SETTING}={features[0]}"]
        place += ["-o", f"{DEVICES_SETTING}={own.devices}"]
    return [
        *("-c", "/dev/null", *place, "--noconftest", "--strict-markers"),
        *("-p", "no:cacheprovider", "--assert=plain", "--capture=no", "-qq", "--tb=short"),
        # A forked rank would inherit its capture, and no warning would reach the rank's log.
        *("-p", "no:warnings"),
        # By default pytest also passes over folders named `build`, `dist` and more.
        *("-o", "norecursedirs=.*"),
        *folders,
    ]


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addini(FEATURE_SETTING, "the matrix's name for these checks", default="")
    parser.addini(DEVICES_SETTING, "the fewest devices on which they run", default="1")


def pytest_configure(config: pytest.Config) -> None:
    for name, meaning in MARKS.items():
        config.addinivalue_line("markers", f"{name}: {meaning}")
    config.addinivalue_line("markers", "devices(count): this case needs that many")
    config.addinivalue_line("markers", f"{kernel_cases.MARK}: it has a case for each fused kernel")
    # torch may have imported a vendor's package by itself, and the suite's modules make tensors.
    load("conformance.runtime.device:restore_defaults")()


@pytest.hookimpl(tryfirst=True)
def pytest_generate_tests(metafunc: pytest.Metafunc) -> None:
    spec: Spec | None = getattr(metafunc.function, SPEC_ATTRIBUTE, None)
    if spec is None:
        raise TypeError(f"{metafunc.definition.nodeid} lacks the @check decorator")
    metafunc.parametrize("rank", spec.worlds, ids=[f"world={world}" for world in spec.worlds])
    if metafunc.definition.get_closest_marker(kernel_cases.MARK):
        cases = kernel_cases.cases(metafunc.config.stash.get(INVENTORY, None))
        metafunc.parametrize("kernel", cases)


def pytest_make_parametrize_id(val: object, argname: str) -> str:
    text = str(val).removeprefix("torch.")
    # A name must be the same on every machine, and usable in a -k expression.
    if any(character in text for character in " ()<>*/"):
        raise ValueError(f"{argname}={text} cannot be part of a check's name; give it an id")
    return f"{argname}={text}"


@pytest.hookimpl(hookwrapper=True)
def pytest_pycollect_makeitem() -> Generator[None, Any, None]:
    """Leave out the skipped test that pytest makes of a function for kernels, if there is none."""
    outcome = yield
    if isinstance(items := outcome.get_result(), list):
        outcome.force_result([item for item in items if not _lacks_its_kernel(item)])


def _lacks_its_kernel(item: Any) -> bool:
    is_for_kernels = item.get_closest_marker(kernel_cases.MARK)
    return bool(is_for_kernels) and not isinstance(item.callspec.params["kernel"], str)


def pytest_itemcollected(item: pytest.Item) -> None:
    assert isinstance(item, pytest.Function)
    spec: Spec = getattr(item.function, SPEC_ATTRIBUTE)
    arguments: dict[str, Any] = dict(item.callspec.params)
    world: World = arguments.pop("rank")
    ranks = world if isinstance(world, int) else MUST_DEVICES
    marked = [mark.args[0] for mark in item.iter_markers("devices")]
    devices = max(spec.devices, 1 if spec.shares_devices else ranks, *marked)
    hazard = item.get_closest_marker("hazard")
    optional = bool(hazard or item.get_closest_marker("optional"))
    full = bool(item.get_closest_marker("full"))
    is_marked = any(x.kwargs.get("world", world) == world for x in item.iter_markers("should"))
    should = optional or full or devices > MUST_DEVICES or is_marked
    module: str = item.function.__module__
    summary = (inspect.getdoc(item.function) or "").partition("\n\n")[0]
    package = module.removeprefix("conformance.suite.").partition(".")[0]
    kernel = item.get_closest_marker(kernel_cases.MARK) and arguments["kernel"]
    inventory = item.config.stash.get(INVENTORY, None)
    item.stash[CASE] = Case(
        feature=item.config.getini(FEATURE_SETTING) or package.replace("_", "-"),
        name=item.name,
        level="should" if should else spec.level,
        world=world,
        devices=max(devices, int(item.config.getini(DEVICES_SETTING))),
        spec=spec,
        full=full,
        record=kernel_cases.record_of(kernel, inventory) if kernel else None,
        proves=" ".join(summary.split()),
        call=Call(
            function=f"{module}:{item.originalname}",
            arguments=arguments,
            setup=_setup_call(spec.setup, arguments) if spec.setup else None,
            optional=optional,
            hazard=hazard.args[0] if hazard else None,
        ),
    )


def _setup_call(setup: Callable[..., object], arguments: Mapping[str, object]) -> Call:
    names = inspect.signature(setup).parameters
    taken = {name: arguments[name] for name in names if name in arguments}
    return Call(function=f"{setup.__module__}:{setup.__name__}", arguments=taken)
