"""Finding the model, and starting the engine's process."""

import json
import shutil
import socket
import sys
from types import SimpleNamespace

import huggingface_hub
import pytest
import torch
from safetensors.torch import load_file, save_file

from conformance.protocol.plan import Plan
from conformance.protocol.serving import Serving
from conformance.runtime.check import NotReady, Unavailable
from conformance.suite.rollout import checkpoints, server
from conformance.suite.rollout.checkpoints import open_checkpoint

# It answers every request with the JSON in its second argument.
FIXED_ANSWER = """
import http.server, sys
class Handler(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        self.rfile.read(int(self.headers.get("Content-Length", 0)))
        self.send_response(200); self.end_headers(); self.wfile.write(sys.argv[2].encode())
        if self.command == "POST": raise SystemExit
    do_POST = do_GET
http.server.HTTPServer(("127.0.0.1", int(sys.argv[1])), Handler).serve_forever()
"""
NO_IDS = json.dumps({"choices": [{"logprobs": {"tokens": ["a"], "token_logprobs": [-1.0]}}]})


def drop_a_weight(folder):
    weights = load_file(folder / "model.safetensors")
    del weights["model.norm.weight"]
    save_file(weights, folder / "part")
    (folder / "part").replace(folder / "model.safetensors")


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (shutil.rmtree, "does not exist"),
        (lambda x: (x / "model.safetensors").unlink(), "is no checkpoint"),
        (lambda x: (x / "model.safetensors").write_text("version https"), "cannot read"),
        (lambda x: (x / "config.json").write_text('{"model_type": "new"}'), "cannot read"),
        (lambda x: [each.unlink() for each in x.glob("tokenizer*")], "tokenizer"),
        (drop_a_weight, r"lacks 1 weight\(s\), as model.norm.weight"),
    ],
)
def test_a_damaged_checkpoint_is_the_environments_fault(tiny, tmp_path, damage, message):
    damage(folder := shutil.copytree(tiny, tmp_path / "copy"))
    with pytest.raises(NotReady, match=message):
        open_checkpoint(str(folder), torch.float32)


def test_a_hub_that_never_answers_gets_advice(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        address = f"http://127.0.0.1:{silent.getsockname()[1]}/config.json"
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setattr(huggingface_hub, "hf_hub_url", lambda *_: address)
        monkeypatch.setattr(checkpoints, "HUB_SECONDS", 0.2)
        with pytest.raises(NotReady, match=r"(?s)cannot be downloaded.*give its folder.*Timeout"):
            open_checkpoint("lab/absent", torch.float32)


@pytest.mark.parametrize(
    ("command", "seconds", "message"),
    [
        (["/no/such/engine"], 60, "cannot start the engine /no/such/engine: No such file"),
        (["sh", "-c", "kill -SEGV $$"], 60, "did not start: it was killed by signal 11"),
        (["sleep", "2"], 0.2, "did not start within 0.2 s"),
        ([sys.executable, "-c", FIXED_ANSWER, "{port}", NO_IDS], 60, "lacks a token id"),
    ],
    ids=["missing", "crash", "slow", "no-ids"],
)
def test_an_engine_that_does_not_serve_is_the_environments_fault(tiny, command, seconds, message):
    serving = Serving(engine="mine", model=str(tiny), command=command, start_timeout=seconds)
    with pytest.raises(NotReady, match=message):
        server.start(serving, open_checkpoint(str(tiny), torch.float32), {})


def rank_on(devices, variable):
    plan = Plan(device="acme", backend=None, devices=devices, visible_devices_variable=variable)
    return SimpleNamespace(plan=plan, api=SimpleNamespace(device_count=lambda: 3))


def test_the_engine_gets_only_the_runs_devices(monkeypatch):
    assert server.device_mask(rank_on([0, 1, 2], "CARDS"), 1) == {"CARDS": "0"}
    monkeypatch.setenv("CARDS", "7,4,5")
    assert server.device_mask(rank_on([0, 1, 2], "CARDS"), 2) == {"CARDS": "7,4"}
    assert server.device_mask(rank_on([0, 1, 2], None), 1) == {}
    with pytest.raises(Unavailable, match="needs 4 devices, found 3"):
        server.device_mask(rank_on([0, 1, 2], "CARDS"), 4)
    with pytest.raises(Unavailable, match="no `visible_devices`"):
        server.device_mask(rank_on([2], None), 1)
