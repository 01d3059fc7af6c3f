"""Every rank runs this file, in step with the others."""

import pytest
import torch
from sim_support import RANK, WORLD, join_world, same, small_model
from torch.distributed.device_mesh import init_device_mesh
from torch.distributed.fsdp import CPUOffloadPolicy, OffloadPolicy, fully_shard
from torch.distributed.tensor import DTensor, Replicate, Shard, distribute_tensor

BATCHES = torch.randn(3, WORLD, 2, 8, generator=torch.Generator().manual_seed(1))


def setup_module():
    join_world()


def train(model, batches):
    optimizer = torch.optim.AdamW(model.parameters(), lr=0.01)
    for batch in batches:
        model(batch).square().mean().backward()
        optimizer.step()
        optimizer.zero_grad()
    parameters = [parameter.detach() for parameter in model.parameters()]
    return [(p.to("sim").full_tensor() if isinstance(p, DTensor) else p).cpu() for p in parameters]


def assert_follows_the_host(model):
    found = train(model, BATCHES[:, RANK].to("sim"))
    torch.testing.assert_close(found, train(small_model(), BATCHES), atol=1e-4, rtol=1e-4)


@pytest.mark.parametrize("find_unused", [False, True])
def test_ddp(find_unused):
    model = small_model(seed=RANK).to("sim")
    assert_follows_the_host(
        torch.nn.parallel.DistributedDataParallel(model, find_unused_parameters=find_unused)
    )


@pytest.mark.parametrize("policy", [OffloadPolicy(), CPUOffloadPolicy()], ids=["kept", "offloaded"])
@pytest.mark.parametrize("shape", [(4,), (2, 2)], ids=["fsdp", "hsdp"])
def test_fsdp2(policy, shape):
    mesh = init_device_mesh("sim", shape, mesh_dim_names=("replicate", "shard")[-len(shape) :])
    model = small_model()
    for module in (model[0], model[3], model):
        fully_shard(module, mesh=mesh, offload_policy=policy)
    assert_follows_the_host(model)


def test_dtensor_reshards_uneven_shards():
    mesh, whole = init_device_mesh("sim", (WORLD,)), torch.arange(35.0).view(5, 7)
    rows = distribute_tensor(whole.to("sim"), mesh, [Shard(0)])
    same(rows.redistribute(mesh, [Shard(1)]).full_tensor(), whole)
    same((rows.t() @ rows).redistribute(mesh, [Replicate()]).to_local(), whole.t() @ whole)


def test_dtensor_shards_draw_different_numbers():
    torch.manual_seed(0)
    mesh = init_device_mesh("sim", (WORLD,))
    rows = distribute_tensor(torch.zeros(WORLD, 8, device="sim"), mesh, [Shard(0)])
    assert rows.normal_().full_tensor().unique().numel() == WORLD * 8
