"""The names that frameworks use for each vendor agree with the shipped matrix."""

from types import SimpleNamespace

import pytest

from conformance.launch.planning import Request, make_plan
from conformance.matrix import load_matrix
from conformance.suite.frameworks import layers
from conformance.suite.frameworks.access import VERL

MATRIX = load_matrix()


# What verl and its hardware plugin answer.
@pytest.mark.parametrize(
    ("platform", "backend", "variable", "resource"),
    [
        ("rocm", "nccl", "CUDA_VISIBLE_DEVICES", "GPU"),
        ("npu", "hccl", "ASCEND_RT_VISIBLE_DEVICES", "NPU"),
        ("metax", "nccl", "CUDA_VISIBLE_DEVICES", "GPU"),
        ("mlu", "cncl", "MLU_VISIBLE_DEVICES", "GPU"),
        ("musa", "mccl", "MUSA_VISIBLE_DEVICES", "GPU"),
        ("iluvatar", "nccl", "CUDA_VISIBLE_DEVICES", "GPU"),
        ("enflame", "eccl", "TOPS_VISIBLE_DEVICES", "GPU"),
        ("supa", "bccl", "SUPA_VISIBLE_DEVICES", "GPU"),
    ],
)
def test_a_frameworks_names_agree(platform, backend, variable, resource):
    plan, recorded = make_plan(MATRIX, platform, Request()), {}
    names = {"backend": backend, "variable": variable, "resource": resource}
    layer = layers.Layer(framework=VERL, knows={plan.device}, device_type=plan.device, **names)
    for name in names:
        layers.assert_agrees(SimpleNamespace(plan=plan, record=recorded.__setitem__), layer, name)
    assert recorded == names


def test_verl_is_told_to_name_flagcx():
    assert MATRIX.platform("flagos").env["USE_FLAGCX"] == "1"
    assert "USE_FLAGCX" not in MATRIX.platform("cuda").env
