"""What an optional case excuses, and what it does not."""

import pytest
from lab import Lab
from torch.distributed.checkpoint import CheckpointException

from conformance.protocol.results import Cause
from conformance.runtime.replies import attempt

BROKEN = """
    import torch
    import torch.distributed as dist
    from torch.distributed import distributed_c10d

    all_reduce, broadcast, argmax = dist.all_reduce, dist.broadcast, torch.Tensor.argmax
    to_object = distributed_c10d._tensor_to_object

    def asserting(tensor, *args, **kwargs):
        assert tensor.dtype != torch.int8, "int8 is for later"
        return all_reduce(tensor, *args, **kwargs)

    def even_only(*args, **kwargs):
        if dist.get_world_size() == 3:
            raise RuntimeError("ring index out of range")
        return broadcast(*args, **kwargs)

    dist.all_reduce, dist.broadcast = asserting, even_only
    torch.Tensor.argmax = lambda *args: argmax(*args) + (1 << 31)
    distributed_c10d._tensor_to_object = lambda tensor, *rest: to_object(tensor.flip(0), *rest)
"""


@pytest.fixture(scope="module")
def outcomes(tmp_path_factory):
    lab = Lab(tmp_path_factory.mktemp("optional"))
    lab.vendor(BROKEN, role="reference")
    chosen = (
        "(rare_dtype_reduction and dtype=int8) or (world=3 and collective=broadcast)"
        " or (argmax and dtype=bfloat16) or test_gather_object[world=2"
    )
    return lab.outcomes("collective", "device", k=chosen, code=1)


@pytest.mark.parametrize(
    ("check", "kind", "words"),
    [
        ("rare_dtype_reduction", "unsupported/refused", "int8 is for later"),
        ("world=3", "failed/exception", "ring index"),
        ("argmax", "failed/wrong-answer", "outside its row"),
        ("gather_object", "failed/wrong-answer", "arrived damaged"),
    ],
)
def test_only_the_stacks_own_error_in_an_optional_case_is_a_refusal(outcomes, check, kind, words):
    found = {(each[0], words in each[1]) for name, each in outcomes.items() if check in name}
    assert found == {(kind, True)}


@pytest.mark.parametrize(
    ("error", "cause"),
    [
        (CheckpointException("write", {}), Cause.REFUSED),
        (SystemExit(0), Cause.EXCEPTION),
        (pytest.fail.Exception("did not raise"), Cause.EXCEPTION),
    ],
)
def test_of_errors_that_are_no_exception_only_torchs_is_a_refusal(error, cause):
    def action():
        raise error

    assert attempt(None, action, optional=True).cause is cause
