"""What verl's device layer answers."""

from __future__ import annotations

from collections.abc import Collection

from conformance.runtime.packages import locate
from conformance.suite.frameworks.access import VERL
from conformance.suite.frameworks.layers import Layer

# Up to 0.8.0 verl has no plugins, and `verl.utils.device` chooses between these itself.
BUILT_IN = ("cuda", "npu")


def ask() -> Layer:
    knows, noset = _ask_plugins() if _has_plugins() else (BUILT_IN, ())
    return Layer(
        framework=VERL,
        knows=knows,
        device_type=VERL.call("verl.utils.device:get_device_name"),
        module=VERL.call("verl.utils.device:get_torch_device"),
        backend=VERL.call("verl.utils.device:get_nccl_backend"),
        variable=VERL.call("verl.utils.device:get_visible_devices_keyword"),
        resource=VERL.call("verl.utils.device:get_resource_name"),
        noset=noset,
    )


def _has_plugins() -> bool:
    folder = locate(VERL.package)
    return folder is not None and (folder / "plugin").is_dir()


def _ask_plugins() -> tuple[Collection[str], Collection[str]]:
    """The device types that have a platform, and the NOSET variables of the one in use."""
    registry = VERL.get("verl.plugin.platform:PlatformRegistry")
    platform = VERL.call("verl.plugin.platform:get_platform")
    names = VERL.member(registry, "registered_names")()
    knows = {registry.get(name)().device_name for name in names}
    return knows, VERL.member(platform, "ray_noset_envvars")()
