"""--resume and --shard, on a made-up target that plays the checks of its plan."""

import dataclasses
import datetime
import shlex
import shutil
from pathlib import Path

import pytest
from evidence.desk import CHECKS, DIGEST, FAIL, MUST, PASS, SHOULD, waiver

from conformance.evidence.folder import find_runs, open_run
from conformance.evidence.record import Observed
from conformance.launch.planning import Request, make_plan
from conformance.launch.preflight_verdict import PreflightVerdict
from conformance.launch.session import Session
from conformance.protocol.checks import Check
from conformance.protocol.events import Collected, Ended, Preflight
from conformance.protocol.results import Cause, Result
from conformance.protocol.selection import selector
from conformance.protocol.tiers import left_out

LARGE = Check("collective", "test_large", "should", 1, "It works.", "training", full=True)
OWN = {"features": {name: {"pytest": ["."], "required": True} for name in ("ours", "yours")}}
EVERY = {x.id for x in CHECKS} | {f"{x}/test_{y}" for x in OWN["features"] for y in "ab"}


class Killed(BaseException):
    """Nothing catches it, so the folder stays as a SIGKILL would leave it."""


class Target:
    def __init__(self, desk):
        self.desk, self.ran, self.results = desk, [], {}
        self.torch, self.devices, self.most = "2.8.0", 4, None

    def follow(self, plan, listen, redact=None):
        seen = {"device_type": "acme", "backend": "acmeccl", "device_count": self.devices}
        seen |= {"device_names": ["Acme X1"] * self.devices}
        seen |= {"torch": self.torch, "python": "3.11.0", "machine": "x86_64"}
        listen(
            PreflightVerdict(
                state="ready", observed=Observed(**seen), preflight=Preflight(digest=DIGEST)
            )
        )
        lots = [[x for x in (*CHECKS, LARGE) if x.feature in plan.features]]
        lots += [
            [Check(x, f"test_{y}", "must", 1, "", "") for y in "ab"] for x in plan.own_features
        ]
        for checks in lots:
            listen(Collected(checks))
            for key in filter(selector(plan.job.keyword, plan.job.checks), [x.id for x in checks]):
                if len(self.ran) == self.most:
                    raise Killed
                if key not in left_out(checks, plan.tier):
                    self.ran.append(key)
                    listen(Ended(key, self.results.get(key, PASS)))
        return "finished", None

    def killed(self, after, *arguments):
        """Run until `after` more checks have ended, and return the run's folder."""
        before, self.most = find_runs([Path()]), len(self.ran) + after
        with pytest.raises(Killed):
            self.desk("run", *arguments)
        self.most = None
        (run,) = set(find_runs([Path()])) - set(before)
        return run


@pytest.fixture
def target(desk, monkeypatch):
    desk.suite("1", DIGEST, [*CHECKS, LARGE])
    desk.matrix(top=OWN)
    target = Target(desk)
    monkeypatch.setattr(Session, "follow", lambda _, *arguments: target.follow(*arguments))
    return target


@pytest.mark.parametrize("first", [0, 5, len(CHECKS) + 1])
def test_resumed_runs_run_each_check_once_and_replace_an_older_stack(desk, target, first):
    desk.make({MUST: FAIL}, torch="2.7.0")
    run = target.killed(first, "acme")
    again = target.killed(1, "--resume", run)
    assert desk.row()["status"] != "supported"
    done = desk("run", "--resume", again, "--require-supported")

    assert (done.code, "To run the rest" in done.err) == (0, False)
    assert sorted(target.ran) == sorted(EVERY)
    assert desk.row()["status"] == "supported"
    done = desk("run", "--resume", run)
    assert (done.code, "nothing is left to run" in done.err) == (0, True)
    assert len(target.ran) == len(EVERY)


def test_an_earlier_failure_gives_exit_1_even_if_its_run_is_gone(desk, target):
    target.results = {"device/test_one": FAIL}
    run = target.killed(6, "acme", "--out", "one")
    again = target.killed(1, "--resume", run, "--out", "two")
    done = desk("run", "--resume", again, "--out", "three")
    assert (done.code, "❌" in done.out.splitlines()[2]) == (1, True)
    shutil.rmtree("one")
    done = desk("run", "--resume", "three")
    assert (done.code, "in which checks failed, was not found" in done.err) == (1, True)


def test_the_run_gives_the_filter_the_tier_and_the_shard(desk, target):
    chosen = ("--feature=collective", "--feature=device", "-k", "not edge", "--tier=full")
    assert desk("run", "acme", *chosen, "--shard=2/2", "--out=whole").code == 0
    whole, target.ran = target.ran, []
    run = target.killed(1, "acme", *chosen, "--shard=2/2")
    for other in (["cpu"], ["--shard=1/2"], ["-k", "one"], ["--only-failed", run]):
        done = desk("run", *other, "--resume", run)
        assert (done.code, "--resume" in done.err) == (2, True)
    assert desk("run", "acme", "--resume", run).code == 0
    assert target.ran == whole


def test_another_stack_is_refused_and_leaves_no_run(desk, target):
    run = target.killed(3, "acme")
    target.torch = "2.9.0"
    done = desk("run", "--resume", run)
    assert (done.code, "torch: found 2.9.0, required 2.8.0" in done.err) == (2, True)
    target.torch, target.devices = "2.8.0", 2
    assert "found 2 device(s), required at least 4" in desk("run", "--resume", run).err
    assert (len(target.ran), find_runs([Path()])) == (3, [run])
    desk.matrix()
    assert "does not define ours as it ran" in desk("run", "--resume", run).err


def test_the_printed_command_runs_what_the_breaker_left(desk, target):
    target.results = {MUST: FAIL, SHOULD: Result.not_run(Cause.BREAKER, "its like hang")}
    done = desk("run", "acme", "--out", "my runs")
    target.results, target.ran = {}, []
    command = shlex.split(done.err.partition("To run the rest: conformance ")[2])
    assert (desk(*command).code, target.ran) == (1, [SHOULD])
    assert len(find_runs([Path("my runs")])) == 2


def test_shards_add_up_and_a_missing_one_never_does(desk, target):
    for index in (1, 2, 3):
        assert desk("run", "acme", "--shard", f"{index}/3", "--out", index).code == 0
    assert sorted(target.ran) == sorted(EVERY)
    for folders in ("12", "13", "23"):
        assert desk.row("acme", *folders)["status"] == "partial"
    assert open_run(*find_runs([Path("2")])).record.selection.shard == "2/3"
    older = desk.make({MUST: FAIL}, torch="2.7.0")
    assert desk.row("acme", older, *"123")["status"] == "supported"


def test_more_shards_than_checks_are_refused(desk, target):
    done = desk("run", "acme", "--feature=device", "--shard=1/5")
    assert (done.code, "found 5 shards, required at most 4" in done.err) == (2, True)


@pytest.mark.parametrize("option", ["--shard=0/2", "--shard=3/2", "--shard=1", "--max-time=nan"])
def test_a_bad_value_is_refused(desk, option):
    with pytest.raises(SystemExit, match="2"):
        desk("run", "acme", option)


@pytest.mark.parametrize("cause", [Cause.TOO_FEW_DEVICES, Cause.NOT_INSTALLED, Cause.SKIPPED])
def test_a_rerun_cannot_pass_by_skipping(desk, target, cause):
    target.results = {MUST: dataclasses.replace(FAIL, details="")}
    rerun = desk("run", "acme").err.partition("Rerun: conformance ")[2].splitlines()[0]
    assert desk(*shlex.split(rerun)).code == 1
    target.results = {MUST: Result.not_run(cause, "it cannot run here")}
    done = desk(*shlex.split(rerun))
    assert (done.code, f"as {MUST} on acme: it cannot run here" in done.err) == (3, True)
    target.results = {}
    assert desk(*shlex.split(rerun)).code == 0


def test_require_run_holds_for_the_resumed_run_and_ignores_the_pytest_that_was_cut(desk, target):
    run = target.killed(len(CHECKS) + 1, "acme")
    target.results = {"yours/test_b": Result.not_run(Cause.BREAKER, "its like hang")}
    done = desk("run", "--resume", run, "--require-run")
    command = shlex.split(done.err.partition("To run the rest: conformance ")[2].splitlines()[0])
    assert (done.code, "--require-run" in command) == (3, True)
    target.results = {}
    assert desk(*command).code == 0


def test_require_run_does_not_ask_for_a_feature_that_does_not_apply(desk, target):
    desk.matrix(not_applicable={"offload": "it has one memory"})
    assert desk("run", "acme", "-k", "collective/test_one", "--require-run").code == 0
    assert desk("run", "acme", "--feature=offload", "--require-run").code == 3


def test_causes_does_not_pass_over_a_feature_that_the_matrix_lacks(desk, target):
    target.results = {"ours/test_a": FAIL}
    assert desk("run", "acme").code == 1
    desk.matrix()
    done = desk("causes", "reports/local")
    assert (done.code, "ours failed" in done.err, done.out) == (2, True, "")


def test_an_expired_waiver_does_not_turn_the_breaker_off(desk):
    soon = datetime.date.today() + datetime.timedelta(30)
    desk.matrix(waivers=[waiver(MUST), waiver(SHOULD, expires=soon.isoformat())])
    plan = make_plan(desk.loaded, "acme", Request(features=["collective"]))
    assert plan.job.waivers == [([SHOULD], "")]
