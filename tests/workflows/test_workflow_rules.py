"""What the workflows must never lose, and no linter asks for."""

import re

from workflow_steps import ACTION, CHECKOUT, CI, HARDWARE, PLATFORMS, load

JOBS = [*CI["jobs"].values(), *HARDWARE["jobs"].values(), *PLATFORMS["jobs"].values()]


def test_no_fork_reaches_a_self_hosted_runner():
    jobs = [
        x
        for path in (CHECKOUT / ".github/workflows").iterdir()
        for x in load(path)["jobs"].values()
    ]
    on_hardware = [job for job in jobs if not job.get("runs-on", "ubuntu-").startswith("ubuntu-")]
    assert on_hardware == [PLATFORMS["jobs"]["hardware"]]
    # With no status function in its condition, it is skipped whenever the plan is.
    assert (on_hardware[0]["needs"], "()" in on_hardware[0]["if"]) == ("plan", False)
    assert PLATFORMS["jobs"]["plan"]["if"] == (
        """contains(fromJSON('["schedule", "workflow_dispatch", "push"]'), github.event_name) """
        "|| (github.event_name == 'pull_request' "
        "&& github.event.pull_request.head.repo.full_name == github.repository)"
    )
    # YAML reads the key `on` as true.
    assert set(HARDWARE[True]) == {"schedule", "workflow_dispatch"}


def test_actions_are_pinned_each_to_one_commit():
    steps = [step for job in (*JOBS, ACTION["runs"]) for step in job.get("steps", ())]
    used = {step["uses"] for step in steps if "uses" in step}
    assert all(re.fullmatch(r"actions/[\w-]+@[0-9a-f]{40}", each) for each in used)
    assert len({each.partition("@")[0] for each in used}) == len(used)


def test_a_job_that_can_write_runs_no_code_of_the_repository():
    assert CI["permissions"] == HARDWARE["permissions"] == PLATFORMS["permissions"] == {}
    writers = [job for job in JOBS if "write" in job["permissions"].values()]
    assert [job["name"] for job in writers] == ["attest", "publish"]
    for step in (step for job in writers for step in job["steps"]):
        assert re.match(r"actions/(?!checkout)", step["uses"])


def test_the_table_outlives_failed_jobs_and_an_empty_matrix():
    jobs = PLATFORMS["jobs"] | HARDWARE["jobs"]
    assert jobs["hardware"]["if"] == "needs.plan.outputs.platforms != ''"
    assert jobs["hardware"]["strategy"]["fail-fast"] is False
    assert "matrix.pool" in jobs["hardware"]["concurrency"]["group"]
    for name in ("report", "attest", "publish"):
        assert "!cancelled()" in jobs[name]["if"]


def test_hosted_ci_names_sessions_that_exist():
    defined = re.findall(r"^def (\w+)\(session", (CHECKOUT / "noxfile.py").read_text(), re.M)
    named = CI["jobs"]["nox"]["strategy"]["matrix"]["session"]
    assert {name.replace("-", "_") for name in named} <= set(defined)
    platforms = CI["jobs"]["conformance"]["strategy"]["matrix"]["platform"]
    assert set(platforms) <= set(load("matrix.yaml")["platforms"])
