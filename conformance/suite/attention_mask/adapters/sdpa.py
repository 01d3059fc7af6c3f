"""torch's scaled_dot_product_attention: True keeps a key, and `is_causal` is top-left."""

from __future__ import annotations

import functools
import re
import warnings
from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor
from torch.nn.attention import SDPBackend, sdpa_kernel

from conformance.runtime.refusals import is_refusal
from conformance.suite.attention_mask import masks
from conformance.suite.attention_mask.adapters import Adapter, NotOffered
from conformance.suite.attention_mask.problems import Problem

# torch's wordings, and cuDNN's when it has no kernel for a call that torch thought it had.
_NO_KERNEL = re.compile(r"no (viable backend|available kernel|(valid )?execution plan)", re.I)


@dataclass(frozen=True, kw_only=True)
class Sdpa(Adapter):
    module: str = "torch.nn.functional"

    def attend(self, problem: Problem, query: Tensor, key: Tensor, value: Tensor) -> Tensor:
        return self.call(query, key, value, **arguments(problem, query.device))

    def call(self, *tensors: Tensor, **options: Any) -> Tensor:
        output: Tensor = self.library.scaled_dot_product_attention(*tensors, **options)
        return output


@dataclass(frozen=True, kw_only=True)
class ForcedSdpa(Sdpa):
    """One backend of SDPA. It is not run unless the device shows that it will use it."""

    backend: SDPBackend

    def call(self, *tensors: Tensor, **options: Any) -> Tensor:
        # torch warns of each reason for which it passes a backend over.
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            offered = reads_switches(tensors[0].device) and self._is_chosen(*tensors, **options)
        if not offered:
            raise NotOffered("the device does not offer it for this call")
        with sdpa_kernel(self.backend):
            return super().call(*tensors, **options)

    def declines(self, error: Exception) -> bool:
        return is_refusal(error) or bool(_NO_KERNEL.search(str(error)))

    def _is_chosen(self, *tensors: Any, **options: Any) -> bool:
        """Some devices answer a request for a backend that they lack with another one."""
        try:
            with sdpa_kernel(self.backend):
                return torch._fused_sdp_choice(*tensors, **options) == self.backend.value
        except RuntimeError:
            return False


@functools.cache
def reads_switches(device: torch.device) -> bool:
    """A device that answers with every backend switched off, as Ascend does, ignores them."""
    ones = torch.ones(1, 1, 16, 64, dtype=torch.float16).to(device)
    try:
        with sdpa_kernel([]):
            DEFAULT.call(ones, ones, ones)
    except RuntimeError as error:
        return bool(_NO_KERNEL.search(str(error)))
    return False


def arguments(problem: Problem, device: torch.device) -> dict[str, Any]:
    options: dict[str, Any] = {"scale": problem.scale, "enable_gqa": problem.group > 1}
    if problem.mask != "flag":
        return {**options, "attn_mask": _shaped(problem, _mask(problem), device)}
    seen = problem.visibility
    # A single query at the end sees every key, and the top-left flag would show it only the first.
    causal = seen.causal == "top-left" or (bool(seen.causal) and seen.queries == seen.keys)
    return {**options, "is_causal": causal}


def _mask(problem: Problem) -> Tensor:
    keep = masks.keep_mask(problem.visibility, empty_rows=problem.empty_rows)
    if problem.mask == "bool":
        return keep
    dtype = problem.mask_dtype or problem.dtype
    fill = {"inf": -torch.inf, "lowest": torch.finfo(dtype).min, "10000": -10000.0}[problem.mask]
    mask = masks.additive(keep, fill, dtype)
    return mask + problem.bias() if problem.biased else mask


def _shaped(problem: Problem, mask: Tensor, device: torch.device) -> Tensor:
    heads = problem.heads * problem.group
    # Views are taken on the device, because a copy would make them dense.
    if problem.shape == "expanded":
        return mask.to(device).expand(-1, heads, -1, -1)
    if problem.shape == "sliced":
        return torch.cat([mask, mask.flip(-1)], -1).to(device)[..., : mask.shape[-1]]
    views = {
        "b1qk": mask,
        "bhqk": mask.expand(-1, heads, -1, -1),
        "qk": mask[0, 0],
        "11qk": mask[:1],
        "b11k": mask[:, :, :1],
    }
    return views[problem.shape].contiguous().to(device)


DEFAULT = Sdpa(name="sdpa")
EVERY_BACKEND = (
    DEFAULT,
    *(
        ForcedSdpa(name=f"sdpa-{name.lower().removesuffix('_attention')}", backend=backend)
        for name, backend in SDPBackend.__members__.items()
        if name != "ERROR"
    ),
)
