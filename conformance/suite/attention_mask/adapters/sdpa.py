"""torch's scaled_dot_product_attention: True keeps a key, and `is_causal` is top-left."""

from __future__ import annotations

import functools
import warnings
from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor
from torch.nn.attention import SDPBackend, sdpa_kernel

from conformance.runtime.check import need
from conformance.suite.attention_mask import masks
from conformance.suite.attention_mask.adapters import Adapter, NotOffered
from conformance.suite.attention_mask.problems import Problem

# The backends of every torch from 2.5, by the names of their switches.
SWITCHES = {
    "MATH": "math",
    "FLASH_ATTENTION": "flash",
    "EFFICIENT_ATTENTION": "mem_efficient",
    "CUDNN_ATTENTION": "cudnn",
    "OVERRIDEABLE": "overrideable",
}
BACKENDS = {name.lower().removesuffix("_attention"): name for name in SWITCHES}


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
    # Whether to make the calls for which the stack itself would sooner take the math backend,
    # or all the others.
    opt_in: bool = False

    def call(self, *tensors: Any, **options: Any) -> Tensor:
        # torch warns of each reason for which it passes a backend over.
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            if not (reads_switches(tensors[0].device) and self._is_chosen([], tensors, options)):
                raise NotOffered("the device does not offer it for this call")
            if torch._fused_sdp_choice(*tensors, **options) == self.backend.value:
                raise NotOffered("it is the stack's own choice, which other checks cover")
            switch = SWITCHES.get(self.backend.name, "")
            switched_on = getattr(torch._C, f"_get_{switch}_sdp_enabled", lambda: True)()
            opt_in = not (switched_on and self._is_chosen([SDPBackend.MATH], tensors, options))
        if opt_in != self.opt_in:
            raise NotOffered(f"the stack takes it {'only when told to' if opt_in else 'by itself'}")
        with sdpa_kernel(self.backend):
            return super().call(*tensors, **options)

    def _is_chosen(self, rivals: list[SDPBackend], tensors: Any, options: Any) -> bool:
        """Some devices answer a request for a backend that they lack with another one."""
        try:
            with sdpa_kernel([self.backend, *rivals]):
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
    except RuntimeError:
        return True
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
    if problem.shape == "columns":
        return mask.mT.contiguous().to(device).mT
    if problem.shape == "offset":
        # Both axes are cut from a larger mask, so no row starts at an aligned address.
        return torch.nn.functional.pad(mask, (1, 2, 1, 0)).to(device)[..., 1:, 1:-2]
    views = {
        "b1qk": mask,
        "bhqk": mask.expand(-1, heads, -1, -1),
        "qk": mask[0, 0],
        "11qk": mask[:1],
        "b11k": mask[:, :, :1],
    }
    return views[problem.shape].contiguous().to(device)


DEFAULT = Sdpa(name="sdpa")


def forced(name: str, *, opt_in: bool = False) -> ForcedSdpa:
    """The adapter for one of `BACKENDS`."""
    backend = need(f"torch.nn.attention:SDPBackend.{BACKENDS[name]}")
    return ForcedSdpa(name=f"sdpa-{name}", backend=backend, opt_in=opt_in)
