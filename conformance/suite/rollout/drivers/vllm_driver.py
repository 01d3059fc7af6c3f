"""vLLM as a library, with the settings and the order of calls that verl uses."""

from __future__ import annotations

import itertools
import pickle
import uuid
from collections.abc import Iterator, Sequence
from multiprocessing.reduction import ForkingPickler
from pathlib import Path
from typing import Any

import torch
import torch.distributed as dist
import torch.multiprocessing.reductions

from conformance.protocol.limits import Limit
from conformance.runtime.check import NotReady
from conformance.suite.rollout.drivers import transfer, vllm_worker
from conformance.suite.rollout.drivers.driver import (
    MOST_ADAPTERS,
    MOST_REQUESTS,
    Driver,
    Part,
    Request,
    Sample,
    Started,
    Way,
)
from conformance.suite.rollout.starts import Option
from conformance.suite.shared import buckets, side_group
from conformance.suite.shared.engine_surroundings import DEVICE_SHARE
from conformance.suite.shared.generated_models import LORA_RANK

# The smallest that any device has. Where blocks are larger, so is the cache.
BLOCK_TOKENS = 16
_FOR_OPTION = {
    Option.SLEEP: ["--enable-sleep-mode"],
    Option.LORA: ["--enable-lora", f"--max-lora-rank={LORA_RANK}", f"--max-loras={MOST_ADAPTERS}"],
    Option.EMBEDDED: ["--distributed-executor-backend=external_launcher"],
    Option.EXPERT_PARALLELISM: ["--enable-expert-parallel"],
}


class Vllm(Driver):
    KNOWN = "0.10 to 0.36"

    def start(self) -> Started:
        import vllm
        from vllm.engine import arg_utils
        from vllm.platforms import current_platform

        self.require_device(current_platform.device_type)
        parser = arg_utils.EngineArgs.add_cli_args(arg_utils.FlexibleArgumentParser())
        parsed = self.parse(parser, *self._arguments())
        self._llm = vllm.LLM(**vars(arg_utils.EngineArgs.from_cli_args(parsed)))
        self._adapters: dict[str, Any] = {}
        return Started(
            version=vllm.__version__,
            graphs=self._workers("describe_graphs")[0],
            cache_factor=self._workers("block_size")[0] / BLOCK_TOKENS
            if self._counts_blocks
            else 1,
        )

    @property
    def _counts_blocks(self) -> bool:
        """Not every vendor's worker obeys a size in bytes."""
        return self.launch.plan.device != "cpu"

    def _arguments(self) -> tuple[list[str], list[str]]:
        launch = self.launch
        general = [
            f"--gpu-memory-utilization={DEVICE_SHARE}",
            f"--max-num-seqs={MOST_REQUESTS}",
            # A batch's prompts are then read in several steps.
            f"--max-num-batched-tokens={max(launch.context, MOST_REQUESTS)}",
            "--logprobs-mode=processed_logprobs",
            "--generation-config=vllm",
            "--disable-log-stats",
            "--distributed-executor-backend=mp",
            f"--worker-extension-cls={vllm_worker.__name__}.Extension",
        ]
        if launch.cache_tokens and self._counts_blocks:
            general.append(f"--num-gpu-blocks-override={launch.cache_tokens // BLOCK_TOKENS}")
        elif launch.cache_tokens:
            general.append(f"--kv-cache-memory-bytes={launch.cache_tokens * launch.token_bytes}")
        of_start = [
            f"--model={launch.model}",
            f"--dtype={launch.dtype}",
            f"--max-model-len={launch.context}",
            f"--tensor-parallel-size={launch.devices}",
            *([] if Option.GRAPHS in launch.options else ["--enforce-eager"]),
            *(word for option in launch.options for word in _FOR_OPTION.get(option, ())),
        ]
        return general, of_start

    def generate(self, requests: Sequence[Request]) -> list[Sample]:
        import vllm

        settings = [
            vllm.SamplingParams(
                max_tokens=each.length,
                temperature=each.temperature,
                top_k=each.top_k,
                top_p=each.top_p,
                ignore_eos=True,
                logprobs=0,
            )
            for each in requests
        ]
        adapters = [self._adapters.get(each.adapter or "") for each in requests]
        outputs = self._llm.generate(
            [{"prompt_token_ids": each.prompt} for each in requests],
            settings,
            lora_request=adapters if any(adapters) else None,
            use_tqdm=False,
        )
        samples = []
        for request, output in zip(requests, outputs, strict=True):
            tokens, tables = list(output.outputs[0].token_ids), output.outputs[0].logprobs or []
            logprobs = [x[token].logprob for token, x in zip(tokens, tables, strict=False)]
            samples.append(Sample(request.prompt, tokens, logprobs, output.num_cached_tokens or 0))
        return samples

    def sleep(self, level: int) -> None:
        self._llm.sleep(level)

    def wake(self, part: Part) -> None:
        self._llm.wake_up([part])

    def clear_cache(self) -> None:
        self._llm.reset_prefix_cache()

    def attach(self, name: str, folder: Path) -> None:
        from vllm.lora.request import LoRARequest

        earlier = self._adapters.get(name)
        number = earlier.lora_int_id if earlier else len(self._adapters) + 1
        if earlier:
            self._llm.llm_engine.remove_lora(number)
        self._adapters[name] = LoRARequest(name, number, str(folder))
        self._llm.llm_engine.add_lora(self._adapters[name])

    def update(self, folder: Path, way: Way) -> Limit | None:
        if way == "disk":
            self._workers("load_folder", str(folder))
            return None
        limit = None
        if way == "buckets":
            limit = self._share(folder)
        else:
            self._broadcast(folder)
        self._workers("finish_update")
        transfer.give_back_memory(self.launch)
        return limit

    def _share(self, folder: Path) -> Limit | None:
        """Refill one bucket on each worker's device, or in shared memory where that has no IPC."""
        devices = range(self.launch.devices)
        size = max(sum(x.nbytes for _, x in each) for each in self._buckets(folder))
        shared = [_bucket(size, self.launch.device(index)) for index in devices]
        limit = None
        if not self._open(shared):
            shared, limit = [_bucket(size, torch.device("cpu")) for _ in devices], Limit.ENGINE_IPC
            if not self._open(shared):
                raise NotReady("the engine's workers cannot read this process's shared memory")
        for weights in self._buckets(folder):
            for buffer in shared:
                ((_, manifest),) = buckets.pack(weights, itertools.repeat(buffer))
            transfer.finish(self.launch, devices)
            self._workers("load_bucket", manifest)
        return limit

    def _open(self, shared: Sequence[torch.Tensor]) -> bool:
        """Give each worker a handle to its bucket, and say whether all could open theirs."""
        try:
            # Vendors replace this function.
            reduce: Any = torch.multiprocessing.reductions.reduce_tensor
            handles = [bytes(ForkingPickler.dumps(reduce(each))) for each in shared]
        except Exception as error:
            print(f"no handle for a bucket on {shared[0].device}: {error!r}")
            return False
        return all(self._workers("open_bucket", handles))

    def _broadcast(self, folder: Path) -> None:
        launch, path = self.launch, str(self.launch.folder / f"store-{uuid.uuid4().hex}")
        size, backend = launch.devices + 1, str(launch.plan.backend)
        transfer.join_default_group(launch)

        def send(device: torch.device) -> None:
            store = dist.FileStore(path, -1)
            group = side_group.create_group(backend, store, transfer.GROUP, 0, size)
            for weights in self._buckets(folder):
                for _, tensor in weights:
                    dist.broadcast(tensor.to(device), 0, group)
            transfer.finish(launch, range(launch.devices, size))
            store.wait(["received"])
            dist.destroy_process_group(group)

        with transfer.sending(launch, send):
            self._workers("join_group", backend, path, size)
            for weights in self._buckets(folder):
                self._workers("receive", [(name, x.shape, x.dtype) for name, x in weights])
            dist.FileStore(path, -1).set("received", "")
            self._workers("leave_group")

    def _buckets(self, folder: Path) -> Iterator[list[buckets.Weight]]:
        return transfer.in_buckets(folder, self.launch)

    def _workers(self, method: str, *arguments: object) -> list[Any]:
        """Call a method of `vllm_worker.Worker` in every worker. vLLM itself sends no objects."""
        message = pickle.dumps((method, arguments)).hex()
        answers = self._llm.collective_rpc("conformance_call", args=(message,))
        for moved, _ in answers:
            if moved:
                raise AttributeError(moved)
        return [answer for _, answer in answers]


def _bucket(size: int, device: torch.device) -> torch.Tensor:
    # With room to align tensors of different dtypes.
    return torch.zeros(size + 4096, dtype=torch.uint8, device=device)
