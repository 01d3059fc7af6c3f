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
    """A known defect, whose failures are reported as waived. It needs `versions` or `expires`."""

    checks: list[v.CheckPattern] = key(
        "Patterns of `FEATURE/CHECK`, with `*` as the only wildcard.", ..., min_length=1
    )
    reason: v.Words = key("What is wrong.", ...)
    link: v.Link | None = key("A link to the bug report.")
    message: v.Regex | None = key("A regular expression that the failure's message must contain.")
    device: v.DeviceType | None = key("Limits the waiver to this device type.")
    backend: v.Backend | None = key("Limits the waiver to this backend.")
    versions: dict[v.Words, v.VersionRange] = key(
        "Version ranges, as in `require`. All must hold.", {}
    )
    expires: datetime.date | None = key(
        "The last valid day. Without `versions`, it must be within a year of the run."
    )

    @model_validator(mode="after")
    def _is_bounded(self) -> Waiver:
        if not self.versions and not self.expires:
            raise ValueError("a waiver needs a bound: 'versions' or 'expires'")
        return self


class HostSignals(Entry):
    """The hardware is present if its device nodes exist, or if the vendor's tool lists it."""

    control: list[v.AbsolutePath] = key("Device nodes that must all exist.", [])
    devices: v.AbsolutePath | None = key("A glob that matches one node for each device.")
    pci_vendor: v.Text | None = key("The vendor's PCI id, such as `0x1002`.")
    pci_ignore: list[v.Text] = key(
        "PCI addresses to ignore, such as those of integrated graphics.", []
    )
    shared: list[v.Words] = key(
        "Nodes and tools that several vendors use, so that they prove nothing alone.",
        ["/dev/kfd", "/dev/vfio/vfio", "nvidia-smi", "xpu-smi"],
    )
    command: list[v.Words] = key("The vendor's tool that lists devices.", [])
    lists: v.Regex | None = key(
        "A regular expression that the tool's output matches only for this vendor's devices."
    )
    driver: v.Regex | None = key("A regular expression whose first group is the driver's version.")
    driver_file: v.AbsolutePath | None = key(
        "A file to search with `driver`, before the tool's output."
    )

    @model_validator(mode="after")
    def _can_detect(self) -> HostSignals:
        if not (self.control or self.devices or (self.command and self.lists)):
            raise ValueError("required 'control', 'devices', or 'command' with 'lists'")
        return self


class Mark(Entry):
    """One sign of a vendor. All of its keys must hold."""

    device_name: v.Regex | None = key("A regular expression to find in every device's name.")
    torch: v.Regex | None = key("A regular expression to find in torch's version.")
    build: v.Words | None = key("An attribute of `torch.version` that is set, such as `hip`.")
    package: v.Words | None = key("A distribution that is installed.")

    @model_validator(mode="after")
    def _says_something(self) -> Mark:
        if not (self.device_name or self.torch or self.build or self.package):
            raise ValueError("required 'device_name', 'torch', 'build' or 'package'")
        return self


class Identity(Entry):
    """Tells apart vendors that share a device type."""

    marks: list[Mark] = key("Signs of this vendor. At least one must hold.", ..., min_length=1)
    unless: list[v.PlatformName] = key("Platforms that win if their marks hold too.", [])


class Container(Entry):
    """The vendor's container. Its device nodes come from `host`."""

    image: v.Image | None = key("The default image.")
    other_images: dict[v.Words, v.Image] = key("Further images, by hardware model.", {})
    image_when: dict[v.Words, v.Regex] = key(
        "By model, a regular expression that finds it in the output of `host.command`.", {}
    )
    known_models_only: bool = key(
        "Use no image for hardware that `image_when` does not match.", False
    )
    ask: v.Words | None = key("Advice on where to get an image that is not public.")
    devices: list[v.HostPath] = key("Globs of further device nodes to pass.", [])
    all_devices: bool = key(
        "Pass every node and choose with `visible_devices`, if node numbers may differ from "
        "device numbers.",
        False,
    )
    nodes_variable: v.Variable | None = key(
        "A variable that receives the numbers of the passed nodes."
    )
    gpus: bool = key("Let the NVIDIA container toolkit supply the devices.", False)
    mounts: list[v.HostPath] = key("Host paths to mount read-only. Missing ones are skipped.", [])
    groups: list[v.Words] = key("Groups to join, besides those that own the nodes.", [])
    shm_size: v.Words = key("The size of `/dev/shm`, unless `host_ipc` is set.", "8g")
    host_ipc: bool = key("Share the host's IPC namespace and `/dev/shm`.", False)
    network: v.Words | None = key(
        "The engine's `--network`. By default, `host` for hardware and otherwise `none`."
    )
    ulimits: dict[v.Words, v.Words] = key("Resource limits, such as `memlock: -1`.", {})
    capabilities: list[v.Words] = key("Linux capabilities to add.", [])
    security_options: list[v.Words] = key(
        "Values of `--security-opt`, such as `seccomp=unconfined`.", []
    )
    privileged: bool = key("Run with `--privileged`.", False)
    env: dict[v.Variable, v.Text] = key("Variables for the container alone.", {})


class JobContainer(Entry):
    """The `container:` of a GitHub job."""

    image: v.Image | None = key("By default, the platform's `container.image`.")
    options: v.Words | None = key("Flags for `docker create`. Kubernetes ignores them.")
    volumes: list[v.Words] = key("Mounts, each as `SOURCE:TARGET`.", [])


class VersionSource(Entry):
    """A version is read from the first of `files` that has it, or else from `call`."""

    files: list[v.Words] = key("Globs of files, in which `$VARIABLE` is expanded.", [])
    pattern: v.Capturing = key(
        "A regular expression whose groups, joined by dots, are the version.", r"(\d[\w.+-]*)"
    )
    call: v.ImportPath | None = key(
        "The `module:name` of the version, or of a function that returns it."
    )


class Stack(Entry):
    """A named software stack. Its keys are merged over the platform's."""

    python: v.Words | None = key(
        "The interpreter that has torch. With `container`, it is the one inside."
    )
    container: Container | None = key("Run in a container, with these keys changed.")
    require: dict[v.Words, v.VersionRange] = key("Version ranges that the stack must meet.", {})
    env: dict[v.Variable, v.Text] = key(
        "Environment variables to set, unless the caller has set them.", {}
    )
    setup: list[v.AbsolutePath] = key("Shell scripts to source first.", [])
    runner: list[v.Words] = key("The labels of its runner.", [])
    job_container: JobContainer | None = key("A container for its CI job.")
    kernels: Kernels = key("Replaces the platform's `kernels`.", [])
    rollout: Rollout | None = key("Changes to the platform's `rollout`.")


class Platform(Entry):
    """An entry under `platforms`: one vendor's hardware and software."""

    name: v.Words = key("The name that the table shows.", ...)
    device: v.DeviceType = key("The torch device type.", ...)
    backend: v.Backend | None = key(
        "The string given to `init_process_group`. Leave it out until it works."
    )
    imports: list[v.Module] = key("Modules to import before the device is used.", [])
    members: dict[v.MemberName, v.Member] = key(
        "Replacements for functions that `torch.DEVICE` lacks, each as `module:name`.", {}
    )
    launcher: v.Launcher = key("A command that starts `{ranks}` processes, such as mpirun.", [])

    extends: v.PlatformName | None = key(
        "An entry to inherit from. Mappings are merged, and lists are replaced."
    )
    role: Literal["hardware", "reference", "simulated"] = key(
        "`hardware`, `reference` or `simulated`. Only hardware can become Supported.", "hardware"
    )
    layer: bool = key(
        "Marks software on another vendor's hardware. Without its `imports`, it counts as absent.",
        False,
    )
    models: list[v.Words] = key("The hardware models that the entry is for.", [])
    library: v.Words | None = key("The name of the collective library behind `backend`.")
    host: HostSignals | None = key("How to detect the hardware without torch.")
    identity: Identity | None = key(
        "How to recognise this vendor's torch. Supported needs it on `cpu` and `cuda` devices."
    )
    packages: list[v.Words] = key(
        "Distributions besides `imports` whose versions are part of the stack.", []
    )
    toolkit: VersionSource | None = key("Where to read the version of the toolkit, such as CANN.")
    library_version: VersionSource | None = key(
        "Where to read the version of the collective library."
    )
    require: dict[v.Words, v.VersionRange] = key(
        "Version ranges for `torch`, `python`, `driver`, `toolkit`, `library` or a package. "
        "Outside them, no check runs.",
        {},
    )
    stacks: dict[v.PlatformName, Stack] = key("Software stacks to test separately, by name.", {})
    variables: list[v.VariablePattern] = key(
        "Environment variables to record with each run, besides those of `env`.", []
    )
    visible_devices: v.Variable | None = key(
        "The environment variable that hides devices. Automatic workers need it."
    )
    mask_variables: list[v.Variable] = key(
        "Every such variable that the stack obeys, the strongest first.", []
    )
    ray_resource: v.Words | None = key(
        "The name under which Ray counts the devices. By default, `device` in capitals."
    )
    other_ray_resources: list[v.Words] = key(
        "Other names that your Ray cluster may use for them.", []
    )
    env: dict[v.Variable, v.Text] = key(
        "Environment variables to set, unless the caller has set them.", {}
    )
    ports: dict[v.Variable, v.Words] = key(
        "Variables that give each worker its own ports, from `{first}` to `{last}`.", {}
    )
    timeout: v.Seconds | None = key("The default of `--timeout`, in seconds.")
    setup: list[v.AbsolutePath] = key(
        "Shell scripts to source first. Missing ones are skipped.", []
    )
    shared_memory: v.Count | None = key(
        "The MiB that must be free in `/dev/shm`. By default, 1,024 on hardware and 32 elsewhere."
    )
    setup_done: v.Variable | None = key(
        "A variable that, when set, shows that `setup` was already sourced."
    )
    interpreters: list[v.AbsolutePath] = key("Where `--python auto` looks, besides `PATH`.", [])
    container: Container | None = key("How to start the vendor's container.")
    runner: list[v.Words] = key("The labels of the self-hosted GitHub runner.", [])
    job_container: JobContainer | None = key("A container for the whole CI job.")
    guide: v.Link | None = key("A link to the platform's set-up instructions.")
    attention: list[v.ImportPath] = key(
        "The import paths of attention adapters to check besides SDPA.", []
    )
    kernels: Kernels = key("Kernel libraries that the stack must have, and your own kernels.", [])
    rollout: Rollout | None = key("Settings of the inference engines, and a model to check too.")
    faults: v.Module | None = key("The module that defines a simulator's faults.")
    not_applicable: dict[v.Feature, v.Words] = key(
        "Features to leave out, each with its reason.", {}
    )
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
    """The top level of the file."""

    version: int = key("Must be 1.", ..., json_schema_extra={"const": VERSION})
    include: list[v.PlatformName] | Literal["all"] = key(
        "The shipped entries to start from: a list of names, or `all`.", []
    )
    edition: v.Count | None = key(
        "The oldest edition that counts. By default, only the newest does."
    )
    platforms: dict[v.PlatformName, Platform] = key(
        "The platforms' entries, by name. With `include`, it may be left out.", ..., min_length=1
    )
    features: dict[v.FeatureName, Feature] = key("Your own columns of the table, by name.", {})
    table: TableChoice = key(
        "The rows and columns that the table shows.", TableChoice.model_construct()
    )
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
