"""The platform that Twinkle believes it is on, and the inference engines that it drives."""

from __future__ import annotations

from conformance.suite.frameworks.access import TWINKLE
from conformance.suite.frameworks.device_layer_checks import device_layer_checks
from conformance.suite.frameworks.layers import Layer


def ask() -> Layer:
    """Return what Twinkle's device layer answers."""
    base = TWINKLE.get("twinkle:Platform")
    return Layer(
        framework=TWINKLE,
        knows={platform.device_prefix() for platform in base.__subclasses__()},
        device_type=TWINKLE.call("twinkle:Platform.device_prefix"),
        backend=TWINKLE.call("twinkle:Platform.device_backend"),
        variable=TWINKLE.call("twinkle:Platform.visible_device_env"),
    )


globals().update(
    device_layer_checks(__name__, "Twinkle", ask, engines=["vllm"], optional_names=["variable"])
)
