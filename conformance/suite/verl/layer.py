"""What verl's device layer answers."""

from __future__ import annotations

from conformance.suite.frameworks.access import VERL
from conformance.suite.frameworks.layers import Layer


def ask() -> Layer:
    registry = VERL.get("verl.plugin.platform:PlatformRegistry")
    platform = VERL.call("verl.plugin.platform:get_platform")
    names = VERL.member(registry, "registered_names")()
    return Layer(
        framework=VERL,
        knows={registry.get(name)().device_name for name in names},
        device_type=VERL.call("verl.utils.device:get_device_name"),
        module=VERL.call("verl.utils.device:get_torch_device"),
        backend=VERL.call("verl.utils.device:get_nccl_backend"),
        variable=VERL.call("verl.utils.device:get_visible_devices_keyword"),
        resource=VERL.call("verl.utils.device:get_resource_name"),
        noset=VERL.member(platform, "ray_noset_envvars")(),
    )
