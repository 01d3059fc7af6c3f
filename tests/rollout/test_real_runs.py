"""Whole runs with a real engine: a named model, its HTTP server, bad input, and SIGKILL."""

import http.client
import json
import os
import re
import sys
import urllib.error
import urllib.request
from pathlib import Path

import psutil
import pytest
from processes import eventually, is_running

from conformance.evidence.folder import open_run
from conformance.protocol.results import Outcome

RUN = ("run", "mine", "--feature=rollout")
SERVERS = {
    "vllm": [
        *("{python}", "-m", "vllm.entrypoints.cli.main", "serve", "{model}", "--uds", "{socket}"),
        *("--dtype={dtype}", "--max-model-len={context}", "--kv-cache-memory-bytes=64M"),
    ],
    "sglang": [
        *("{python}", "-m", "sglang.launch_server", "--model-path={model}", "--port={port}"),
        *("--dtype={dtype}", "--context-length={context}", "--max-total-tokens=8192"),
    ],
}
FOR_SLEEP = {
    "vllm": ["--enable-sleep-mode"],
    "sglang": ["--enable-memory-saver", "--enable-weights-cpu-backup"],
}


@pytest.fixture
def lab(engine_lab, engine):
    def matrix(**rollout):
        platforms = {"mine": {"extends": f"cpu-{engine}", "rollout": rollout}}
        text = json.dumps({"version": 1, "include": [f"cpu-{engine}"], "platforms": platforms})
        (engine_lab.folder / "matrix.yaml").write_text(text)

    engine_lab.matrix = matrix
    return engine_lab


def outcomes(lab):
    results = open_run(lab.only_run("mine")).results
    return {
        key.partition("[")[0].removeprefix("rollout/test_"): each.outcome
        for key, each in results.items()
        if each.outcome not in (Outcome.NOT_RUN, Outcome.UNSUPPORTED) and "graphs" not in key
    }


NAMED_PASSES = dict.fromkeys(
    [
        *("logprobs_agree_alone", "logprobs_agree_in_a_batch", "update_changes_the_answers"),
        *("answers_survive_sleep", "sleep_frees_memory"),
    ],
    Outcome.PASSED,
)


def descendants(process):
    """Engines rename their processes, which overwrites the lab's marker."""
    return [each.pid for each in psutil.Process(process.pid).children(recursive=True)]


def control_statuses(process):
    """What the run's own processes answer to a stranger's control requests, on any TCP port."""
    pids = descendants(process)
    ports = {
        each.laddr.port
        for each in psutil.net_connections("tcp")
        if each.status == psutil.CONN_LISTEN and each.pid in pids
    }
    statuses = set()
    for port in ports:
        for route in ("collective_rpc", "update_weights_from_disk", "release_memory_occupation"):
            request = urllib.request.Request(f"http://127.0.0.1:{port}/{route}", b"{}")
            try:
                opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
                statuses.add(opener.open(request, timeout=0.5).status)
            except urllib.error.HTTPError as error:
                statuses.add(error.code)
            except (OSError, http.client.HTTPException):
                continue
    return statuses


def wait_for_a_pass(lab, process):
    def has_passed():
        journals = (lab.folder / "reports/local/mine").glob("*/*.jsonl")
        return any('"passed"' in path.read_text() for path in journals)

    eventually(lambda: has_passed() or process.poll() is not None, 600)
    assert has_passed()


@pytest.mark.slow
def test_a_named_model_is_checked_as_well(lab, engine, tiny):
    lab.matrix(model=str(tiny))
    done = lab.run(*RUN, "-k", "named")
    assert done.returncode == 0, done.stdout + done.stderr
    assert outcomes(lab) == NAMED_PASSES
    assert f"{engine} " in lab.row("mine")["features"]["rollout"]["engines"][0]


@pytest.mark.slow
def test_the_engines_own_server_passes_and_obeys_no_stranger(lab, engine, tiny):
    keys = {"command": SERVERS[engine], "sleep_arguments": FOR_SLEEP[engine]}
    lab.matrix(engine=engine, model=str(tiny), **keys)
    with lab.start(*RUN, "-k", "named") as process:
        wait_for_a_pass(lab, process)
        statuses = control_statuses(process)
        output = process.communicate()
    assert process.returncode == 0, output
    assert outcomes(lab) == NAMED_PASSES
    assert statuses == ({401, 404} if engine == "sglang" else set())


def test_an_engine_has_no_routes_and_nothing_of_it_outlives_a_killed_run(lab, tmp_path):
    def shared():
        return {(each.name, each.inode()) for each in os.scandir("/dev/shm")}

    lab.matrix()
    before, lab.env["TMPDIR"] = shared(), str(tmp_path / "a temporary folder with a long name")
    Path(lab.env["TMPDIR"]).mkdir()
    with lab.start(*RUN, "-k", "dense") as process:
        wait_for_a_pass(lab, process)
        assert control_statuses(process) == set()
        pids = descendants(process)
        maps = "".join(Path(f"/proc/{pid}/maps").read_text() for pid in pids)
        made = {
            name for name, inode in shared() - before if re.search(rf" {inode} +/dev/shm/", maps)
        }
        process.kill()
    assert made
    assert eventually(lambda: not any(map(is_running, pids)))
    assert eventually(lambda: made.isdisjoint(name for name, _ in shared()))
    assert eventually(lambda: not [*Path(lab.env["TMPDIR"]).glob("conformance-*")])
    assert not [x for x in psutil.net_connections("tcp") if x.status == psutil.CONN_LISTEN]


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"model": "/no/such/model"}, "the model's folder /no/such/model does not exist"),
        (
            {"arguments": ["--enforce-eger"]},
            "unrecognized arguments: --enforce-eger",
        ),
        ({"env": {"PYTHONPATH": "FOLDER"}}, "the harness does not know the interface of "),
    ],
)
def test_bad_input_is_the_environments_fault_with_the_cause_first(lab, engine, keys, message):
    # A release in which everything has moved.
    (lab.folder / "new").mkdir()
    (lab.folder / "new" / f"{engine}.py").write_text("")
    keys = json.loads(json.dumps(keys).replace("FOLDER", str(lab.folder / "new")))
    lab.matrix(engine=engine, **keys)
    done = lab.run(*RUN)
    assert done.returncode == 3, done.stdout + done.stderr
    (reason,) = lab.row("mine")["features"]["rollout"]["reasons"]
    assert message in reason


def test_a_failed_start_keeps_its_cause_in_view_beside_a_long_line(lab, tiny):
    script = "print('server_args=' + 'x' * 50_000, flush=True); raise OSError('no kernel image')"
    command = [sys.executable, "-c", script, "{port}"]
    lab.matrix(engine="other", model=str(tiny), command=command)
    done = lab.run(*RUN, "-k", "engine=own")
    assert done.returncode == 3, done.stdout + done.stderr
    assert "other did not start: OSError: no kernel image" in done.stdout
