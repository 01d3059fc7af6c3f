"""What Relax's device layer answers."""

from __future__ import annotations

from conformance.suite.frameworks.access import RELAX
from conformance.suite.frameworks.layers import Layer


def ask() -> Layer:
    # These ask Ray only whether it has been started.
    device_type = RELAX.call("relax.utils.device:get_device_name")
    return Layer(
        framework=RELAX,
        knows={
            device_type,
            *(each.value for each in RELAX.get("relax.utils.device:AcceleratorType")),
        },
        device_type=device_type,
        module=RELAX.call("relax.utils.device:get_torch_device_module"),
        backend=RELAX.call("relax.utils.device:get_dist_backend"),
        variable=RELAX.call("relax.utils.device:get_visible_devices_env_var"),
        resource=RELAX.call("relax.utils.device:get_ray_accelerator_name"),
    )
