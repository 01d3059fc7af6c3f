"""The description of visibility, and the sample of cases."""

import hashlib
import itertools
import re

import pytest

from conformance.suite.attention_mask import cases, comparisons, masks
from conformance.suite.attention_mask.problems import PATTERNS, each_problem
from conformance.suite.shared.pairwise import pairwise

LISTS = {name: value for name, value in vars(cases).items() if re.fullmatch(r"[A-Z][A-Z_]+", name)}
LISTS = {name: value for name, value in LISTS.items() if isinstance(value, list)}

PICTURES = {
    "full": ["11111 11111 11111 11111 11111"] * 2,
    "causal": ["1.... 11... 111.. 1111. 11111"] * 2,
    "left_padded": ["1.... 11... 111.. 1111. 11111", "..... ..... ..... ...1. ...11"],
    "right_padded": ["1.... 11... ..... ..... .....", "1.... 11... 111.. 1111. ....."],
    "full_padded": ["11... 11... ..... ..... .....", "1111. 1111. 1111. 1111. ....."],
    "packed": ["1.... .1... ..1.. ..11. ..111"],
    "window": ["1.... 11... .11.. ..11. ...11"] * 2,
    "decode": ["11111"] * 2,
    "padded_decode": ["11111", "...11"],
    "chunk": ["1111. 11111"] * 2,
    "top_left_chunk": ["1.... 11..."] * 2,
    "overhang": ["..... ..... 1.... 11... 111.. 1111. 11111"] * 2,
}


@pytest.mark.parametrize("pattern", PATTERNS)
def test_patterns_look_as_named(pattern):
    visible = PATTERNS[pattern](5).visible().tolist()
    drawn = [" ".join("".join(".1"[seen] for seen in row) for row in one) for one in visible]
    assert drawn == PICTURES[pattern]


@pytest.mark.parametrize("pattern", PATTERNS)
@pytest.mark.parametrize("length", [3, 16, 65])
def test_built_masks_agree_with_the_description_and_leave_no_row_empty(pattern, length):
    seen = PATTERNS[pattern](length)
    visible, keep = seen.visible(), masks.keep_mask(seen, empty_rows=False)[:, 0]
    assert keep[visible.any(-1)].equal(visible[visible.any(-1)])
    assert keep.any(-1).all()


def test_every_allowed_pair_meets_in_far_fewer_cases_than_the_product():
    factors = {"a": range(5), "b": range(4), "c": "xyz", "d": (False, True), "e": (None, 0.5)}

    def allowed(choice):
        return (choice.get("a"), choice.get("c")) != (0, "x")

    def pairs(choices):
        return {pair for one in choices for pair in itertools.combinations(sorted(one.items()), 2)}

    product = [dict(zip(factors, one, strict=True)) for one in itertools.product(*factors.values())]
    sample = pairwise(factors, allowed)
    assert pairs(sample) == pairs(filter(allowed, product))
    assert len(sample) <= 24


@pytest.mark.parametrize("name", LISTS)
def test_case_names_are_distinct_and_plain(name):
    names = [problem.id for problem in LISTS[name]]
    assert len(set(names)) == len(names) > 0
    assert all(re.fullmatch(r"[\w=.-]+", one) for one in names)


def test_the_sample_is_the_same_on_every_python():
    names = "\n".join(problem.id for problem in cases.SHORT)
    assert hashlib.sha256(names.encode()).hexdigest()[:16] == "f2db77977a50411c"


@pytest.mark.usefixtures("one_thread")
@each_problem(dict.fromkeys([*cases.LEAKS, *cases.ADAPTED_LEAKS]))
def test_every_leak_case_poisons_something_and_shields_something(problem):
    inputs, visible = problem.inputs(), problem.visibility.visible()
    keys, values = (
        comparisons.poison_keys(inputs, visible),
        comparisons.poison_values(inputs, visible),
    )
    assert not keys.inputs.key.equal(inputs.key)
    assert not values.inputs.value.equal(inputs.value)
    assert keys.shielded.any()
    assert values.shielded.any()


def test_the_rows_that_the_empty_row_cases_are_about_reach_the_kernel():
    for problem in cases.EMPTY_ROWS:
        assert not masks.keep_mask(problem.visibility, empty_rows=problem.empty_rows).any(-1).all()
