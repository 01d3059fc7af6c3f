import io
from concurrent.futures import ThreadPoolExecutor

import pytest
import torch
import torch.nn.functional as F
from sim_support import STRICT, default_only, same, small_model, strict_only
from torch.utils.checkpoint import checkpoint

from conformance.sim import kernels

OPERATORS = {
    "scalars": lambda x: (2 - x * 3) / 7 + x % 2 + 2**x + x // 1,
    "bits": lambda x: (x.long() & 1 | 4) << 1,
    "where": lambda x: torch.where(x > 0, x, 0.5).masked_fill(x < -1, 2).clamp(max=1),
    "matmul": lambda x: x.t() @ x,
    "strided": lambda x: x.t()[1::2, 1:].abs().contiguous(),
    "cat": lambda x: torch.stack([torch.cat([x, x], 1)] * 2).flip(0).roll(1),
    "sort": lambda x: x.sort().values.cumsum(1).topk(2).values,
    "index": lambda x: x[[0, 2]][:, torch.tensor([1, 0])],
    "mask": lambda x: x[x > 0],
    "put": lambda x: x.index_put((x > 0,), torch.tensor(3.0)),
    "nonzero": lambda x: (x > 0).nonzero().unique(),
    "factories": lambda x: torch.arange(6, device=x.device) + torch.eye(6, device=x.device).tril(),
    "out": lambda x: torch.exp(x, out=x.new_empty(0)),
    "bytes": lambda x: x.bfloat16().view(torch.uint8)[:, 2:4],
    "fp8": lambda x: x.to(torch.float8_e4m3fn).float(),
    "complex": lambda x: torch.view_as_real(torch.view_as_complex(x.view(4, 3, 2)).conj() * 2),
    "norms": lambda x: F.rms_norm(F.layer_norm(x.bfloat16(), (6,)).float(), (6,)).log_softmax(1),
    "loss": lambda x: F.cross_entropy(x, x.argmax(1)),
    "embedding": lambda x: F.embedding(x.argmax(0), x).repeat_interleave(2, 0),
    "convolution": lambda x: F.conv1d(x[None], x[None, :, :2]),
    "foreach": lambda x: torch.stack(torch._foreach_norm([x, x + 1])),
}


@pytest.mark.parametrize("name", OPERATORS)
def test_operator_and_gradient_match_the_host(name):
    host = torch.randn(4, 6, requires_grad=name != "out")
    device = host.detach().to("sim:1").requires_grad_(host.requires_grad)
    expected, found = OPERATORS[name](host), OPERATORS[name](device)
    assert found.device == torch.device("sim:1")
    torch.testing.assert_close(found.cpu(), expected)
    if expected.requires_grad and name != "scalars":
        expected.sum().backward()
        found.sum().backward()
        torch.testing.assert_close(device.grad.cpu(), host.grad)


def test_name_tells_the_profile():
    assert ("Strict" in torch.sim.get_device_name()) == STRICT
    assert torch.accelerator.current_accelerator().type == "sim"


def test_current_device_is_per_thread():
    with torch.sim.device(2), ThreadPoolExecutor(1) as pool:
        assert torch.ones(1, device="sim").device.index == 2
        assert torch.accelerator.current_device_index() == 2
        assert pool.submit(torch.sim.current_device).result() == 0
    assert torch.sim.current_device() == 0


@pytest.mark.parametrize("other", ["cpu", "sim:1"])
def test_mixing_devices_raises(other):
    with pytest.raises(RuntimeError, match=r"same device|expected device"):
        torch.ones(2, device="sim:0") + torch.ones(2, device=other)
    with pytest.raises(RuntimeError, match="same device"):
        torch.ones(2, device="sim:0").dot(torch.ones(2, device=other))


def test_tensors_print_and_serialise():
    tensor, file = torch.tensor([1.0, 2.0], device="sim:1"), io.BytesIO()
    assert repr(tensor) == "tensor([1., 2.], device='sim:1')"
    torch.save(tensor, file)
    assert torch.equal(torch.load(io.BytesIO(file.getvalue())), tensor)


def test_each_device_has_its_own_random_state():
    torch.manual_seed(3)
    host, state = torch.get_rng_state(), torch.sim.get_rng_state(0)

    def draw(device):
        return F.dropout(torch.randn(99, device=device)).cpu()

    first = draw("sim:0")
    assert not torch.equal(draw("sim:0"), first)
    same(draw("sim:1"), first)
    torch.sim.set_rng_state(state, 0)
    same(draw("sim:0"), first)
    same(torch.get_rng_state(), host)
    assert torch.sim.initial_seed() == 3


def test_generators_use_all_of_their_seed():
    def draw(seed):
        generator = torch.Generator(device="sim").manual_seed(seed)
        assert generator.initial_seed() == seed
        return torch.randperm(50, device="sim", generator=generator).tolist()

    assert draw(1) == draw(1) != draw(1 + 2**32)
    with pytest.raises(RuntimeError, match="generator"):
        torch.rand(1, device="sim", generator=torch.Generator())


def test_multinomial_never_draws_an_impossible_token():
    torch.manual_seed(0)
    weights = torch.zeros(151936, dtype=torch.float16, device="sim")
    weights[7] = 1
    assert {torch.multinomial(weights, 1).item() for _ in range(140)} == {7}


def test_autocast_lowers_products_and_widens_softmax():
    layer = torch.nn.Linear(4, 4).to("sim")
    with torch.autocast("sim", dtype=torch.bfloat16):
        hidden = layer(torch.ones(2, 4, device="sim"))
        probabilities = hidden.softmax(-1)
    probabilities.sum().backward()
    assert hidden.dtype == torch.bfloat16
    assert probabilities.dtype == layer.weight.grad.dtype == torch.float32


def test_attention_lacks_the_defects_of_the_fused_host_kernel():
    zeros = torch.zeros(1, 1, 8, 8, device="sim")
    value = torch.randn(1, 1, 8, 8, device="sim", requires_grad=True)
    mask = torch.zeros(8, 8, device="sim")
    mask[0] = -1e9
    F.scaled_dot_product_attention(zeros, zeros, value, mask)[0, 0, 0].sum().backward()
    same(value.grad, torch.full((1, 1, 8, 8), 0.125))
    with torch.inference_mode():
        short = zeros[:, :, :4]
        assert F.scaled_dot_product_attention(short + torch.nan, short, short).isnan().all()
        assert F.scaled_dot_product_attention(*[short] * 3, is_causal=True, scale=0).eq(0).all()


@pytest.mark.parametrize("options", [{"foreach": False}, {"foreach": True}, {"fused": True}])
def test_training_with_offloaded_activations_follows_the_host(options):
    def train(device):
        model = small_model().to(device)
        optimizer = torch.optim.AdamW(model.parameters(), lr=0.01, **options)
        for batch in torch.randn(3, 4, 8).to(device):
            with torch.autograd.graph.save_on_cpu(device != "cpu", device_type="sim"):
                hidden = model[:2](batch)
            checkpoint(model[2:], hidden, use_reentrant=False).square().mean().backward()
            torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0)
            optimizer.step()
            optimizer.zero_grad()
        return model.cpu().state_dict()

    torch.testing.assert_close(train("sim:1"), train("cpu"), atol=1e-4, rtol=1e-4)


def test_only_strict_backward_products_vary_and_never_a_recomputed_forward():
    outputs, gradients = [], []
    weight = torch.randn(256, 256, device="sim")

    def layer(hidden):
        outputs.append(hidden @ weight)
        return outputs[-1].sin()

    hidden = torch.randn(8, 256, device="sim", requires_grad=True)
    for _ in range(2):
        loss = checkpoint(layer, hidden, use_reentrant=False).sum()
        gradients += torch.autograd.grad(loss, hidden)
    assert [torch.equal(each, outputs[0]) for each in outputs] == [True] * 4
    assert torch.equal(*gradients) != STRICT


def test_a_replaced_kernel_takes_effect(monkeypatch):
    tensor, run = torch.ones(2, device="sim"), kernels.run_kernel

    def doubling(op, args, kwargs):
        result = run(op, args, kwargs)
        return result.mul_(2) if op.overloadpacket is torch.ops.aten.neg else result

    monkeypatch.setattr(kernels, "run_kernel", doubling)
    assert (-tensor).tolist() == [-2, -2]


def test_float64_is_narrowed_only_when_strict():
    expected = torch.float32 if STRICT else torch.float64
    tensor = torch.ones(2, dtype=torch.float64).to("sim")
    assert tensor.dtype == tensor.float().sum(dtype=torch.float64).dtype == expected
    assert torch.arange(3, dtype=torch.float64, device="sim").dtype == expected


@default_only
def test_a_bad_index_raises_at_once():
    with pytest.raises(IndexError):
        torch.ones(2, device="sim")[torch.tensor([5], device="sim")]


@strict_only
@pytest.mark.parametrize("use", [torch.Tensor.__getitem__, lambda t, i: F.embedding(i, t)])
def test_a_bad_index_raises_at_the_next_wait(use):
    result = use(torch.ones(2, 3, device="sim"), torch.tensor([5], device="sim"))
    assert result.shape == (1, 3)
    with pytest.raises(RuntimeError, match="device-side assert"):
        torch.sim.synchronize()


@pytest.mark.parametrize("dtype", [torch.float32, torch.bfloat16])
def test_backward_repeats_unless_strict(dtype):
    def gradient():
        torch.manual_seed(0)
        weight = torch.randn(32, 32, device="sim", dtype=dtype, requires_grad=True)
        (torch.randn_like(weight) @ weight).square().mean().backward()
        return weight.grad.cpu()

    assert torch.equal(gradient(), gradient()) != STRICT
    torch.testing.assert_close(gradient(), gradient(), atol=2e-3, rtol=2e-2)


def test_checkpointing_replays_dropout():
    weight = torch.ones(64, device="sim", requires_grad=True)
    kept = checkpoint(F.dropout, weight, use_reentrant=False)
    kept.sum().backward()
    same(weight.grad, kept.detach().cpu())
