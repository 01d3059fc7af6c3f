"""A small inference engine on transformers, with vLLM's routes: `small_engine.py FOLDER PORT`.

It has a key-value cache and a prefix cache, and really drops its weights while it sleeps. Tests
break it by overriding a method.
"""

import copy
import json
import os
import string
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import tokenizers
import torch
import transformers


def write_checkpoint(folder, seed):
    """Write a random Llama that reads single characters, and is as sure of them as a real one."""
    vocabulary = {character: index for index, character in enumerate(string.printable)}
    tokenizer = tokenizers.Tokenizer(tokenizers.models.BPE(vocabulary, []))
    transformers.PreTrainedTokenizerFast(tokenizer_object=tokenizer).save_pretrained(folder)
    config = transformers.LlamaConfig(
        vocab_size=len(vocabulary),
        hidden_size=64,
        intermediate_size=128,
        num_hidden_layers=2,
        num_attention_heads=2,
        max_position_embeddings=48,
        initializer_range=0.2,
    )
    torch.manual_seed(seed)
    transformers.LlamaForCausalLM(config).save_pretrained(folder)
    return folder


class SmallEngine:
    def __init__(self, folder, held_file=None):
        """`held_file` stands for a device's memory: it exists while the weights are loaded."""
        self.lock, self.prefixes, self.held_file = threading.Lock(), {}, held_file
        self.model = self.load(folder)
        self.hold(True)

    def load(self, folder):
        return transformers.LlamaForCausalLM.from_pretrained(folder, dtype=torch.float32)

    def hold(self, is_held):
        self.is_held = is_held
        if self.held_file:
            self.held_file.touch() if is_held else self.held_file.unlink()

    @torch.no_grad()
    def draw(self, request):
        prompt, tokens, logprobs = tuple(request["prompt"]), [], []
        generator = torch.Generator().manual_seed(request["seed"])
        with self.lock:
            if prompt not in self.prefixes:
                self.prefixes[prompt] = self.model(torch.tensor([prompt[:-1]])).past_key_values
            cache, token = copy.deepcopy(self.prefixes[prompt]), prompt[-1]
            for _ in range(request["max_tokens"]):
                logits = self.model(torch.tensor([[token]]), past_key_values=cache).logits[0, -1]
                token = int(torch.multinomial(logits.softmax(-1), 1, generator=generator))
                tokens.append(token)
                logprobs.append(float(logits.log_softmax(-1)[token]))
        return tokens, logprobs

    def complete(self, request):
        tokens, logprobs = self.draw(request)
        return {"choices": [{"token_ids": tokens, "logprobs": {"token_logprobs": logprobs}}]}

    def sleep(self, request):
        self.backup = copy.deepcopy(self.model.state_dict())
        self.model.load_state_dict({name: torch.zeros_like(x) for name, x in self.backup.items()})
        self.prefixes.clear()
        self.hold(False)

    def wake(self, request):
        self.model.load_state_dict(self.backup)
        self.hold(True)

    def update(self, request):
        self.model = self.load(request["kwargs"]["weights_path"])

    def forget(self, request):
        self.prefixes.clear()

    def server(self, port=0):
        routes = {
            "/health": lambda _: None,
            "/version": lambda _: {"version": "1.2.3"},
            "/v1/completions": self.complete,
            "/sleep?level=1": self.sleep,
            "/wake_up": self.wake,
            "/collective_rpc": self.update,
            "/reset_prefix_cache": self.forget,
        }

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
                try:
                    status, answer = 200, routes[self.path](json.loads(body or "{}"))
                except Exception as error:
                    status, answer = 500 if self.path in routes else 404, repr(error)
                self.send_response(status)
                self.end_headers()
                self.wfile.write(json.dumps(answer).encode())

            do_POST = do_GET

            def log_message(self, *arguments):
                pass

        class Server(ThreadingHTTPServer):
            request_queue_size = 64

        return Server(("127.0.0.1", port), Handler)


if __name__ == "__main__":
    held = Path(os.environ["HELD_FILE"])
    held.with_name("variables.json").write_text(json.dumps(dict(os.environ)))
    SmallEngine(sys.argv[1], held).server(int(sys.argv[2])).serve_forever()
