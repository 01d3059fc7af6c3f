"""Cases and their smaller forms: a sound kernel passes them all, and a wrong one does not."""

import itertools

import pytest

from conformance.protocol.plan import Plan

torch = pytest.importorskip("torch")

from conformance.reproduce import script_helpers  # noqa: E402
from conformance.reproduce.collectives.answers import Exchange  # noqa: E402
from conformance.reproduce.collectives.steps import Buffer, Group, Part, Step  # noqa: E402
from conformance.reproduce.collectives.suspects import suspects_among  # noqa: E402
from conformance.reproduce.operators.operator_case import OperatorCase  # noqa: E402
from conformance.reproduce.script_main import WrongAnswer  # noqa: E402
from conformance.reproduce.shrinking import Symptom  # noqa: E402
from conformance.reproduce.source import Judging, Source  # noqa: E402
from conformance.runtime.rank import Rank  # noqa: E402

pytestmark = pytest.mark.usefixtures("one_thread")
aten, HOST = torch.ops.aten, torch.device("cpu")


def normal(*shape, dtype=torch.bfloat16):
    return torch.randn(shape, generator=torch.Generator().manual_seed(sum(shape))).to(dtype)


def attention_case():
    query, key, keep = normal(2, 4, 5, 8), normal(2, 2, 9, 8), normal(2, 1, 5, 9) > -1
    op, args = aten.scaled_dot_product_attention.default, (query, key, key.flip(0), keep)
    return OperatorCase.of(op, args, {"enable_gqa": True}, HOST, upstream=query.flip(0))


CASES = {
    "product": lambda: OperatorCase.of(
        aten.mm.out, (normal(9, 40), normal(6, 40).T), {"out": normal(9, 8)[:, :6]}, HOST
    ),
    "lists": lambda: OperatorCase.of(
        aten._foreach_add_.List, ([normal(3), normal(50)], [normal(3), normal(50)]), {}, HOST
    ),
    "indices": lambda: OperatorCase.of(
        aten.index_select.default, (normal(12, 5), 0, torch.tensor([11, 0, 7])), {}, HOST
    ),
    "attention": attention_case,
}


def compiled(case, tmp_path):
    plan = Plan(device="cpu", backend=None, devices=[0])
    source = Source(Rank(index=0, world_size=1, plan=plan, store=None, folder=tmp_path), Judging())
    case.write(source)
    names = {**vars(script_helpers), "data": source.code.data}
    exec(source.code.text, names)
    return lambda: names["case"](0, HOST, None)


@pytest.mark.parametrize("name", CASES)
def test_the_host_passes_every_smaller_case_that_is_valid(name, tmp_path):
    case, passed = CASES[name](), 0
    compiled(case, tmp_path)()
    for smaller in case.smaller():
        try:
            run = compiled(smaller, tmp_path)
        except (RuntimeError, ValueError, IndexError):
            continue
        run()
        passed += 1
    assert passed >= 10


def test_attention_that_ignores_its_mask_fails(tmp_path, monkeypatch):
    run, sound = compiled(attention_case(), tmp_path), aten.scaled_dot_product_attention
    monkeypatch.setattr(
        torch.nn.functional, "scaled_dot_product_attention", lambda *x, **k: sound(*x[:3], **k)
    )
    with pytest.raises(WrongAnswer, match="the result"):
        run()


def part(function, key, options=None, **tensors):
    buffers = {role: Buffer.of(torch.tensor(values)) for role, values in tensors.items()}
    return Part(function=function, key=key, tensors=buffers, options=options or {})


def test_an_uneven_exchange_gives_each_rank_its_blocks():
    first = part("all_to_all_single", 1, {"input_split_sizes": [1, 2]}, input=[1, 2, 3], output=[0])
    second = part("all_to_all_single", 1, {"input_split_sizes": [0, 1]}, input=[4], output=[0] * 3)
    role, (stretches,) = Exchange({0: first, 1: second}, period=99).results(1)[0]
    assert (role, [x.answer.expected.tolist() for x in stretches]) == ("output", [[2, 3], [4]])


def test_a_call_that_one_rank_never_reached_is_in_no_case():
    def steps(count):
        calls = [part("all_reduce", key, {"op": "SUM"}, tensor=[1.0]) for key in range(count)]
        group = Group("", (0, 1))
        return [Step(kind="call", group=group, number=x.key + 1, parts=(x,)) for x in calls]

    (case,) = suspects_among([steps(4), steps(3)], has_streams=False)
    assert case.keys == [0, 1, 2]
    for each in itertools.chain([case], case.smaller()):
        first, second = ([step.parts[0].key for step in own] for own in each.steps)
        assert first == second


def test_shrinking_does_not_drift_to_another_failure():
    symptom = Symptom("exception", "rank 0: RuntimeError: mm(bf16[0,8]): empty grid of 0 rows")
    assert symptom.is_shown_by(Symptom("exception", "rank 1: RuntimeError: empty grid of 7 rows"))
    others = ["rank 0: RuntimeError: rows must be aligned", "rank 0: KeyError: "]
    assert not any(symptom.is_shown_by(Symptom("exception", each)) for each in others)
    assert not symptom.is_shown_by(Symptom("crash"))
