"""An engine that a matrix's own command serves: what it is given, and what its mistakes read as."""

import json
import math
import sys
from pathlib import Path

import pytest

from conformance.matrix.rollout import Rollout
from conformance.protocol.plan import Plan
from conformance.runtime.check import NotReady, Unavailable, Unsupported
from conformance.suite.rollout.drivers.client import Rejected, read_completion
from conformance.suite.rollout.drivers.driver import Launch, Request
from conformance.suite.rollout.drivers.served import Served

# It has the routes of its second argument: each with a status, a reply and the length it states.
SERVER = """
import http.server, json, os, socketserver, sys
class Handler(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        self.rfile.read(int(self.headers.get("Content-Length", 0)))
        status, text, length = json.load(open(sys.argv[2])).get(self.path, (404, "", 0))
        if key := os.environ.get("SGLANG_ADMIN_API_KEY"):
            status = status if self.headers["Authorization"] == f"Bearer {key}" else 403
        self.send_response(status)
        if length:
            self.send_header("Content-Length", length)
        self.end_headers()
        self.wfile.write(text.encode())
    do_POST = do_GET
    log_message = print
if sys.argv[1].isdigit():
    socketserver.TCPServer(("127.0.0.1", int(sys.argv[1])), Handler).serve_forever()
socketserver.UnixStreamServer(sys.argv[1], Handler).serve_forever()
"""
COMPLETIONS, REQUEST = "/v1/completions", Request(prompt=[1], length=1)
ANSWER = json.dumps({"choices": [{"token_ids": [7], "logprobs": {"token_logprobs": [-1.5]}}]})


@pytest.fixture
def serve(tmp_path, monkeypatch):
    drivers = []

    def serve(routes, engine="vllm", address="{socket}", command=None):
        (tmp_path / "routes").write_text(json.dumps({"/health": (200, "", 0), **routes}))
        (tmp_path / "server.py").write_text(SERVER)
        command = command or [sys.executable, "server.py", address, "routes"]
        serving = Rollout(engine=engine, model="/m", command=command).for_target()[engine]
        plan = Plan(device="cpu", backend=None)
        sizes = {"devices": 1, "context": 64, "cache_tokens": None, "token_bytes": 1}
        about = {"model": tmp_path, "dtype": "float32", "options": frozenset(), "is_named": True}
        driver = Served(Launch(plan=plan, serving=serving, folder=Path(), **sizes, **about))
        drivers.append(driver)
        driver.start()
        return driver

    monkeypatch.chdir(tmp_path)
    yield serve
    for each in drivers:
        if hasattr(each, "_process"):
            each.stop()


@pytest.mark.parametrize(("engine", "address"), [("vllm", "{socket}"), ("sglang", "{port}")])
def test_it_is_reached_on_its_socket_or_with_its_key(serve, engine, address):
    driver = serve({COMPLETIONS: (200, ANSWER, 0)}, engine, address)
    (sample,) = driver.generate([REQUEST])
    assert (sample.tokens, sample.logprobs) == ([7], [-1.5])
    assert driver._client.key not in " ".join(driver._process.args)


@pytest.mark.parametrize(
    ("route", "error", "message"),
    [
        ((404, "", 0), NotReady, "has no route /v1/completions, which may have moved"),
        ((200, ANSWER[:20], len(ANSWER)), ConnectionError, "cut short after 20 bytes"),
        ((200, ANSWER[:20], 0), ConnectionError, "cut short after 20 characters"),
        ((200, ANSWER.replace("token_ids", "tokens"), 0), NotReady, "lacks a token id"),
        ((500, "no kernel", 0), Rejected, "with 500: no kernel"),
    ],
)
def test_a_bad_reply_names_its_cause(serve, route, error, message):
    with pytest.raises(error, match=message):
        serve({COMPLETIONS: route}).generate([REQUEST])


def test_a_moved_control_route_is_no_defect_but_a_failed_wake_is(serve, tmp_path):
    driver = serve({"/wake_up": (500, "no memory", 0)})
    with pytest.raises(Unsupported, match="has no route /sleep"):
        driver.sleep(1)
    with pytest.raises(Unavailable, match="no weight update: the engine has no route /collective"):
        driver.update(tmp_path, "disk")
    with pytest.raises(Rejected, match="no memory"):
        driver.wake("weights")


@pytest.mark.parametrize(
    ("keys", "error", "message"),
    [
        ({"command": ["/no/engine", "{port}"]}, NotReady, "cannot start the engine /no/engine"),
        ({"command": ["sh", "-c", "kill -SEGV $$", "{port}"]}, OSError, "killed by signal 11"),
        ({"routes": {"/health": (404, "", 0)}}, NotReady, "no route /health.*`rollout.ready`"),
    ],
)
def test_a_command_that_does_not_serve_says_why(serve, keys, error, message):
    with pytest.raises(error, match=message):
        serve(**{"routes": {}, **keys})


def test_a_completion_may_have_the_shape_of_a_chats():
    entries = [{"id": 3, "logprob": -0.5}, {"id": 4, "logprob": None}]
    tokens, logprobs = read_completion({"choices": [{"logprobs": {"content": entries}}]})
    assert (tokens, logprobs[0], math.isnan(logprobs[1])) == ([3, 4], -0.5, True)
