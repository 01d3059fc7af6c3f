"""What a matrix says. The descriptions become the JSON Schema that editors show."""

from __future__ import annotations

import datetime
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field, model_validator

from conformance.errors import UsageError, unknown_name
from conformance.matrix import values as v
from conformance.protocol.plan import backend_for

VERSION = 1


def _key(description: str, default: Any = None, **limits: Any) -> Any:
    return Field(default=default, description=description, **limits)


class Entry(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


class Waiver(Entry):
    """A known defect. Its checks still run, and their failures are reported as waived."""

    checks: list[v.CheckPattern] = _key("FEATURE/CHECK; * is the only wildcard.", ..., min_length=1)
    reason: v.Words = _key("What is wrong.", ...)
    link: v.Link | None = _key("The defect's report.")
    message: v.Regex | None = _key("It covers only failures whose message holds this.")
    device: v.DeviceType | None = _key("It holds only for entries with this device type.")
    backend: v.Backend | None = _key("It holds only for entries whose device uses this backend.")
    versions: dict[v.Words, v.VersionRange] = _key(
        "Ranges for torch, python, driver or a package. All must hold.", {}
    )
    expires: datetime.date | None = _key("The last day on which a run may use it.")

    @model_validator(mode="after")
    def _is_bounded(self) -> Waiver:
        if not self.versions and not self.expires:
            raise ValueError("a waiver needs a bound: 'versions' or 'expires'")
        return self


class HostSignals(Entry):
    """How to tell without torch that the hardware is there: by its nodes or by its command."""

    control: list[v.AbsolutePath] = _key("Nodes that must all exist.", [])
    devices: v.AbsolutePath | None = _key("Glob of the per-device nodes.")
    pci_vendor: v.Text | None = _key(
        "As 0x1002. It tells whose a render node, a VFIO group or a card on the bus is."
    )
    pci_ignore: list[v.Text] = _key("PCI addresses of integrated graphics.", [])
    shared: list[v.Words] = _key(
        "Control nodes and tools that several vendors have, and that alone are no half match.",
        ["/dev/kfd", "/dev/vfio/vfio", "nvidia-smi", "xpu-smi"],
    )
    command: list[v.Words] = _key("The vendor's tool that lists devices.", [])
    lists: v.Regex | None = _key("What the command prints for this vendor's device alone.")
    driver: v.Regex | None = _key("Its first group is the driver's version.")
    driver_file: v.AbsolutePath | None = _key("Searched for the version before the command is.")

    @model_validator(mode="after")
    def _can_detect(self) -> HostSignals:
        if not (self.control or self.devices or (self.command and self.lists)):
            raise ValueError("required 'control', 'devices', or 'command' with 'lists'")
        return self


class Mark(Entry):
    """Facts seen through torch that together identify a vendor."""

    device_name: v.Regex | None = _key("Found in the name of every device.")
    torch: v.Regex | None = _key("Found in torch.__version__.")
    build: v.Words | None = _key("An attribute of torch.version that is set, as hip.")
    package: v.Words | None = _key("A distribution that is installed.")

    @model_validator(mode="after")
    def _says_something(self) -> Mark:
        if not (self.device_name or self.torch or self.build or self.package):
            raise ValueError("required 'device_name', 'torch', 'build' or 'package'")
        return self


class Identity(Entry):
    """Which stacks are this platform's, where several vendors share a device type."""

    marks: list[Mark] = _key("One of these must hold.", ..., min_length=1)
    unless: list[v.PlatformName] = _key("Platforms whose marks outrank these.", [])


class Container(Entry):
    """How to start the vendor's container. Device nodes come from `host`."""

    image: v.Image | None = _key("The default image, where the vendor has a public one.")
    other_images: dict[v.Words, v.Image] = _key("Images for other models, by model.", {})
    image_when: dict[v.Words, v.Regex] = _key("What host.command prints for such a model.", {})
    known_models_only: bool = _key("Hardware that image_when does not match gets no image.", False)
    ask: v.Words | None = _key("Where to get an image that is not public.")
    devices: list[v.HostPath] = _key("Globs of further nodes to pass where they exist.", [])
    all_devices: bool = _key("Pass every device, and choose by visible_devices.", False)
    nodes_variable: v.Variable | None = _key("Set to the numbers of the device nodes passed.")
    gpus: bool = _key("Let the NVIDIA container toolkit supply the devices.", False)
    mounts: list[v.HostPath] = _key("Host paths, mounted read-only where they exist.", [])
    groups: list[v.Words] = _key("Groups of the image, besides those that own the nodes.", [])
    shm_size: v.Words = _key("The size of /dev/shm, unless host_ipc is set.", "8g")
    host_ipc: bool = _key("Share the host's IPC namespace and /dev/shm.", False)
    network: v.Words | None = _key("By default host for hardware, and otherwise none.")
    ulimits: dict[v.Words, v.Words] = _key("Resource limits, as memlock: -1.", {})
    capabilities: list[v.Words] = _key("Capabilities to add.", [])
    security_options: list[v.Words] = _key("As seccomp=unconfined.", [])
    privileged: bool = _key("Run with --privileged.", False)
    env: dict[v.Variable, v.Text] = _key("Variables for the container alone.", {})


class Platform(Entry):
    """One row of the support table."""

    name: v.Words = _key("As the table shows it.", ...)
    device: v.DeviceType = _key("The torch device type.", ...)
    backend: v.Backend | None = _key("The string given to init_process_group, if there is one.")
    imports: list[v.Module] = _key("Imported before the device is used.", [])
    members: dict[v.MemberName, v.Member] = _key(
        "Members of the device layer that torch.DEVICE and torch.accelerator lack.", {}
    )
    launcher: v.Launcher = _key("The command that starts {ranks} ranks, as mpirun does.", [])

    extends: v.PlatformName | None = _key("Start from this entry. Mappings merge, lists replace.")
    role: Literal["hardware", "reference", "simulated"] = _key(
        "Only hardware can become Supported.", "hardware"
    )
    layer: bool = _key("Software over another's hardware: absent without its imports.", False)
    models: list[v.Words] = _key("The hardware models meant.", [])
    library: v.Words | None = _key("The collective library behind the backend string.")
    host: HostSignals | None = _key("Without these, the platform is probed through torch.")
    identity: Identity | None = _key("Required for Supported on device types cpu and cuda.")
    packages: list[v.Words] = _key("Distributions besides the imports that make the stack.", [])
    visible_devices: v.Variable | None = _key("The variable that hides devices.")
    mask_variables: list[v.Variable] = _key(
        "Every such variable that the stack obeys, the strongest first.", []
    )
    ray_resource: v.Words | None = _key("The resource under which Ray counts the devices.")
    other_ray_resources: list[v.Words] = _key("Other resources that frameworks may ask for.", [])
    env: dict[v.Variable, v.Text] = _key("Set unless the caller has set them.", {})
    ports: dict[v.Variable, v.Words] = _key(
        "Set for each parallel worker, with {first} and {last} as its own range of ports.", {}
    )
    timeout: v.Seconds | None = _key("Seconds for each check, where first calls compile.")
    setup: list[v.AbsolutePath] = _key("Shell scripts, sourced where they exist.", [])
    setup_done: v.Variable | None = _key("If this variable is set, they have been sourced.")
    interpreters: list[v.AbsolutePath] = _key("Where the vendor's Python may be, off PATH.", [])
    container: Container | None = _key("The vendor's container.")
    runner: list[v.Words] = _key("Labels of the self-hosted runner.", [])
    guide: v.Link | None = _key("How to set the platform up.")
    attention: list[v.ImportPath] = _key("Attention adapters to check besides SDPA.", [])
    faults: v.Module | None = _key("The module of a simulator's injectable faults.")
    not_applicable: dict[v.Feature, v.Words] = _key("Features left out, with the reason.", {})
    waivers: list[Waiver] = _key("Known defects of this platform.", [])
    unconfirmed: list[v.Words] = _key("Keys whose values no vendor source confirms.", [])

    @property
    def is_hardware(self) -> bool:
        return self.role == "hardware"

    @property
    def masks(self) -> list[str]:
        """The variables that hide devices, the strongest first."""
        if self.visible_devices is None:
            return []
        return list(dict.fromkeys([*self.mask_variables, self.visible_devices]))


class Matrix(Entry):
    """Platforms, and the waivers that hold for all of them."""

    version: int = _key("The format's version.", ..., json_schema_extra={"const": VERSION})
    platforms: dict[v.PlatformName, Platform] = _key("By name.", ..., min_length=1)
    waivers: list[Waiver] = _key("Known defects of torch or a framework, on any platform.", [])

    def platform(self, name: str) -> Platform:
        if name not in self.platforms:
            raise UsageError(unknown_name("platform", name, self.platforms))
        return self.platforms[name]

    def waivers_for(self, name: str) -> list[Waiver]:
        platform = self.platform(name)
        backend = platform.backend and backend_for(platform.backend, platform.device)
        return [
            waiver
            for waiver in (*platform.waivers, *self.waivers)
            if waiver.device in (None, platform.device) and waiver.backend in (None, backend)
        ]

    def lineage(self, name: str) -> list[str]:
        """The platform and those that it extends, nearest first."""
        parent = self.platform(name).extends
        return [name, *self.lineage(parent)] if parent else [name]
