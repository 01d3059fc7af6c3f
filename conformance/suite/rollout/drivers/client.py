"""Requests to an engine that a matrix's own command serves, over the completions protocol."""

from __future__ import annotations

import http.client
import json
import math
import socket
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from conformance.protocol.results import clip
from conformance.protocol.serving import fill, parse_request
from conformance.runtime.check import NotReady, Unavailable
from conformance.suite.rollout.drivers.driver import Request, Sample
from conformance.suite.shared.engine_surroundings import LOOPBACK

# The model's own distribution, whatever defaults its generation_config.json gives the engine.
SAMPLING = {
    "temperature": 1.0,
    "top_p": 1.0,
    "top_k": -1,
    "min_p": 0.0,
    "repetition_penalty": 1.0,
    "ignore_eos": True,
    "logprobs": 1,
    "return_token_ids": True,
}
ATTEMPTS = 4


class Rejected(Exception):
    """The engine answered a request with an error."""


class NoRoute(Rejected):
    """The engine does not know the route."""


@dataclass(frozen=True)
class Client:
    # A socket's path, or a port on loopback.
    address: Path | int
    # Sent as a bearer token.
    key: str = field(default="", repr=False)
    # The name under which the engine serves the model, if it gives one.
    model: str | None = None

    def call(self, route: str, body: object = None, timeout: float | None = None) -> Any:
        """GET a route, or POST a body to it. Return the answer's JSON, or else its text."""
        try:
            status, text = self._exchange(route, body, timeout)
        except http.client.IncompleteRead as error:
            problem = f"its reply was cut short after {len(error.partial)} bytes"
            raise ConnectionError(f"the engine did not answer {route}: {problem}") from None
        except (OSError, http.client.HTTPException) as error:
            raise ConnectionError(f"the engine did not answer {route}: {error!r}") from None
        if status in (404, 405):
            raise NoRoute(f"the engine has no route {route}, which may have moved in this version")
        if not 200 <= status < 300:
            raise Rejected(f"the engine answered {route} with {status}: {clip(text, 500)}")
        try:
            return json.loads(text)
        except ValueError:
            if text.startswith("{"):
                problem = f"its reply was cut short after {len(text)} characters"
                raise ConnectionError(f"the engine did not answer {route}: {problem}") from None
            return text

    def _exchange(self, route: str, body: object, timeout: float | None) -> tuple[int, str]:
        # Unlike urllib, http.client reads no proxy variable and follows no redirect.
        port = self.address if isinstance(self.address, int) else None
        connection = http.client.HTTPConnection(LOOPBACK, port, timeout=timeout)
        headers = {"Authorization": f"Bearer {self.key}", "Content-Type": "application/json"}
        try:
            if port is None:
                connection.sock = socket.socket(socket.AF_UNIX)
                connection.sock.settimeout(timeout)
                connection.sock.connect(str(self.address))
            if body is None:
                connection.request("GET", route, headers=headers)
            else:
                connection.request("POST", route, json.dumps(body), headers)
            response = connection.getresponse()
            return response.status, response.read().decode(errors="replace")
        finally:
            connection.close()

    def send(self, requests: Sequence[str], values: Mapping[str, object] | None = None) -> None:
        """POST each of the matrix's requests in turn."""
        for request in requests:
            route, body = parse_request(request)
            self.call(route, fill(body, values or {}))

    def sample(self, request: Request) -> Sample:
        body = {**SAMPLING, "prompt": request.prompt, "max_tokens": request.length}
        named = {"model": self.model} if self.model else {}
        for _ in range(ATTEMPTS):
            answer = self.call("/v1/completions", {**body, **named})
            tokens, logprobs = read_completion(answer)
            # llama.cpp leaves out a token that ends inside a character, and the rest is then of
            # no use: the trainer would score it after another text.
            if len(tokens) == request.length:
                return Sample(request.prompt, tokens, logprobs)
        raise Unavailable(f"the engine gave {len(tokens)} tokens, required {request.length}")


def read_completion(answer: Any) -> tuple[list[int], list[float]]:
    """Return a completion's token ids and their log-probabilities."""
    try:
        choice = answer["choices"][0]
        if entries := choice["logprobs"].get("content"):
            # llama.cpp has the shape of a chat completion.
            pairs = [(each["id"], each["logprob"]) for each in entries]
        else:
            pairs = list(
                zip(choice["token_ids"], choice["logprobs"]["token_logprobs"], strict=True)
            )
        # JSON has no NaN, so engines send null for it.
        return [int(x) for x, _ in pairs], [math.nan if x is None else float(x) for _, x in pairs]
    except (AttributeError, LookupError, TypeError, ValueError):
        raise NotReady(
            "the engine's completion lacks a token id and a log-probability for each token; it "
            f"must support `logprobs` and `return_token_ids`: {clip(json.dumps(answer), 500)}"
        ) from None
