"""What Twinkle's device layer answers."""

from __future__ import annotations

from conformance.suite.frameworks.access import TWINKLE
from conformance.suite.frameworks.layers import Layer


def ask() -> Layer:
    base = TWINKLE.get("twinkle:Platform")
    return Layer(
        framework=TWINKLE,
        knows={platform.device_prefix() for platform in base.__subclasses__()},
        device_type=TWINKLE.call("twinkle:Platform.device_prefix"),
        backend=TWINKLE.call("twinkle:Platform.device_backend"),
        variable=TWINKLE.call("twinkle:Platform.visible_device_env"),
    )
