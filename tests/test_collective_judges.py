"""The suite, a reproducer and the shadow give one answer about the same collective."""

import dataclasses
import itertools

import pytest
import torch

from conformance.oracles.assertions import assert_close
from conformance.oracles.collectives import reduced, reduction_bound, rounding_bound
from conformance.oracles.inputs import TRAINING_DTYPES, normal
from conformance.protocol.shadow import CHECKED, Finding
from conformance.reproduce.collectives.answers import Exchange
from conformance.reproduce.collectives.steps import PERIOD, Buffer
from conformance.reproduce.script_helpers import expect
from conformance.reproduce.script_main import WrongAnswer
from conformance.shadow.exchanges import judge
from conformance.shadow.transfers import Side, parts_of, samples
from conformance.suite.collective import calls
from conformance.suite.collective.arenas import Arena
from conformance.suite.collective.calls import PlannedCall, Team
from conformance.suite.collective.cases import GROUP_WIDE

RANKS, ROOT, NUMEL = 4, 1, 6
EVERYONE = range(RANKS)
FINDING = Finding(**dict.fromkeys((x.name for x in dataclasses.fields(Finding)), ""))


def dispatched(collective, rank, tensors):
    """Return the operator of c10d that gets the suite's tensors, and its two first arguments."""
    head, last, is_root = tensors[:-1], tensors[-1:], rank == ROOT
    return {
        "broadcast": ("broadcast", tensors, None),
        "all_reduce": ("allreduce", tensors, None),
        "reduce": ("reduce", tensors, None),
        "all_gather": ("allgather", [head], last),
        "all_gather_into_tensor": ("allgather_base", tensors[0], tensors[-1]),
        "gather": ("gather", [head] if is_root else [], last),
        "scatter": ("scatter", tensors[:1], [tensors[1:]] if is_root else []),
        "all_to_all": ("alltoall", tensors[:RANKS], tensors[RANKS:]),
        "all_to_all_single": ("alltoall_base", tensors[0], tensors[-1]),
        "reduce_scatter": ("reduce_scatter", tensors[:1], [tensors[1:]]),
        "reduce_scatter_tensor": ("reduce_scatter_base", tensors[0], tensors[-1]),
    }[collective]


def backend(collective, op, inputs):
    """Return each rank's results end to end, as torch documents them. It shares no code."""
    if op:
        stacked = torch.stack(inputs)
        total = {"SUM": stacked.sum(0), "AVG": stacked.mean(0), "MAX": stacked.amax(0)}[op]
    return [
        {
            "broadcast": lambda me: inputs[ROOT],
            "all_reduce": lambda me: total,
            "reduce": lambda me: total if me == ROOT else None,
            "all_gather": lambda me: torch.cat(inputs),
            "gather": lambda me: torch.cat(inputs) if me == ROOT else None,
            "scatter": lambda me: inputs[ROOT].chunk(RANKS)[me],
            "all_to_all": lambda me: torch.cat([each.chunk(RANKS)[me] for each in inputs]),
            "reduce_scatter": lambda me: total.chunk(RANKS)[me],
        }[collective.removesuffix("_into_tensor").removesuffix("_tensor").removesuffix("_single")](
            me
        )
        for me in EVERYONE
    ]


class Observed:
    """Keeps one call as the reproducer and the shadow do, before a backend has made it."""

    def __init__(self, collective, op, tensors):
        self.parts = []
        for rank, own in enumerate(tensors):
            name, first, second = dispatched(collective, rank, own)
            (part,) = parts_of(
                name, {"a": first, "b": second, "root_rank": ROOT}, rank, len(tensors)
            )
            options = {**part.options, **({"op": op} if op else {})}
            self.parts.append(dataclasses.replace(part, options=options))
        self.kept = [part.with_buffers(lambda x, _: Buffer.of(x)) for part in self.parts]
        self.sent = [samples(part, "input", len(tensors)) for part in self.parts]

    def outputs(self, rank):
        return self.parts[rank].buffers(self.parts[rank].role("output"))

    def reproducer_accepts(self):
        exchange = Exchange(dict(enumerate(self.kept)), PERIOD)
        try:
            for rank, part in enumerate(self.parts):
                for role, contents in exchange.results(rank):
                    for tensor, blocks in zip(part.buffers(role), contents, strict=True):
                        pieces = tensor.split([each.length for each in blocks])
                        for actual, block in zip(pieces, blocks, strict=True):
                            within = 0.0 if block.answer.within is None else block.answer.within
                            expect(role, actual, block.answer.expected, within)
        except WrongAnswer:
            return False
        return True

    def shadow_accepts(self):
        size, sides = len(self.parts), []
        for rank, part in enumerate(self.parts):
            received = samples(part, "output", size) if part.sources(rank, range(size)) else []
            blocks = {"sent": self.sent[rank], "received": received}
            about = {"rank": rank, "size": size, "sequence": None, "finding": FINDING}
            sides.append(Side(part=self.kept[rank], **blocks, **about))
        outcome, finding = judge(sides)
        assert outcome == CHECKED
        return finding is None


def passes(verify, *arguments):
    try:
        verify(*arguments)
    except AssertionError:
        return False
    return True


def one_element_off(results):
    results[ROOT] = results[ROOT].clone()
    # Past any rounding of the suite's terms, which stay below 2**22.
    results[ROOT][-1] = results[ROOT][-1].nan_to_num(0, 0, 0) * 1.001 + 16


def two_elements_swapped(results):
    results[ROOT] = torch.cat([results[ROOT][[1, 0]], results[ROOT][2:]])


def shifted_by_a_block(results):
    # A result of one block moves by one element.
    results[ROOT] = results[ROOT].roll(NUMEL if len(results[ROOT]) > NUMEL else 1)


CALLS = [
    (collective, op)
    for collective in GROUP_WIDE
    for op in (("SUM", "AVG", "MAX") if "reduce" in collective else [None])
]


@pytest.mark.parametrize(
    "defect", [None, one_element_off, two_elements_swapped, shifted_by_a_block]
)
@pytest.mark.parametrize(("collective", "op"), CALLS)
def test_the_three_agree_about_the_suites_calls(collective, op, defect):
    call = PlannedCall(collective=collective, op=op, numel=NUMEL, values="positive", seed=ROOT)
    arenas, memories, tensors = [Arena(call.dtype, rank) for rank in EVERYONE], [], []
    for rank, arena in enumerate(arenas):
        team = Team(group=None, global_ranks=tuple(EVERYONE), me=rank)
        views = [arena.add(each) for each in calls.contents(call, team)]
        memories.append(arena.load(torch.device("cpu")))
        tensors.append([view(memories[-1]) for view in views])
    observed = Observed(collective, op, tensors)

    results = backend(collective, op, [torch.cat(each) if each else None for each in observed.sent])
    if defect:
        defect(results)
    for rank, result in enumerate(results):
        if result is not None:
            outputs = observed.outputs(rank)
            for output, values in zip(outputs, result.chunk(len(outputs)), strict=True):
                output.copy_(values)

    suite_accepts = all(passes(x.verify, y) for x, y in zip(arenas, memories, strict=True))
    answers = suite_accepts, observed.reproducer_accepts(), observed.shadow_accepts()
    assert answers == (defect is None,) * 3


def all_reduced(terms, op, result):
    observed = Observed("all_reduce", op, [[each.clone()] for each in terms])
    for rank in range(len(terms)):
        observed.outputs(rank)[0].copy_(result)
    return observed.reproducer_accepts(), observed.shadow_accepts()


@pytest.mark.parametrize("dtype", TRAINING_DTYPES, ids=str)
def test_the_three_draw_the_line_of_an_inexact_sum_at_one_place(dtype):
    # Opposite signs make the sum small, so that the dtype has many values within its bound.
    terms = torch.tensor([[1.5], [1.25], [-1.5], [-1.25]], dtype=dtype)
    expected, bound = reduced(terms, "SUM"), rounding_bound(terms, "SUM")
    assert bound.item() == 4 * 5.5 * torch.finfo(dtype).eps / 2
    for scale, is_right in ((0.99, True), (1.01, False)):
        result = (expected + scale * bound).to(dtype)
        answers = passes(assert_close, result, expected, bound), *all_reduced(terms, "SUM", result)
        assert answers == (is_right,) * 3


@pytest.mark.parametrize("dtype", TRAINING_DTYPES, ids=str)
def test_a_backend_may_flush_a_denormal_partial_sum(dtype):
    tiny = torch.finfo(dtype).tiny
    terms = torch.tensor([[1.5 * tiny], [-tiny]], dtype=dtype)
    assert all_reduced(terms, "SUM", torch.zeros(1)) == (True, True)


def test_a_sum_of_8_bit_floats_has_the_bound_of_its_own_dtype():
    terms = normal(2, 64, seed=0, dtype=torch.float8_e4m3fn)
    total = terms.float().sum(0)
    assert all_reduced(terms, "SUM", total) == (True, True)
    assert all_reduced(terms, "SUM", total * 2) == (False, False)


@pytest.mark.parametrize("op", ["SUM", "AVG"])
def test_large_integers_are_exact(op):
    terms = torch.tensor([[2**60], [2**60 + 2]])
    assert all_reduced(terms, op, reduced(terms, op)) == (True, True)
    assert all_reduced(terms, op, reduced(terms, op) + 1) == (False, False)


@pytest.mark.parametrize("op", ["SUM", "AVG", "PRODUCT"])
@pytest.mark.parametrize("dtype", TRAINING_DTYPES, ids=str)
def test_every_order_of_hops_is_within_the_bound(dtype, op):
    terms = normal(4, 4096, seed=0, dtype=dtype)
    for first, *rest in itertools.permutations(terms):
        for term in rest:
            first = first * term if op == "PRODUCT" else first + term
        result = first / 4 if op == "AVG" else first
        assert_close(result, reduced(terms, op), reduction_bound(terms, op))
