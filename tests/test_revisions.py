"""Fingerprints of checks, and the generated list that holds them."""

import dataclasses
import itertools

import pytest

from conformance import generate
from conformance.evidence.mustpass import MustPassList
from conformance.protocol.checks import Check
from conformance.protocol.fingerprints import fingerprint

CHECK = """\
from conformance.suite.helpers import close
from conformance.suite import bounds

@check(guards="training")
def test_sum(rank: Rank) -> None:
    'The sum is right.'
    close(rank.sum(), 3, bounds.TIGHT)

def test_other(rank):
    close(rank.mean(), 4, bounds.LOOSE)
"""
FILES = {
    "test_x.py": CHECK,
    "helpers.py": "def close(a, b, bound):\n    assert abs(a - b) < bound\n",
    "bounds.py": "TIGHT = 1e-6 * len(HERE.with_name('data'))\nLOOSE = 1e-2\n",
    "data/x.calls": "# Traced.\nneg(self=f32[8])  # a model\n",
}
SUM = Check("device", "test_sum[n=1]", "must", 1, "", "", fingerprint="aa")


@pytest.fixture
def after(tmp_path):
    numbers = itertools.count()

    def fingerprint_after(old="", new=""):
        assert any(old in text for text in FILES.values())
        package = tmp_path / str(next(numbers))
        (package / "suite" / "data").mkdir(parents=True)
        for name, text in {**FILES, "__init__.py": ""}.items():
            (package / "suite" / name).write_text(text.replace(old, new))
        return fingerprint("conformance.suite.test_x:test_sum", package)

    return fingerprint_after


@pytest.mark.parametrize(
    "change",
    [
        ("    close(rank.sum(), 3,", "    # Why.\n    close(\n        rank.sum(),\n  (3),"),
        ("The sum is right.", "It adds."),
        ('guards="training"', 'guards="all", revision=2'),
        ("rank: Rank", "rank"),
        ("rank.mean(), 4", "rank.mean(), 5"),
        ("1e-2", "1e-1"),
        ("a model", "another"),
    ],
)
def test_comments_layout_and_other_checks_do_not_change_a_fingerprint(after, change):
    assert after(*change) == after()


@pytest.mark.parametrize(
    "change",
    [
        ("f32[8]", "f32[9]"),
        ("(), 3", "(), 2"),
        ("1e-6", "1e-5"),
        ("< bound", "<= bound"),
        ("check(", "check(world=2, "),
    ],
)
def test_its_code_its_helpers_and_its_bounds_do(after, change):
    assert after(*change) != after()


def changes(check, same_meaning=()):
    suite = MustPassList.of("2", "", [check], {"device/test_sum": {"99": 1, "aa": 2}})
    return list(generate.unexplained_changes(suite, same_meaning))


def test_a_changed_check_needs_a_new_revision_or_the_same_meaning():
    assert changes(dataclasses.replace(SUM, revision=2)) == []
    changed = dataclasses.replace(SUM, fingerprint="bb", revision=2)
    assert changes(changed) == ["device/test_sum has changed, and still has revision 2"]
    assert changes(changed, ["device/*"]) == []
    assert changes(dataclasses.replace(changed, revision=3)) == []
    assert "required at least 2" in changes(SUM, ["*"])[0]


def test_two_changes_that_add_checks_share_no_generated_file():
    def files(*names):
        added = [dataclasses.replace(SUM, name=name) for name in names]
        return generate.list_files(MustPassList.of("2", "", [SUM, *added])).items()

    ours, theirs = (dict(files(name) - files()) for name in ("test_a", "test_b"))
    assert ([x.name for x in ours], [x.name for x in theirs]) == (["test_a.json"], ["test_b.json"])
    assert dict(files("test_a", "test_b")) == {**dict(files()), **ours, **theirs}
