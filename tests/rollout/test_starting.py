"""Starting an engine's process, finding the option that it refuses, and naming the cause."""

from types import SimpleNamespace

import pytest

from conformance.protocol.plan import Plan
from conformance.protocol.serving import Serving
from conformance.runtime.check import NotReady, Unavailable
from conformance.suite.rollout import starting
from conformance.suite.rollout.drivers.worker import EngineFailure
from conformance.suite.rollout.starts import Option
from conformance.suite.shared.engine_surroundings import device_mask, first_error


@pytest.fixture
def start(monkeypatch):
    """Start an engine that fails if `problem(start, options)` names one. `tries` are counted."""

    def start(name, problem, **keys):
        def launch(rank, serving, name, options):
            start.tries += 1
            if text := problem(name, options):
                raise EngineFailure(text)
            return SimpleNamespace(options=options, process=SimpleNamespace(stop=list))

        start.tries = 0
        monkeypatch.setattr(starting, "_launch", launch)
        return starting.start_engine(None, Serving(engine="vllm", **keys), name)

    monkeypatch.setattr(starting, "_cannot_sleep", {})
    return start


@pytest.mark.parametrize(
    ("name", "refused"),
    [
        ("dense", set()),
        ("dense", {Option.SLEEP}),
        ("moe", {Option.GRAPHS}),
        ("embedded", {Option.LORA, Option.EMBEDDED}),
        ("parallel", {Option.EXPERT_PARALLELISM}),
    ],
)
def test_only_the_options_that_stop_a_start_are_left_out(start, name, refused):
    engine = start(name, lambda _, options: options & refused and "not here")
    assert engine.refused == dict.fromkeys(refused, "vllm does not start with it: not here")
    assert engine.options == {*starting.STARTS[name].options} - refused


def test_sleep_is_tried_in_one_start_only_and_never_if_it_is_turned_off(start):
    def problem(_, options):
        return Option.SLEEP in options and "no allocator"

    assert start("dense", problem, may_sleep=False).refused == {Option.SLEEP: starting.TURNED_OFF}
    assert start.tries == 1
    start("dense", problem)
    assert "no allocator" in start("moe", problem).refused[Option.SLEEP]
    assert start.tries == 1


def test_a_failure_that_does_not_repeat_is_no_refusal(start):
    assert start("dense", lambda *_: start.tries == 1 and "the port is taken").refused == {}


def test_sleep_that_fails_only_beside_another_option_is_tried_again(start):
    start("embedded", lambda _, options: {Option.SLEEP, Option.LORA} <= options and "not both")
    assert start("moe", lambda *_: None).refused == {}


def test_a_model_that_does_not_start_is_the_engines_fault_only_if_a_plain_one_does(start):
    with pytest.raises(EngineFailure, match="and not with a MoE model: no grouped product"):
        start("moe", lambda name, _: name == "moe" and "no grouped product")
    with pytest.raises(NotReady, match="vllm did not start: the card is full"):
        start("moe", lambda *_: "the card is full")


LOG = """\
WARNING 01-01 07:44:30 [ops.py:20] Traceback (most recent call last):
WARNING 01-01 07:44:30 [ops.py:20] ModuleNotFoundError: No module named 'vllm._C'
ImportError: this one was only printed
{0}Traceback (most recent call last):
{0}  File "worker.py", line 1, in load
{0}    raise ValueError(text)
{0}torch.OutOfMemoryError: [card 0] is full:
{1}
Traceback (most recent call last):
RuntimeError: Engine core initialization failed. See root cause above.
"""


@pytest.mark.parametrize(
    "prefix",
    [
        "",
        "(Worker_TP0 pid=7) ERROR 01-01 07:44:30 [multiproc_executor.py:912] ",
        "\x1b[1;36m(EngineCore_DP0 pid=7)\x1b[0;0m ERROR 01-01 07:44:30 [core.py:1] ",
        "[rank0]: ",
    ],
)
def test_the_cause_is_the_first_error_that_was_raised(prefix):
    def cause(next_line):
        return first_error(LOG.format(prefix, next_line).splitlines())

    assert cause(f"{prefix}  by 3 GiB") == "torch.OutOfMemoryError: [card 0] is full: by 3 GiB"
    assert (
        cause("INFO 01-01 07:44:31 [core.py:2] bye") == "torch.OutOfMemoryError: [card 0] is full:"
    )


def rank_on(devices, variable):
    plan = Plan(device="acme", backend=None, devices=devices, visible_devices_variable=variable)
    return SimpleNamespace(plan=plan, api=SimpleNamespace(device_count=lambda: 3))


def test_the_engine_gets_only_the_runs_devices(monkeypatch):
    assert device_mask(rank_on([0, 1, 2], "CARDS"), 1) == {"CARDS": "0,1"}
    monkeypatch.setenv("CARDS", "7,4,5")
    assert device_mask(rank_on([1, 2], "CARDS"), 2) == {"CARDS": "4,5"}
    assert device_mask(rank_on([0, 1, 2], None), 1) == {}
    with pytest.raises(Unavailable, match="needs 4 devices, found 3"):
        device_mask(rank_on([0, 1, 2], "CARDS"), 4)
    with pytest.raises(Unavailable, match="no `visible_devices`"):
        device_mask(rank_on([2], None), 1)
