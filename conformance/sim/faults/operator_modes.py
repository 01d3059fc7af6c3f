"""Defects of graphs, compiled code, deterministic mode, and scaled and grouped products."""

from __future__ import annotations

import dataclasses
import itertools
from collections.abc import Callable
from typing import Any

import pytest
import torch
from torch import Tensor
from torch.fx import GraphModule

from conformance.sim import compiler, native, rng, scaled_products
from conformance.sim.capture import Capture, Node
from conformance.sim.faults.attention_call import Call, intercept
from conformance.sim.faults.device_kernels import replace_kernel
from conformance.sim.faults.registry import fault
from conformance.sim.graphs import SIMGraph

aten = torch.ops.aten


def _case(function: str, part: str = "") -> str:
    return f"operators/{function}[*{part}*"


def _replay_instead(patch: pytest.MonkeyPatch, choose: Callable[[SIMGraph], list[Node]]) -> None:
    """Have each replay run the nodes that `choose` gives."""
    replay = SIMGraph.replay

    def faulty(graph: SIMGraph) -> None:
        nodes, graph.nodes = graph.nodes, choose(graph)
        replay(graph)
        graph.nodes = nodes

    patch.setattr(SIMGraph, "replay", faulty)


@fault(caught_by=[_case("test_replay_reads_current_memory", "=256")], source="ROCm/hip#3887")
def long_graph_reads_old_inputs(patch: pytest.MonkeyPatch) -> None:
    """From 200 kernels on, a graph's first kernels keep what they gave in its first replay."""
    _replay_instead(
        patch, lambda graph: graph.nodes[4 if graph.replays and len(graph.nodes) >= 200 else 0 :]
    )


@fault(caught_by=[_case("test_replayed_decode_step", "bfloat16")])
def graph_keeps_a_copy_of_the_weights(patch: pytest.MonkeyPatch) -> None:
    """A captured product repacks its weight once, so replays miss every weight sync."""
    record = Capture.record

    def repacking(capture: Capture, name: str, *call: Any) -> None:
        record(capture, name, *call)
        if name.startswith("aten::mm"):
            node = capture.nodes[-1]
            left, weight = node.args
            packed = native.adopt(native.host(weight).clone(), weight.get_device(), False)
            capture.nodes[-1] = dataclasses.replace(node, args=(left, packed))

    patch.setattr(Capture, "record", repacking)


@fault(caught_by=[_case("test_replayed_formula", "=routing")])
def graph_omits_its_fills(patch: pytest.MonkeyPatch) -> None:
    """After the first replay nothing zeroes a buffer, so sums carry on from the last one."""
    fills = ("aten::zero_", "aten::fill_")
    _replay_instead(
        patch,
        lambda graph: [x for x in graph.nodes if not (graph.replays and x.name.startswith(fills))],
    )


@fault(caught_by=[_case("test_replays_keep_their_order")])
def repeated_replay_is_dropped(patch: pytest.MonkeyPatch) -> None:
    """A graph that is launched twice in a row runs once."""
    launched: list[SIMGraph] = []

    def choose(graph: SIMGraph) -> list[Node]:
        launched.append(graph)
        return [] if launched[-2:] == [graph, graph] else graph.nodes

    _replay_instead(patch, choose)


@fault(caught_by=[_case("test_graphs_share_a_pool")])
def pool_keeps_one_graph(patch: pytest.MonkeyPatch) -> None:
    """Each capture into a pool overwrites the kernel arguments of the earlier ones."""
    _replay_instead(patch, lambda graph: graph.sharing[-1].nodes)


@fault(caught_by=[_case("test_replay_draws_new_numbers", "=exponential_")])
def replay_leaves_the_generator_behind(patch: pytest.MonkeyPatch) -> None:
    """A replay does not advance the generator, so the next draw repeats its numbers."""
    replay = SIMGraph.replay

    def faulty(graph: SIMGraph) -> None:
        device = torch.accelerator.current_device_index()
        state = rng.get_state(device)
        replay(graph)
        rng.set_state(device, state)

    patch.setattr(SIMGraph, "replay", faulty)


def _rewrite(patch: pytest.MonkeyPatch, change: Callable[[list[torch.fx.Node]], None]) -> None:
    """Have the compiler change the nodes of each graph."""
    generate = compiler.generate

    def faulty(module: GraphModule) -> Callable[..., Any]:
        change(list(module.graph.nodes))
        module.recompile()
        return generate(module)

    patch.setattr(compiler, "generate", faulty)


@fault(
    caught_by=[_case("test_compiled_formula", "=reductions-shapes=dynamic-dtype=float32")],
    source="pytorch/pytorch#168937",
)
def second_compiled_mean_is_zero(patch: pytest.MonkeyPatch) -> None:
    """With dynamic shapes, only the first of a function's scalar means is stored."""

    def change(nodes: list[torch.fx.Node]) -> None:
        if any(isinstance(node.meta.get("val"), torch.SymInt) for node in nodes):
            for node in [node for node in nodes if node.target is aten.mean.default][1:]:
                node.target, node.args = aten.new_zeros.default, (node.args[0], [])

    _rewrite(patch, change)


@fault(
    caught_by=[
        _case("test_compiled_formula", "=rotary-shapes=static-*backward=True"),
        "models/test_compiled_blocks[*=llama]",
    ]
)
def compiled_backward_loses_a_sign(patch: pytest.MonkeyPatch) -> None:
    """The compiler drops negations from backward graphs."""

    def change(nodes: list[torch.fx.Node]) -> None:
        if any(node.name.startswith("tangents") for node in nodes):
            for node in nodes:
                if node.target is aten.neg.default:
                    node.target = aten.clone.default

    _rewrite(patch, change)


@fault(caught_by=[_case("test_deterministic_formula", "=routing")])
def deterministic_sum_uses_atomics(patch: pytest.MonkeyPatch) -> None:
    """In deterministic mode, index_add still adds its rows in another order each time."""
    calls = itertools.count()

    def kernel(run: Any, table: Tensor, dim: int, index: Tensor, rows: Tensor, **named: Any) -> Any:
        shift = next(calls)
        return run(table, dim, index.roll(shift), rows.roll(shift, dim), **named)

    replace_kernel(patch, "index_add", kernel)


@fault(caught_by=[_case("test_deterministic_formula", "=scatters")])
def deterministic_scatter_keeps_one_term(patch: pytest.MonkeyPatch) -> None:
    """The kernel that deterministic mode takes for scatter_add overwrites in place of adding."""

    def kernel(run: Any, *args: Any, **named: Any) -> Any:
        chosen = torch.scatter if torch.are_deterministic_algorithms_enabled() else run
        return chosen(*args, **named)

    replace_kernel(patch, "scatter_add", kernel)


@fault(caught_by=[_case("test_deterministic_attention", "float32")])
def attention_ignores_deterministic_mode(patch: pytest.MonkeyPatch) -> None:
    """SDPA adds up its keys in another order each time, in deterministic mode too."""
    calls = itertools.count()

    def defect(call: Call) -> Tensor:
        shift = next(calls)
        turned = dataclasses.replace(
            call, key=call.key.roll(shift, 2), value=call.value.roll(shift, 2)
        )
        return turned.run_with(call.keep.roll(shift, -1))

    intercept(patch, defect)


def _misread_scales(patch: pytest.MonkeyPatch, misread: Callable[[Tensor], Tensor]) -> None:
    widen = scaled_products.widen
    patch.setattr(scaled_products, "widen", lambda operand, scale: widen(operand, misread(scale)))


@fault(
    caught_by=[
        _case("test_scaled_product", "scales=row-formats=e5m2"),
        _case("test_scaled_grouped_product", "=e4m3fnuz"),
    ]
)
def first_scale_serves_every_row(patch: pytest.MonkeyPatch) -> None:
    """An fp8 product reads a vector of scales as a single one."""
    _misread_scales(patch, lambda scale: scale[:1, :1] if 1 in scale.shape else scale)


@fault(caught_by=[_case("test_scaled_product", "scales=block-formats=e5m2")])
def block_scales_are_read_by_rows(patch: pytest.MonkeyPatch) -> None:
    """An fp8 product ignores the strides of its block scales."""
    _misread_scales(patch, lambda scale: scale.as_strided(scale.shape, (scale.shape[1], 1)))


@fault(caught_by=[_case("test_int8_product")])
def int8_sums_saturate(patch: pytest.MonkeyPatch) -> None:
    """An int8 product keeps its sums in 16 bits."""
    replace_kernel(patch, "_int_mm", lambda run, *args: run(*args).clamp(-(2**15), 2**15 - 1))


@fault(caught_by=[_case("test_grouped_product", "form=2d_3d-dtype=bfloat16")])
def empty_group_is_left_unwritten(patch: pytest.MonkeyPatch) -> None:
    """The weight gradient of an expert with no token holds what was in its memory."""

    def kernel(run: Any, left: Tensor, right: Tensor, *rest: Any) -> Any:
        result = run(left, right, *rest)
        if left.dim() == right.dim() == 2:
            result[rest[0].diff(prepend=rest[0].new_zeros(1)) == 0] = 1
        return result

    replace_kernel(patch, "_grouped_mm", kernel)
