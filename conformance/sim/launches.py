"""The path of every compute operator: to host aliases, through a kernel, and back."""

import functools
from collections.abc import Sequence
from typing import Any

import torch
from torch._ops import OpOverload

from conformance.sim import devices, hazards, kernels, native, rng, signatures, strict, timeline
from conformance.sim.signatures import Parameter, Signature

_HOST = torch.device("cpu")


def launch(op: OpOverload, /, *args: Any, **kwargs: Any) -> Any:
    signature = signatures.of(op)
    call = _Launch(op, [*args, *kwargs.values()])
    if signature.blocks_host:
        timeline.synchronize_stream(call.queue)
    lowered = [call.lower(*pair) for pair in zip(args, signature.parameters, strict=False)]
    named = {name: call.lower(value, signature.by_name[name]) for name, value in kwargs.items()}
    if capture := call.queue.capture:
        capture.save(alias for _, alias in call.written)
    # The host's autocast must not reach into a device kernel.
    with torch._C._DisableAutocast():
        if signature.random:
            result = _run_random(call, signature, lowered, named)
        else:
            result = call.run(lowered, named)
    call.finish_writes()

    returned = signature.returned
    results = [
        call.lift(result if len(returned) == 1 else result[position])
        if name is None
        else kwargs[name]
        if name in kwargs
        else args[signature.parameters.index(signature.by_name[name])]
        for position, name in enumerate(returned)
    ]
    if capture:
        capture.record(op.name(), functools.partial(launch, op), args, kwargs, results)
    for alias in call.read:
        hazards.note_read(alias, call.queue, call.tick, call.results)
    if signature.blocks_host:
        timeline.complete(timeline.record(call.queue))
    return results[0] if len(results) == 1 else tuple(results) or None


def check_same_device(op: OpOverload, expected: int, tensor: torch.Tensor) -> None:
    if tensor.get_device() != expected:
        raise RuntimeError(
            "Expected all tensors to be on the same device, but found at least two devices, "
            f"sim:{expected} and {tensor.device}, in {op}"
        )


class _Launch:
    """One call of an operator."""

    def __init__(self, op: OpOverload, arguments: list[Any]) -> None:
        self.op = op
        self.arguments = arguments
        device = _device_among(arguments)
        self.device = devices.index_of(None) if device is None else device
        self.queue = timeline.current(self.device)
        self.tick = timeline.issue(self.queue)
        self.read: list[torch.Tensor] = []
        self.results: list[hazards.Result] = []
        self.written: list[tuple[torch.Tensor, torch.Tensor]] = []

    def lower(self, value: Any, parameter: Parameter) -> Any:
        if isinstance(value, torch.Tensor):
            return self._lower_tensor(value, parameter)
        if isinstance(value, list):
            return [self.lower(item, parameter) for item in value]
        if isinstance(value, torch.device):
            return _HOST
        if parameter.needs_tensor and value is not None:
            other = next(item for item in self.arguments if isinstance(item, torch.Tensor))
            return torch.tensor(value, dtype=torch.result_type(other, value), device=_HOST)
        return strict.narrow(value) if native.SETTINGS.strict else value

    def _lower_tensor(self, tensor: torch.Tensor, parameter: Parameter) -> torch.Tensor:
        if tensor.is_cpu and (
            parameter.takes_host_tensors or (tensor.dim() == 0 and not parameter.written)
        ):
            return tensor
        check_same_device(self.op, self.device, tensor)
        alias = native.host(tensor)
        if not parameter.written:
            self.read.append(alias)
            return hazards.read(alias, self.queue)
        if parameter.read and hazards.is_racing(alias, self.queue):
            alias.copy_(hazards.spoiled(alias))
        self.written.append((tensor, alias))
        return alias

    def run(self, args: Sequence[Any], kwargs: dict[str, Any]) -> Any:
        try:
            return kernels.run_kernel(self.op, args, kwargs)
        except (RuntimeError, IndexError) as error:
            if native.SETTINGS.strict and strict.is_device_assertion(self.op, error):
                return strict.postpone(error, self.device, self.op, args, kwargs)
            raise

    def finish_writes(self) -> None:
        for tensor, alias in self.written:
            if tensor.shape != alias.shape or tensor.stride() != alias.stride():
                native.follow(tensor, alias)
            self.results.append(hazards.note_write(alias, self.queue, self.tick))

    def lift(self, result: Any) -> Any:
        if isinstance(result, list):
            return [self.lift(item) for item in result]
        if not isinstance(result, torch.Tensor):
            return result
        if native.SETTINGS.strict:
            result = strict.narrow(result)
        self.results.append(hazards.note_write(result, self.queue, self.tick))
        return native.adopt(result, self.device, True)


def _device_among(values: Sequence[Any]) -> int | None:
    for value in values:
        if isinstance(value, torch.Tensor):
            if not value.is_cpu:
                return value.get_device()
        elif isinstance(value, list):
            if (device := _device_among(value)) is not None:
                return device
        elif isinstance(value, torch.device):
            return devices.index_of(value)
    return None


def _run_random(
    call: _Launch, signature: Signature, args: list[Any], kwargs: dict[str, Any]
) -> Any:
    parameter = signature.by_name.get("generator")
    if parameter is None:
        with rng.host_seeded(rng.next_seed(rng.default_generator(call.device))):
            return call.run(args, kwargs)
    position = signature.parameters.index(parameter)
    positional = position < len(args)
    given = args[position] if positional else kwargs.get("generator")
    if given is not None and given.device.type != "sim":
        raise RuntimeError(f"Expected a 'sim' device type for generator but found '{given.device}'")
    seed = rng.next_seed(given or rng.default_generator(call.device))
    host = torch.Generator(device=_HOST).manual_seed(seed)
    if positional:
        args[position] = host
    else:
        kwargs["generator"] = host
    return call.run(args, kwargs)
