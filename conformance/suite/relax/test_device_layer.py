"""The platform that Relax believes it is on, and the inference engines that it drives."""

from __future__ import annotations

from conformance.suite.frameworks.device_layer_checks import device_layer_checks
from conformance.suite.relax.layer import ask

globals().update(device_layer_checks(__name__, "Relax", ask, engines=["sglang"]))
