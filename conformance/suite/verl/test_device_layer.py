"""The platform that verl believes it is on, and the inference engines that it drives."""

from __future__ import annotations

import pytest

from conformance.runtime.check import check
from conformance.runtime.rank import Rank
from conformance.suite.frameworks import children, layers
from conformance.suite.verl.layer import ask


@check(level="must", ranks=1, group=False, guards="every verl worker")
def test_device_layer_picks_the_platform(rank: Rank) -> None:
    """verl chooses this platform's device type."""
    layers.assert_picked(rank, ask())


@check(
    level="must", ranks=1, group=False, guards="verl's process groups and its placement of workers"
)
@pytest.mark.parametrize(
    "name", ["backend", layers.optional("variable"), layers.optional("resource")]
)
def test_device_layer_agrees_with_the_matrix(rank: Rank, name: str) -> None:
    """verl knows the platform by the names that the matrix gives."""
    layers.assert_agrees(rank, ask(), name)


@check(level="must", ranks=2, guards="verl on several devices")
@pytest.mark.parametrize("name", ["backend", "variable"])
def test_device_layer_names_work(rank: Rank, name: str) -> None:
    """The backend that verl names sums device tensors, and its variable hides devices."""
    layers.assert_works(rank, ask(), name)


@check(level="should", ranks=1, group=False, guards="verl's rollouts")
@pytest.mark.parametrize("engine", ["vllm", "sglang"])
def test_inference_engine_imports(rank: Rank, engine: str) -> None:
    """An inference engine that verl uses, if installed, imports beside the platform's torch."""
    children.assert_engine_imports(rank, engine)
