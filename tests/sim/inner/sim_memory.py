import gc

import pytest
import torch
from sim_support import same, small_model

MIB = 1 << 20


@pytest.fixture(autouse=True)
def _clean_device():
    gc.collect()
    torch.sim.empty_cache()
    with torch.sim.device(3):
        assert torch.sim.memory_allocated() == 0
        yield


def test_freed_memory_stays_reserved_until_the_cache_is_emptied():
    torch.sim.reset_peak_memory_stats()
    elsewhere = torch.sim.memory_allocated(2)
    block = torch.empty(64 * MIB, dtype=torch.uint8, device="sim")
    assert torch.sim.memory_allocated() == torch.accelerator.memory_allocated() == 64 * MIB
    assert torch.sim.memory_allocated(2) == elsewhere
    del block
    free, total = torch.sim.mem_get_info()
    assert torch.sim.memory_stats()["allocated_bytes.all.current"] == 0
    assert torch.sim.memory_reserved() == torch.sim.max_memory_allocated() == total - free
    assert total - free == 64 * MIB
    torch.accelerator.empty_cache()
    assert torch.accelerator.get_memory_info() == (total, total)


def test_an_oversize_request_raises_and_the_device_recovers():
    with pytest.raises(torch.OutOfMemoryError, match="sim out of memory"):
        torch.zeros(1 << 40, device="sim")
    with pytest.raises(torch.OutOfMemoryError):
        torch.ones(1, device="sim").untyped_storage().resize_(1 << 40)
    assert torch.ones(3, device="sim").sum().item() == 3


def test_views_work_again_after_storage_shrinks_and_regrows():
    flat = torch.arange(1024.0, device="sim")
    view, saved = flat[10:12], flat.cpu()
    flat.untyped_storage().resize_(0)
    assert torch.sim.memory_allocated() == 0
    with pytest.raises(RuntimeError, match="illegal memory access"):
        view + 1
    with torch.sim.device(0):
        flat.untyped_storage().resize_(4096)
    assert torch.sim.memory_allocated() == 4096
    assert flat.isnan().all()
    flat.copy_(saved)
    assert view.tolist() == [10, 11]


def test_resizing_a_tensor_keeps_its_data_and_device():
    tensor = torch.arange(4.0, device="sim")
    with torch.sim.device(0):
        tensor.resize_(1024)
    assert torch.sim.memory_allocated() == 4096
    same(tensor[:4] + 0, torch.arange(4.0))
    assert tensor.set_().shape == (0,)
    assert torch.sim.memory_allocated() == 0


def test_parameter_data_moves_to_the_host_and_back():
    model = small_model().to("sim")
    for parameter in model.parameters():
        parameter.data = parameter.data.to("cpu")
    assert torch.sim.memory_allocated() == 0
    for parameter in model.parameters():
        parameter.data = parameter.data.to("sim")
    same(model(torch.ones(1, 8, device="sim")), small_model()(torch.ones(1, 8)))


def test_pinned_memory_is_told_from_pageable():
    assert torch.ones(8).pin_memory()[3:].is_pinned()
    assert torch.empty(8, pin_memory=True).is_pinned()
    assert not torch.ones(8).is_pinned()
