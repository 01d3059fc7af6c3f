"""Forced backends of SDPA, on the host, whose own choice is the flash kernel."""

import pytest
import torch
from attention_kernels import host_rank

from conformance.runtime.check import Unavailable
from conformance.suite.attention_mask import test_sdpa_backends as checks
from conformance.suite.attention_mask.adapters import sdpa
from conformance.suite.attention_mask.comparisons import assert_match_reference
from conformance.suite.attention_mask.problems import Problem

pytestmark = pytest.mark.usefixtures("one_thread")

PROBLEMS = [Problem(pattern="causal", length=n, dtype=torch.float32, mask="flag") for n in (5, 17)]
SDPA = torch.nn.functional.scaled_dot_product_attention


@pytest.fixture(autouse=True)
def two_problems(monkeypatch):
    monkeypatch.setitem(checks.SETS, "short", (assert_match_reference, PROBLEMS))
    sdpa.reads_switches.cache_clear()
    yield
    sdpa.reads_switches.cache_clear()


def force(backend, check=checks.test_sdpa_forced_backend):
    rank = host_rank()
    check(rank, backend, *(["short"] if check is checks.test_sdpa_forced_backend else []))
    return rank.properties


def without_flash(monkeypatch, defect):
    def attend(*tensors, **options):
        output = SDPA(*tensors, **options)
        return output if torch.backends.cuda.flash_sdp_enabled() else defect(output)

    monkeypatch.setattr(torch.nn.functional, "scaled_dot_product_attention", attend)


def test_a_second_backend_runs_and_is_named():
    assert force("math") == {"adapters": "sdpa-math", "inputs": "2 right"}


@pytest.mark.parametrize(
    ("backend", "why"), [("flash", "the stack's own choice"), ("cudnn", "does not offer")]
)
def test_the_default_and_an_absent_backend_are_not_run(backend, why):
    with pytest.raises(Unavailable, match=why):
        force(backend)


def test_a_device_that_ignores_the_switches_claims_no_backend(monkeypatch):
    def math(*tensors, **options):
        return torch._scaled_dot_product_attention_math(*tensors, **options)[0]

    monkeypatch.setattr(torch.nn.functional, "scaled_dot_product_attention", math)
    with pytest.raises(Unavailable, match="ignores the switches"):
        force("math")


def test_a_backend_that_is_switched_off_belongs_to_the_opt_in_check_alone():
    with pytest.raises(Unavailable, match="by itself"):
        force("math", checks.test_sdpa_opt_in_backend)
    with torch.nn.attention.sdpa_kernel(torch.nn.attention.SDPBackend.FLASH_ATTENTION):
        assert force("math", checks.test_sdpa_opt_in_backend)["adapters"] == "sdpa-math"
        with pytest.raises(Unavailable, match="only when told to"):
            force("math")


def test_a_wrong_backend_is_found_in_every_problem_and_spares_the_default(monkeypatch):
    without_flash(monkeypatch, lambda output: output + 1)
    assert_match_reference(host_rank(), [sdpa.DEFAULT], PROBLEMS[0])
    rank = host_rank()
    with pytest.raises(AssertionError, match=r"length=5.*: sdpa-math: output"):
        checks.test_sdpa_forced_backend(rank, "math", "short")
    assert rank.properties["inputs"] == "0 right, 2 wrong"


def test_a_refused_problem_does_not_hide_a_wrong_one(monkeypatch):
    without_flash(monkeypatch, lambda output: output + 1 if output.shape[2] > 5 else {}["plan"])
    with pytest.raises(AssertionError, match="length=17"):
        force("math")


def test_a_backend_that_refuses_everything_does_not_pass(monkeypatch):
    without_flash(monkeypatch, lambda output: {}["plan"])
    with pytest.raises(RuntimeError, match="KeyError: 'plan'"):
        force("math")


def test_a_backend_that_refuses_one_problem_does_not_pass(monkeypatch):
    without_flash(monkeypatch, lambda output: output if output.shape[2] > 5 else {}["plan"])
    with pytest.raises(RuntimeError, match="length=5"):
        force("math")
