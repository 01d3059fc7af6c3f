"""What a matrix says of platforms and waivers."""

from __future__ import annotations

import datetime
from typing import Literal

from pydantic import PrivateAttr, model_validator

from conformance.errors import UsageError, unknown_name
from conformance.matrix import values as v
from conformance.matrix.document import Location
from conformance.matrix.entry import Entry, key
from conformance.matrix.features import Feature, built_in
from conformance.matrix.kernels import Kernels
from conformance.matrix.merging import inherit, without_empty_keys
from conformance.matrix.rollout import Rollout
from conformance.protocol.plan import backend_for

VERSION = 1


class Waiver(Entry):
    """A known defect. Its checks still run, and their failures are reported as waived."""

    checks: list[v.CheckPattern] = key("FEATURE/CHECK; * is the only wildcard.", ..., min_length=1)
    reason: v.Words = key("What is wrong.", ...)
    link: v.Link | None = key("The defect's report.")
    message: v.Regex | None = key("It covers only failures whose message holds this.")
    device: v.DeviceType | None = key("It holds only for entries with this device type.")
    backend: v.Backend | None = key("It holds only for entries whose device uses this backend.")
    versions: dict[v.Words, v.VersionRange] = key(
        "Ranges for torch, python, driver, toolkit, library or a package. All must hold.", {}
    )
    expires: datetime.date | None = key("The last day of use; at most a year after the run.")

    @model_validator(mode="after")
    def _is_bounded(self) -> Waiver:
        if not self.versions and not self.expires:
            raise ValueError("a waiver needs a bound: 'versions' or 'expires'")
        return self


class HostSignals(Entry):
    """How to tell without torch that the hardware is there: by its nodes or by its command."""

    control: list[v.AbsolutePath] = key("Nodes that must all exist.", [])
    devices: v.AbsolutePath | None = key("Glob of the per-device nodes.")
    pci_vendor: v.Text | None = key(
        "As 0x1002. It tells whose a render node, a VFIO group or a card on the bus is."
    )
    pci_ignore: list[v.Text] = key("PCI addresses of integrated graphics.", [])
    shared: list[v.Words] = key(
        "Control nodes and tools that several vendors have, and that alone are no half match.",
        ["/dev/kfd", "/dev/vfio/vfio", "nvidia-smi", "xpu-smi"],
    )
    command: list[v.Words] = key("The vendor's tool that lists devices.", [])
    lists: v.Regex | None = key("What the command prints for this vendor's device alone.")
    driver: v.Regex | None = key("Its first group is the driver's version.")
    driver_file: v.AbsolutePath | None = key("Searched for the version before the command is.")

    @model_validator(mode="after")
    def _can_detect(self) -> HostSignals:
        if not (self.control or self.devices or (self.command and self.lists)):
            raise ValueError("required 'control', 'devices', or 'command' with 'lists'")
        return self


class Mark(Entry):
    """Facts seen through torch that together identify a vendor."""

    device_name: v.Regex | None = key("Found in the name of every device.")
    torch: v.Regex | None = key("Found in torch.__version__.")
    build: v.Words | None = key("An attribute of torch.version that is set, as hip.")
    package: v.Words | None = key("A distribution that is installed.")

    @model_validator(mode="after")
    def _says_something(self) -> Mark:
        if not (self.device_name or self.torch or self.build or self.package):
            raise ValueError("required 'device_name', 'torch', 'build' or 'package'")
        return self


class Identity(Entry):
    """Which stacks are this platform's, where several vendors share a device type."""

    marks: list[Mark] = key("One of these must hold.", ..., min_length=1)
    unless: list[v.PlatformName] = key("Platforms whose marks outrank these.", [])


class Container(Entry):
    """How to start the vendor's container. Device nodes come from `host`."""

    image: v.Image | None = key("The default image, where the vendor has a public one.")
    other_images: dict[v.Words, v.Image] = key("Images for other models, by model.", {})
    image_when: dict[v.Words, v.Regex] = key("What host.command prints for such a model.", {})
    known_models_only: bool = key("Hardware that image_when does not match gets no image.", False)
    ask: v.Words | None = key("Where to get an image that is not public.")
    devices: list[v.HostPath] = key("Globs of further nodes to pass where they exist.", [])
    all_devices: bool = key("Pass every device, and choose by visible_devices.", False)
    nodes_variable: v.Variable | None = key("Set to the numbers of the device nodes passed.")
    gpus: bool = key("Let the NVIDIA container toolkit supply the devices.", False)
    mounts: list[v.HostPath] = key("Host paths, mounted read-only where they exist.", [])
    groups: list[v.Words] = key("Groups of the image, besides those that own the nodes.", [])
    shm_size: v.Words = key("The size of /dev/shm, unless host_ipc is set.", "8g")
    host_ipc: bool = key("Share the host's IPC namespace and /dev/shm.", False)
    network: v.Words | None = key("By default host for hardware, and otherwise none.")
    ulimits: dict[v.Words, v.Words] = key("Resource limits, as memlock: -1.", {})
    capabilities: list[v.Words] = key("Capabilities to add.", [])
    security_options: list[v.Words] = key("As seccomp=unconfined.", [])
    privileged: bool = key("Run with --privileged.", False)
    env: dict[v.Variable, v.Text] = key("Variables for the container alone.", {})


class JobContainer(Entry):
    """The `container:` of the platform's CI job, for runners that give devices only to that."""

    image: v.Image | None = key("By default that of `container`.")
    options: v.Words | None = key("For docker create. Kubernetes ignores them.")
    volumes: list[v.Words] = key("As SOURCE:TARGET.", [])


class VersionSource(Entry):
    """Where the target reads a version: in the first of `files` that has it, else by `call`."""

    files: list[v.Words] = key("Globs, in which $VARIABLE is expanded.", [])
    pattern: v.Capturing = key("Its groups, joined by dots, are the version.", r"(\d[\w.+-]*)")
    call: v.ImportPath | None = key("An attribute that holds it, or a function that returns it.")


class Stack(Entry):
    """One software stack of a platform. Its keys are merged over the platform's."""

    python: v.Words | None = key("The interpreter; with `container`, the one inside.")
    container: Container | None = key("Run in a container, with these keys changed.")
    require: dict[v.Words, v.VersionRange] = key("Versions that the stack must have.", {})
    env: dict[v.Variable, v.Text] = key("Set unless the caller has set them.", {})
    setup: list[v.AbsolutePath] = key("Shell scripts, sourced where they exist.", [])
    runner: list[v.Words] = key("Labels of the self-hosted runner.", [])
    job_container: JobContainer | None = key("Run the whole CI job in a container.")
    kernels: Kernels = key("Libraries and own kernels, in place of the platform's.", [])
    rollout: Rollout | None = key("The platform's `rollout`, with these keys changed.")


class Platform(Entry):
    """A vendor's hardware and software. It has a row for each model and stack."""

    name: v.Words = key("As the table shows it.", ...)
    device: v.DeviceType = key("The torch device type.", ...)
    backend: v.Backend | None = key("The string given to init_process_group, if there is one.")
    imports: list[v.Module] = key("Imported before the device is used.", [])
    members: dict[v.MemberName, v.Member] = key(
        "Members of the device layer that torch.DEVICE and torch.accelerator lack.", {}
    )
    launcher: v.Launcher = key("The command that starts {ranks} ranks, as mpirun does.", [])

    extends: v.PlatformName | None = key("Start from this entry. Mappings merge, lists replace.")
    role: Literal["hardware", "reference", "simulated"] = key(
        "Only hardware can become Supported.", "hardware"
    )
    layer: bool = key("Software over another's hardware: absent without its imports.", False)
    models: list[v.Words] = key("The hardware models meant.", [])
    library: v.Words | None = key("The collective library behind the backend string.")
    host: HostSignals | None = key("Without these, the platform is probed through torch.")
    identity: Identity | None = key("Required for Supported on device types cpu and cuda.")
    packages: list[v.Words] = key("Distributions besides the imports that make the stack.", [])
    toolkit: VersionSource | None = key("Where the toolkit (CANN, MACA, CUDA) states its version.")
    library_version: VersionSource | None = key("Where the collective library states its own.")
    require: dict[v.Words, v.VersionRange] = key(
        "Ranges for torch, python, driver, toolkit, library or a package. Others do not run.", {}
    )
    stacks: dict[v.PlatformName, Stack] = key("Each has a row, a nox session and a CI job.", {})
    variables: list[v.VariablePattern] = key("Recorded with each run, besides those of env.", [])
    visible_devices: v.Variable | None = key("The variable that hides devices.")
    mask_variables: list[v.Variable] = key(
        "Every such variable that the stack obeys, the strongest first.", []
    )
    ray_resource: v.Words | None = key("The resource under which Ray counts the devices.")
    other_ray_resources: list[v.Words] = key("Other resources that frameworks may ask for.", [])
    env: dict[v.Variable, v.Text] = key("Set unless the caller has set them.", {})
    ports: dict[v.Variable, v.Words] = key(
        "Set for each parallel worker, with {first} and {last} as its own range of ports.", {}
    )
    timeout: v.Seconds | None = key("Seconds for each check, where first calls compile.")
    setup: list[v.AbsolutePath] = key("Shell scripts, sourced where they exist.", [])
    shared_memory: v.Count | None = key("The MiB that must be free in /dev/shm.")
    setup_done: v.Variable | None = key("If this variable is set, they have been sourced.")
    interpreters: list[v.AbsolutePath] = key("Where the vendor's Python may be, off PATH.", [])
    container: Container | None = key("The vendor's container.")
    runner: list[v.Words] = key("Labels of the self-hosted runner.", [])
    job_container: JobContainer | None = key("Run the whole CI job in a container.")
    guide: v.Link | None = key("How to set the platform up.")
    attention: list[v.ImportPath] = key("Attention adapters to check besides SDPA.", [])
    kernels: Kernels = key("Libraries that the stack must have, and fused kernels of its own.", [])
    rollout: Rollout | None = key("Settings of the inference engines, and a model to check too.")
    faults: v.Module | None = key("The module of a simulator's injectable faults.")
    not_applicable: dict[v.Feature, v.Words] = key("Features left out, with the reason.", {})
    waivers: list[Waiver] = key("Known defects of this platform.", [])
    unconfirmed: list[v.Words] = key("Keys whose values no vendor source confirms.", [])

    @property
    def is_hardware(self) -> bool:
        return self.role == "hardware"

    @property
    def masks(self) -> list[str]:
        """The variables that hide devices, the strongest first."""
        if self.visible_devices is None:
            return []
        return list(dict.fromkeys([*self.mask_variables, self.visible_devices]))

    def on_stack(self, stack: str | None) -> Platform:
        """This entry with one of its stacks merged over it."""
        if stack is None:
            return self
        if stack not in self.stacks:
            problem = unknown_name("stack", stack, self.stacks)
            raise UsageError(problem if self.stacks else f"{self.name} has no `stacks`")
        changes = self.stacks[stack].model_dump(exclude_unset=True, exclude={"python"})
        merged = inherit(self.model_dump(exclude_unset=True), changes)
        return Platform.model_validate(without_empty_keys(merged))


class TableChoice(Entry):
    """What the table shows. A failure in what it leaves out is still named."""

    features: list[v.Feature] | None = key("The columns, in order.", min_length=1)
    platforms: list[v.PlatformName] | None = key("The platforms, in order.", min_length=1)


class Matrix(Entry):
    """Platforms, features, and the waivers that hold for all of them."""

    version: int = key("The format's version.", ..., json_schema_extra={"const": VERSION})
    include: list[v.PlatformName] | Literal["all"] = key(
        "Shipped entries, with their waivers, images and identity rules.", []
    )
    edition: v.Count | None = key("The oldest edition that counts; by default, only the newest.")
    platforms: dict[v.PlatformName, Platform] = key("By name.", ..., min_length=1)
    features: dict[v.FeatureName, Feature] = key("Further columns, by name.", {})
    table: TableChoice = key("The table's rows and columns.", TableChoice.model_construct())
    waivers: list[Waiver] = key("Known defects of torch or a framework, on any platform.", [])

    # With `include`, the shipped entries that are not included: parents, and rival identities.
    _others: dict[str, Platform] = PrivateAttr({})
    # Where each item of a `kernels` stands in the file, for mistakes that only the target finds.
    _kernel_lines: dict[Location, str] = PrivateAttr({})

    @property
    def known_platforms(self) -> dict[str, Platform]:
        """`platforms`, and the shipped ones that they may extend or be mistaken for."""
        return {**self.platforms, **self._others}

    @property
    def all_features(self) -> dict[str, Feature]:
        """The built-in features, and then the matrix's own."""
        return {**built_in(), **self.features}

    def platform(self, name: str) -> Platform:
        if name not in self.platforms:
            raise UsageError(unknown_name("platform", name, self.platforms))
        return self.platforms[name]

    def on_stack(self, name: str, stack: str | None) -> Matrix:
        """This matrix, with one platform as one of its stacks has it."""
        platforms = {**self.platforms, name: self.platform(name).on_stack(stack)}
        return self.model_copy(update={"platforms": platforms})

    def not_applicable(self, name: str) -> dict[str, str]:
        """The features that a platform leaves out, each with the reason."""
        elsewhere = {
            feature: f"the matrix has it only for {', '.join(each.platforms) or 'no platform'}"
            for feature, each in self.features.items()
            if each.platforms is not None and name not in each.platforms
        }
        own = self.platforms[name].not_applicable if name in self.platforms else {}
        return {**elsewhere, **own}

    def waivers_for(self, name: str) -> list[Waiver]:
        platform = self.platform(name)
        backend = platform.backend and backend_for(platform.backend, platform.device)
        return [
            waiver
            for waiver in (*platform.waivers, *self.waivers)
            if waiver.device in (None, platform.device) and waiver.backend in (None, backend)
        ]

    def describe_kernel(self, name: str, index: int, problem: str) -> str:
        """Put the file and the line of an item of the platform's `kernels` before its problem."""
        platform = self.platform(name)
        stacks = [x for x, each in platform.stacks.items() if each.kernels == platform.kernels]
        owners: list[Location] = [(name, "stacks", each) for each in stacks]
        owners += [(each,) for each in self.lineage(name)]
        places = [("platforms", *owner, "kernels", index) for owner in owners]
        written = (self._kernel_lines[x] for x in places if x in self._kernel_lines)
        return next(written, f"{name}, in the shipped matrix: kernels[{index}]: ") + problem

    def lineage(self, name: str) -> list[str]:
        """The platform and those that it extends, nearest first."""
        parent = (self._others.get(name) or self.platform(name)).extends
        return [name, *self.lineage(parent)] if parent else [name]
