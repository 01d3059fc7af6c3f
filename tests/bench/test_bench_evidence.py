"""Stored benchmarks in verify, publish, diff and the site, and kept out of every verdict."""

import json
import re
import shutil
import socket
from xml.etree import ElementTree

import pytest
from bench_samples import RELEASED, STACK, bench, edit, every_figure, figure, recorded
from evidence.desk import edit_junit, edit_record, files_of

from conformance.evidence.bench.folder import save_bench
from conformance.evidence.mustpass import current_list
from conformance.evidence.record import Observed, Selection
from conformance.evidence.recorder import Recorder
from conformance.matrix import load_matrix
from conformance.protocol.results import Outcome, Result

FAILED = figure(None, outcome="failed", message="<script>wrong</script>")


def passing_run(out, stack=STACK):
    selection, suite = Selection(features=["weight-sync"]), current_list()
    recorder = Recorder(load_matrix(None), "sim", selection, out=out, rerun=[])
    recorder.observe(Observed(**stack), suite.digest)
    for check in suite.checks(selection.features):
        recorder.add(check.id, Result(outcome=Outcome.PASSED))
    return recorder.finish("finished").folder


def test_a_released_benchmark_is_verified_published_compared_and_plotted(command, tmp_path):
    assert "13 figures, 0 failed" in command("verify", RELEASED)[1]
    assert command("publish", RELEASED, "--out", "out")[0] == 0
    (published,) = (tmp_path / "out/sim").iterdir()
    assert files_of(published) == files_of(RELEASED)
    code, text = command("diff", "out", recorded(tmp_path / "new"), "--json")
    changes = json.loads(text)["benchmarks"]["sim"]["figures"]
    assert code == 0
    assert [x["name"] for x in changes if x["time_ratio"]] == ["all-reduce"]
    assert command("table", "out", "--format", "html")[1].count('role="img"') == 5


def test_a_benchmarks_run_is_published_whole(command, tmp_path):
    folder = recorded(tmp_path / "in")
    assert command("publish", folder / "run.json", "--out", "out")[0] == 0
    assert files_of(tmp_path / "out/sim" / folder.name) == files_of(folder)
    assert "1 figures, 1 failed" in command("verify", "out")[1]


def _speed_up(content):
    return content.replace(b"0.00101", b"0.00001")


@pytest.mark.parametrize(
    ("change", "code", "cause"),
    [
        (lambda x: edit_junit(x, _speed_up, reseal=False), 1, "junit.xml: the file has changed"),
        (lambda x: edit_junit(x, _speed_up), 1, "differs from the run"),
        (lambda x: edit(x, lambda data: data["figures"].pop()), 1, "differs from the run"),
        (lambda x: edit_record(x, counts={"passed": 3}), 1, "counts disagree"),
        (lambda x: edit_junit(x, lambda y: y.replace(b"0.00101", b"{")), 2, "junit.xml"),
        (lambda x: edit_junit(x, lambda y: y.replace(b"size=", b"s=")), 2, "unknown check"),
        (lambda x: (x / "run.json").write_text("{"), 2, "run.json"),
        (lambda x: (x / "run.json").unlink(), 2, "run.json: the file is missing"),
        (lambda x: (x / "junit.xml").unlink(), 1, "junit.xml: the file is missing"),
        (lambda x: (x / "bench.json").unlink(), 2, "bench.json: the file is missing"),
    ],
)
@pytest.mark.slow
def test_a_damaged_benchmark_is_rejected_and_changes_no_row(command, tmp_path, change, code, cause):
    passing_run(tmp_path / "in")
    before = command("table", "in", "--format", "json")
    change(recorded(tmp_path / "in"))
    found, text = command("verify", "in")
    assert (found, cause in text) == (code, True), text
    assert command("table", "in", "--format", "json") == before


def test_a_run_of_checks_cannot_leave_the_table_as_a_benchmark(command, tmp_path):
    folder = passing_run(tmp_path / "in")
    before = command("table", "in", "--format", "json")
    shutil.copy(RELEASED / "bench.json", folder)
    assert command("table", "in", "--format", "json") == before
    edit_record(folder, selection={"features": ["bench"]})
    code, text = command("table", "in")
    assert (code, "claims to be a benchmark" in text) == (2, True)
    assert command("verify", "in")[0] == 1


def test_a_numeric_host_name_is_not_taken_out_of_the_times(monkeypatch, tmp_path):
    monkeypatch.setattr(socket, "gethostname", lambda: "001.example.org")
    stored = json.loads((recorded(tmp_path) / "bench.json").read_text())
    assert 0.001 in stored["figures"][0]["seconds"]


def test_publish_finds_a_renamed_benchmark_and_never_changes_one(command, tmp_path):
    folder = save_bench(bench(), tmp_path / "in").rename(tmp_path / "in/artifact")
    (tmp_path / "in/bench.json").write_text('{"another": "program"}')
    assert command("publish", "in", "--out", "out")[0] == 0
    published = tmp_path / "out/sim/bench-day-1/bench.json"
    assert published.read_bytes() == (folder / "bench.json").read_bytes()
    assert "already published" in command("publish", folder / "bench.json", "--out", "out")[1]
    edit(folder, lambda data: data.update(figures=[figure(1e-6)]))
    code, text = command("publish", "in", "--out", "out")
    assert (code, "never changed" in text) == (1, True)


@pytest.mark.parametrize(
    ("fields", "code", "cause"),
    [
        ({"format": 2}, 2, "found format 2"),
        ({"id": "../../x"}, 2, "id:"),
        ({"platform": "../x"}, 2, "platform:"),
        ({"figures": [figure(float("nan"))]}, 2, "seconds"),
        ({"figures": [figure(size=10**400)]}, 2, "size"),
        ({"figures": [figure(outcome="failed")]}, 2, "required none"),
        ({"figures": [figure(None)]}, 2, "required at least"),
        ({"figures": [figure(ranks=1)]}, 2, "on 1 rank"),
        ({"figures": [figure(ranks=8)]}, 1, "8 ranks, on 4"),
        ({"role": "hardware"}, 1, "required simulated"),
        ({"platform": "cuda", "role": "hardware"}, 1, "found device type 'sim'"),
        ({"observed": None}, 1, "names no stack"),
        ({"state": "interrupted"}, 1, "unfinished"),
    ],
)
def test_an_unsound_file_is_neither_published_nor_plotted(command, tmp_path, fields, code, cause):
    edit(save_bench(bench(), tmp_path / "in"), lambda data: data.update(fields))
    found, text = command("publish", "in", "--out", "out")
    assert (found, cause in text) == (code, True), text
    assert not (tmp_path / "out").exists()
    assert "<svg" not in command("table", "in", "--format", "html")[1]


def test_a_changed_file_and_a_link_are_rejected(command, tmp_path):
    folder = save_bench(bench(), tmp_path / "in")
    edit(folder, lambda data: data.update(figures=[figure(1e-6)]), reseal=False)
    code, text = command("verify", "in")
    assert (code, "wrong digest" in text) == (1, True)
    (folder / "bench.json").unlink()
    (folder / "bench.json").symlink_to(save_bench(bench(), tmp_path / "other") / "bench.json")
    code, text = command("verify", "in")
    assert (code, "symbolic link" in text) == (2, True)


def test_no_benchmark_changes_a_cell_a_stack_or_the_exit_code_of_diff(command, tmp_path):
    for side in ("old", "new"):
        passing_run(tmp_path / side)
    before = command("table", "new", "--format", "json")
    assert json.loads(before[1])["platforms"]["sim"]["features"]["weight-sync"]["status"] == (
        "supported"
    )
    save_bench(bench([figure(), figure(name="broadcast")]), tmp_path / "old")
    newer = [FAILED, figure(1.0, name="broadcast")]
    save_bench(bench(newer, day=2, observed={**STACK, "torch": "2.9.0"}), tmp_path / "new")
    edit(save_bench(bench(day=3), tmp_path / "new"), dict.popitem, reseal=False)
    recorded(tmp_path / "new", state="interrupted", torch="3.0.0")
    assert command("table", "new", "--format", "json") == before
    code, text = command("diff", "old", "new")
    assert code == 0
    for line in ("no regression", "torch: 2.8.0 -> 2.9.0", "1000.00x slower", "1 MiB: failed"):
        assert line in text
    assert "left out" in text


def test_benchmarks_alone_are_compared_but_do_not_stand_in_for_runs(command, tmp_path):
    passing_run(tmp_path / "old")
    assert command("diff", "old", recorded(tmp_path / "run").parent)[0] == 2
    save_bench(bench(), tmp_path / "old")
    folder = save_bench(bench([figure(5e-4)], day=2), tmp_path / "new")
    code, text = command("diff", "old", folder, "--json")
    (change,) = json.loads(text)["benchmarks"]["sim"]["figures"]
    assert (code, change["change"], change["time_ratio"]) == (0, "faster", 0.5)
    assert command("diff", "old", "new")[0] == 2
    assert command("verify", "new", "--require-supported")[0] == 1


def test_the_site_shows_the_benchmark_of_its_stack_or_says_that_it_cannot(command, tmp_path):
    passing_run(tmp_path / "in")
    save_bench(bench([FAILED], day=2, observed={**STACK, "torch": "2.9.0"}), tmp_path / "in")
    page = command("table", "in", "--format", "html")[1]
    assert "simulated, another stack, 1 failed" in page
    assert "&lt;script&gt;wrong" in page
    save_bench(bench(every_figure()), tmp_path / "in")
    page = command("table", "in", "--format", "html")[1]
    assert "another stack" not in page
    figures = [ElementTree.fromstring(x) for x in re.findall("(?s)<figure>.*?</figure>", page)]
    assert len(figures) == 5
    for each in figures:
        assert "simulated" in each.findtext("figcaption")
        text = "".join(each.itertext())
        assert "whiskers: the first to the third quartile" in text
        assert text.count("(log scale)") == 1 + ("(ms)" in text)
        dashes = [line.get("stroke-dasharray") for line in each.findall("div/svg/g/path[1]")]
        assert len(set(dashes)) == len(each.findall(".//thead//th")) - 1


@pytest.mark.parametrize("times", [(1e-3,), (2e-10, 3e5)])
def test_a_plot_stays_in_its_frame(command, tmp_path, times):
    figures = [figure(seconds, size=1 << 10 * (1 + index)) for index, seconds in enumerate(times)]
    save_bench(bench(figures), tmp_path / "in")
    page = command("table", "in", "--format", "html")[1]
    places = re.findall(r"[ML](-?[\d.]+) (-?[\d.]+)", page[page.index("<figure>") :])
    assert places
    assert all(0 <= float(x) <= 340 and 0 <= float(y) <= 210 for x, y in places)


def test_a_row_does_not_show_the_benchmark_of_another_row(command, tmp_path):
    other = {**STACK, "device_names": ["Sim S2"] * STACK["device_count"]}
    passing_run(tmp_path / "in")
    passing_run(tmp_path / "in", other)
    save_bench(bench(observed=other), tmp_path / "in")
    sections = command("table", "in", "--format", "html")[1].split("<section")
    (section,) = [each for each in sections if "<figure>" in each]
    assert section.startswith(' id="sim/sim-s2:"')
