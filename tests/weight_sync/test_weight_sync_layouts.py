"""The shard and expert mechanisms against their oracles, and the oracles against literals."""

import itertools

import pytest
import torch

from conformance.suite.assertions import assert_arrived
from conformance.suite.expert_reference import SIZES, Experts
from conformance.suite.weight_sync import experts, shards
from conformance.suite.weight_sync.shards import Split, owned


def test_a_fused_share_holds_some_of_each_part():
    shares = [owned(torch.arange(10), dim=0, parts=2, index=index, count=2) for index in (0, 1)]
    assert [share.tolist() for share in shares] == [[0, 1, 2, 5, 6, 7], [3, 4, 8, 9]]


@pytest.mark.parametrize("count", [1, 2, 4, 8])
def test_cut_matches_the_oracle_and_join_undoes_it(count):
    for length, parts, dim in itertools.product((1, 5, 8, 13), (1, 2, 3), (0, 1)):
        whole = torch.arange(length * parts * 3).view(-1, 3).transpose(0, dim)
        split = Split(dim=dim, parts=parts)
        cuts = [shards.cut(whole, split, index, count) for index in range(count)]
        for index, cut in enumerate(cuts):
            assert torch.equal(cut, owned(whole, dim=dim, parts=parts, index=index, count=count))
        assert torch.equal(shards.join(cuts, split), whole)


@pytest.mark.parametrize("form", ["split", "fused", "stacked", "transposed"])
def test_every_form_loads_into_every_layout(form):
    for sizes, transposed in itertools.product(SIZES, [(), ("gate_up",), ("gate_up", "down")]):
        engine = experts.Engine(Experts.make(sizes, 0).stacks(), transposed)
        trained = Experts.make(sizes, 1)
        engine.reload(experts.export(trained.stacks(), form))
        assert_arrived(engine.stacks.items(), trained.stacks(transposed), torch.device("cpu"))


@pytest.mark.parametrize(
    ("sizes", "matrix"), [("square-gate-up", "gate_up"), ("square-down", "down")]
)
def test_shape_cannot_reveal_orientation(sizes, matrix):
    source = Experts.make(sizes, 0)
    plain, transposed = source.stacks()[matrix], source.stacks([matrix])[matrix]
    assert plain.shape == transposed.shape
    assert not torch.equal(plain, transposed)
