"""SGLang as a library, with the settings and the order of calls that verl, ROLL and Relax use."""

from __future__ import annotations

import argparse
import contextlib
import socket
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import torch
import torch.distributed as dist

from conformance.suite.rollout.drivers import transfer
from conformance.suite.rollout.drivers.driver import (
    MOST_REQUESTS,
    Driver,
    Part,
    Request,
    Sample,
    Started,
    Way,
)
from conformance.suite.rollout.starts import Option
from conformance.suite.shared import side_group
from conformance.suite.shared.engine_surroundings import DEVICE_SHARE, LOOPBACK
from conformance.suite.shared.generated_models import LORA_RANK, LORA_TARGETS

_FOR_OPTION = {
    # Without the backup, SGLang wakes with no weights.
    Option.SLEEP: ["--enable-memory-saver", "--enable-weights-cpu-backup"],
    Option.LORA: [
        *("--enable-lora", f"--max-lora-rank={LORA_RANK}"),
        *("--lora-target-modules", *LORA_TARGETS),
    ],
    Option.EXPERT_PARALLELISM: ["--ep-size=2"],
}
_EAGER = ["--disable-decode-cuda-graph", "--disable-prefill-cuda-graph"]
# verl leaves the graphs' memory in place, and ROLL and Relax give it up too.
_RELEASED = {1: ["weights", "kv_cache"], 2: ["weights", "kv_cache", "cuda_graph"]}


class Sglang(Driver):
    KNOWN = "0.5 to 1.0"

    def start(self) -> Started:
        import sglang
        from sglang.srt import plugins, utils

        plugins.load_plugins()
        from sglang.srt.server_args import ServerArgs

        self.require_device(utils.get_device())
        parser = argparse.ArgumentParser()
        ServerArgs.add_cli_args(parser)
        parsed = self.parse(parser, *self._arguments(parser))
        self._engine = sglang.Engine(server_args=ServerArgs.from_cli_args(parsed))
        self._adapters: set[str] = set()
        self._released: list[str] = []
        return Started(version=sglang.__version__, graphs=self._describe_graphs())

    def _arguments(self, parser: argparse.ArgumentParser) -> tuple[list[str], list[str]]:
        launch = self.launch
        has_phases = _EAGER[0] in parser._option_string_actions
        eager = _EAGER if has_phases else ["--disable-cuda-graph"]
        general = [
            f"--device={launch.plan.device}",
            f"--mem-fraction-static={DEVICE_SHARE}",
            f"--max-running-requests={MOST_REQUESTS}",
            # A batch's prompts are then read in several steps.
            f"--chunked-prefill-size={launch.context}",
            "--sampling-defaults=openai",
            *([f"--max-total-tokens={launch.cache_tokens}"] if launch.cache_tokens else []),
        ]
        of_start = [
            f"--model-path={launch.model}",
            f"--dtype={launch.dtype}",
            f"--context-length={launch.context}",
            f"--tp-size={launch.devices}",
            *([] if Option.GRAPHS in launch.options else eager),
            *(word for option in launch.options for word in _FOR_OPTION.get(option, ())),
        ]
        return general, of_start

    def _describe_graphs(self) -> str:
        found = self._engine.get_server_info()
        # SGLang also turns them off by itself, as for some attention backends.
        decode = (found.get("cuda_graph_config") or {}).get("decode") or {}
        is_off = found.get("disable_cuda_graph") or decode.get("backend") == "disabled"
        parts = {"compiled": found.get("enable_torch_compile")}
        parts["graphs"] = not is_off and self.launch.plan.device != "cpu"
        return ", ".join(name for name, is_on in parts.items() if is_on)

    def generate(self, requests: Sequence[Request]) -> list[Sample]:
        adapters = [each.adapter for each in requests]
        outputs = self._engine.generate(
            input_ids=[each.prompt for each in requests],
            sampling_params=[
                {
                    "max_new_tokens": each.length,
                    "temperature": each.temperature,
                    "top_k": each.top_k,
                    "top_p": each.top_p,
                    "ignore_eos": True,
                }
                for each in requests
            ],
            return_logprob=True,
            lora_path=adapters if any(adapters) else None,
        )
        samples = []
        for request, facts in zip(requests, (x["meta_info"] for x in outputs), strict=True):
            drawn = facts.get("output_token_logprobs", [])
            tokens = [token for _, token, *_ in drawn]
            logprobs = [torch.nan if value is None else value for value, *_ in drawn]
            samples.append(Sample(request.prompt, tokens, logprobs, facts.get("cached_tokens", 0)))
        return samples

    def sleep(self, level: int) -> None:
        # This also waits until the scheduler is idle, before which it refuses to sleep.
        self.clear_cache()
        self._released = _RELEASED[level]
        _succeed(self._engine.release_memory_occupation(self._released))

    def wake(self, part: Part) -> None:
        tags = [tag for tag in self._released if (tag == "weights") == (part == "weights")]
        _succeed(self._engine.resume_memory_occupation(tags))

    def clear_cache(self) -> None:
        # An answer can arrive a moment before the scheduler has let go of its request.
        if not any(self._engine.flush_cache().success for _ in range(100)):
            raise RuntimeError("SGLang does not flush its cache, though no request is running")

    def attach(self, name: str, folder: Path) -> None:
        if name in self._adapters:
            _succeed(self._engine.unload_lora_adapter(name))
        _succeed(self._engine.load_lora_adapter(name, str(folder)))
        self._adapters.add(name)

    def update(self, folder: Path, way: Way) -> None:
        if way == "disk":
            _succeed(self._engine.update_weights_from_disk(str(folder)))
        elif way == "buckets":
            self._share(folder)
        else:
            self._broadcast(folder)
        transfer.give_back_memory(self.launch)

    def stop(self) -> None:
        self._engine.shutdown()

    @contextlib.contextmanager
    def _updating(self) -> Iterator[None]:
        """From 0.5.21, SGLang takes tensors only between these two calls."""
        has_sessions = hasattr(self._engine, "begin_weight_update")
        if has_sessions:
            _succeed(self._engine.begin_weight_update())
        yield
        if has_sessions:
            _succeed(self._engine.end_weight_update())

    def _share(self, folder: Path) -> None:
        from sglang.srt.utils import MultiprocessingSerializer
        from sglang.srt.weight_sync.tensor_bucket import FlattenedTensorBucket

        devices = range(self.launch.devices)
        with self._updating():
            for weights in transfer.in_buckets(folder, self.launch):
                flat = FlattenedTensorBucket(named_tensors=weights)
                # One for each of the engine's ranks, on its own device.
                copies = [flat.get_flattened_tensor().to(self.launch.device(x)) for x in devices]
                transfer.finish(self.launch, devices)
                handles = [
                    MultiprocessingSerializer.serialize(
                        {"flattened_tensor": each, "metadata": flat.get_metadata()}
                    )
                    for each in copies
                ]
                _succeed(
                    self._engine.update_weights_from_tensor(handles, "flattened_bucket", False)
                )

    def _broadcast(self, folder: Path) -> None:
        launch, engine, name = self.launch, self._engine, transfer.GROUP
        size, backend = launch.devices + 1, str(launch.plan.backend)
        transfer.join_default_group(launch)
        # On a socket of its own making, the store would listen on every interface.
        listener = socket.create_server((LOOPBACK, 0))
        port = listener.getsockname()[1]
        store = dist.TCPStore(
            LOOPBACK, port, size, True, wait_for_workers=False, master_listen_fd=listener.detach()
        )
        groups = []

        def send(device: torch.device) -> None:
            prefixed = dist.PrefixStore(name, store)
            groups.append(side_group.create_group(backend, prefixed, name, 0, size))
            for weights in transfer.in_buckets(folder, launch):
                for _, tensor in weights:
                    dist.broadcast(tensor.to(device), 0, groups[0])
            transfer.finish(launch, range(launch.devices, size))

        with transfer.sending(launch, send):
            _succeed(engine.init_weights_update_group(LOOPBACK, port, 1, size, name, backend))
            with self._updating():
                for weights in transfer.in_buckets(folder, launch):
                    names, shapes = [x for x, _ in weights], [list(x.shape) for _, x in weights]
                    dtypes = [str(x.dtype).removeprefix("torch.") for _, x in weights]
                    _succeed(
                        engine.update_weights_from_distributed(names, dtypes, shapes, name, False)
                    )
        with transfer.sending(launch, lambda _: dist.destroy_process_group(groups[0])):
            _succeed(engine.destroy_weights_update_group(name))


def _succeed(answer: Any) -> None:
    """SGLang returns its failures: as a pair, or as an object with `success`."""
    if isinstance(answer, tuple):
        has_succeeded, message = answer[:2]
    else:
        has_succeeded = getattr(answer, "success", True)
        message = getattr(answer, "message", None) or getattr(answer, "error_message", None)
    if not has_succeeded:
        raise RuntimeError(message)
