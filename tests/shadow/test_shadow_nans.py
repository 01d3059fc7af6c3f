"""Which NaNs have a known origin, and that no finding holds a value."""

import pytest
import torch
from test_shadow_judging import LastElementIsWrong, new, shadowed
from torch.utils._python_dispatch import TorchDispatchMode

from conformance.protocol.shadow import Shadowing
from conformance.shadow.driver import Gathered
from conformance.shadow.journal import Journal
from conformance.shadow.watcher import Watcher

pytestmark = pytest.mark.usefixtures("one_thread")


class ProductBecomes(TorchDispatchMode):
    """From its fourth call on, `mm` gives this number in one place."""

    def __init__(self, number):
        super().__init__()
        self.number, self.calls = number, 0

    @classmethod
    def _should_skip_dynamo(cls):
        return False

    def __torch_dispatch__(self, op, _, args=(), kwargs=None):
        result = op(*args, **(kwargs or {}))
        if op is torch.ops.aten.mm.default and args[0].dtype is torch.float32:
            self.calls += 1
            if self.calls > 3:
                result[0, 0] = self.number
        return result


def steps(body, count=4):
    def job():
        for _ in range(count):
            body(x)

    x = new(4, 4)
    return job


@pytest.mark.parametrize("number", [torch.nan, torch.inf])
@pytest.mark.parametrize(
    "body",
    [
        lambda x: (x @ x).softmax(-1),
        lambda x: ((x @ x) * 0).sum().item(),
        lambda x: (x @ x).square().mean().item(),
        # A NaN that the job asks for must not excuse another.
        lambda x: [torch.full((2,), torch.nan).nansum().item(), (x @ x).softmax(-1)],
    ],
)
def test_a_nan_from_a_call_that_was_not_sampled_leaves_a_doubt(tmp_path, number, body):
    report = shadowed(tmp_path, steps(body), ProductBecomes(number), budget=0)
    assert report.wrong == []
    assert "no known origin" in report.doubt


def test_a_loss_that_is_never_read_leaves_a_doubt(tmp_path):
    job = steps(lambda x: torch.nn.functional.mse_loss(x @ x, x))
    assert shadowed(tmp_path, job, ProductBecomes(torch.nan), budget=0).doubt


def test_a_nan_that_only_reaches_a_weight_leaves_a_doubt(tmp_path):
    weight, gathered = torch.full((2,), torch.nan), Gathered(tmp_path)
    Watcher("cpu", Shadowing(), Journal(tmp_path)).end_step(torch.optim.SGD([weight]))
    gathered.read()
    assert gathered.report().doubt


def test_the_origin_is_found_when_the_kernel_is_wrong_again(tmp_path):
    job = steps(lambda x: (x @ x).softmax(-1), count=5)
    report = shadowed(tmp_path, job, ProductBecomes(torch.nan), budget=0)
    assert [each.operator for each in report.wrong] == ["mm"]


def masked_entropy(x):
    logprobs = x.masked_fill(x > 0.5, -torch.inf).log_softmax(-1)
    return (-(logprobs.exp() * logprobs)).nan_to_num().sum().item()


def overflow(x):
    large = x.half() * 60_000 * 60_000
    return (large @ large).float().mean().item()


@pytest.mark.parametrize(
    "body",
    [
        masked_entropy,
        overflow,
        lambda x: (x.abs().half() * -60_000 * 60_000).float().square().sum().item(),
        lambda x: (torch.tensor([1.0, torch.nan]) * 2).exp().nanmean().item(),
        lambda x: (x.masked_fill(x > 0, torch.nan) + 1).sqrt().sum().item(),
        lambda x: (x / torch.zeros(4) * 0).sum().item(),
        lambda x: x.masked_fill(x > 0.5, -torch.inf).div_(0.7).softmax(-1),
    ],
)
def test_the_jobs_own_nans_leave_no_doubt(tmp_path, body):
    report = shadowed(tmp_path, steps(body, count=40), budget=0)
    assert (report.wrong, report.doubt) == ([], None)


def test_the_finding_for_a_large_product_holds_no_value(tmp_path):
    left, right = torch.full((600, 512), 1.5), torch.full((512, 600), 3.0)
    (finding,) = shadowed(tmp_path, lambda: left @ right, LastElementIsWrong("mm")).wrong
    assert "at [599, 599]: off by 3.34%" in finding.problem
    assert not any(value in finding.problem for value in ("2304", "2381"))
