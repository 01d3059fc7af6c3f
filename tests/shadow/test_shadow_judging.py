"""The shadow in this process, with the host as its device and a faulty kernel below it."""

import contextlib
import dataclasses
import pickle

import pytest
import torch
from torch.nn import functional
from torch.utils._python_dispatch import TorchDispatchMode

from conformance.oracles.calls import operator_name
from conformance.oracles.operands import tensors_in
from conformance.oracles.operators import RECORDS
from conformance.protocol.shadow import CHECKED, PARTLY, REPEATED, Shadowing
from conformance.shadow import excerpts, sampling
from conformance.shadow.driver import Gathered
from conformance.shadow.journal import Journal, Journals
from conformance.shadow.watcher import Watcher

pytestmark = pytest.mark.usefixtures("one_thread")


class LastElementIsWrong(TorchDispatchMode):
    def __init__(self, operator, after=0):
        super().__init__()
        self.operator, self.sound_calls = operator, after

    @classmethod
    def _should_skip_dynamo(cls):
        return False

    def __torch_dispatch__(self, op, _, args=(), kwargs=None):
        result = op(*args, **(kwargs or {}))
        if operator_name(op.__name__) == self.operator:
            self.sound_calls -= 1
            if self.sound_calls < 0:
                found = tensors_in(args[0])[-1] if result is None else tensors_in([result])[0]
                found[(-1,) * found.dim()] += 77
        return result


def shadowed(folder, job, fault=None, *, first_step=True, **choices):
    watcher = Watcher("cpu", Shadowing(**choices), Journal(folder))
    if not first_step:
        watcher.sampler.end_first_step()
    with fault or contextlib.nullcontext(), watcher:
        job()
    gathered = Gathered(folder)
    gathered.read()
    return gathered.report()


def new(*shape, dtype=torch.float32):
    return torch.randn(shape, generator=torch.Generator().manual_seed(len(shape)), dtype=dtype)


def attention():
    query, key = (new(2, x, 40, 16, dtype=torch.bfloat16).requires_grad_() for x in (4, 2))
    found = functional.scaled_dot_product_attention(
        query, key, key, is_causal=True, enable_gqa=True
    )
    found.sum().backward()


def adam():
    lists = [[new(3000).abs() for _ in range(7)] for _ in range(4)]
    settings = {"lr": 0.1, "beta1": 0.9, "beta2": 0.99, "weight_decay": 0.1, "eps": 1e-8}
    steps = [torch.ones(()) for _ in range(7)]
    torch._fused_adamw_(*lists, [], steps, **settings, amsgrad=False, maximize=False)


CALLS = {
    "mul": lambda: new(3, 50, 60) * new(60),
    "add": lambda: new(90, 70).T.add_(1),
    "mm": lambda: new(300, 40) @ new(40, 200),
    "addmm": lambda: functional.linear(new(300, 40), new(200, 40), new(200)),
    "bmm": lambda: new(9, 30, 8) @ new(9, 8, 30),
    "_log_softmax": lambda: new(4, 30, 90, dtype=torch.bfloat16).log_softmax(-1),
    "sum": lambda: new(6, 40, 50).sum(1),
    "cat": lambda: torch.cat([new(80, 30), new(80, 20)], 1, out=torch.empty(0)),
    "embedding": lambda: functional.embedding(torch.arange(9), new(50, 90)),
    "native_layer_norm": lambda: functional.layer_norm(new(90, 64), (64,), new(64)),
    "topk": lambda: new(90, 64).topk(3),
    "uniform": lambda: torch.empty(90, 64).uniform_(),
    "_fused_adamw": adam,
    "_scaled_dot_product_flash_attention_for_cpu": attention,
    "_scaled_dot_product_flash_attention_for_cpu_backward": attention,
}


@pytest.mark.parametrize("outcome", [CHECKED, PARTLY])
@pytest.mark.parametrize("operator", CALLS)
def test_one_wrong_element_is_found_and_a_right_call_passes(
    tmp_path, monkeypatch, operator, outcome
):
    if outcome == PARTLY:
        monkeypatch.setattr(excerpts, "USUAL_ELEMENTS", 2000)
        monkeypatch.setattr(excerpts, "PRODUCT_ELEMENTS", 4000)
    sound = shadowed(tmp_path, CALLS[operator])
    assert (sound.wrong, sound.not_finite, sound.unchecked) == ([], [], {})
    assert operator in sound.calls[outcome]
    # Of a large attention call, the sample and the head are drawn.
    if outcome == CHECKED or "attention" not in operator:
        faulty = shadowed(tmp_path, CALLS[operator], LastElementIsWrong(operator))
        assert faulty.wrong[0].operator == operator


def test_a_wrong_gradient_names_the_module_and_the_line_of_its_forward_call(tmp_path):
    model = torch.nn.Sequential(torch.nn.Linear(4, 4), torch.nn.Sequential(torch.nn.GELU()))

    def job():
        loss = model(new(3, 4)).sum()
        loss.backward()

    (finding,) = shadowed(tmp_path, job, LastElementIsWrong("gelu_backward")).wrong
    assert (finding.module, finding.backward) == ("1.0 (GELU)", "GeluBackward0")
    assert finding.line.endswith(f"test_shadow_judging.py:{job.__code__.co_firstlineno + 1}")


def test_a_finding_holds_no_value(tmp_path):
    values = torch.tensor([1234.5, 4321.5])
    (finding,) = shadowed(tmp_path, values.neg, LastElementIsWrong("neg")).wrong
    assert finding.problem == "the result: first wrong element at [1]: off by 1.78% (1 of 2 wrong)"
    assert not any(b"4321" in path.read_bytes() for path in tmp_path.iterdir())


def test_a_kernel_that_goes_wrong_late_is_found_by_sampling(tmp_path):
    values = new(8)
    fault = LastElementIsWrong("neg", after=500)
    report = shadowed(tmp_path, lambda: [-values for _ in range(3000)], fault, budget=100)
    assert [each.operator for each in report.wrong] == ["neg"]
    assert report.calls[REPEATED]["neg"] > 2900


def test_new_shapes_beyond_the_budget_are_counted_and_a_new_operator_is_checked(
    tmp_path, monkeypatch
):
    monkeypatch.setattr(sampling, "MOST_OWED", 0.0)
    operands = [new(size) for size in range(2, 12)]

    def job():
        return [-each for each in operands], operands[0].abs()

    report = shadowed(tmp_path, job, first_step=False, budget=0)
    assert report.calls == {CHECKED: {"neg": 1, "abs": 1}, sampling.OVER_BUDGET: {"neg": 9}}


def test_the_origin_of_a_nan_is_found_in_a_call_that_is_not_sampled(tmp_path):
    values = new(8).abs()
    report = shadowed(
        tmp_path, lambda: [(values * x).log() / 2 for x in (3.0, 4.0, -3.0)], budget=0
    )
    assert [(x.operator, x.problem) for x in report.not_finite] == [("log", "it makes a NaN")]
    assert report.wrong == []


def test_a_call_that_is_too_large_is_counted_and_never_passes(tmp_path, monkeypatch):
    monkeypatch.setattr(excerpts, "MOST_ELEMENTS", 100)
    values = new(200)
    report = shadowed(tmp_path, values.sum)
    assert (report.checked, report.unchecked) == (0, {excerpts.TOO_LARGE: {"sum": 1}})


def test_checks_leave_the_random_stream_alone(tmp_path):
    def job():
        torch.manual_seed(0)
        drawn.append([torch.rand(600), torch.randperm(9), functional.dropout(torch.ones(600))])

    drawn = []
    job()
    assert shadowed(tmp_path, job).calls[CHECKED].keys() >= {"rand", "randperm", "bernoulli"}
    assert all(map(torch.equal, *drawn))


def test_a_call_that_first_gave_zeros_is_checked_again(tmp_path):
    operands, fault = [torch.zeros(8), new(8)], LastElementIsWrong("neg", after=1)
    report = shadowed(tmp_path, lambda: [-each for each in operands], fault, budget=0)
    assert [each.operator for each in report.wrong] == ["neg"]


def test_a_wrong_call_with_a_memory_format_keeps_what_its_reproducer_needs(tmp_path):
    values = new(4, 3).T
    shadowed(tmp_path, values.contiguous, LastElementIsWrong("clone"))
    (entry,) = (x for x in Journals(tmp_path).new_entries() if x["kind"] == "wrong")
    assert "file" in entry


def test_a_finding_is_kept_and_the_job_goes_on_if_its_call_cannot_be_saved(tmp_path, monkeypatch):
    monkeypatch.setattr(torch, "save", lambda *_: pickle.dumps(pickle))
    report = shadowed(tmp_path, new(8).neg, LastElementIsWrong("neg"))
    assert [each.operator for each in report.wrong] == ["neg"]


class Changed(LastElementIsWrong):
    def __torch_dispatch__(self, op, _, args=(), kwargs=None):
        result = op(*args, **(kwargs or {}))
        if operator_name(op.__name__) == self.operator:
            tensors_in([result])[0].neg_().clamp_(min=0)
        return result


@pytest.mark.parametrize(
    ("operator", "job"),
    [
        ("full", lambda: torch.full((4,), -torch.inf)),
        ("native_dropout", lambda: torch.native_dropout(torch.ones(400), 0.5, True)),
    ],
)
def test_an_infinity_keeps_its_sign_and_a_dropout_follows_its_mask(tmp_path, operator, job):
    assert shadowed(tmp_path, job).wrong == []
    assert [x.operator for x in shadowed(tmp_path, job, Changed(operator)).wrong] == [operator]


def test_a_list_with_one_result_of_zeros_is_checked_again(tmp_path):
    lists = [[new(8), torch.zeros(8)], [new(8), new(8)]]
    fault = LastElementIsWrong("_foreach_neg", after=1)
    report = shadowed(tmp_path, lambda: [*map(torch._foreach_neg, lists)], fault, budget=0)
    assert [each.operator for each in report.wrong] == ["_foreach_neg"]


class IsHalved(LastElementIsWrong):
    def __torch_dispatch__(self, op, _, args=(), kwargs=None):
        result = op(*args, **(kwargs or {}))
        if operator_name(op.__name__) == self.operator:
            tensors_in([result])[0].mul_(0.5)
        return result


GRADIENTS = {
    **{f"{x}_backward": getattr(functional, x) for x in ("silu", "gelu", "softplus")},
    **{f"{x}_backward": getattr(torch, x) for x in ("sigmoid", "tanh")},
    "_softmax_backward_data": lambda x: x.softmax(-1),
    "_log_softmax_backward_data": lambda x: x.log_softmax(-1),
    "native_layer_norm_backward": lambda x: functional.layer_norm(x, (64,)),
    "_scaled_dot_product_flash_attention_for_cpu_backward": lambda x: (
        functional.scaled_dot_product_attention(x, x, x, scale=0.02)
    ),
    "embedding_dense_backward": lambda x: functional.embedding(torch.arange(9) % 4, x[0, 0]),
}


@pytest.mark.parametrize("dtype", [torch.bfloat16, torch.float32])
@pytest.mark.parametrize("operator", GRADIENTS)
def test_a_gradient_as_small_as_a_real_jobs_is_still_judged(tmp_path, operator, dtype):
    def job():
        result = GRADIENTS[operator](new(2, 2, 40, 64, dtype=dtype).requires_grad_())
        result.backward(new(*result.shape, dtype=dtype).flip(-1) * 1e-8)

    for name, fault in (("sound", None), ("faulty", IsHalved(operator))):
        (tmp_path / name).mkdir()
        wrong = [each.operator for each in shadowed(tmp_path / name, job, fault).wrong]
        assert wrong == ([operator] if fault else [])


def test_an_error_in_a_reference_is_no_pass(tmp_path, monkeypatch):
    broken = dataclasses.replace(RECORDS["mm"], reference=lambda **_: torch.ones(2) @ torch.ones(3))
    monkeypatch.setitem(RECORDS, "mm", broken)
    report = shadowed(tmp_path, CALLS["mm"])
    assert report.unchecked == {"the shadow raised RuntimeError": {"mm": 1}}
    assert "an error of its own" in report.doubt
