"""What runs inside vLLM's workers. Like the frameworks, it gets there as a worker extension."""

from __future__ import annotations

import functools
import inspect
import pickle
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

import torch
import torch.distributed as dist

from conformance.protocol.plan import Plan
from conformance.runtime.device import DeviceApi
from conformance.suite.rollout.drivers import transfer
from conformance.suite.rollout.drivers.driver import has_moved
from conformance.suite.shared import buckets, side_group


class Extension:
    """vLLM makes this a base class of its worker, so it has only names that no worker has."""

    @functools.cached_property
    def conformance_worker(self) -> Worker:
        return Worker(self)

    def conformance_call(self, message: str) -> tuple[str, object]:
        """Return what this release lacks, if anything, and the answer."""
        method, arguments = pickle.loads(bytes.fromhex(message))
        try:
            return "", getattr(self.conformance_worker, method)(*arguments)
        except Exception as error:
            if has_moved(error):
                return f"{type(error).__name__}: {error}", None
            raise


class Worker:
    """Loads weights into one worker's part of the model."""

    def __init__(self, worker: Any) -> None:
        self._worker = worker
        self._bucket: torch.Tensor | None = None

    @property
    def _model(self) -> Any:
        return self._worker.get_model()

    @property
    def _device(self) -> torch.device:
        # Ascend's worker leaves its own `device` unset.
        device: torch.device = next(self._model.parameters()).device
        return device

    def describe_graphs(self) -> str:
        config = self._worker.vllm_config
        if config.model_config.enforce_eager:
            return ""
        compilation = config.compilation_config
        # It is `level` before 0.12.
        mode = getattr(compilation, "mode", None) or getattr(compilation, "level", None)
        graphs = getattr(getattr(compilation, "cudagraph_mode", None), "name", None)
        if graphs is None:
            # vLLM 0.10.0 has graphs only at its highest level of compilation.
            graphs = "PIECEWISE" if mode == 3 and compilation.use_cudagraph else "NONE"
        has_graphs = compilation.cudagraph_capture_sizes and graphs != "NONE"
        parts = {"compiled": mode, f"{graphs} graphs": has_graphs}
        return ", ".join(name for name, is_on in parts.items() if is_on)

    def block_size(self) -> int:
        return int(self._worker.vllm_config.cache_config.block_size)

    def open_bucket(self, handles: Sequence[bytes]) -> bool:
        try:
            rebuild, arguments = pickle.loads(handles[self._worker.rank])
            self._bucket = rebuild(*arguments)
        except Exception as error:
            print(f"cannot open the trainer's bucket: {error!r}")
            return False
        return True

    def load_bucket(self, manifest: buckets.Manifest) -> None:
        assert self._bucket is not None
        weights = buckets.unpack([(self._bucket, manifest)])
        self._load([(name, tensor.to(self._device)) for name, tensor in weights])

    def join_group(self, backend: str, path: str, size: int) -> None:
        store, index = dist.FileStore(path, -1), self._worker.rank + 1
        self._group = side_group.create_group(backend, store, transfer.GROUP, index, size)

    def receive(self, tensors: Sequence[tuple[str, torch.Size, torch.dtype]]) -> None:
        weights = [
            (name, torch.empty(shape, dtype=dtype, device=self._device))
            for name, shape, dtype in tensors
        ]
        for _, tensor in weights:
            dist.broadcast(tensor, 0, self._group)
        self._load(weights)

    def leave_group(self) -> None:
        dist.destroy_process_group(self._group)
        del self._group

    def load_folder(self, folder: str) -> None:
        """Use vLLM's own reload, which takes a path from 0.18, and which Ascend's worker lacks."""
        reload = getattr(self._worker.model_runner, "reload_weights", None)
        takes_path = reload and {"weights_path", "kwargs"} & {*inspect.signature(reload).parameters}
        if takes_path and hasattr(self._worker, "reload_weights"):
            self._worker.reload_weights(weights_path=folder)
        else:
            self._load(transfer.read_weights(Path(folder)))
            self.finish_update()

    def finish_update(self) -> None:
        """Put the weights into the kernels' layout, which may be done only once."""
        from vllm.model_executor.model_loader.utils import process_weights_after_loading

        self._bucket = None
        process_weights_after_loading(self._model, self._worker.model_config, self._device)
        self._synchronize()

    def _load(self, weights: Iterable[buckets.Weight]) -> None:
        for module in self._model.modules():
            if hasattr(module, "w13_weight"):
                self._open_experts(module)
        self._model.load_weights(weights)
        # The trainer refills the bucket as soon as this returns.
        self._synchronize()

    def _open_experts(self, experts: Any) -> None:
        """Undo what a backend has done to their parameters, as verl does."""
        width = self._worker.model_config.hf_text_config.hidden_size
        for weight, axis in ((experts.w13_weight, 1), (experts.w2_weight, 2)):
            if not hasattr(weight, "weight_loader"):
                weight.weight_loader = experts.weight_loader
            # Ascend's kernels take them transposed, and only waking turns them back.
            if self._device.type == "npu" and weight.shape[axis] == width:
                weight.data = weight.data.transpose(1, 2)

    def _synchronize(self) -> None:
        DeviceApi(Plan(device=self._device.type, backend=None)).synchronize()
