"""The `rollout` key: from a matrix to the plan and the container."""

import pytest

from conformance.launch.container import _rollout_mounts
from conformance.launch.planning import Request, make_plan
from conformance.runtime.packages import absence

HEAD = "version: 1\nplatforms:\n  cpu:\n    <<: {name: CPU, device: cpu}\n"


def entry(keys):
    return f"{HEAD}    rollout: {{{keys}}}\n"


def plan_of(matrix, stack=None):
    return make_plan(matrix.on_stack("cpu", stack), "cpu", Request(features=["rollout"]))


def test_with_no_key_both_engines_may_be_checked(load):
    engines = plan_of(load(HEAD)).rollout
    assert [(x.engine, x.is_named, x.model, x.command) for x in engines.values()] == [
        ("vllm", False, None, []),
        ("sglang", False, None, []),
    ]


@pytest.mark.parametrize("engine", ["vllm", "sglang"])
def test_a_named_engine_gets_its_arguments_and_can_do_without_sleep(load, engine):
    keys = f"engine: {engine}, arguments: [-x, 1], engine_arguments: {{vllm: [-v], sglang: [-s]}}"
    (whole,) = plan_of(load(entry(keys))).rollout.values()
    assert whole.arguments == [f"-{engine[0]}", "-x", "1"]
    assert (whole.may_sleep, whole.may_update) == (True, True)
    assert not plan_of(load(entry("sleep: []"))).rollout[engine].may_sleep


def test_vllms_control_routes_are_opened_only_on_a_socket(load):
    def served(address, more=""):
        keys = f"engine: vllm, model: m, command: [serve, '{address}']{more}"
        found = plan_of(load(entry(keys))).rollout["vllm"]
        return "VLLM_SERVER_DEV_MODE" in found.env, bool(found.sleep), bool(found.update)

    assert served("{socket}") == (True, True, True)
    assert served("{port}") == (False, False, False)
    assert served("{port}", ", env: {VLLM_SERVER_DEV_MODE: 1}") == (True, True, True)


def test_the_manuals_ascend_entry_has_what_verl_sets(load):
    text = "version: 1\ninclude: [npu]\nplatforms:\n  npu:\n    rollout: {model: a/b}\n"
    vllm = make_plan(load(text), "npu", Request(features=["rollout"])).rollout["vllm"]
    assert (vllm.model, vllm.env["VLLM_ASCEND_ENABLE_NZ"]) == ("a/b", "0")


def test_stacks_complete_the_platforms_keys_and_paths_start_from_the_matrix(load, tmp_path):
    (tmp_path / "lab/small").mkdir(parents=True)
    matrix = load(
        f"""{entry("model: lab/small, env: {A: 1}")}    stacks:
      one: {{rollout: {{engine: vllm, env: {{B: 2}}}}}}
      two: {{rollout: {{engine: vllm, model: ./later, command: [./serve, "{{socket}}"]}}}}
"""
    )
    one, two = (plan_of(matrix, stack).rollout["vllm"] for stack in ("one", "two"))
    assert (one.model, two.model) == (str(tmp_path / "lab/small"), str(tmp_path / "later"))
    assert {"A", "B", "VLLM_HOST_IP"} <= one.env.keys()
    assert two.command == [str(tmp_path / "serve"), "{socket}"]


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ("engine: vllm, command: ['{port}']", "required 'model'"),
        ("arguments: [-x]", "required 'engine'"),
        ("engine_arguments: {vlm: [-x]}", "vllm"),
        ("engine: vlm, model: m", "'vllm'"),
        ("engine: vllm, model: a/b/c", "required ./FOLDER or a hub name"),
        ("engine: vllm, modle: m", "'model'"),
        ("engine: vllm, model: m, dtype: bf16", "bfloat16"),
        ("engine: x, model: m, command: [serve]", 'found no "{port}"'),
        ("engine: x, model: m, command: [serve, {port}]", 'as in "{port}"'),
        ("engine: x, model: m, command: [serve, '{prot}']", "'port'"),
        ("engine: x, model: m, command: ['{port}'], sleep: [/a]", "'sleep' needs 'wake'"),
        ("engine: x, model: m, command: ['{port}'], update: [/load]", "found no {weights}"),
        ("engine: vllm, model: m, update: ['/load {a: 1}']", "is not JSON"),
        ("engine: vllm, model: m, ready: 'http://engine.invalid/'", "required a route"),
    ],
)
def test_a_mistake_is_reported_on_its_line(refusal, keys, message):
    said = refusal(entry(keys))
    assert "broken.yaml:5" in said
    assert message in said


def test_a_stack_that_leaves_the_keys_incomplete_is_named(refusal):
    said = refusal(f"{HEAD}    stacks:\n      one: {{rollout: {{arguments: [-x]}}}}\n")
    assert "broken.yaml:6" in said
    assert "required 'engine'" in said


OTHER = "engine: x, model: m, command: [no-engine, '{port}']"
NO_ENGINE = "not-installed: no inference engine is installed: neither vLLM nor SGLang"


@pytest.mark.parametrize(
    ("keys", "installed", "case", "said"),
    [
        ("", "transformers", "vllm dense", NO_ENGINE),
        ("", "vllm", "vllm dense", "not-installed: transformers is not installed"),
        ("", "vllm transformers", "vllm dense", None),
        ("", "vllm transformers", "sglang dense", "not-applicable: the run checks vllm"),
        ("", "vllm sglang transformers", "sglang dense", None),
        ("", "vllm transformers", "vllm named", "not-applicable: the matrix names no model"),
        ("model: m", "vllm transformers", "vllm named", None),
        ("engine: sglang", "vllm", "sglang dense", "not-installed: sglang is not installed"),
        (OTHER, "vllm transformers", "own named", "not-installed: no-engine is not installed"),
        (OTHER, "vllm transformers", "vllm moe", None),
    ],
)
def test_the_installed_engines_are_checked(load, monkeypatch, keys, installed, case, said):
    plan = plan_of(load(entry(keys)))
    monkeypatch.setattr("importlib.util.find_spec", lambda name: name in installed.split() or None)
    found = absence("rollout", dict(zip(["engine", "start"], case.split(), strict=True)), plan)
    assert (found and f"{found.cause.value}: {found.message}") == said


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
