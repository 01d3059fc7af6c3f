"""What the redactor takes out, what it leaves, and that a second pass changes nothing."""

import dataclasses
import time

import pytest
from evidence.desk import FAIL, MUST, edit_record, files_of
from lab import CHECKOUT

from conformance.evidence import recorder
from conformance.evidence.folder import find_runs, open_run
from conformance.evidence.redaction import Redactor
from conformance.evidence.run_redaction import RunRedaction, for_publishing
from conformance.matrix import load_matrix

KNOWN = "k3y" + "0123456789abcdefghij"
SHAPED = "hf_" + "AbCdEfGhIjKlMnOpQrStUvWxYz"
ENVIRON = {
    "MAX_TOKENS": "131072",
    "TOKENIZERS_PARALLELISM": "false",
    "HUB": KNOWN,
    "ACME_COMMIT": "ecf3bae40a" * 4,
    "SORT_KEY": "weight",
    "RAY_ADDRESS": "head7:6379",
    "NO_PROXY": "rdzv-a,github.com",
    "SLURM_NODELIST": "gpu-[08-10]",
    "DB_PASSWORD": 'say "when" now',
    "https_proxy": "http://ann:p%40ss-word@10.0.0.1:3128",
}


@pytest.fixture
def redact():
    made = Redactor(names=["ann", "root"], home="/home/ann", keep=["8.0.0.1"])
    made.learn_environment(ENVIRON)
    return made


@pytest.mark.parametrize(
    ("text", "redacted"),
    [
        ("https://ann:p@w@mirror/x", "https://<secret>@<name>/x"),
        ("/opt/v/lib/python3.11/site-packages/torch/a.py", "<site-packages>/torch/a.py"),
        ('File "/srv/job/conformance/suite/a.py"', 'File "conformance/suite/a.py"'),
        ("ANN's channel", "<name>'s channel"),
        ("/home/bob/x is not /home/ann", "/home/<name>/x is not ~"),
        (f"{KNOWN}, '{KNOWN[:12]}...{KNOWN[-13:]}'", "<secret>, '<secret>...<secret>'"),
        (r'{"a": "say \"when\" now"} p@ss-word', '{"a": "<secret>"} <secret>'),
        (f"test_login[{SHAPED}]", "test_login[<secret>]"),
        ("--hf-token=abcdefg --api-key abcdefg -x", "--hf-token=<secret> --api-key <secret> -x"),
        ("+ export WANDB_API_KEY=abcdefg", "+ export WANDB_API_KEY=<secret>"),
        ("{'password': 'open sesame'}", "{'password': '<secret>'}"),
        ("Authorization: Bearer abcdefg1", "Authorization: Bearer <secret>"),
        ("GET /x?a=1&X-Amz-Signature=abcdefg&b=2", "GET /x?a=1&X-Amz-Signature=<secret>&b=2"),
        ("test_x[token=abc123def-dtype=int8]", "test_x[token=<secret>-dtype=int8]"),
        ("peer [10.1.2.3]:29500, 61.135.1.2<0>", "peer [<address>]:29500, <address><0>"),
        ("worker-192.168.0.5 on ip-10-0-0-5", "worker-<address> on ip-<address>"),
        ("fe80::1c2:3%eth0 0a:1b:2c:3d:4e:5f", "<address>%eth0 <address>"),
        ("to node7.lab.acme.cn, db.acme.local:5432", "to <name>, <name>:5432"),
        ("+ DB_PASS=abcdefg OSS_SK='abc defg'", "+ DB_PASS=<secret> OSS_SK='<secret>'"),
        ("--api-key=ab,cdefgh, and", "--api-key=<secret>, and"),
        ("peer_11.22.33.44 ip-100-64-3-7", "peer_<address> ip-<address>"),
        ("head7 rdzv-a gpu-08 gpu-10 gpu-11", "<name> <name> <name> <name> gpu-11"),
        ("tcp://gpu-head:6379", "tcp://<name>:6379"),
    ],
)
def test_it_takes_out_what_is_private(redact, text, redacted):
    assert redact(text) == redacted == redact(redacted)


@pytest.mark.parametrize(
    "text",
    [
        "root 0 sent 131072, false",
        "the sampled token: expected 151643, actual 3; eos_token=<|im_end|> pad_token='[PAD] x'",
        "sdpa(query=bf16[1,4,9,8], key=bf16[1,2,9,8]) tokens=4096 loss_per_token=0.123456",
        "token = tokenizer.encode(text); f(token=next_one); --token $HF_TOKEN",
        "c10::add at 12:30:45 on 0000:3b:00.0, 127.0.0.1:80 and 0.0.0.0",
        "driver: 25.0.1.2, required >=2.14.0.6, cudnn-9.1.0.70, CANN 8.0.0.1, 1.2.3.4.5",
        "MACA 2.33.0.6, curand==10.3.7.77, maca:3.3.0.15-torch2.6, github, ecf3bae40a",
        "blocks.0.ff.net, threading.local, scipy.io, self.model.net, test_a.py:12, sk-learn",
        "see https://github.com/pytorch/pytorch/issues/1",
    ],
)
def test_it_leaves_the_words_of_this_field_alone(redact, text):
    assert redact(text) == text


def test_a_secret_that_is_a_word_stays_in_code_and_in_a_tests_own_name(redact):
    assert redact("the key weight") == "the key <secret>"
    assert redact.code("layer_norm(weight=f32[8])") == "layer_norm(weight=f32[8])"
    assert redact.label("test_weight.py", has_names=False) == "test_weight.py"


def test_a_parameter_is_a_secret_by_its_name_and_its_value(redact):
    secret = [("password", "it's mine"), ("key", "kk9911value")]
    plain = [("special_token", "assistant"), ("key", "layers.0.bias")]
    redact.learn_parameters([*secret, *plain])
    assert [redact(value) for _, value in secret] == ["<secret>"] * 2
    assert [redact(value) for _, value in plain] == [value for _, value in plain]


def test_the_shipped_entries_hold_nothing_that_looks_private():
    matrix = load_matrix(CHECKOUT / "matrix.yaml")
    text = matrix.model_dump_json(exclude_defaults=True, indent=1)
    assert Redactor.for_readers(matrix).document(text).splitlines() == text.splitlines()


@pytest.mark.parametrize("unit", ["x", "a.", "1.", "a-", "://", "token=", "--a", "2001:", "sk-"])
def test_no_long_line_takes_long(redact, unit):
    start = time.process_time()
    redact(unit * (300_000 // len(unit)))
    assert time.process_time() - start < 3


def test_nothing_is_taken_out_of_the_published_runs():
    redact = Redactor.for_readers(load_matrix(CHECKOUT / "matrix.yaml"))
    runs = list(map(open_run, find_runs([CHECKOUT / "reports/published/cpu"])))
    assert [for_publishing(run, redact) for run in runs] == runs != []


def test_what_an_earlier_release_left_in_a_run_is_not_published(desk, monkeypatch):
    text = f"peer 10.1.2.3 on node7.acme.lan refused {SHAPED}"
    with monkeypatch.context() as patch:
        patch.setattr(recorder.Redactor, "__call__", lambda _, text: text)
        patch.setattr(RunRedaction, "result", lambda _, result: result)
        run = desk.make({MUST: dataclasses.replace(FAIL, message=text)}, log=text)
    edit_record(run, harness="0.1.0")
    before = files_of(run)
    assert b"10.1.2.3" in before[type(run)("junit.xml")]
    assert [desk("publish", run, "--out=public/runs").code for _ in range(2)] == [0, 0]
    desk("ci-report", run, "--verified=public/signed", "--site=public/site")
    public = b"".join(files_of(desk.folder / "public").values()).decode()
    assert [word for word in ("10.1.2.3", "node7", SHAPED) if word in public] == []
    assert desk("verify", "public/runs", "public/signed").code == 0
    assert desk.row("acme", "public/runs")["features"]["collective"]["failures"] == [MUST]
    assert files_of(run) == before
