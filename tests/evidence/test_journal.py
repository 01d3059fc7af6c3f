"""A run that never ended is read from its journal."""

import dataclasses
import json
import shutil
from pathlib import Path

import pytest
from evidence.desk import DIGEST, FAIL, MUST, PASS, SHOULD, edit_junit, files_of

from conformance.errors import EnvironmentFault
from conformance.evidence import folder, logs
from conformance.evidence.folder import log_name, open_run
from conformance.evidence.record import Observed, Selection
from conformance.evidence.recorder import Recorder
from conformance.protocol.checks import Check
from conformance.protocol.results import Cause, Outcome

OTHERS = ["collective/test_one", SHOULD, "collective/test_many[world=4]"]
SECRET = "tok-123456789"


def start(desk, features=("collective",)):
    selection = Selection(features=list(features))
    recorder = Recorder(desk.loaded, "acme", selection, out=Path("reports/local"), rerun=[])
    recorder.begin()
    seen = {"device_type": "acme", "backend": "acmeccl", "device_names": ["Acme X1"] * 4}
    seen |= {"device_count": 4, "torch": "2.8.0", "python": "3.11.0", "machine": "x86_64"}
    recorder.observe(Observed(**seen), DIGEST)
    return recorder, recorder._folder


@pytest.fixture
def killed(desk, monkeypatch):
    """Killed after a failure and two passes."""
    monkeypatch.setenv("HUB_TOKEN", SECRET)
    recorder, run = start(desk)
    recorder.add(OTHERS[0], PASS)
    recorder.add(MUST, dataclasses.replace(FAIL, details=f"the trace has {SECRET}"))
    for piece in ("the rank said tok-1234", "56789\n", "and then tok-1234"):
        recorder.log("rank-0", piece)
    recorder.add(SHOULD, PASS)
    return run


def test_every_command_shows_what_ran(desk, killed):
    assert desk.cell()["counts"] == {"passed": 2, "failed": 1, "not-run": 1}
    assert "unfinished (running)" in desk("verify", killed).out
    assert "broke (1)" in desk("diff", desk.make(features=["collective"], out="old"), killed).out
    assert "the trace has <secret>" in (killed / log_name(MUST)).read_text()
    assert b"tok-1234" not in b"".join(files_of(killed).values())

    assert desk("publish", killed).code == 0
    (published,) = desk.folder.glob("reports/published/acme/*")
    assert {str(name) for name in files_of(published)} == {
        *("run.json", "junit.xml", "logs/rank-0.log", log_name(MUST))
    }
    assert (published / "logs/rank-0.log").read_text() == "the rank said <secret>\n"
    assert open_run(published).results == open_run(killed).results
    assert desk("verify", published).code == 0
    assert "already published" in desk("publish", killed).out
    assert desk("ci-report", "reports/local", "--verified", "kept").code == 0
    assert files_of(next(desk.folder.glob("kept/acme/*"))) == files_of(published)


def test_a_journal_that_is_cut_anywhere_gives_its_whole_lines(desk, killed):
    content = (killed / "journal.jsonl").read_bytes()
    for size in range(0, len(content), 37):
        (killed / "journal.jsonl").write_bytes(content[:size])
        lines = [json.loads(line)[1] for line in content[:size].split(b"\n")[:-1]]
        ran = {key for key, x in open_run(killed).results.items() if x.cause is not Cause.ABORTED}
        assert ran == {key for line in lines for key in line.get("results", ())}
    (killed / "journal.jsonl").write_bytes(content[: content.index(b"found 3")] + bytes(100))
    assert "the journal ends before the failure" in desk("verify", killed).out
    assert desk.cell()["status"] == "partial"


def _rewrite(run, change):
    lines = (run / "journal.jsonl").read_bytes().splitlines(keepends=True)
    (run / "journal.jsonl").write_bytes(b"".join(change(lines)))


@pytest.mark.parametrize(
    "change",
    [
        lambda run: _rewrite(run, lambda x: [y.replace(b'"failed"', b'"passed"') for y in x]),
        lambda run: _rewrite(run, lambda x: [y for y in x if b'"failed"' not in y]),
        lambda run: _rewrite(run, lambda x: [*x, x[-1].replace(b"test_edge", b"test_many")]),
        lambda run: (run / "journal.jsonl").unlink(),
        lambda run: (run / log_name(MUST)).write_text("all is well\n"),
        lambda run: edit_junit(run, lambda x: x.replace(b"killed", b"fine"), reseal=False),
    ],
)
def test_a_changed_run_is_refused_and_turns_no_cell_green(desk, killed, change):
    change(killed)
    assert desk("verify", killed).code == desk("publish", killed).code == 1
    assert desk("run", "--resume", killed).code == 2
    desk.make()
    assert desk.cell(code=2)["status"] == "partial"


def test_a_run_that_was_killed_before_its_record_is_no_run(desk):
    selection = Selection(features=["collective"])
    Recorder(desk.loaded, "acme", selection, out=Path("reports/local"), rerun=[]).begin()
    next(desk.folder.glob("reports/local/acme/*/run.json")).unlink()
    desk.make()
    assert desk.cell()["status"] == "supported"


def test_a_journal_belongs_to_one_run(desk, killed):
    _, other = start(desk)
    shutil.copy(killed / "journal.jsonl", other)
    assert "wrong digest in line 1" in desk("verify", other).out


def test_a_copy_at_each_step_of_the_ending_is_sound(desk, monkeypatch):
    recorder, run = start(desk)
    recorder.log("session", "hello\n")
    recorder.add(MUST, FAIL)
    write, copies = folder.write_atomically, []

    def write_and_copy(path, content):
        write(path, content)
        copies.append(shutil.copytree(run, f"copies/{len(copies)}"))

    monkeypatch.setattr(folder, "write_atomically", write_and_copy)
    recorder.finish("interrupted", "enough")
    assert len(copies) == 3
    for copy in copies:
        assert "1 check(s) failed" in desk("verify", copy).out.partition("verified")[2]
    assert not (run / "journal.jsonl").exists()


def test_a_full_disk_leaves_no_half_line(desk):
    recorder, run = start(desk)
    file = recorder._journal._file

    class Full:
        seek, truncate = file.seek, file.truncate

        def write(self, line):
            file.write(line[:20])
            raise OSError(28, "No space left on device")

    recorder._journal._file = Full()
    with pytest.raises(EnvironmentFault, match="No space left"):
        recorder.add(SHOULD, PASS)
    recorder._journal._file = file
    recorder.add(MUST, FAIL)
    assert open_run(run).results[MUST].outcome is Outcome.FAILED


def test_an_own_pytest_is_not_supported_until_it_has_ended(desk):
    desk.matrix(top={"features": {"mine": {"pytest": ["."]}}})
    recorder, _ = start(desk, ["mine"])
    recorder.collected([Check("mine", "test_a.py::test_a", "must", 1, "", "")])
    recorder.add("mine/test_a.py::test_a", PASS)
    assert desk.cell("mine")["status"] == "partial"
    recorder.finish("finished")
    assert desk.cell("mine")["status"] == "supported"


@pytest.mark.parametrize("end", ["\n", " "])
@pytest.mark.parametrize("shift", range(0, 16, 5))
def test_a_long_log_keeps_its_end_and_no_part_of_a_secret(monkeypatch, end, shift):
    monkeypatch.setattr(logs, "LOG_LIMIT", 1000)
    monkeypatch.setattr(logs, "MARGIN", 50)
    log = logs.BoundedLog(lambda text: text.replace(SECRET, "<secret>"))
    text = "first\n" + f"{SECRET}{end}" * 1000 + "x" * shift + "last"
    journaled = "".join(log.add(text[index : index + 7]) for index in range(0, len(text), 7))
    assert log.text.startswith(journaled)
    assert (journaled[:6], log.text[-4:]) == ("first\n", "last")
    assert len(log.text) < 1100
    before, after = log.text.split(" characters left out]")
    assert not set("0123456789k") & set(before.rpartition("[")[0] + after)
