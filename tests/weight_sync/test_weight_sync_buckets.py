"""Packing and unpacking, without a backend."""

import itertools

import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st

from conformance.oracles.assertions import assert_arrived
from conformance.oracles.inputs import random_bits
from conformance.suite.shared import buckets, edge_case_tensors

HOST = torch.device("cpu")
DTYPES = (torch.uint8, torch.bool, torch.bfloat16, torch.float32, torch.int64)


def packed(tensors, size):
    buffer = torch.zeros(size, dtype=torch.uint8)
    return buckets.pack(tensors.items(), itertools.repeat(buffer))


@settings(max_examples=60, deadline=None, database=None, derandomize=True)
@given(
    specs=st.lists(st.tuples(st.sampled_from(DTYPES), st.lists(st.integers(0, 5), max_size=3))),
    size=st.integers(8, 70),
)
def test_any_tensors_survive_any_bucket_size(specs, size):
    tensors = {
        str(index): random_bits(*shape, dtype=dtype, seed=index)
        for index, (dtype, shape) in enumerate(specs)
    }
    assert_arrived(buckets.keep(buckets.unpack(packed(tensors, size))), tensors, HOST)


@pytest.mark.parametrize("kind", edge_case_tensors.KINDS)
def test_edge_cases_survive_and_change_with_the_version(kind):
    first, second = (
        edge_case_tensors.tensors(kind, bucket_bytes=256, version=each) for each in (1, 2)
    )
    received = buckets.keep(buckets.unpack(packed(first, 256)))
    assert_arrived(received, edge_case_tensors.tensors(kind, bucket_bytes=256, version=1), HOST)
    with pytest.raises(AssertionError, match="first wrong element"):
        assert_arrived(received, second, HOST)


def test_alignment_counts_towards_the_fit():
    tensors = {"odd": torch.ones(3, dtype=torch.bfloat16), "wide": torch.ones(2)}
    assert [[p.offset for p in m.pieces] for _, m in packed(tensors, 16)] == [[0, 8]]
    assert [[p.offset for p in m.pieces] for _, m in packed(tensors, 14)] == [[0], [0]]


def test_edge_cases_are_what_their_names_say():
    strided = edge_case_tensors.tensors("strided", bucket_bytes=256).values()
    assert all(
        each.stride()[-1] != 1 or each.storage_offset() or 0 in each.stride() for each in strided
    )
    sizes = [
        each.nbytes
        for each in edge_case_tensors.tensors("over-bucket-size", bucket_bytes=256).values()
    ]
    assert sizes[1:] == [260, 640, 512]
    tied = edge_case_tensors.tensors("tied", bucket_bytes=256)
    assert tied["tied.head"].data_ptr() == tied["tied.embedding"].data_ptr()


@pytest.mark.parametrize(
    ("received", "complaint"),
    [
        ([], r"lack \['w'\]"),
        ([("w", torch.zeros(2)), ("lora", torch.zeros(2))], r"should not include \['lora'\]"),
        ([("w", torch.zeros(2))] * 2, "repeat a name"),
        ([("w", -torch.zeros(2))], "first wrong element"),
        ([("w", torch.zeros(2, dtype=torch.int32))], "dtype"),
        ([("w", torch.zeros(1, 2))], "shape"),
        ([("w", torch.zeros(2, device="meta"))], "device"),
    ],
)
def test_oracle_rejects(received, complaint):
    with pytest.raises(AssertionError, match=complaint):
        assert_arrived(received, {"w": torch.zeros(2)}, HOST)


def test_loading_refuses_a_shape_that_would_broadcast():
    with pytest.raises(ValueError, match=r"weight has shape \(1, 2\), required \(3, 2\)"):
        buckets.load(torch.nn.Linear(2, 3), [("weight", torch.ones(1, 2))])
