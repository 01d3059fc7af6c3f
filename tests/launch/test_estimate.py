import re

from conformance.launch import estimate
from conformance.launch.planning import Request, make_plan
from conformance.matrix import load_matrix
from conformance.protocol import costs

MATRIX = load_matrix()
NPU = MATRIX.platform("npu")


def plan_of(*features, **fields):
    return make_plan(MATRIX, "npu", Request(features=list(features), **fields))


def seconds(plan, count):
    return estimate.seconds_on(count, estimate.core_checks(NPU, plan), plan)


def test_the_estimate_falls_with_the_cards_unless_there_is_one_worker(monkeypatch):
    monkeypatch.setattr(costs, "cost_of", lambda _: 1.0)
    auto = plan_of("operators", keyword="world=1", workers="auto")
    serial = plan_of("operators", keyword="world=1")
    work = 4 * len(estimate.core_checks(NPU, auto))
    assert seconds(serial, 2) == seconds(serial, 8) == work + 3 * 15
    for count in (2, 8):
        assert 0 <= seconds(auto, count) - (work / count + 3 * 15) <= 4


def test_one_engine_is_counted_and_its_starts_take_turns(monkeypatch):
    monkeypatch.setattr(costs, "cost_of", lambda _: 0.0)
    assert seconds(plan_of("rollout", workers="auto"), 8) == 4 * 60 + 3 * 15


def test_a_model_of_one_size_takes_its_measured_time_on_hardware(monkeypatch):
    monkeypatch.setattr(costs, "cost_of", lambda _: 1.0)
    checks = ["models/test_endurance[world=2]", "models/test_repeated_pass[world=1]"]
    assert list(costs.pace_of(hardware=True).seconds(checks)) == [1, 4]


def test_it_is_called_an_estimate_and_follows_the_devices():
    def counts(**fields):
        text = estimate.describe(NPU, plan_of("offload", **fields))
        assert text.startswith("an estimate for ")
        return re.findall(r"\d+ min on (\d+)", text)

    assert (counts(), counts(devices=[4, 5, 6])) == (["2", "8"], ["3"])
    assert estimate.describe(NPU, plan_of("verl")) is None
