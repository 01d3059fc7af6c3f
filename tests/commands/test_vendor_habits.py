"""What real stacks are known to do, on the simulator: each habit, and the outcome that it gets."""

import pytest
from lab import CHECKOUT, Lab, kinds

pytestmark = pytest.mark.slow

UNSUPPORTED, HAZARD = "unsupported/refused", "hazard/wrong-answer"


@pytest.fixture
def lab(tmp_path):
    return Lab(tmp_path)


def test_a_collective_that_ignores_strides_is_a_hazard_in_the_notes(lab):
    lab.simulated_vendor("unchecked-strides")
    found = lab.outcomes("collective", k="strided_view or transposed_view")
    assert set(kinds(found)) == {"passed", HAZARD}
    assert (
        "Hazard: torch does not promise"
        in found["test_strided_view[world=2-collective=scatter]"][1]
    )
    notes = lab.run("table").stdout
    assert f"{kinds(found)[HAZARD]} hazard(s) in test_strided_view, test_transposed_view" in notes


def test_a_refusal_on_the_queues_thread_is_unsupported_and_spoils_no_later_check(lab):
    lab.simulated_vendor("task-queue")
    found = lab.outcomes("collective", k="world=2 and (PRODUCT or rare_dtype)")
    refused = {name for name, (kind, _) in found.items() if kind != "passed"}
    assert refused == {x for x in found if "float8" in x or "PRODUCT-dtype=bfloat16" in x}
    assert len(refused) == 9
    assert all(found[name][0] == UNSUPPORTED for name in refused)
    assert all("a queued task ended with code 2" in found[name][1] for name in refused)


def test_a_refusal_in_unknown_words_is_unsupported(lab):
    lab.simulated_vendor("odd-refusals")
    found = lab.outcomes("collective", k="rare_dtype_reduction or transposed_view")
    assert set(kinds(found)) == {"passed", UNSUPPORTED}
    for name, words in {
        "test_rare_dtype_reduction[world=2-op=SUM-dtype=float8_e4m3fn]": "invalid argument",
        "test_rare_dtype_reduction[world=2-op=MAX-dtype=int16]": "IndexError: map::at",
        "test_transposed_view[world=2-collective=all_to_all]": "view size is not compatible",
    }.items():
        assert words in found[name][1]


def test_a_mask_of_one_row_that_fails_late_is_unsupported_and_the_next_check_passes(lab):
    lab.simulated_vendor("task-queue")
    found = lab.outcomes("attention-mask", k="mask_views or adds_bias")
    refused = {name for name, (kind, _) in found.items() if kind != "passed"}
    assert refused == {name for name in found if "b11k" in name and "mask=inf" not in name}
    assert {found[name][0] for name in refused} == {UNSUPPORTED}


def test_a_replayed_call_that_stops_the_device_fails_no_later_call_or_check(lab):
    lab.simulated_vendor("task-queue")
    found = lab.outcomes("operators", k="recorded_calls and (scaled_dot or operator=sigmoid])")
    assert kinds(found) == {"passed": 2}


def test_a_wrong_backend_that_is_off_by_default_fails_nothing(lab):
    lab.simulated_vendor("bad-opt-in-backend")
    found = lab.outcomes("attention-mask", k="backend=cudnn or (sdpa_matches and mask=flag)")
    assert found.pop("test_sdpa_opt_in_backend[world=1-backend=cudnn]")[0] == HAZARD
    assert {kind for name, (kind, _) in found.items() if "matches" in name} == {"passed"}


MEMORY = (
    "follows_an_allocation or follow_an_allocation or empty_cache or out_of_memory or "
    "test_memory_is_freed[world=1-mechanism=sleep-transfer=pageable or syncs_hold_no_memory"
)


@pytest.mark.parametrize(
    ("habit", "others", "code"),
    [
        # verl asks for the figure at each weight sync, so its refusal is a failure.
        ("no-free-memory", {"failed/refused", UNSUPPORTED}, 1),
        ("frozen-free-memory", {"failed/wrong-answer"}, 1),
        ("neighbour", {"not-run/unavailable"}, 0),
    ],
)
def test_the_drivers_figure_is_judged_by_one_check(lab, habit, others, code):
    lab.simulated_vendor(habit)
    found = lab.outcomes("device", "offload", "weight-sync", k=MEMORY, code=code)
    own = {found.pop(name)[0] for name in list(found) if "free_memory_follows" in name}
    assert own - {"passed"} == others
    assert kinds(found) == {"passed": 5}


def test_running_out_of_memory_beside_another_job_is_not_the_cards_failure(lab):
    source = """
        from conformance.sim import memory
        memory.free_and_total = lambda device: (0, 1 << 30)

        def full(*_, **__):
            raise torch.OutOfMemoryError("sim error: out of memory")

        torch.ones = full
    """
    lab.simulated_vendor(source=source)
    ((kind, message),) = lab.outcomes("device", k="results_take_device_memory").values()
    assert kind == "not-run/memory-held"
    assert "holds 1024 MiB" in message


def test_a_collective_that_skips_its_wait_is_caught_although_kernels_are_short(lab):
    source = "conformance.sim.ccl.communicators.order_after_caller = lambda queue: None"
    lab.simulated_vendor("short-kernels", source)
    assert kinds(lab.outcomes("collective", k="order_with_kernels", code=1)) == {
        "failed/wrong-answer": 2
    }


def test_torchs_generic_interface_is_enough_for_streams_and_memory(lab):
    lab.simulated_vendor("generic-interface")
    # It has none of the members that only a framework calls.
    others = "bookkeeping or fraction or older_reset"
    chosen = f"(stream or events or memory or peaks or figures) and not ({others})"
    found = lab.outcomes("device", k=chosen)
    assert set(kinds(found)) == {"passed"}


def test_a_driver_that_opens_no_handle_is_unsupported_under_any_device_list(lab):
    source = """
        from conformance.sim import ipc

        def rebuild_tensor(*arguments):
            raise RuntimeError("error 507899")

        ipc.rebuild_tensor = rebuild_tensor
    """
    lab.simulated_vendor(source=source)
    ((kind, message),) = lab.outcomes("weight-sync", k="ipc_crosses").values()
    assert kind == "unsupported/refused"
    assert "error 507899" in message


def test_kernels_that_flush_subnormal_inputs_pass(lab):
    lab.simulated_vendor("flushed-subnormals")
    outcomes = lab.outcomes("operators", k="varied_calls and dtype=float16")
    assert {kind for kind, _ in outcomes.values()} <= {"passed", UNSUPPORTED}


def test_ascends_documented_deviations_are_waived_and_only_in_should_checks(lab):
    deviating = [
        "test_varied_calls[world=1-operator=gelu-dtype=float32]",
        "test_varied_calls[world=1-operator=remainder-dtype=int32]",
        "test_varied_calls[world=1-operator=_foreach_addcmul-dtype=bfloat16]",
    ]
    sound = [
        "test_other_values[world=1-operator=gelu]",
        "test_other_values[world=1-operator=remainder]",
        "test_varied_calls[world=1-operator=max-dtype=int32]",
    ]
    chosen = ("--feature=operators", "-k", " or ".join([*deviating, *sound]))
    done = lab.run("run", "ascend-habits", f"--matrix={CHECKOUT}/tests/stacks/habits.yaml", *chosen)
    assert done.returncode == 0, done.stderr
    cases = lab.cases("ascend-habits")
    assert all(cases[f"operators/{name}"].get("type").startswith("waived") for name in deviating)
    assert all(cases[f"operators/{name}"] is None for name in sound)
