"""Named assertions. Each message makes sense without reading the check."""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

import torch

from conformance.oracles.bias import bias_in

_INTEGER_OF_SIZE = {1: torch.uint8, 2: torch.int16, 4: torch.int32, 8: torch.int64}


# As a bound, it lets any finite number pass. Infinity lets anything pass.
FINITE = 1e38


@dataclass(frozen=True)
class Answer:
    """What a result must be. An element may differ by up to `within`.

    NaN is right for NaN. Where `within` is above 0, NaN and infinity may stand for each other.
    Where it shows that a result or a partial result is near the dtype's end, that may overflow.
    """

    expected: torch.Tensor
    within: torch.Tensor | None = None
    # The arguments `allowed` and `leeway` of `bias_in`, if the result is a rounded one.
    bias: tuple[torch.Tensor, torch.Tensor] | None = None

    def wrong_in(self, actual: torch.Tensor) -> torch.Tensor:
        """Mark the wrong elements of a result on the host."""
        expected, within, dtype = self.expected, self.within, actual.dtype
        if actual.is_floating_point():
            actual, expected = actual.double(), expected.double()
        right = (actual == expected) | (actual.isnan() & expected.isnan())
        if within is not None:
            is_near = ((actual.double() - expected.double()).abs() <= within) | within.isinf()
            is_near |= (actual.isnan() & expected.isinf()) | (actual.isinf() & expected.isnan())
            if dtype.is_floating_point:
                info = torch.finfo(dtype)
                is_at_the_end = (2 * within > info.max * info.eps) & (within < FINITE)
                is_at_the_end = is_at_the_end | (4 * expected.abs() > info.max)
                is_near |= is_at_the_end & expected.isfinite() & ~(actual.abs() < info.max)
            right |= is_near & (within > 0)
        return ~right


class WrongValue(AssertionError):
    """A number is not what it should be. Its message has the numbers, and `where` has none."""

    def __init__(
        self,
        message: str,
        *,
        what: str = "",
        index: Sequence[int] | None = None,
        expected: float = math.nan,
        actual: float = math.nan,
        bound: float | None = None,
        share: str = "",
    ) -> None:
        """`share` says how many elements are wrong, as "3 of 8"."""
        super().__init__(message)
        self.what, self.index, self.share = what, index, share
        self.expected, self.actual, self.bound = expected, actual, bound

    @property
    def where(self) -> str:
        if self.index is None:
            return self.what
        return f"{self.what}: first wrong element at {list(self.index)}"


def assert_true(condition: object, message: str) -> None:
    """Fail with `message` unless `condition` holds."""
    if not condition:
        raise AssertionError(message)


def assert_equal(actual: object, expected: object, what: str) -> None:
    """Fail unless two plain values are equal."""
    assert_true(actual == expected, f"{what}: expected {expected!r}, actual {actual!r}")


def assert_on(tensor: torch.Tensor, device: torch.device, what: str) -> None:
    """Fail unless the tensor is on `device`."""
    assert_equal(tensor.device, device, f"device of {what}")


def assert_exact(actual: torch.Tensor, expected: torch.Tensor, what: str = "result") -> None:
    """The same dtype, shape and values. For computed results, where -0.0 may stand for 0.0."""
    actual, expected = _comparable(actual, expected, what)
    if not torch.equal(actual, expected):
        _report((actual != expected) & ~(actual.isnan() & expected.isnan()), actual, expected, what)


def assert_same_bits(actual: torch.Tensor, expected: torch.Tensor, what: str = "result") -> None:
    """The same dtype, shape and bits. For transport, which must keep NaNs and signed zeros."""
    actual, expected = _comparable(actual, expected, what)
    if not torch.equal(_bits(actual), _bits(expected)):
        _report(_bits(actual) != _bits(expected), actual, expected, what, show_bits=True)


def assert_answer(actual: torch.Tensor, answer: Answer, what: str) -> None:
    """Fail if a result on the host has an element that is wrong, or errors that lean one way."""
    assert_equal(tuple(actual.shape), tuple(answer.expected.shape), f"shape of {what}")
    bound = None if answer.within is None else answer.within.expand(actual.shape)
    _report(answer.wrong_in(actual), actual, answer.expected, what, bound=bound)
    if answer.bias and (lean := bias_in(actual, answer.expected, bound, *answer.bias)):
        raise AssertionError(f"{what}: {lean}")


def assert_close(
    actual: torch.Tensor, expected: torch.Tensor, bound: torch.Tensor | float, what: str = "result"
) -> None:
    """No element is further than `bound` from a host reference, which may be in float64."""
    assert_equal(tuple(actual.shape), tuple(expected.shape), f"shape of {what}")
    actual, expected = actual.detach().cpu().double(), expected.detach().cpu().double()
    within = torch.as_tensor(bound, dtype=torch.float64).expand(actual.shape)
    # A check's own reference holds no NaN on purpose, so here a NaN is always wrong.
    wrong = Answer(expected, within).wrong_in(actual) | actual.isnan() | expected.isnan()
    _report(wrong, actual, expected, what, bound=within)


def assert_none_wrong(
    wrong: torch.Tensor,
    actual: torch.Tensor,
    expected: torch.Tensor,
    what: str,
    bound: torch.Tensor | None = None,
) -> None:
    """Fail at the first element that `wrong` marks, for a comparison that the caller has made."""
    _report(wrong, actual, expected, what, bound=bound)


def assert_near(actual: torch.Tensor, expected: torch.Tensor, share: float, what: str) -> None:
    """The Euclidean distance between the two is at most `share` of the expected one's length.

    For whole tensors, where single elements of honest results may stray far.
    """
    assert_equal(tuple(actual.shape), tuple(expected.shape), f"shape of {what}")
    actual, expected = actual.detach().cpu().double(), expected.detach().cpu().double()
    length = expected.norm().clamp_min(torch.finfo(torch.float64).tiny)
    found = float((actual - expected).norm() / length)
    assert_true(found <= share, f"{what}: off by {found:.3g} of its norm, allowed {share:.3g}")


def _comparable(
    actual: torch.Tensor, expected: torch.Tensor, what: str
) -> tuple[torch.Tensor, torch.Tensor]:
    assert_equal(actual.dtype, expected.dtype, f"dtype of {what}")
    assert_equal(tuple(actual.shape), tuple(expected.shape), f"shape of {what}")
    # Compared on the host: the device under test must not be its own judge.
    return actual.detach().cpu(), expected.detach().cpu()


def _bits(tensor: torch.Tensor) -> torch.Tensor:
    return tensor.view(_INTEGER_OF_SIZE[tensor.element_size()])


def _report(
    wrong: torch.Tensor,
    actual: torch.Tensor,
    expected: torch.Tensor,
    what: str,
    *,
    show_bits: bool = False,
    bound: torch.Tensor | None = None,
) -> None:
    if not wrong.any():
        return
    flat = int(wrong.flatten().to(torch.uint8).argmax())
    index: tuple[int, ...] = ()
    for length in reversed(wrong.shape):
        flat, position = divmod(flat, length)
        index = (position, *index)

    def show(tensor: torch.Tensor) -> str:
        mask = (1 << 8 * tensor.element_size()) - 1
        bits = f" ({int(_bits(tensor)[index]) & mask:#x})" if show_bits else ""
        return f"{tensor[index].item()}{bits}"

    within = "" if bound is None else f" within {float(bound[index]):.3g}"
    share = f"{int(wrong.sum())} of {wrong.numel()}"
    raise WrongValue(
        f"{what}: first wrong element at {list(index)}: expected {show(expected)}{within}, "
        f"actual {show(actual)} ({share} wrong)",
        what=what,
        index=index,
        expected=expected[index].item(),
        actual=actual[index].item(),
        bound=None if bound is None else float(bound[index]),
        share=share,
    )


def assert_arrived(
    received: Iterable[tuple[str, torch.Tensor]],
    expected: Mapping[str, torch.Tensor],
    device: torch.device,
    what: str = "received",
) -> None:
    """Fail unless every name came once, on `device`, with its dtype, its shape and every bit."""
    received = list(received)
    names = [name for name, _ in received]
    missing, unknown = sorted(expected.keys() - names), sorted(names - expected.keys())
    assert_true(not missing, f"{what} weights lack {missing}")
    assert_true(not unknown, f"{what} weights should not include {unknown}")
    assert_true(len(names) == len(expected), f"{what} weights repeat a name: {names}")
    for name, tensor in received:
        assert_on(tensor, device, f"{what} {name}")
        assert_same_bits(tensor, expected[name], f"{what} {name}")
