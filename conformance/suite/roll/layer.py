"""What ROLL's device layer answers."""

from __future__ import annotations

from conformance.suite.frameworks.access import ROLL
from conformance.suite.frameworks.layers import Layer


def ask() -> Layer:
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
