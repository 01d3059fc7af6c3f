"""A *must* check sends only what a model sends, and a waiver for a variation costs no mark."""

import pytest

from conformance.evidence.gaps import waiver_gaps
from conformance.evidence.mustpass import current_list
from conformance.oracles.values import FINITE
from conformance.protocol.results import Cause, Outcome, Result
from conformance.protocol.selection import matches_any
from conformance.suite.operators import corpus, test_calls, test_forms

CHECKS = current_list().by_id
WAIVED = Result(outcome=Outcome.WAIVED, cause=Cause.WRONG_ANSWER)


@pytest.fixture
def sent(monkeypatch, rank):
    """Give the calls that a check makes for an operator."""

    def sent(function, operator):
        found = []
        for module in (test_calls, test_forms):
            monkeypatch.setattr(module, "replay_all", lambda _, each: found.extend(each))
        getattr(test_calls if hasattr(test_calls, function) else test_forms, function)(
            rank, operator
        )
        return found

    return sent


def form_of(call):
    return call.overload, frozenset(x.dtype for x in call.operands), call.origin


def is_strided(call):
    return any(x.offset or not x.is_contiguous for x in call.operands)


@pytest.mark.parametrize("operator", ["gelu", "max", "remainder", "_chunk_cat", "embedding"])
def test_a_must_check_keeps_the_overload_the_dtypes_and_the_layout(sent, operator):
    is_its_own = matches_any([f"*[world=1-operator={operator}]"])
    checks = [x for x in CHECKS["operators"].values() if is_its_own(x.id) and x.level == "must"]
    assert len(checks) >= 3
    recorded = corpus.calls(operator)
    forms, strided = set(map(form_of, recorded)), {form_of(x) for x in recorded if is_strided(x)}
    for check in checks:
        variations = sent(check.function, operator)
        assert variations, check.id
        for each in variations:
            assert form_of(each.call) in (strided if is_strided(each.call) else forms), str(each)
            assert each.form in ("plain", "backward")
            assert f"as {each.call.origin} calls it" in str(each)


def test_other_overloads_and_strided_indices_are_variations(sent):
    found = [*sent("test_varied_gradients", "where"), *sent("test_varied_gradients", "embedding")]
    assert all("as a variation of" in str(each) for each in found)
    assert "where.ScalarOther" in {each.call.overload for each in found}
    assert any(is_strided(x.call) and not x.optional for x in found if x.call.name == "embedding")


def test_each_class_of_values_is_sent_as_a_must(sent):
    found = sent("test_other_values", "silu")
    assert {each.values for each in found} == set(FINITE)
    assert not any(each.optional for each in found)


@pytest.mark.parametrize(
    ("pattern", "level"),
    [
        ("operators/test_varied_*", "should"),
        ("operators/test_function_of_every_value[*=gelu-dtype=bfloat16]", "must"),
        ("operators/test_function_of_every_value[*=gelu-dtype=float32]", "should"),
        ("operators/test_cast_of_every_value[*source=float32-target=bfloat16]", "must"),
        ("operators/test_cast_of_every_value[*source=bfloat16-target=uint8]", "should"),
        ("collective/test_sizes_at_other_worlds[world=1-*.AVG]", "should"),
        ("collective/test_sizes_at_other_worlds[world=all-*.AVG]", "must"),
        ("collective/*reduce_scatter_tensor*MAX*", "should"),
        ("collective/*-dtype=float16]", "should"),
        ("collective/test_reduce_scatter_tensor[*-op=AVG-dtype=bfloat16]", "must"),
    ],
)
def test_the_level_follows_what_is_called(pattern, level):
    checks, is_chosen = CHECKS[pattern.partition("/")[0]], matches_any([pattern])
    assert {each.level for key, each in checks.items() if is_chosen(key)} == {level}


@pytest.mark.parametrize(
    ("patterns", "by_operator", "gap"),
    [
        (["*operator=gelu*", "*operator=remainder*"], True, None),
        (["*operator=gelu*"], False, "check functions"),
        (["*test_varied_calls*"], True, "operators"),
        (["*test_replay*"], True, "check functions"),
    ],
)
def test_wrong_answers_may_be_waived_in_a_tenth_of_the_operators(patterns, by_operator, gap):
    checks = CHECKS["operators"]
    waived = dict.fromkeys(filter(matches_any(patterns), checks), WAIVED)
    gaps = list(waiver_gaps(checks, waived, round_up=False, by_operator=by_operator))
    assert [each.endswith(gap) for each in gaps] == ([True] if gap else [])
