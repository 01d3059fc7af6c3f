"""The checks of a device layer, which are the same for every framework."""

from __future__ import annotations

from collections.abc import Callable, Sequence

import pytest

from conformance.runtime.check import check
from conformance.runtime.rank import Rank
from conformance.suite.frameworks import children, layers
from conformance.suite.frameworks.layers import Layer


def device_layer_checks(
    module: str,
    title: str,
    ask: Callable[[], Layer],
    *,
    engines: Sequence[str],
    optional_names: Sequence[str] = ("variable", "resource"),
) -> dict[str, Callable[..., None]]:
    """Return one framework's checks by name, for the globals of `module`.

    title:   the framework's name in reports.
    ask:     returns what its device layer answers.
    engines: the inference engines that it drives.
    optional_names: the fields of `Layer` that it has, and that a matrix entry need not give.
    """
    optional = [pytest.param(name, marks=pytest.mark.should) for name in optional_names]

    @check(level="must", ranks=1, group=False, guards=f"every {title} worker")
    def test_device_layer_picks_the_platform(rank: Rank) -> None:
        """{title} chooses this platform's device type."""
        layers.assert_picked(rank, ask())

    @check(
        level="must",
        ranks=1,
        group=False,
        guards=f"{title}'s process groups and its placement of workers",
        revision=2,
    )
    @pytest.mark.parametrize("name", ["backend", *optional])
    def test_device_layer_agrees_with_the_matrix(rank: Rank, name: str) -> None:
        """{title} knows the platform by the names that the matrix gives."""
        layers.assert_agrees(rank, ask(), name)

    @check(level="must", ranks=2, guards=f"{title} on several devices", revision=2)
    @pytest.mark.parametrize("name", ["backend", "variable"])
    def test_device_layer_names_work(rank: Rank, name: str) -> None:
        """The backend that {title} names sums device tensors, and its variable hides devices."""
        layers.assert_works(rank, ask(), name)

    @check(level="should", ranks=1, group=False, guards=f"{title}'s rollouts")
    @pytest.mark.parametrize("engine", engines)
    def test_inference_engine_imports(rank: Rank, engine: str) -> None:
        """An inference engine that {title} uses, if installed, imports beside the platform's
        torch."""
        children.assert_engine_imports(rank, engine)

    checks: list[Callable[..., None]] = [
        test_device_layer_picks_the_platform,
        test_device_layer_agrees_with_the_matrix,
        test_device_layer_names_work,
        test_inference_engine_imports,
    ]
    for function in checks:
        # The module decides a check's feature, and is where a rank looks for the function.
        function.__module__, function.__qualname__ = module, function.__name__
        function.__doc__ = (function.__doc__ or "").format(title=title)
    return {function.__name__: function for function in checks}
