"""The collectives that reach the dispatcher directly, as calls of torch.distributed's functions."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import torch.distributed as dist
from torch.distributed import distributed_c10d as c10d

from conformance.reproduce.collectives.steps import REDUCE_OPS


def as_python_call(func: Any, args: Sequence[Any]) -> tuple[str, dict[str, Any]] | None:
    """Return the function's name and its arguments, tensors first, or None for any other call."""
    namespace, _, name = func._schema.name.partition("::")
    if (namespace, name) == ("c10d", "allreduce_") and hasattr(dist.ProcessGroup, "unbox"):
        tensors, group, op = args[0], dist.ProcessGroup.unbox(args[1]), REDUCE_OPS[args[2].op()]
        is_plain = len(tensors) == 1 and op != "PREMUL_SUM"
        return (
            ("all_reduce", {"tensor": tensors[0], "group": group, "op": op}) if is_plain else None
        )
    if namespace != "_c10d_functional" or name.endswith(("wait_tensor", "autograd")):
        return None

    tensor, *options, group = args
    resolve: Any = c10d._resolve_process_group
    group = resolve(group) if isinstance(group, str) else group

    def with_rows(rows: int) -> dict[str, Any]:
        return {"output": tensor.new_empty(rows, *tensor.shape[1:]), "input": tensor}

    given: dict[str, Any]
    match name:
        case "all_reduce" | "all_reduce_":
            given = {"tensor": tensor, "op": options[0].upper()}
        case "broadcast" | "broadcast_" | "irecv":
            given = {"tensor": tensor, "src": None, "group_src": options[0]}
        case "isend":
            given = {"tensor": tensor, "dst": None, "group_dst": options[0]}
        case "all_gather_into_tensor" if tensor.dim():
            given = with_rows(len(tensor) * group.size())
        case "reduce_scatter_tensor":
            given = {**with_rows(len(tensor) // group.size()), "op": options[0].upper()}
        case "all_to_all_single":
            splits = {"output_split_sizes": options[0], "input_split_sizes": options[1]}
            given = {**with_rows(sum(options[0])), **splits}
        case _:
            return None
    return name.removesuffix("_"), {**given, "group": group}
