"""What a case reports when its adapters end in different ways."""

import itertools
from dataclasses import dataclass
from typing import Any

import pytest
import torch
from attention_kernels import host_rank

from conformance.runtime.check import Unavailable, Unsupported
from conformance.suite.attention_mask.adapters import Adapter, sdpa
from conformance.suite.attention_mask.comparison import assert_match_reference
from conformance.suite.attention_mask.leaks import assert_no_leak
from conformance.suite.attention_mask.problems import Problem
from conformance.suite.attention_mask.trials import AdapterError, listed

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


@pytest.mark.parametrize(
    ("adapters", "ending", "message"),
    [
        ([MISSING], Unavailable, "^missing: cannot import no_such_attention_library"),
        ([REFUSING, RIGHT], Unsupported, "^refusing: .*head size"),
        ([REFUSING, BROKEN], AdapterError, "^broken: AssertionError"),
        ([MISSING, REFUSING, BROKEN, WRONG, RIGHT], AssertionError, "^wrong: output: first wrong"),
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
        (["conformance.suite.attention_mask.adapters.flash:Dense"], TypeError, "an instance"),
        (["conformance.suite.attention_mask.adapters.flash:DENS"], AttributeError, "DENS"),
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


@pytest.fixture
def backends_that_ran():
    def run():
        rank = host_rank()
        sdpa.reads_switches.cache_clear()
        assert_match_reference(rank, sdpa.EVERY_BACKEND, PROBLEM)
        return rank.properties["adapters"]

    yield run
    sdpa.reads_switches.cache_clear()


def test_only_the_backends_that_the_device_offers_are_named(backends_that_ran):
    assert backends_that_ran() == "sdpa, sdpa-math, sdpa-flash"


def test_a_device_that_ignores_the_switches_claims_no_backend(backends_that_ran, monkeypatch):
    def math(*tensors, **options):
        return torch._scaled_dot_product_attention_math(*tensors, **options)[0]

    monkeypatch.setattr(torch.nn.functional, "scaled_dot_product_attention", math)
    assert backends_that_ran() == "sdpa"


def test_a_backend_that_falls_back_on_another_is_not_named(backends_that_ran, monkeypatch):
    monkeypatch.setattr(torch, "_fused_sdp_choice", lambda *tensors, **options: 0)
    assert backends_that_ran() == "sdpa, sdpa-math"


@pytest.mark.parametrize("message", ["No execution plans support the graph", "illegal address"])
def test_only_a_backends_refusal_is_forgiven(backends_that_ran, monkeypatch, message):
    def failing_without_flash(*tensors, **options):
        output = SDPA(*tensors, **options)
        if not torch.backends.cuda.flash_sdp_enabled():
            raise RuntimeError(message)
        return output

    monkeypatch.setattr(torch.nn.functional, "scaled_dot_product_attention", failing_without_flash)
    if message.startswith("No"):
        assert backends_that_ran() == "sdpa, sdpa-flash"
    else:
        with pytest.raises(AdapterError, match=r"^sdpa-math: .*illegal address"):
            backends_that_ran()


def test_a_wrong_backend_is_found_although_the_default_is_right(backends_that_ran, monkeypatch):
    def wrong_without_flash(*tensors, **options):
        return SDPA(*tensors, **options) + (0 if torch.backends.cuda.flash_sdp_enabled() else 1)

    monkeypatch.setattr(torch.nn.functional, "scaled_dot_product_attention", wrong_without_flash)
    with pytest.raises(AssertionError, match=r"^sdpa-math: output"):
        backends_that_ran()
