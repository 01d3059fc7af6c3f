"""Requests to an inference engine on loopback, over the completions protocol."""

from __future__ import annotations

import http.client
import json
import math
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any

from conformance.protocol.results import clip
from conformance.protocol.serving import fill, parse_request
from conformance.runtime.check import Unavailable

LOOPBACK = "127.0.0.1"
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


class Unreadable(Exception):
    """The engine's answer is not what the protocol describes."""


@dataclass(frozen=True)
class Sample:
    """The tokens that the engine drew after a prompt, and its log-probability of each."""

    prompt: list[int]
    tokens: list[int]
    logprobs: list[float]


@dataclass(frozen=True)
class Client:
    port: int
    # The name under which the engine serves the model, if it gives one.
    model: str | None = None

    def call(self, route: str, body: object = None, timeout: float | None = None) -> Any:
        """GET a route, or POST a body to it. Return the answer's JSON, or else its text."""
        # Unlike urllib, http.client reads no proxy variable and follows no redirect.
        connection = http.client.HTTPConnection(LOOPBACK, self.port, timeout=timeout)
        try:
            if body is None:
                connection.request("GET", route)
            else:
                headers = {"Content-Type": "application/json"}
                connection.request("POST", route, json.dumps(body), headers)
            response = connection.getresponse()
            text = response.read().decode(errors="replace")
        except (OSError, http.client.HTTPException) as error:
            raise ConnectionError(f"the engine did not answer {route}: {error!r}") from None
        finally:
            connection.close()
        if not 200 <= response.status < 300:
            raise Rejected(f"the engine answered {route} with {response.status}: {clip(text, 500)}")
        try:
            return json.loads(text)
        except ValueError:
            return text

    def send(self, requests: Sequence[str], values: Mapping[str, object] | None = None) -> None:
        """POST each of the matrix's requests in turn."""
        for request in requests:
            route, body = parse_request(request)
            self.call(route, fill(body, values or {}))

    def sample(self, prompt: list[int], length: int, seed: int = 0) -> Sample:
        """Have the engine draw `length` tokens."""
        body = {**SAMPLING, "prompt": prompt, "max_tokens": length}
        named = {"model": self.model} if self.model else {}
        for attempt in range(ATTEMPTS):
            answer = self.call(
                "/v1/completions", {**body, **named, "seed": seed * ATTEMPTS + attempt}
            )
            tokens, logprobs = read_completion(answer)
            # llama.cpp leaves out a token that ends inside a character, and the rest is then of
            # no use: the trainer would score it after another text.
            if len(tokens) == length:
                return Sample(prompt, tokens, logprobs)
        raise Unavailable(f"the engine gave {len(tokens)} tokens, required {length}")

    def sample_together(self, prompts: Sequence[list[int]], length: int) -> list[Sample]:
        """Send all the requests at once, as verl does, for the engine to batch."""
        with ThreadPoolExecutor(len(prompts)) as pool:
            pending = [pool.submit(self.sample, x, length, seed) for seed, x in enumerate(prompts)]
            return [each.result() for each in pending]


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
        raise Unreadable(
            "the engine's completion lacks a token id and a log-probability for each token; it "
            f"must support `logprobs` and `return_token_ids`: {clip(json.dumps(answer), 500)}"
        ) from None
