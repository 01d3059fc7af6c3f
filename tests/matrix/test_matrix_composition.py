"""`include`, `stacks`, `features` and `table` in a user's matrix."""

import json

import jsonschema
import pytest
import yaml

from conformance.ci.jobs import plan_jobs
from conformance.generate import schema_text
from conformance.matrix import load_matrix
from conformance.matrix.loading import shipped_path

SHIPPED = load_matrix(shipped_path())
HEAD = "version: 1\ninclude: [sim]\n"
STACKS = """\
version: 1
include: [npu, sim]
edition: 2
platforms:
  npu:
    runner: [self-hosted, my-pool]
    waivers: [{checks: [collective/test_x*], reason: ours, versions: {torch: "<9"}}]
    stacks:
      cann8: {container: {image: "lab/verl:cann8"}, require: {torch_npu: "==2.7.*"}}
      cann9: {python: /opt/venv/bin/python, runner: [self-hosted, new-pool]}
table: {features: [collective, offload], platforms: [npu]}
"""


@pytest.mark.parametrize("name", SHIPPED.platforms)
def test_an_included_entry_is_the_shipped_one_with_its_waivers(load, name):
    matrix = load(f"version: 1\ninclude: [{name}]\n")
    assert matrix.platforms == {name: SHIPPED.platform(name)}
    assert matrix.waivers_for(name) == SHIPPED.waivers_for(name)


def test_all_are_included_by_one_word(load):
    assert load("version: 1\ninclude: all\n").platforms == SHIPPED.platforms


def test_a_users_keys_are_merged_over_the_shipped_ones(load):
    matrix, shipped = load(STACKS), SHIPPED.platform("npu")
    npu = matrix.platform("npu")
    assert (npu.runner, npu.container) == (["self-hosted", "my-pool"], shipped.container)
    assert [x.reason for x in npu.waivers] == ["ours", *(x.reason for x in shipped.waivers)]
    jsonschema.validate(yaml.safe_load(STACKS), json.loads(schema_text()))


def test_a_stack_changes_only_its_own_keys_and_has_a_job(load):
    matrix = load(STACKS)
    cann8 = matrix.on_stack("npu", "cann8").platform("npu")
    assert (cann8.container.image, cann8.require) == ("lab/verl:cann8", {"torch_npu": "==2.7.*"})
    assert cann8.container.mounts == SHIPPED.platform("npu").container.mounts
    jobs = [(job.stack, job.runner[1]) for job in plan_jobs(matrix, ["npu"])]
    assert jobs == [("cann8", "my-pool"), ("cann9", "new-pool")]


def feature(text):
    return f"{HEAD}features:\n  {text}\n"


def metric(text):
    return feature(f"grpo:\n    command: [train]\n    metrics:\n      reward: {{{text}}}")


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("version: 1\ninclude: [sim, nup]\n", 2, "'npu'"),
        ("version: 1\ninclude: npu\n", 2, "required a list or 'all'"),
        (f"{HEAD}edition: 9\n", 3, "required at most 3"),
        (f"{HEAD}table:\n  features: [colective]\n", 4, "'collective'"),
        (f"{HEAD}table:\n  platforms: [npu]\n", 4, "unknown platform"),
        (f"{HEAD}platforms:\n  sim:\n    stacks:\n      offload: {{python: x}}\n", 6, "clashes"),
        (f"{HEAD}platforms:\n  sim:\n    require: {{torch: newest}}\n", 5, "newest"),
        (feature("ours: {checks: missing/}"), 4, "found no missing/"),
        (feature("ours: {checks: .}"), 4, "found no test_*.py"),
        (feature("ours: {pytest: [missing.py::test_x]}"), 4, "found no missing.py"),
        (feature("ours: {command: [bash, missing.sh]}"), 4, "found no missing.sh"),
        (feature("ours: {command: bash train.sh | tee log}"), 4, "list"),
        (feature("ours: {devices: 2}"), 4, "required one of"),
        (feature("ours: {command: [a], pytest: [.]}"), 4, "'pytest' and 'command'"),
        (feature("ours: {pytest: [.], junit: out.xml}"), 4, "only with 'command'"),
        (feature("ours: {command: [a], platforms: [npu]}"), 4, "unknown platform"),
        (feature("collective: {command: [a]}"), 4, "built-in feature"),
        (feature("weight_sync: {command: [a]}"), 4, "built-in feature"),
        (feature("bench: {command: [a]}"), 4, "reserved"),
        (feature("../up: {command: [a]}"), 4, "../up"),
        (metric("pattern: 'reward:(\\S+'"), 7, "unterminated"),
        (metric("pattern: 'reward'"), 7, "group"),
        (metric("pattern: '(x)', rises_by: much"), 7, "much"),
        (metric("pattern: '(x)', at_most: .nan"), 7, "nan"),
        (metric("pattern: '(x)', tracks: {baseline: none.txt, within: 1}"), 7, "cannot read"),
    ],
)
def test_a_mistake_is_named_with_its_file_and_line(refusal, text, line, cause):
    message = refusal(text)
    assert f"broken.yaml:{line}: " in message
    assert cause in message


@pytest.mark.parametrize(
    "content", [b"0.1\n0.5\n", b"\xef\xbb\xbf0.1\r\n0.5\r\n\r\n", b"[0.1,0.5]", b"0.1, 5e-1"]
)
def test_a_baseline_is_read_as_users_save_it(load, tmp_path, content):
    (tmp_path / "curve.txt").write_bytes(content)
    matrix = load(metric("pattern: '(x)', tracks: {baseline: curve.txt, within: 1}"))
    assert matrix.features["grpo"].metrics["reward"].tracks.baseline == [0.1, 0.5]


def test_a_decimal_comma_is_not_taken_for_two_numbers(refusal, tmp_path):
    (tmp_path / "curve.txt").write_text("0,1\n0,5\n")
    assert "0,1" in refusal(metric("pattern: '(x)', tracks: {baseline: curve.txt, within: 1}"))
