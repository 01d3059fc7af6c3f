"""Every sample of PyTorch's OpInfo: plain, backward, in place, with `out`, and with `out` an input.

Arguments: DTYPE[,DTYPE...] [OPERATOR...]. A call that torch refuses is passed over.
"""

import contextlib
import faulthandler
import os
import sys
import warnings

import torch
from torch.testing._internal.common_methods_invocations import op_db
from torch.utils._pytree import tree_leaves, tree_map_only

# They give memory that nothing has written.
UNDEFINED = ("empty", "new_empty", "resize")


def tensors(value):
    return [each for each in tree_leaves(value) if isinstance(each, torch.Tensor)]


def forms(info, sample):
    def call(first, function=info, **more):
        return function(first, *sample.args, **sample.kwargs, **more)

    def backward():
        outputs = [each for each in tensors(call(sample.input)) if each.requires_grad]
        torch.autograd.backward(outputs, [torch.randn_like(each) for each in outputs])

    def copy():
        return tree_map_only(torch.Tensor, torch.clone, sample.input)

    @torch.no_grad()
    def into_out():
        call(sample.input, out=tree_map_only(torch.Tensor, torch.zeros_like, call(sample.input)))

    @torch.no_grad()
    def into_input():
        # torch defines that only where it also has the in-place form.
        if info.inplace_variant and (first := copy()).shape == call(sample.input).shape:
            call(first, out=first)

    in_place = torch.no_grad()(lambda: call(copy(), info.inplace_variant))
    return [backward, in_place, *([into_out, into_input] if info.supports_out else [])]


def main(dtypes, names):
    device, count = os.environ["CONFORMANCE_DEVICE"], 0
    for info in op_db:
        if info.name.startswith(UNDEFINED) or (names and info.name not in names):
            continue
        for dtype in filter(lambda each: info.supports_dtype(each, "cpu"), dtypes):
            is_trained = dtype.is_floating_point and info.supports_autograd
            with contextlib.suppress(Exception):
                for sample in info.sample_inputs(device, dtype, requires_grad=is_trained):
                    count += 1
                    for form in forms(info, sample):
                        with contextlib.suppress(Exception):
                            form()
    print(f"{count} samples")


faulthandler.enable()
warnings.simplefilter("ignore")
main([getattr(torch, name) for name in sys.argv[1].split(",")], sys.argv[2:])
