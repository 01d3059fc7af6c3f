import datetime
from pathlib import Path

import pytest
from evidence.desk import FAIL, MUST, edit_record, files_of

PUBLISHED = Path("reports/published")


def test_a_run_is_copied_under_its_own_id_without_strays(desk):
    run = desk.make({MUST: FAIL})
    original, download = files_of(run), run.rename("download")
    (download / "notes.txt").write_text("private")
    (download / "junit.xml").write_bytes(original[Path("junit.xml")].replace(b"\n", b"\r\n"))
    assert desk("publish", download).code == 0
    assert list((PUBLISHED / "acme").iterdir()) == [PUBLISHED / "acme" / run.name]
    assert files_of(PUBLISHED / "acme" / run.name) == original
    assert desk("verify", PUBLISHED).code == 0


def test_a_published_run_is_never_changed(desk):
    run = desk.make()
    desk("publish", run)
    before, again = files_of(PUBLISHED), desk("publish", run)
    assert (again.code, "already published" in again.out) == (0, True)
    edit_record(run, observed={"driver": "9.9"})
    assert desk("publish", run).code == 1
    assert files_of(PUBLISHED) == before


@pytest.mark.parametrize(
    ("about", "cause"),
    [
        ({"state": "skipped", "reason": "no hardware"}, "no check ran"),
        ({"digest": "e"}, "modified"),
        ({"started": datetime.datetime(2999, 1, 1, tzinfo=datetime.timezone.utc)}, "future"),
    ],
)
def test_one_refusal_publishes_nothing(desk, about, cause):
    desk.make()
    desk.make(**about)
    done = desk("publish", "reports/local")
    assert (done.code, cause in done.out, PUBLISHED.exists()) == (1, True, False)


def test_a_target_that_cannot_be_written_is_a_message(desk):
    Path("file").touch()
    done = desk("publish", desk.make(), "--out", "file")
    assert (done.code, "cannot publish" in done.err) == (2, True)
