"""A composite's result passes on a part of its bound only if it would pass on the whole."""

import pytest
import torch

from conformance.oracles import bounds
from conformance.oracles.calls import Call
from conformance.oracles.expect import expect
from conformance.oracles.inputs import normal
from conformance.oracles.references import Sample

pytestmark = pytest.mark.usefixtures("one_thread")

GIVEN = {
    "input": normal(40, 1030, seed=0, dtype=torch.bfloat16),
    "normalized_shape": [1030],
    "eps": 1e-6,
}
SAMPLE = Sample(Call.like("rms_norm", GIVEN), GIVEN)


@pytest.mark.parametrize("place", [(0, 0), (17, 500), (39, 1029)])
def test_an_error_passes_up_to_the_whole_bound_and_no_further(place):
    answer = expect(SAMPLE).answer(0)

    def off_by(share):
        result = answer.expected.clone()
        result[place] += share * answer.within[place]
        return [result.bfloat16()]

    expect(SAMPLE).judge(off_by(0.9))
    for share in (1.1, torch.nan, torch.inf):
        with pytest.raises(AssertionError, match=f"element at .{place[0]}, {place[1]}"):
            expect(SAMPLE).judge(off_by(share))


def test_an_error_that_is_small_for_its_row_costs_no_further_reference(monkeypatch):
    expectation = expect(SAMPLE)
    result = expectation.expected[0].bfloat16()
    result.view(-1)[result.abs().argmin()] += 1e-3
    monkeypatch.setattr(bounds, "reference", None)
    expectation.judge([result])
    with pytest.raises(TypeError, match="not callable"):
        expectation.answer(0)
