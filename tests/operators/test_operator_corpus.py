"""The recorded calls, and the variations that are drawn from them."""

import contextlib
import itertools
import math

import pytest
import torch

from conformance.oracles import layouts, sizes
from conformance.oracles.calls import Call
from conformance.oracles.expect import expect
from conformance.oracles.operands import Operand
from conformance.oracles.operators import RECORDS
from conformance.oracles.references import Sample
from conformance.oracles.spec import NoAnswer
from conformance.oracles.values import FINITE, make_arguments
from conformance.suite.operators import corpus, variations
from conformance.suite.shared.replay import replay_all
from conformance.tracing.architectures import CORPUS, HELD_OUT

LINES = [line for lines in corpus.lines().values() for line in lines]
M1 = "mm(self=bf16[211,2560], mat2=bf16[2560,9728][1,2560])"


def test_each_line_reads_back_as_it_was_written_and_names_its_model():
    for line in [*LINES, *itertools.chain(*corpus.lines(corpus.OPINFO).values())]:
        call = Call.parse(line)
        assert f"{call}  # {call.origin}" == line
        assert call.op is not None, line
        assert call.origin.split()[0] in (*CORPUS, "OpInfo")


def test_the_corpus_has_the_models_widths_and_every_phase_of_a_step():
    assert f"{M1}  # qwen3-4b forward layers.0.mlp.gate_proj" in LINES
    phases = {line.partition("  # ")[2].split()[1] for line in LINES}
    assert phases >= {"forward", "backward", "clipping", "optimizer", "prefill", "decode"}
    assert phases >= {"sampling", "log-probabilities", "advantages", "padding"}
    assert {"rms_norm", "linear", "_grouped_mm", "conv3d", "_fused_adamw"} <= corpus.lines().keys()
    assert not CORPUS.keys() & HELD_OUT.keys()


def test_each_operator_of_the_corpus_has_a_record():
    assert corpus.lines().keys() - RECORDS.keys() == set()


@pytest.mark.parametrize("line", ["mm(self=open('x'))", "mm(f32[2])", "mm(self=f32[n])", "mm"])
def test_a_line_is_never_evaluated(line):
    with pytest.raises((ValueError, SyntaxError)):
        Call.parse(line)


def test_an_operator_or_an_argument_that_this_torch_lacks_is_not_run(rank):
    assert not Call.parse("_of_the_future(self=f32[2])").exists
    assert not Call.parse("neg(self=f32[2], of_the_future=True)").exists
    with pytest.raises(Exception, match="this torch can make none"):
        replay_all(rank, [])


def test_other_token_counts_keep_the_widths_and_the_layout():
    call = Call.parse(M1)
    found = sizes.fitted(call, sizes.with_tokens(call, 546), 1 << 27)
    assert str(found) == M1.replace("211", "546")
    small = sizes.fitted(call, sizes.with_tokens(call, 546), 1 << 16, kept=[2560])
    assert small.operands[0].shape[1] == 2560
    assert sizes.cost(small) <= 1 << 16


@pytest.mark.parametrize("layout", layouts.LAYOUTS)
@pytest.mark.parametrize("shape", [(), (5,), (0, 3), (3, 1, 4), (2, 3, 4, 5)])
def test_a_view_has_the_elements_that_its_strides_say(layout, shape):
    for choice in range(8):
        operand = layouts.laid_out(Operand.dense(torch.int64, shape), layout, choice)
        buffer = torch.arange(layouts.extent(operand))
        expected = buffer.as_strided(operand.shape, operand.strides, operand.offset)
        assert torch.equal(layouts.view(buffer, operand), expected)
        assert layout == "broadcast" or len(expected.unique()) == math.prod(shape)


def test_the_variations_of_an_operator_have_every_class_and_never_change():
    def drawn():
        dtypes = (torch.float32, torch.bfloat16, torch.float16)
        return [x for each in dtypes for x in variations.varied(corpus.calls("mul"), each, 1 << 14)]

    found = drawn()
    assert found == drawn()
    assert {each.values for each in found} == set(FINITE)
    assert {each.form for each in found} == {"plain", "out", "inference"}
    assert {bool(each.call.written) for each in found} == {True, False}
    assert any(not each.call.operands[0].numel for each in found)


def test_no_long_fp16_row_of_cross_entropy_repeats_one_value():
    drawn = variations.varied(corpus.calls("cross_entropy_loss"), torch.float16, 1 << 17)
    long = [x for each in drawn if (x := each.call.operands[0]).shape[-1] > 1 << 15]
    assert long
    assert all(x.strides[-1] for x in long)


def test_a_sweep_has_every_remainder_in_rows_and_in_width():
    shapes = [x.call.operands[0].shape for x in variations.swept(corpus.calls("silu"), 64, 1 << 18)]
    assert {math.prod(shape[:-1]) % 64 for shape in shapes} == set(range(64))
    assert {shape[-1] % 64 for shape in shapes} == set(range(64))
    assert {shape[-1].bit_length() for shape in shapes} >= set(range(1, 19))


def test_a_thinned_sweep_keeps_every_octave():
    thinned = variations.swept(corpus.calls("silu"), 256, 1 << 20, step=11)
    shapes = [x.call.operands[0].shape for x in thinned]
    assert len(shapes) < 60
    assert {shape[-1].bit_length() for shape in shapes} >= set(range(8, 21))
    assert {math.prod(shape[:-1]).bit_length() for shape in shapes} >= set(range(8, 21))


def test_no_result_is_much_larger_than_the_budget():
    """The host keeps several copies in float64, and must not run out of memory."""
    large = []
    for operator in corpus.lines():
        for call in corpus.calls(operator)[::5]:
            call = variations.as_recorded(call, 1 << 13).call
            with contextlib.suppress(RuntimeError, ValueError):
                results = expect(Sample(call, make_arguments(call, "normal", 0))).expected.values()
                large += [str(call)] * (sum(each.numel() for each in results) > 1 << 17)
    assert large == []


def test_most_recorded_calls_of_each_operator_have_an_answer():
    """One that the host refuses is passed over, which must not become a way to check nothing."""
    for operator in corpus.lines():
        calls = [variations.as_recorded(x, 1 << 11).call for x in corpus.calls(operator)[::7]]
        answered = 0
        for call in calls:
            with contextlib.suppress(NoAnswer, RuntimeError, IndexError):
                answered += bool(expect(Sample(call, make_arguments(call, "normal", 0))).expected)
        assert answered >= 0.75 * len(calls), operator
