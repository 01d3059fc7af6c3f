"""PyTorch's two ways to test on several ranks."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import torch.distributed as dist
import workload
from torch.testing._internal import common_distributed


class TestContinuous(common_distributed.MultiProcContinuousTest):
    world_size = workload.WORLD_SIZE

    @classmethod
    def backend_str(cls) -> str:
        return "gloo"


class TestSpawning(common_distributed.MultiProcessTestCase):
    @property
    def world_size(self) -> int:
        return workload.WORLD_SIZE

    def setUp(self) -> None:
        super().setUp()
        self._spawn_processes()


def _case(number: int) -> Callable[[Any], None]:
    def test(self: Any) -> None:
        if not dist.is_initialized():
            store = dist.FileStore(self.file_name, self.world_size)
            dist.init_process_group("gloo", store=store, rank=self.rank, world_size=self.world_size)
        workload.all_reduce(self.rank, number)

    return test


for _number in range(workload.CHECKS):
    for _class in (TestContinuous, TestSpawning):
        setattr(_class, f"test_{_number}", _case(_number))
