"""What a case reports when its adapters end in different ways."""

import itertools
from dataclasses import dataclass
from typing import Any

import pytest
import torch
from attention_kernels import host_rank

from conformance.runtime.check import Unavailable
from conformance.suite.attention_mask.adapters import Adapter
from conformance.suite.attention_mask.attempts import AdapterError, listed
from conformance.suite.attention_mask.comparisons import assert_match_reference, assert_no_leak
from conformance.suite.attention_mask.problems import Problem

pytestmark = pytest.mark.usefixtures("one_thread")

PROBLEM = Problem(pattern="causal", length=17, dtype=torch.float32, mask="flag")
SDPA = torch.nn.functional.scaled_dot_product_attention


@dataclass(frozen=True, kw_only=True)
class Fake(Adapter):
    module: str = "torch"
    kernel: Any = None

    def attend(self, problem, query, key, value):
        return (self.kernel or self.library.attention)(query, key, value)


def raising(error):
    def kernel(*tensors):
        raise error

    return kernel


def causal(*tensors):
    return SDPA(*tensors, is_causal=True)


def faintly_leaking(*tensors):
    return SDPA(*tensors, attn_mask=torch.full((17, 17), -30.0).triu(1))


def jittery(kernel):
    """Like a kernel with atomic sums, whose first three runs happen to agree."""
    calls = itertools.count()
    return lambda *tensors: kernel(*tensors) * (1 + max(0, next(calls) - 2) * 2.0**-22)


RIGHT = Fake(name="right", kernel=causal)
WRONG = Fake(name="wrong", kernel=SDPA)
MISSING = Fake(name="missing", module="no_such_attention_library")
REFUSING = Fake(name="refusing", kernel=raising(RuntimeError("head size is not supported")))
BROKEN = Fake(name="broken", kernel=raising(AssertionError("the vendor's own assert")))


def test_a_missing_library_is_not_reported_as_run():
    rank = host_rank()
    assert_match_reference(rank, [MISSING, RIGHT], PROBLEM)
    assert rank.properties["adapters"] == "right"
    assert "No module named" in rank.properties["missing did not run"]
    assert rank.properties["adapters not imported"] == "missing"


@pytest.mark.parametrize(
    ("path", "message"),
    [
        ("conformance.suite.attention_mask.adapters.flash:Dense", "an instance"),
        ("conformance.suite.attention_mask.adapters.flash:DENS", "DENS"),
        ("acme_checks:FUSED", "No module named 'acme_checks'"),
    ],
)
def test_an_adapter_that_does_not_load_is_named_and_blames_no_device(path, message):
    rank = host_rank(path)
    with pytest.raises(Unavailable, match=message):
        assert_match_reference(rank, listed(rank, PROBLEM), PROBLEM)
    assert rank.properties["adapters not imported"] == path


def test_no_adapter_is_blamed_for_a_device_that_an_earlier_one_stopped(monkeypatch):
    def stopping(*tensors):
        monkeypatch.setattr(torch.Tensor, "__matmul__", lambda left, right: torch.zeros_like(left))
        raise RuntimeError("a queued task ended with code 2")

    with pytest.raises(
        AdapterError, match=r"^first: RuntimeError: a queued task ended with code 2$"
    ):
        assert_match_reference(host_rank(), [Fake(name="first", kernel=stopping), WRONG], PROBLEM)


@pytest.mark.parametrize(
    ("adapters", "ending", "message"),
    [
        ([MISSING], Unavailable, "^missing: cannot import no_such_attention_library"),
        ([REFUSING, RIGHT], AdapterError, "^refusing: .*head size"),
        ([MISSING, BROKEN], AdapterError, "^broken: AssertionError"),
        ([MISSING, BROKEN, WRONG, RIGHT], AssertionError, "wrong: output: first wrong"),
        ([BROKEN, WRONG], AssertionError, "broken: AssertionError"),
    ],
)
@pytest.mark.parametrize("step", [1, -1])
def test_a_case_ends_as_its_worst_adapter_did(adapters, ending, message, step):
    rank = host_rank()
    with pytest.raises(ending, match=message):
        assert_match_reference(rank, adapters[::step], PROBLEM)
    assert rank.properties.get("adapters") == ("right" if RIGHT in adapters else None)


@pytest.mark.parametrize(
    ("paths", "ending", "message"),
    [
        ([], Unavailable, "lists no attention adapter"),
        (["conformance.suite.attention_mask.adapters.flash:DENSE"], Unavailable, "can express"),
    ],
)
def test_listing_nothing_usable_never_passes(paths, ending, message):
    with pytest.raises(ending, match=message):
        listed(host_rank(*paths), PROBLEM)


def test_a_result_in_another_dtype_is_wrong():
    widening = Fake(name="widening", kernel=lambda *tensors: causal(*tensors).double())
    with pytest.raises(AssertionError, match="dtype of output"):
        assert_match_reference(host_rank(), [widening], PROBLEM)


def test_a_leak_within_the_tolerance_fails_the_second_oracle():
    faint = Fake(name="faint", kernel=faintly_leaking)
    assert_match_reference(host_rank(), [faint], PROBLEM)
    with pytest.raises(AssertionError, match="faint: output after changing hidden"):
        assert_no_leak(host_rank(), [faint], PROBLEM)


def test_a_kernel_that_does_not_repeat_is_held_to_the_tolerance_instead():
    rank = host_rank()
    kernel = jittery(causal)
    kernel(*[torch.ones(1, 1, 1, 1)] * 3)
    assert_no_leak(rank, [Fake(name="atomic", kernel=kernel)], PROBLEM)
    assert rank.properties["atomic repeats exactly"] == "False"
    with pytest.raises(AssertionError, match="after changing hidden keys"):
        assert_no_leak(rank, [Fake(name="leaky", kernel=jittery(faintly_leaking))], PROBLEM)
