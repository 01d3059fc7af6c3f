"""What no recording holds of an operator: its gradients, its public functions and other forms."""

from __future__ import annotations

import functools
import itertools
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

import pytest
import torch

from conformance.oracles.calls import Call, main_dtype, public_entries
from conformance.oracles.operands import DEVICE
from conformance.oracles.operators import RECORDS
from conformance.oracles.spec import Family
from conformance.runtime.check import check
from conformance.runtime.rank import Rank
from conformance.suite.operators import corpus, forms, variations
from conformance.suite.operators.corpus import OPERATORS
from conformance.suite.operators.variations import case
from conformance.suite.shared.pairwise import seeded
from conformance.suite.shared.replay import Variation, replay_all
from conformance.suite.shared.requirements import require_accelerator

DIFFERENTIABLE = [
    name
    for name in OPERATORS
    if RECORDS[name].differentiable and any(x.is_floating_point for x in corpus.dtypes(name))
]
PUBLIC = [
    name
    for name in OPERATORS
    if RECORDS[name].public
    or name.startswith("_foreach")
    or (RECORDS[name].by_name and not name.startswith("_") and not name.endswith("_backward"))
]
BATCHED = [
    x for x in OPERATORS if RECORDS[x].batched or (RECORDS[x].batched is None and RECORDS[x].mixes)
]
INDEXED = [
    name
    for name in OPERATORS
    if RECORDS[name].make and any(f"{x}=" in corpus.lines()[name][0] for x in forms.INDEX_ARGUMENTS)
]


def _is_trained(operator: str) -> bool:
    return any(forms.is_trained(x.partition("  # ")[2]) for x in corpus.lines()[operator])


def _sent(call: Call, *, optional: bool, values: str = "normal") -> Variation:
    """Send the call with its backward pass, if it has one."""
    goes_back = call.spec.differentiable and main_dtype(str(call)).is_floating_point
    goes_back &= call.given.get("rounding_mode") is None
    if goes_back and call.spec.min_backward_width:
        goes_back = (call.operands[0].shape or (1,))[-1] >= call.spec.min_backward_width
    if goes_back and call.family is Family.ORDER:
        # Half precision has too many ties.
        call = variations.retyped(call, torch.float32)
    seed = int(seeded(call).random() * 2**30)
    form = "backward" if goes_back else "plain"
    optional = optional or call.spec.optional
    return Variation(call=call, values=values, form=form, seed=seed, optional=optional)


def _distinct(calls: Iterable[Call]) -> Iterator[Call]:
    return iter({str(call): call for call in calls}.values())


def _real_examples(operator: str) -> list[Call]:
    return [x for x in forms.examples(operator) if main_dtype(str(x)).is_floating_point]


def _other_overloads(calls: Sequence[Call]) -> Iterator[Call]:
    """Give the calls in place or out of place, and give both forms to each other overload."""
    twins = list(filter(None, map(variations.twin_of, calls)))
    return _distinct(itertools.chain(twins, *map(forms.other_overloads, [*calls, *twins])))


def _as_trained(call: Call) -> Variation:
    """Send the call with its backward pass, which may be refused unless a model needs it."""
    return _sent(call, optional=not forms.is_trained(call.origin))


each_differentiable = pytest.mark.parametrize(
    "operator", [case(x, optional=not _is_trained(x)) for x in DIFFERENTIABLE]
)


@check(level="must", ranks=1, group=False, guards="learning at all")
@each_differentiable
def test_gradients(rank: Rank, operator: str) -> None:
    """Each overload that a model calls stays connected to autograd, and gives the host's
    gradients."""
    sent = map(_as_trained, _real_examples(operator))
    replay_all(rank, (replace(each, relation=variations.AT_ANOTHER_SIZE) for each in sent))


@check(level="should", ranks=1, group=False, guards="learning, in code that has other spellings")
@each_differentiable
def test_varied_gradients(rank: Rank, operator: str) -> None:
    """The gradients are also right in the other overloads, in place, and where the indices or the
    gradient that comes in are strided."""
    recorded = _real_examples(operator)
    strided = [y for x in recorded if (y := forms.with_strided_indices(x)) != x]
    sent = [replace(_as_trained(call), layout="transposed") for call in recorded]
    sent += map(_as_trained, strided)
    sent += [_sent(call, optional=True) for call in _other_overloads([*recorded, *strided])]
    replay_all(rank, sent)


@check(level="should", ranks=1, group=False, guards="code that calls torch, which vendors patch")
@pytest.mark.parametrize("operator", [case(x) for x in PUBLIC])
def test_public_functions(rank: Rank, operator: str) -> None:
    """The functions and methods that users call give the host's results and gradients."""

    def each() -> Iterator[Variation]:
        for call in forms.examples(operator):
            for entry in public_entries(call.overload.partition(".")[0]):
                # Python's operators take no further arguments.
                if not (entry.path.endswith("__") and len(call.arguments) > 2):
                    sent = _sent(replace(call, entry=entry), optional=False)
                    yield replace(sent, optional=sent.optional or not forms.is_trained(call.origin))

    replay_all(rank, each())


@check(level="should", ranks=1, group=False, guards="loss scaling, accumulation and other settings")
@pytest.mark.optional
@pytest.mark.parametrize("operator", OPERATORS)
def test_other_arguments(rank: Rank, operator: str) -> None:
    """The operator is right in each overload, with each value of each argument, and on any axis."""
    examples = forms.examples(operator)
    by_overload = list({call.overload: call for call in examples}.values())
    rules = (forms.other_overloads, forms.other_arguments)
    changed = _distinct(other for rule in rules for call in by_overload for other in rule(call))
    sent = [
        Variation(call=x, seed=seed, optional=True) for seed, x in enumerate([*examples, *changed])
    ]
    for call in _distinct(itertools.chain(*map(forms.other_forms, examples))):
        # With zeros, a loss scaler has found an overflow.
        sent += [_sent(call, optional=True, values=values) for values in ("normal", "zeros")]
    replay_all(rank, sent)


@check(level="should", ranks=1, group=False, guards="layers on packed, batched and stacked inputs")
@pytest.mark.optional
@pytest.mark.parametrize("operator", BATCHED)
def test_input_ranks(rank: Rank, operator: str) -> None:
    """The operator is right, in both passes, with each number of leading axes that it takes."""
    call = max(forms.examples(operator), key=lambda x: main_dtype(str(x)).is_floating_point)
    replay_all(rank, (_sent(each, optional=True) for each in forms.other_ranks(call)))


@check(level="must", ranks=1, group=False, guards="batches of tens of thousands of tokens")
@pytest.mark.parametrize("operator", INDEXED)
def test_index_counts(rank: Rank, operator: str) -> None:
    """The operator is right with as many indices as a real batch has tokens."""
    draw, counts = seeded(operator, "counts"), forms.INDEX_COUNTS
    pairs = zip(counts * 2, variations.in_turn(corpus.calls(operator), draw), strict=False)
    calls = filter(None, (forms.with_many_indices(call, count) for count, call in pairs))
    sent = functools.partial(Variation, relation=variations.AT_ANOTHER_SIZE)
    replay_all(rank, (sent(call=call, seed=seed) for seed, call in enumerate(calls)))


@check(level="must", ranks=(1, 2), group=False, guards="code that names its device in another way")
@pytest.mark.parametrize(
    "spelling", ["type", "string", "object", pytest.param("index", marks=pytest.mark.optional)]
)
def test_device_spellings(rank: Rank, spelling: str) -> None:
    """A function that takes a device puts its result on the rank's own, however that is named."""
    if spelling == "index":
        require_accelerator(rank)

    def each() -> Iterator[Variation]:
        for name in PUBLIC:
            call = next((x for x in corpus.calls(name)[:1] if "device" in x.parameters), None)
            for entry in public_entries(call.overload.partition(".")[0])[:1] if call else ():
                example = replace(forms.examples(name)[0].changed(device=DEVICE), entry=entry)
                yield Variation(call=example, device=spelling)

    replay_all(rank, each())
