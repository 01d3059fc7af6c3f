"""The sentences with which the site answers for a row, and the badge that goes with them."""

import dataclasses
import html
import json
import re
from pathlib import Path

import pytest
from evidence.desk import CHECKS, FAIL, LACKING, MUST

from conformance.evidence import kernel_libraries
from conformance.evidence.mustpass import Check
from conformance.features import CORE_FEATURES
from conformance.protocol.kernels import Inventory, catalogue


def texts(desk, start):
    """Build the site, and return the text of each paragraph that begins with this markup."""
    assert desk("table", "--format=html", "--out=site", "--stale-after=99999").code == 0
    found = re.findall(f"{start}(.*?)</p>", Path("site/index.html").read_text())
    return [html.unescape(re.sub("<.*?>", "", each)) for each in found]


def answer(desk):
    return texts(desk, '<div><p class="answer">')[0]


def badge(name):
    return json.loads(Path(f"site/badges/{name}.json").read_text())["message"]


def test_a_failed_framework_is_named_and_leaves_the_mark(desk):
    desk.make({"verl/test_one": FAIL}, features=[*CORE_FEATURES, "verl"])
    assert answer(desk).startswith("Supported. It fails verl, which the mark does not require. ")
    assert badge("acme") == "supported in edition 1, verl failed"


def test_a_gap_is_named(desk):
    desk.make({MUST: LACKING})
    assert re.match("Not proven. A gap in collective: 1 must check.* did not run", answer(desk))


def test_an_older_edition_is_not_called_supported(desk):
    desk.make()
    desk.today(CHECKS)
    assert answer(desk) == "Not proven. It passed edition 1, which no longer counts."


@pytest.mark.parametrize(
    ("platform", "message"), [("acme", "failed"), ("sim", "simulated, collective failed")]
)
def test_a_failure_in_a_hidden_column_is_in_the_answer_and_the_badge(desk, platform, message):
    desk.matrix(top={"table": {"features": ["device"]}})
    desk.make({MUST: FAIL}, platform)
    assert "It fails collective." in answer(desk)
    assert badge(platform) == message


def test_the_answer_says_when_our_record_of_a_kernel_may_be_at_fault(desk, monkeypatch):
    check = Check("kernels", "test_shapes[world=1-kernel=fla.norm]", "must", 1, "", "")
    desk.today([*(x for x in CHECKS if x.feature != "kernels"), check])
    desk.make({check.id: FAIL}, kernels=Inventory(libraries={"fla": "1"}, own={}))
    assert "a record may be at fault" not in answer(desk)
    untried = dataclasses.replace(catalogue(), untried=["fla"])
    monkeypatch.setattr(kernel_libraries, "catalogue", lambda: untried)
    assert "a record may be at fault" in answer(desk)


def test_platforms_that_were_skipped_for_one_kind_of_reason_share_a_line(desk):
    for name in ("green", "red"):
        desk.make({}, name, state="skipped", reason=f"no hardware: missing /dev/{name}")
    reasons = ["the last run was skipped (no hardware)", "no run is stored"]
    assert texts(desk, "<b>No evidence:</b> ") == reasons
    assert "missing /dev/red" in "".join(texts(desk, '<p class="answer">'))
