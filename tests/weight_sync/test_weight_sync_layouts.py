"""The shard and expert mechanisms against their oracles, and the oracles against literals."""

import itertools

import pytest
import torch
import torch.distributed as dist

from conformance.oracles.assertions import assert_arrived
from conformance.suite.shared.expert_reference import SIZES, Experts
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


def test_sleep_leaves_square_experts_as_the_kernel_wants_them():
    source, transposed = Experts.make("square-down", 0), ("gate_up", "down")
    engine = experts.Engine(source.stacks(), transposed)
    engine.sleep()
    engine.wake()
    assert_arrived(engine.stacks.items(), source.stacks(transposed), torch.device("cpu"))


def on_two_ranks(monkeypatch, gathering):
    """Return what `gathering(0)` yields, where its n-th all_gather meets rank 1's n-th."""
    theirs = []

    def record(outputs, data, group):
        theirs.append(data)

    def replay(outputs, data, group):
        outputs[0].copy_(data)
        outputs[1].copy_(theirs.pop(0))

    monkeypatch.setattr(dist, "get_world_size", lambda group=None: 2)
    monkeypatch.setattr(dist, "all_gather", record)
    list(gathering(1))
    monkeypatch.setattr(dist, "all_gather", replay)
    return list(gathering(0))


def test_uneven_shards_gather_whatever_order_a_rank_lists_them_in(monkeypatch):
    wholes = {name: torch.arange(5) + 10 * index for index, name in enumerate("abc")}

    def gathering(index):
        split = Split(dim=0)
        held = {
            name: shards.Shard(
                local=shards.share(wholes[name], split, index, 2), split=split, length=5
            )
            for name in sorted(wholes, reverse=index == 1)
        }
        return shards.gather_all(held)

    assert_arrived(on_two_ranks(monkeypatch, gathering), wholes, torch.device("cpu"))


def test_gathered_experts_are_named_by_their_global_index(monkeypatch):
    stack = torch.arange(8).view(4, 1, 2)
    found = on_two_ranks(
        monkeypatch, lambda index: experts.gather({"down": stack.chunk(2)[index]}, None)
    )
    expected = {f"down/{index}": expert for index, expert in enumerate(stack)}
    assert_arrived(found, expected, torch.device("cpu"))
