"""The platform that ROLL believes it is on, and the inference engines that it drives."""

from __future__ import annotations

from conformance.suite.frameworks.access import ROLL
from conformance.suite.frameworks.device_layer_checks import device_layer_checks
from conformance.suite.frameworks.layers import Layer


def ask() -> Layer:
    """Return what ROLL's device layer answers."""
    base = ROLL.get("roll.platforms:Platform")
    # Its class, because an instance answers None to any name that it lacks.
    platform = type(ROLL.get("roll.platforms:current_platform"))
    return Layer(
        framework=ROLL,
        knows={ROLL.member(each, "device_type") for each in (platform, *base.__subclasses__())},
        device_type=platform.device_type,
        backend=ROLL.member(platform, "communication_backend"),
        # Its CPU platform has none.
        variable=getattr(platform, "device_control_env_var", None),
        resource=ROLL.member(platform, "ray_device_key"),
    )


globals().update(device_layer_checks(__name__, "ROLL", ask, engines=["vllm", "sglang"]))
