"""The `rollout` key: from a matrix to the plan, the container and the table."""

import pytest
from evidence.desk import FAIL, LACKING, Desk

from conformance.evidence.mustpass import Check
from conformance.launch.container import _rollout_mounts
from conformance.launch.planning import Request, make_plan
from conformance.protocol.results import Cause, Result
from conformance.runtime.packages import absence

HEAD = "version: 1\nplatforms:\n  cpu:\n    <<: {name: CPU, device: cpu}\n"


def entry(keys):
    return f"{HEAD}    rollout: {{{keys}}}\n"


def plan_of(matrix, stack=None):
    return make_plan(matrix.on_stack("cpu", stack), "cpu", Request(features=["rollout"]))


@pytest.mark.parametrize(
    ("engine", "flag"), [("vllm", "--enable-sleep-mode"), ("sglang", "--enable-memory-saver")]
)
def test_a_preset_needs_only_a_model_and_can_do_without_sleep(load, engine, flag):
    whole = plan_of(load(entry(f"engine: {engine}, model: lab/small, arguments: [-x, 1]"))).rollout
    assert (whole.model, whole.python_module) == ("lab/small", engine)
    assert whole.command[-2:] == ["-x", "1"]
    assert {flag, "127.0.0.1"} <= {*whole.command}
    assert whole.sleep
    assert whole.update
    awake = plan_of(load(entry(f"engine: {engine}, model: lab/small, sleep: []"))).rollout
    assert flag not in awake.command


def test_stacks_complete_the_platforms_keys_and_paths_start_from_the_matrix(load, tmp_path):
    (tmp_path / "lab/small").mkdir(parents=True)
    matrix = load(
        f"""{entry("model: lab/small, env: {A: 1}")}    stacks:
      one: {{rollout: {{engine: vllm, env: {{B: 2}}}}}}
      two: {{rollout: {{engine: vllm, model: ./later, command: [./serve, "{{port}}"]}}}}
"""
    )
    one, two = plan_of(matrix, "one").rollout, plan_of(matrix, "two").rollout
    assert (one.model, two.model) == (str(tmp_path / "lab/small"), str(tmp_path / "later"))
    assert {"A", "B", "VLLM_HOST_IP"} <= one.env.keys()
    assert (two.command, two.python_module) == ([str(tmp_path / "serve"), "{port}"], None)
    assert two.update == one.update
    assert plan_of(matrix).rollout is None


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ("engine: vllm", "required 'model'"),
        ("model: m", "required 'engine'"),
        ("engine: vlm, model: m", "'vllm'"),
        ("engine: vllm, model: a/b/c", "required ./FOLDER or a hub name"),
        ("engine: vllm, modle: m", "'model'"),
        ("engine: vllm, model: m, dtype: bf16", "bfloat16"),
        ("engine: x, model: m, command: [serve]", 'found no "{port}"'),
        ("engine: x, model: m, command: [serve, {port}]", 'as in "{port}"'),
        ("engine: x, model: m, command: [serve, '{prot}']", "'port'"),
        ("engine: x, model: m, command: ['{port}'], sleep: [/a]", "'sleep' needs 'wake'"),
        ("engine: vllm, model: m, update: [/load]", "found no {weights}"),
        ("engine: vllm, model: m, update: ['/load {a: 1}']", "is not JSON"),
        ("engine: vllm, model: m, ready: 'http://engine.invalid/'", "required a route"),
    ],
)
def test_a_mistake_is_reported_on_its_line(refusal, keys, message):
    said = refusal(entry(keys))
    assert "broken.yaml:5" in said
    assert message in said


def test_a_stack_that_leaves_the_keys_incomplete_is_named(refusal):
    said = refusal(f"{HEAD}    stacks:\n      one: {{rollout: {{engine: vllm}}}}\n")
    assert "broken.yaml:6" in said
    assert "required 'model'" in said


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (HEAD, "the matrix names no engine and model under `rollout`"),
        (entry("engine: vllm, model: m, python_module: no_engine"), "no_engine is not installed"),
        (
            entry("engine: x, model: m, command: [no-engine, '{port}']"),
            "no-engine is not installed",
        ),
    ],
)
def test_an_absent_engine_is_named(load, text, message):
    assert absence("rollout", plan_of(load(text))) == message


def test_a_container_gets_the_model_also_where_its_files_are_links(load, tmp_path):
    def mounts(model):
        keys = f"engine: x, model: {model}, command: [python, ./serve.py, /opt/absent, '{{port}}']"
        found = _rollout_mounts(load(entry(keys)).platform("cpu"))
        return [each.replace(f"{tmp_path}/", "").removeprefix("--volume=") for each in found]

    for folder in ("plain", "linked"):
        (tmp_path / folder).mkdir()
    for file in ("serve.py", "blob"):
        (tmp_path / file).touch()
    (tmp_path / "linked/config.json").symlink_to("../blob")
    assert mounts("./plain") == ["plain:plain:ro", "serve.py:serve.py:ro"]
    assert mounts("./linked")[0] == "blob:linked/config.json:ro"
    assert mounts("./in-the-image") == mounts("lab/small") == ["serve.py:serve.py:ro"]


GAP, UPDATE = "rollout/test_gap", "rollout/test_update"
IMPORTS = [f"verl/test_inference_engine_imports[{name}]" for name in ("vllm", "sglang")]


@pytest.fixture
def desk(tmp_path, monkeypatch):
    levels = {GAP: "must", UPDATE: "must", "verl/test_one": "must"}
    levels |= dict.fromkeys(IMPORTS, "should")
    with Desk.at(tmp_path, monkeypatch) as made:
        made.today([Check(*key.split("/"), level, 1, "", "") for key, level in levels.items()])
        yield made


def serve(desk, results, engine="vllm", version="1", model="m"):
    desk.matrix(rollout={"engine": engine, "model": model})
    desk.make(results, features=["rollout"], other_packages={engine: version})
    return desk.cell("rollout")["status"]


@pytest.mark.parametrize(
    ("change", "added_up", "after_failure"),
    [
        ({}, "supported", "failed"),
        ({"engine": "sglang"}, "partial", "supported"),
        ({"version": "2"}, "partial", "supported"),
        ({"model": "other"}, "partial", "supported"),
    ],
)
def test_results_combine_only_for_one_engine_and_model(desk, change, added_up, after_failure):
    serve(desk, {GAP: LACKING})
    assert serve(desk, {UPDATE: LACKING}, **change) == added_up
    assert serve(desk, {GAP: FAIL}) == "failed"
    assert serve(desk, {}, **change) == after_failure


@pytest.mark.parametrize("absent", [IMPORTS, IMPORTS[:1]])
def test_the_table_says_where_there_is_no_engine(desk, absent):
    unnamed = dict.fromkeys([GAP, UPDATE], Result.not_run(Cause.NOT_INSTALLED, "no x here"))
    desk.make({**unnamed, **dict.fromkeys(absent, LACKING)}, features=["verl", "rollout"])
    table = desk("table").out
    assert "acme rollout: no x here" in table
    assert ("acme verl: no inference engine is installed" in table) == (absent == IMPORTS)
