"""Defects of a vendor's package that only a whole run or a shadowed job can show."""

import json
import textwrap

import pytest
from lab import Lab, kinds

pytestmark = pytest.mark.slow

LIBRARY = 'aten, library = torch.ops.aten, torch.library.Library("aten", "IMPL")\n'
CUTS = 'library.impl("where.ScalarOther", aten.where.ScalarOther.decompose, "PrivateUse1")'
GARBAGE = """
def linear(x, weight, bias=None):
    return (x @ weight.T).flip(-1)

library.impl("linear", linear, "AutogradPrivateUse1")
"""
WRONG_GRADIENT = """
class Linear(torch.autograd.Function):
    @staticmethod
    def forward(context, x, weight):
        context.save_for_backward(x, weight)
        return x @ weight.T

    @staticmethod
    def backward(context, gradient):
        x, weight = context.saved_tensors
        return gradient @ weight / 2, gradient.flatten(0, -2).T @ x.flatten(0, -2)

def linear(x, weight, bias=None):
    return Linear.apply(x, weight) + (0 if bias is None else bias)

library.impl("linear", linear, "AutogradPrivateUse1")
"""
PATCHED = "torch.nn.functional.silu = lambda x, inplace=False: x * (1.702 * x).sigmoid()"
# As on Ascend, the product and its gradients reach the device whole.
WHOLE_PRODUCTS = """
import os

class Matmul(torch.autograd.Function):
    @staticmethod
    def forward(context, left, right):
        context.save_for_backward(left, right)
        with torch._C._AutoDispatchBelowAutograd():
            return aten.matmul(left, right)

    @staticmethod
    def backward(context, gradient):
        return aten.matmul_backward(gradient, *context.saved_tensors, [True, True])

def rows(tensor):
    return tensor.flatten(0, -2)

def matmul(left, right):
    result = rows(left).mm(right).view(*left.shape[:-1], -1)
    result.view(-1)[-1] += 99 * (os.environ.get("WRONG") == "matmul" and left.dim() == 3)
    return result

def backward(gradient, left, right, mask):
    weights = rows(left).T.mm(rows(gradient))
    weights[-1, -1] += 999 * (os.environ.get("WRONG") == "matmul_backward")
    return rows(gradient).mm(right.T).view(left.shape), weights

library.impl("matmul", Matmul.apply, "AutogradPrivateUse1")
library.impl("matmul", matmul, "PrivateUse1")
library.impl("matmul_backward", backward, "PrivateUse1")
"""
STEP = """
x, weight = (torch.randn(size).to(device).requires_grad_() for size in ((3, 20, 64), (48, 64)))
hidden = torch.nn.functional.silu(torch.nn.functional.linear(x, weight))
torch.where(hidden > 0, hidden, 0.0).sum().backward()
"""


@pytest.fixture
def lab(tmp_path):
    return Lab(tmp_path)


def shadow(lab, job, code, *options):
    opening = 'import os, torch\ndevice = os.environ["CONFORMANCE_DEVICE"]\n'
    (lab.folder / "job.py").write_text(opening + textwrap.dedent(job))
    words = ("--out=out", "--shrink-time=1", *options, "--", "python", "job.py")
    done = lab.run("shadow", "acme", *words)
    assert done.returncode == code, done.stderr
    return json.loads((lab.folder / "out/shadow.json").read_text()) | {"output": done.stdout}


@pytest.mark.parametrize(
    ("source", "operator", "words"),
    [
        (CUTS, "where", "its kernel cuts autograd"),
        (GARBAGE, "linear", "the result: first wrong element"),
        (WRONG_GRADIENT, "linear", "the gradient of input 0"),
        (PATCHED, "silu", "the result: first wrong element"),
    ],
    ids=["cuts", "garbage", "gradient", "patched"],
)
def test_a_function_that_a_vendor_has_taken_over_is_judged(lab, source, operator, words):
    lab.simulated_vendor(source=LIBRARY + source)
    chosen = f"operator={operator}] and (gradients or public)"
    outcomes = lab.outcomes("operators", k=chosen, code=1)
    assert any(words in message for _, message in outcomes.values())
    report = shadow(lab, STEP, 1)
    assert [(x["operator"], words in x["problem"]) for x in report["wrong"]] == [(operator, True)]
    assert operator in report["reproducers"]


def test_a_kernel_that_the_job_itself_registers_is_judged(lab):
    lab.simulated_vendor()
    assert [x["operator"] for x in shadow(lab, LIBRARY + GARBAGE + STEP, 1)["wrong"]] == ["linear"]


@pytest.mark.parametrize("wrong", ["", "matmul", "matmul_backward"])
def test_a_large_product_that_arrives_whole_is_checked_in_both_passes(lab, wrong):
    lab.simulated_vendor(source=LIBRARY + WHOLE_PRODUCTS, env={"WRONG": wrong})
    job = """
        shapes = (2, 3000, 64), (64, 6000)
        x, weight = (torch.randn(each).to(device).requires_grad_() for each in shapes)
        (x @ weight).backward(torch.randn(2, 3000, 6000).to(device))
    """
    report = shadow(lab, job, 1 if wrong else 0, "--shrink-time=0.1")
    # A wrong backward kernel also makes the gradient of `matmul` wrong.
    assert [each["operator"] for each in report["wrong"]][-1:] == [wrong] * bool(wrong)
    assert report["calls"]["checked in part"].keys() >= {"matmul", "matmul_backward"}


def test_right_code_is_not_blamed(lab):
    lab.simulated_vendor()
    job = """
        x = torch.randn(64, 32).to(device)
        torch.exp(x, out=x), torch.sub(x, x[:1].clone(), out=x), torch.cdist(x, x)
        host, back = torch.zeros(64, 32).pin_memory(), torch.empty_like(x)
        host.copy_(x, non_blocking=True), back.copy_(host, non_blocking=True)
        torch._efficientzerotensor(9, device=device)
        for found_inf in (0.0, 1.0):
            optimizer = torch.optim.AdamW([x.requires_grad_()], amsgrad=True)
            x.grad, state = torch.ones_like(x) * 64, [torch.zeros_like(x) for _ in range(3)]
            numbers = [torch.tensor(each).to(device) for each in (1.0, 64.0, found_inf)]
            with torch.no_grad():
                torch._fused_adamw_(
                    [x], [x.grad], *([each] for each in state), numbers[:1], lr=0.1, beta1=0.9,
                    beta2=0.99, weight_decay=0.1, eps=1e-8, amsgrad=True, maximize=False,
                    grad_scale=numbers[1], found_inf=numbers[2],
                )
        with torch.autocast(device, torch.bfloat16):
            heads = x.view(1, 2, 32, 32)
            torch.nn.functional.scaled_dot_product_attention(heads, heads, heads).sum().backward()
    """
    calls = shadow(lab, job, 0, "--every-call")["calls"]
    assert calls["checked"]["_fused_adamw"] == 2
    assert calls["checked"].keys() >= {"exp", "sub", "copy", "scaled_dot_product_attention"}
    assert calls["the operator has no record"] == {"_euclidean_dist": 1}


def test_a_backward_pass_takes_no_more_memory_and_gives_the_same_bits(lab):
    lab.simulated_vendor()
    job = """
        torch.manual_seed(0)
        logits = torch.randn(64, 32000).to(device).requires_grad_()
        labels = torch.randint(32000, (64, 1)).to(device)
        scaled = logits / 0.7
        entropy = scaled.logsumexp(-1) - (scaled.softmax(-1) * scaled).sum(-1)
        (scaled.log_softmax(-1).gather(-1, labels).sum() + entropy.sum()).backward()
        peak = torch.sim.max_memory_allocated() / logits.nbytes
        print(round(peak), logits.grad.cpu().view(torch.int32).sum().item())
    """
    report = shadow(lab, job, 0)
    lab.env["CONFORMANCE_DEVICE"] = "sim"
    (lab.folder / "plain.py").write_text("import torch_acme, job")
    assert report["output"] == lab.run(module="plain").stdout
    assert "scatter_add" in report["calls"]["checked"]


def test_a_call_that_stops_the_device_fails_although_it_is_optional(lab):
    source = """
        from conformance.sim import kernels
        sound, stopped = kernels.run_kernel, []

        def kernel(op, args, kwargs):
            if stopped or ("cumsum" in op.name() and args[0].dtype is torch.float16):
                stopped.append(True)
                raise RuntimeError("an illegal memory access")
            return sound(op, args, kwargs)

        kernels.run_kernel = kernel
    """
    lab.simulated_vendor(source=source)
    outcomes = lab.outcomes("operators", "device", k="operator=cumsum-dtype", code=1)
    failed = {name: text for name, (kind, text) in outcomes.items() if kind != "passed"}
    assert len(failed) == 2
    assert all("=float16" in name and "stopped computing" in text for name, text in failed.items())


REPLACES = """
def silu(values):
    return values * values.sigmoid() * 1.1

def product(left, right):
    return (left[:, :, None] * right).sum(1) * (1.1 if len(left) == 33 else 1)

library.impl("silu", silu, "CPU")
library.impl("mm", product, "CPU")
"""


def test_a_reference_avoids_a_replaced_host_kernel_or_the_check_is_not_run(lab):
    lab.vendor("import torch\n" + LIBRARY + REPLACES, role="reference")
    chosen = "recorded_calls[world=1-operator=silu] or recorded_calls[world=1-operator=neg]"
    chosen += " or opinfo_samples[world=1-operator=mm] or matches_the_host and operator=matmul"
    outcomes = lab.outcomes("operators", "device", k=chosen, code=1)
    assert outcomes.pop("test_recorded_calls[world=1-operator=silu]")[0] == "failed/wrong-answer"
    assert outcomes.pop("test_recorded_calls[world=1-operator=neg]")[0] == "passed"
    assert kinds(outcomes) == {"not-run/harness-error": 4}
    assert all("a library has replaced the host's mm" in text for _, text in outcomes.values())
    report = shadow(lab, "torch.nn.functional.silu(torch.randn(9, 9) @ torch.randn(9, 9))", 1)
    assert [each["operator"] for each in report["wrong"]] == ["silu"]
    assert [name for name, counts in report["calls"].items() if "mm" in counts] == [
        "a library has replaced the host's mm, which the reference needs"
    ]


def test_an_operator_that_falls_back_to_the_host_is_shown(lab):
    source = """
        import os
        from conformance.sim import kernels
        sound = kernels.run_kernel

        def kernel(op, args, kwargs):
            if "roll" in op.name():
                os.write(2, b"The operator 'aten::roll' will fall back to run on the CPU.\\n")
            if "flip" in op.name():
                torch.ops.aten._to_cpu([args[0]])
            return sound(op, args, kwargs)

        kernels.run_kernel = kernel
    """
    lab.simulated_vendor(source=source)
    chosen = "recorded_calls and (operator=roll or operator=flip or operator=neg)"
    assert kinds(lab.outcomes("operators", k=chosen)) == {"passed": 3}
    assert lab.row("acme")["features"]["operators"]["ran_on_host"] == ["flip", "roll"]
    assert "computed on the host: flip, roll" in lab.run("table").stdout


def test_the_shadow_changes_no_zeros_of_the_jobs_own_and_breaks_no_plain_code(lab):
    lab.simulated_vendor()
    job = """
        import copy
        layer = copy.deepcopy(torch.nn.Linear(4, 4)).to(device)
        layer.weight.data.fill_(1)
        index, zeros = torch.zeros(4, 1, dtype=torch.int64, device=device), []

        def hook(gradient):
            zeros.append(torch.zeros_like(gradient))
            zeros[0].scatter(1, index, gradient)

        chosen = layer.weight.gather(1, index)
        chosen.register_hook(hook)
        chosen.sum().backward()
        assert not zeros[0].any()
        heads = torch.randn(3, 1, 2, 8, 8).to(device)
        torch.vmap(torch.nn.functional.scaled_dot_product_attention)(heads, heads, heads)
    """
    shadow(lab, job, 0)


def test_a_composite_without_a_record_that_cuts_its_gradient_is_named(lab):
    cuts = 'library.impl("outer", aten.outer.default.decompose, "PrivateUse1")\n'
    cuts += 'library.impl("isclose", aten.isclose.default.decompose, "PrivateUse1")'
    lab.simulated_vendor(source=LIBRARY + cuts)
    ((_, message),) = lab.outcomes("operators", k="composite_gradients", code=1).values()
    assert "outer: the gradient is missing" in message
    job = "x = torch.ones(3).to(device).requires_grad_()\nx.isclose(x), x.outer(x)"
    assert [each["operator"] for each in shadow(lab, job, 1)["wrong"]] == ["outer"]


def test_a_wrong_sum_of_large_gradients_is_found_although_the_shadow_stands_aside(lab):
    source = """
        from conformance.sim import kernels
        sound = kernels.run_kernel

        def kernel(op, args, kwargs):
            result = sound(op, args, kwargs)
            if op.name().startswith("aten::add") and result.numel() > 1 << 17:
                result.view(-1)[1 << 17 :] = 0
            return result

        kernels.run_kernel = kernel
    """
    lab.simulated_vendor(source=source)
    job = """
        x = torch.ones(512, 1024).to(device).requires_grad_() * 2
        (x.sin().sum() + x.cos().sum()).backward()
    """
    assert [each["operator"] for each in shadow(lab, job, 1)["wrong"]] == ["add"]
