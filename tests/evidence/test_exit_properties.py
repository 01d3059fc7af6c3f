"""Taking results away, skipping them or hiding columns never improves a verdict or an exit code."""

import dataclasses
import json
import re
import shutil
from types import SimpleNamespace

import pytest
from evidence.desk import CHECKS, FAIL, LACKING, PASS
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from conformance.commands import run as run_command
from conformance.evidence.folder import open_run
from conformance.features import CORE_FEATURES
from conformance.protocol.checks import Check
from conformance.protocol.results import Cause, Result

OWN = [Check(x, f"t.py::test_{y}", "must", 1, "", "") for x in ("ours", "extra") for y in "ab"]
IDS = [x.id for x in (*CHECKS, *OWN) if x.feature in ("collective", "ours", "extra")]
COLUMNS = ["device", "collective", "ours", "extra"]
SKIPPED = Result.not_run(Cause.SKIPPED, "needs CUDA")
ABSENT = Result.not_run(Cause.NOT_INSTALLED, "verl is not installed")
GOODNESS = {"supported": 2, "failed": 0}

seeded = settings(
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=30,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
# Mostly passes, or hardly any example would be supported to begin with.
outcomes = st.dictionaries(st.sampled_from(IDS), st.sampled_from([FAIL, SKIPPED]), max_size=2)
# None is a result that was never reported.
losses = st.dictionaries(
    st.sampled_from(IDS), st.sampled_from([None, SKIPPED, LACKING, ABSENT]), min_size=1
)
tables = st.fixed_dictionaries(
    {},
    optional={
        "features": st.lists(st.sampled_from(COLUMNS), min_size=1, unique=True),
        "platforms": st.sampled_from([["green"], ["acme"]]),
    },
)


@dataclasses.dataclass
class Judge:
    """Has the real commands judge a made-up run."""

    desk: object
    patch: object

    def __call__(self, results, table=None, **acme):
        desk, features = self.desk, {"ours": {"required": True}, "extra": {}}
        features = {name: {"pytest": ["-q"], **keys} for name, keys in features.items()}
        desk.matrix(top={"features": features, "table": table or {}}, **acme)
        shutil.rmtree("reports", ignore_errors=True)
        left_out = acme.get("not_applicable", ())
        collected = [check for check in OWN if check.feature not in left_out]
        chosen = [*CORE_FEATURES, "verl", *features]
        run = open_run(desk.make(results, features=chosen, collected=collected))
        self.patch.setattr(run_command, "_run", lambda *_: run)
        junit = desk("table", "--format=junit").out
        return SimpleNamespace(
            row=json.loads(desk("table", "--format=json").out)["platforms"].get("acme"),
            red=len(re.findall("<failure|<error", junit)),
            run=desk("run", "acme").code,
            required=desk("run", "acme", "--require-supported").code,
            verified=desk("verify", "reports", "--require-supported").code,
        )


@pytest.fixture
def judge(desk, monkeypatch):
    return Judge(desk, monkeypatch)


def goodness(part):
    return GOODNESS.get(part["status"], 1)


def assert_no_better(after, before):
    assert goodness(after.row) <= goodness(before.row)
    assert after.red >= before.red
    for name in ("run", "required", "verified"):
        assert getattr(after, name) >= getattr(before, name), name


@seeded
@given(outcomes, losses)
def test_a_pass_that_is_lost_or_skipped_improves_nothing(judge, results, lost):
    lost = {key: x for key, x in lost.items() if results.get(key, PASS) is PASS}
    before, after = judge(results), judge(results | lost)
    assert_no_better(after, before)
    for name in COLUMNS:
        assert goodness(after.row["features"][name]) <= goodness(before.row["features"][name])
    for name in {key.partition("/")[0] for key in lost} & {"ours", "extra"}:
        assert after.row["features"][name]["status"] != "supported"
    # The two commands that can demand the mark agree with the table.
    assert after.verified == (after.row["status"] != "supported") <= after.required


@seeded
@given(outcomes, tables)
def test_hiding_columns_or_rows_changes_no_verdict(judge, results, table):
    before, after = judge(results), judge(results, table)
    assert after.row is None or after.row["status"] == before.row["status"]
    assert vars(after) | {"row": None} == vars(before) | {"row": None}


@seeded
@given(outcomes, st.sampled_from(["collective", "ours"]))
def test_leaving_a_required_feature_out_earns_no_mark(judge, results, feature):
    after = judge(results, not_applicable={feature: "it is hard"})
    assert (after.row["status"] == "supported", after.required, after.verified) == (False, 1, 1)


@pytest.mark.parametrize(("feature", "code"), [("ours", 1), ("extra", 0)])
@pytest.mark.parametrize("role", ["hardware", "simulated"])
def test_an_absent_package_fails_the_demand_if_its_feature_is_required(judge, feature, code, role):
    absent = {check.id: ABSENT for check in OWN if check.feature == feature}
    assert judge(absent, role=role).required == code
