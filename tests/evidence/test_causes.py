"""Failures of the real suite's checks, with the messages that real stacks gave."""

import dataclasses
import json
import re
from types import SimpleNamespace
from unittest import mock

import pytest
import yaml
from evidence.desk import FAIL, FIRST_DAY, MUST, PASS, SHOULD

from conformance.evidence import failure_messages
from conformance.evidence.causes import causes_of, with_parts
from conformance.evidence.mustpass import current_list
from conformance.features import CORE_FEATURES
from conformance.protocol.results import Cause, Outcome, Result
from conformance.protocol.selection import matches_any
from conformance.protocol.shadow import Culprit, Finding
from conformance.render.causes import waiver_text

WRONG = (
    "rank {n}: {what}: first wrong element at [{n}, 3]: expected 0.{n}, actual nan (1 of 9 wrong)"
)


def raised(message):
    return Result(outcome=Outcome.FAILED, cause=Cause.EXCEPTION, message=message)


def wrong(what="result", n=1):
    return dataclasses.replace(FAIL, message=WRONG.format(what=what, n=n))


def run_with(*rules):
    """The first rule whose pattern is in a check's id makes its result from its number and id."""
    results = {}
    for n, check in enumerate(current_list().checks(CORE_FEATURES)):
        make = next((make for pattern, make in rules if re.search(pattern, check.id)), None)
        results[check.id] = make(n, check.id) if make else PASS
    return results


def test_three_messages_explain_hundreds_of_failures():
    results = run_with(
        ("collective/.*=bfloat16", lambda n, _: raised(f"rank {n % 2}: IndexError: map::at")),
        ("collective/.*op=AVG", lambda n, _: raised(f"rank 0: RuntimeError: no op 4 at 0x{n:x}f")),
        ("collective/.*all_to_all", lambda n, _: raised(f"rank 0: OSError: bad shape [{n}, 2]")),
    )
    causes = causes_of(results)
    number = {check_id: n for n, check_id in enumerate(results)}
    examples = {x.message.partition(":")[0]: number[x.example] for x in causes}
    assert {x.message for x in causes} == {
        "IndexError: map::at",
        f"RuntimeError: no op 4 at 0x{examples['RuntimeError']:x}f (the values vary)",
        f"OSError: bad shape [{examples['OSError']}, 2] (the values vary)",
    }
    assert [x.count for x in causes] == sorted((x.count for x in causes), reverse=True)
    assert sum(x.count for x in causes) == sum(x.outcome.is_failure for x in results.values())
    count = sum("=bfloat16" in key and key.startswith("collective/") for key in results)
    shared = {x.message.partition(":")[0]: x.shared for x in causes}
    assert shared["IndexError"] == f"all {count} cases with dtype=bfloat16, and no other"
    assert "cases of all_to_all, and" in shared["OSError"]


@pytest.mark.parametrize(
    "wrapped",
    [
        "RuntimeError: all_reduce(numel=255, torch.int64, op=MIN): error 5 in hccl",
        "RuntimeError: aten.mm(self: bfloat16[3, 4]), as in Qwen: RuntimeError: error 5 in hccl",
        "AdapterError: RuntimeError: error 5 in hccl",
        "InputError: AdapterError: RuntimeError: error 5 in hccl in causal-17",
        "RuntimeError: error 5 in hccl\nframe #0: libhccl.so",
    ],
)
def test_an_exception_is_one_cause_whichever_call_met_it(wrapped):
    messages = {"a": "rank 0: RuntimeError: error 5 in hccl", "b": f"rank 1: {wrapped}"}
    (cause,) = causes_of({f"collective/test_{key}": raised(x) for key, x in messages.items()})
    assert cause.message == "RuntimeError: error 5 in hccl"
    assert all(re.search(cause.pattern, message) for message in messages.values())


def test_two_wrong_kernels_are_two_causes_and_one_wrong_dtype_is_one():
    two = run_with(("operator=(b?mm|linear|cumsum)[]-]", lambda n, key: wrong(key, n)))
    found = {x.message for x in causes_of(two) if x.feature == "operators"}
    assert found == {"wrong answers from matrix products", "wrong answers from cumsum"}

    (one,) = causes_of(run_with(("operators/.*dtype=float16", lambda n, key: wrong(key, n))))
    assert one.message == "wrong answers with dtype=float16"
    assert one.shared == f"all {one.count} cases with dtype=float16, and no other"


def test_a_limit_in_a_size_is_named():
    cases = {f"mine/test_copy[world=1-kib={size}]": size for size in (1, 8, 64, 128, 512, 4096)}
    (cause,) = causes_of({key: wrong() if size > 8 else PASS for key, size in cases.items()})
    assert cause.shared == "all 4 cases with kib from 64 up, and no other"


def test_a_failure_follows_from_a_more_basic_one_of_its_own_kind_only():
    results = run_with(
        ("collective/test_broadcast\\[", lambda *_: raised("rank 0: RuntimeError: no route")),
        ("weight-sync/.*bucket", lambda *_: raised("rank 1: RuntimeError: no route")),
        ("weight-sync/.*lora", lambda *_: raised("rank 1: KeyError: 'a'")),
        ("collective/test_all_reduce\\[", lambda n, _: wrong("sum", n)),
        ("collective/test_ddp_gradients", lambda n, _: wrong("gradient", n)),
    )
    basis = {
        (x.feature, x.message.partition(":")[0]): x.follows_from and x.follows_from.message[:12]
        for x in with_parts(causes_of(results))
    }
    assert basis == {
        ("collective", "RuntimeError"): None,
        ("weight-sync", "RuntimeError"): "RuntimeError",
        ("weight-sync", "KeyError"): None,
        ("collective", "sum"): None,
        ("collective", "gradient"): "sum: first w",
    }


def test_one_wrong_reduction_in_every_collective_is_one_cause():
    pattern = "collective/.*(op=MAX-dtype=int64|call=\\w+\\.MAX|test_sampled_calls)"
    results = run_with((pattern, lambda n, key: wrong(key, n)))
    (cause,) = causes_of(results)
    assert cause.message == "wrong answers from reductions"
    assert cause.count == sum(x.outcome.is_failure for x in results.values())


def test_many_wrong_collectives_explain_only_what_fails_on_several_ranks():
    others = [
        (r"numerics/test_grpo_learns.*world=2", lambda *_: raised("RuntimeError: found nan")),
        (r"offload/test_policy_hooks.*world=2", lambda n, _: wrong("the gradient", n)),
        (r"device/test_fill_follows_strides", lambda n, _: wrong("the view", n)),
    ]
    many = ("collective/.*(broadcast|gather|scatter|all_reduce|send)", lambda n, x: wrong(x, n))
    head, alone = causes_of(run_with(many, *others))
    assert (head.feature, alone.feature) == ("collective", "device")
    assert sorted(x.feature for x in head.parts) == ["numerics", "offload"]
    one = ("collective/test_broadcast", lambda n, _: wrong(n=n))
    assert not any(x.parts for x in causes_of(run_with(one, *others)))


def test_the_wrong_values_of_a_weight_sync_are_one_cause_and_those_of_the_device_are_not():
    results = run_with(
        ("weight-sync/.*lora", lambda n, _: wrong("the merged weight", n)),
        ("weight-sync/test_receiver_logits", lambda n, _: wrong("logits", n)),
        ("weight-sync/.*bucket", lambda *_: raised("rank 1: KeyError: 'a'")),
        ("device/test_fill_follows_strides", lambda n, _: wrong("the view", n)),
        ("device/test_int64_reduction", lambda n, _: wrong("the sum", n)),
    )
    assert sorted((x.feature, x.message.partition(":")[0]) for x in causes_of(results)) == [
        ("device", "the sum"),
        ("device", "the view"),
        ("weight-sync", "KeyError"),
        ("weight-sync", "wrong answers"),
    ]


def test_a_models_wrong_gradients_are_one_cause():
    def off(n, _):
        message = f"gradient of layer_{n}: off by 0.3 of the host's norm, allowed 0.08"
        return dataclasses.replace(FAIL, message=message)

    (cause,) = causes_of(run_with(("models/test_activation_checkpointing", off)))
    assert cause.count == 4


def test_one_operation_is_not_divided_by_its_parameters():
    results = run_with(("collective/.*reduce_scatter.*(AVG|MAX)", lambda n, key: wrong(key, n)))
    results = {key: x for key, x in results.items() if "all_reduce" not in key}
    assert [x.message for x in causes_of(results)] == ["wrong answers from reduce_scatter"]


def test_memory_that_stays_in_use_is_one_cause_for_the_device_and_one_for_the_host():
    texts = {
        "offload/test_a": "offload: reserved memory changed by -1.0 MiB, required at most -12.3",
        "offload/test_b": "the policy: allocated memory changed by +2.5 MiB, required at most -1.2",
        "weight-sync/test_a": "syncs: allocated memory changed by +48.0 MiB, required at most +4.0",
        "weight-sync/test_b": "syncs: resident host memory changed by +9.0 MiB, required at most 0",
    }
    device, host = causes_of({k: dataclasses.replace(FAIL, message=x) for k, x in texts.items()})
    assert device.message == "too much device memory stays in use"
    assert (device.all_checks, host.all_checks) == (list(texts)[:3], list(texts)[3:])


def test_cases_that_did_not_run_are_not_taken_for_passes():
    filtered = Result.not_run(Cause.FILTERED, "filtered out")
    results = {f"mine/test_copy[kib={size}]": filtered for size in (1, 2, 4)}
    results |= {f"mine/test_copy[kib={size}]": wrong() for size in (64, 128)}
    (cause,) = causes_of({**results, "mine/test_other": PASS})
    assert cause.shared == "2 cases, and none of the same checks passed; 3 did not run"
    (cause,) = causes_of({**results, "mine/test_copy[kib=1]": PASS})
    assert cause.shared.endswith("and no other that ran; 2 more of the same checks did not run")


def traced(operator, what="logits", **how):
    finding = Finding(operator=operator, call=f"{operator}(x)", problem="off by 50%")
    return dataclasses.replace(wrong(what), properties=Culprit.of(finding, **how).properties())


def test_a_traced_failure_is_part_of_its_operations_cause_and_no_other_failure_is():
    results = {
        "operators/test_a[operator=gather]": wrong(),
        "collective/test_gather[world=2]": wrong(),
        "numerics/test_a[n=1-dtype=bfloat16]": traced("gather", on_host=["gather"]),
        "numerics/test_a[n=2-dtype=bfloat16]": wrong("gradient"),
        "numerics/test_a[n=3-dtype=bfloat16]": raised("KeyError: 'a'"),
        "numerics/test_a[n=1-dtype=float32]": wrong("loss"),
        "weight-sync/test_a": traced("gather", is_collective=True),
    }
    assert {x.example: x.all_checks[1:] for x in causes_of(results)} == {
        "operators/test_a[operator=gather]": [
            "numerics/test_a[n=1-dtype=bfloat16]",
            "numerics/test_a[n=2-dtype=bfloat16]",
        ],
        "collective/test_gather[world=2]": ["weight-sync/test_a"],
        "numerics/test_a[n=3-dtype=bfloat16]": [],
        "numerics/test_a[n=1-dtype=float32]": [],
    }


def test_a_copy_is_one_operation_in_both_its_forms():
    results = {"offload/test_a": traced("_to_copy"), "weight-sync/test_a": traced("copy")}
    assert [x.message for x in causes_of(results)] == ["wrong answers from copy"]


def test_a_cause_of_several_features_is_printed_once_and_fails_each_cell(desk):
    failures = {MUST: traced("silu", on_host=["silu"])}
    failures["offload/test_one"] = traced("silu_backward", "weights", on_host=["silu_backward"])
    out = desk("causes", desk.make(failures, out="first"), "-k", "offload").out
    assert out.count(" x wrong answers from silu\n") == 1
    assert "Also fails 1 check of offload" in out
    assert "silu(x): off by 50%. The example passes if the host computes silu." in out
    assert [x["checks"] for x in pasted(out)] == [[key] for key in failures]

    desk.make(failures)
    (head,), (part,) = desk.cell()["causes"], desk.cell("offload")["causes"]
    assert (head["part_of"], part["part_of"]) == (None, head["id"])
    assert desk.cell("offload")["status"] == "failed"


def test_a_waiver_covers_its_cause_and_no_case_that_passed():
    record = SimpleNamespace(observed=None, started=FIRST_DAY)
    results = run_with(("collective/.*all_reduce.*=(bfloat16|int32)", lambda n, _: wrong("sum", n)))
    for cause in causes_of(results):
        (waiver,) = yaml.safe_load(waiver_text(cause, record))
        assert set(filter(matches_any(waiver["checks"]), results)) == set(cause.checks)


@pytest.mark.parametrize(
    "message", ["Error: it's (1 + [2]) * \\d: #x\x1b ✅ ::error::", "", "{a}: b"]
)
def test_a_pasted_waiver_waives_the_failure_and_no_other(desk, message):
    failing = raised(f"rank 0: {message}")
    desk.make({SHOULD: failing}, out="first")
    done = desk("causes", "first")
    assert done.code == 1
    assert "✅" not in done.out
    desk.matrix(waivers=json.loads(json.dumps(pasted(done.out), default=str)))
    desk.make({SHOULD: failing, MUST: failing})
    cell = desk.cell()
    assert (cell["waived"], cell["failures"]) == ([SHOULD], [MUST])


def pasted(output):
    return yaml.safe_load(output.partition("of acme:\n")[2])


def test_json_the_terminal_and_diff_lead_with_causes(desk):
    old = desk.make({MUST: raised("rank 0: OSError: link 1 is down")}, out="old")
    failures = {MUST: raised("rank 0: KeyError: 7"), SHOULD: raised("rank 1: KeyError: 8")}
    new = desk.make({**failures, "offload/test_one": FAIL})

    (cause,) = desk.cell()["causes"]
    assert (cause["count"], {*cause["checks"]}) == (2, {*failures})
    assert cause["message"] == "KeyError: 8 (the values vary)"
    assert "KeyError: 8" in (new / cause["log"]).read_text()
    assert desk.cell("device")["causes"] == []

    out = desk("table").out
    assert out.index("acme collective: 2 x KeyError: 8") < out.index("acme offload: 1 x found 3")
    assert out.index("1 x found 3") < out.index("check(s) failed")
    assert f"Log: {new / cause['log']}" in out

    lines = desk("diff", old, new).out.splitlines()
    assert lines[1] == "  new causes (2)"
    assert lines[2].startswith("    collective: 2 x KeyError: 8")
    # Its check fails in another way now, so it is not known to be fixed.
    assert not any("gone causes" in line for line in lines)
    fixed = json.loads(desk("diff", old, desk.make(out="fixed"), "--json").out)
    assert [x["count"] for x in fixed["platforms"]["acme"]["causes"]["gone"]] == [1]


def test_causes_says_when_there_are_none_and_refuses_a_filter_that_matches_none(desk):
    assert desk("causes", desk.make(out="good")).code == 0
    bad = desk.make({MUST: FAIL}, out="bad")
    assert desk("causes", bad, "-k", "test_pair").code == 1
    done = desk("causes", bad, "-k", "nothing")
    assert (done.code, "matches no failed check" in done.err) == (2, True)


def test_a_waiver_s_words_do_not_repeat():
    """With a `.*` for each number, a search of the other message would take days."""
    message, other = (f"RuntimeError: strides {', '.join(['7'] * 30)} for {x}" for x in "ab")
    (cause,) = causes_of({MUST: raised(message)})
    assert cause.pattern.count(".*") <= 2
    assert re.search(cause.pattern, message)
    assert not re.search(cause.pattern, other)


@pytest.mark.parametrize("functions", [1, 9])
def test_a_waiver_does_not_cover_the_failures_of_another_cause(functions):
    results = {
        f"collective/test_{function}[dtype={dtype}]": raised(f"RuntimeError: {words}")
        for function in "abcdefghi"[:functions]
        for dtype, words in (("int8", "code 1"), ("int16", "code 2"), ("int32", "code is lost"))
    }
    cause, _ = causes_of(results)
    (waiver,) = yaml.safe_load(
        waiver_text(cause, SimpleNamespace(observed=None, started=FIRST_DAY))
    )
    named = filter(matches_any(waiver["checks"]), results)
    assert {x for x in named if re.search(waiver["message"], results[x].message)} == {*cause.checks}


def test_distinct_messages_are_not_compared_in_pairs():
    results = {
        f"{feature}/test_{n}": raised(f"KeyError: {feature}{n}")
        for feature in ("device", "mine")
        for n in range(100)
    }
    with mock.patch.object(failure_messages, "masked", wraps=failure_messages.masked) as masked:
        assert len(causes_of(results)) == len(results)
    assert masked.call_count < 10 * len(results)
