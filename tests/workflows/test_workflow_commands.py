"""ci-matrix and ci-report."""

import json

import pytest
from workflow_steps import FEATURE, annotations, matrix_text, vendor_python

from conformance.ci import github
from conformance.cli import main


@pytest.fixture
def cli(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("GITHUB_OUTPUT", "output")
    monkeypatch.setenv("GITHUB_RUN_ATTEMPT", "1")
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", "summary")

    def call(*arguments):
        return main(list(arguments)), *capsys.readouterr()

    return call


@pytest.fixture
def run(cli, tmp_path):
    (tmp_path / "matrix.yaml").write_text(matrix_text("one", "two"))

    def call(name, out, failing=lambda check: False):
        python = vendor_python(tmp_path / "python", failing)
        cli("run", name, f"--feature={FEATURE}", f"--python={python}", f"--out={out}")

    return call


def row(tmp_path, name):
    return next(x for x in (tmp_path / "summary").read_text().splitlines() if f"({name})" in x)


def test_jobs_take_their_labels_from_the_matrix(cli, tmp_path):
    code, out, _ = cli("ci-matrix", "--enabled=npu,metax npu")
    assert code == 0
    jobs = {job["platform"]: job["runner"] for job in json.loads(out)["include"]}
    assert jobs == {"npu": ["self-hosted", "npu"], "metax": ["self-hosted", "metax"]}
    assert "platforms=npu,metax\ncomplete=true\n" in (tmp_path / "output").read_text()


def test_a_layer_shares_the_pool_beneath_it(cli):
    pools = {job["platform"]: job["pool"] for job in json.loads(cli("ci-matrix")[1])["include"]}
    assert pools["flagos"] == pools["cuda"] != pools["npu"]
    assert "cpu" not in pools


@pytest.mark.parametrize(
    ("arguments", "output"),
    [
        (["--enabled="], "platforms=\ncomplete=true"),
        (["--enabled=npu,metax", "--only=npu"], "platforms=npu\ncomplete=false"),
    ],
)
def test_none_or_some(cli, tmp_path, arguments, output):
    assert cli("ci-matrix", *arguments)[0] == 0
    assert output in (tmp_path / "output").read_text()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--enabled=npu", "--only=metax"], "metax: not enabled"),
        (["--enabled=metaxx"], "did you mean 'metax'"),
        (["--enabled=cpu"], "cpu has no runner"),
    ],
)
def test_a_job_that_would_wait_for_a_day_is_refused(cli, arguments, message):
    code, _, err = cli("ci-matrix", *arguments)
    assert code == 2
    assert message in err


def test_failures_become_at_most_ten_escaped_annotations(cli, run, tmp_path):
    run("one", "runs", lambda check: check.partition("[")[0])
    run("two", "runs", lambda check: check.endswith("op=SUM-dtype=int64]"))
    code, out, _ = cli("ci-report", "runs", "--expect=one,two")
    assert code == 0
    errors = annotations(out)
    assert len(errors) == 10
    assert "title=two collective%3A 4 x found 100%25::" in errors[1]
    assert "Fails all 4 cases with dtype=int64, op=SUM, and no other" in errors[1]
    assert " found 100%25%0A::set-output name=x::y%0A" in errors[0]
    assert " more::" in errors[-1]
    assert not any(line.startswith("::set-output") for line in out.splitlines())
    assert "<img" not in (tmp_path / "summary").read_text().replace("\\<", "")


def test_published_evidence_does_not_stand_in_for_a_missing_report(cli, run, tmp_path):
    run("one", "published")
    run("two", "published")
    code, out, _ = cli("ci-report", "runs", "--expect=one", "--published=published", "--site=site")
    assert code == 3
    assert "one%3A no report" in annotations(out)[0]
    assert "🚧" in row(tmp_path, "one")
    assert "✅" not in row(tmp_path, "one")
    assert "✅" in row(tmp_path, "two")


def test_a_changed_run_is_rejected_and_not_offered_for_signing(cli, run, tmp_path):
    run("one", "runs")
    run("two", "runs")
    (report,) = (tmp_path / "runs/two").rglob("junit.xml")
    report.write_text(report.read_text() + " ")
    code, out, _ = cli("ci-report", "runs", "--expect=one,two", "--verified=verified")
    assert code == 1
    assert any("rejected evidence" in line for line in annotations(out))
    assert [path.name for path in (tmp_path / "verified").iterdir()] == ["one"]
    assert cli("verify", "verified")[0] == 0
    assert "✅" not in row(tmp_path, "two")


REPORT = ("ci-report", "runs", "--expect=one,two", "--verified=verified", "--site=site")


@pytest.mark.parametrize("first_failed", [False, True])
def test_a_rerun_of_some_jobs_keeps_the_first_attempts_verdict(
    cli, run, tmp_path, monkeypatch, first_failed
):
    run("one", "runs/a", lambda check: first_failed and "op=AVG" in check)
    run("two", "runs/b")
    monkeypatch.setenv("GITHUB_RUN_ATTEMPT", "2")
    run("one", "runs/c")
    # The job that was run again is green, so only this step can keep the workflow red.
    assert cli(*REPORT)[0] == int(first_failed)
    assert ("❌" in row(tmp_path, "one")) == first_failed
    assert "verified=3\nsite=true" in (tmp_path / "output").read_text()


def test_a_rerun_of_all_jobs_is_neither_signed_nor_deployed(cli, run, tmp_path, monkeypatch):
    monkeypatch.setenv("GITHUB_RUN_ATTEMPT", "2")
    run("one", "runs/a")
    run("two", "runs/b")
    code, out, _ = cli(*REPORT)
    assert (code, "start a new workflow run" in annotations(out)[0]) == (3, True)
    assert "verified=0\nsite=false" in (tmp_path / "output").read_text()
    assert not [*tmp_path.glob("verified"), *tmp_path.glob("site")]
    assert "✅" not in row(tmp_path, "one") + row(tmp_path, "two")


def test_each_shard_needs_its_own_run_of_the_first_attempt(cli, run, tmp_path, monkeypatch):
    python = vendor_python(tmp_path / "python")
    for attempt, shard in ((1, "1/2"), (2, "2/2")):
        monkeypatch.setenv("GITHUB_RUN_ATTEMPT", str(attempt))
        cli("run", "one", f"--feature={FEATURE}", f"--python={python}", f"--shard={shard}")
    code, out, _ = cli("ci-report", "reports", "--expect=one", "--all-shards")
    assert (code, "one 2/2: its run of the first attempt is missing" in out) == (3, True)


def test_the_summary_stays_within_a_mebibyte(cli, tmp_path):
    (tmp_path / "summary").write_text("earlier\n")
    github.append_summary("| ✅ |\n" * 200_000)
    assert 1_000_000 < (tmp_path / "summary").stat().st_size <= 1 << 20
    assert "| ✅ |\n\nThe summary is cut" in (tmp_path / "summary").read_text()
