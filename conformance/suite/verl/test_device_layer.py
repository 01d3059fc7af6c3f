"""The platform that verl believes it is on, and the inference engines that it drives."""

from __future__ import annotations

from conformance.suite.frameworks.device_layer_checks import device_layer_checks
from conformance.suite.verl.layer import ask

globals().update(device_layer_checks(__name__, "verl", ask, engines=["vllm", "sglang"]))
