import json
import textwrap
import time

import jsonschema
import pytest
import yaml

from conformance.cli import main
from conformance.generate import schema_text
from conformance.matrix import default_path, load_matrix

ACME = """\
version: 1
platforms:
  acme:
    name: Acme X1
    device: acme
    imports: [torch_acme]
    backend: acmeccl
"""
WAIVER = "    waivers:\n      - checks: [collective/test_x*]\n        reason: why\n"


def test_three_keys_are_a_whole_entry(load):
    acme = load(ACME).platform("acme")
    assert (acme.device, acme.imports, acme.backend) == ("acme", ["torch_acme"], "acmeccl")
    assert acme.is_hardware


@pytest.mark.parametrize(
    "content",
    [
        b"\xef\xbb\xbf" + ACME.encode(),
        ACME.replace("\n", "\r\n").encode(),
        ACME.encode("utf-16"),
        ("---\n" + ACME + "...\n").encode(),
        ACME.replace("version: 1", "version: '1'").encode(),
        (ACME + "    waivers:\n").encode(),
    ],
    ids=["bom", "crlf", "utf-16", "markers", "quoted-version", "empty-key"],
)
def test_other_spellings_read_the_same(load, content):
    assert load(content) == load(ACME)


def test_scalars_stay_as_written(load):
    extra = "    env: {A: 2.10, B: 0660, C: no, D: 0x1F, E: 12:30}\n"
    acme = load(ACME.replace("Acme X1", "昇腾 910") + extra).platform("acme")
    assert acme.name == "昇腾 910"
    assert acme.env == {"A": "2.10", "B": "0660", "C": "no", "D": "0x1F", "E": "12:30"}


def test_an_unquoted_version_keeps_its_zero(load):
    (waiver,) = load(ACME + WAIVER + "        versions: {torch: 2.10}\n").waivers_for("acme")
    assert waiver.versions == {"torch": "==2.10.*"}


def test_anchors_and_merge_keys(load):
    matrix = load(
        textwrap.dedent("""\
            version: 1
            defaults: &first {device: one, backend: first}
            x-second: &second {device: two, library: Second}
            platforms:
              a: &a {<<: [*first, *second], name: A}
              b: {backend: own, <<: *a}
            """)
    )
    a, b = matrix.platforms.values()
    assert (a.device, a.backend, a.library) == ("one", "first", "Second")
    assert (b.name, b.backend) == ("A", "own")


def test_extends_merges_mappings_replaces_lists_and_drops_empty_keys(load):
    child = "  b: {extends: acme, imports: [other], env: {B: 2}, library: }\n"
    b = load(ACME + "    env: {A: 1}\n    library: L\n" + child).platform("b")
    assert (b.device, b.imports, b.library) == ("acme", ["other"], None)
    assert b.env == {"A": "1", "B": "2"}


@pytest.mark.parametrize(
    ("content", "line", "words"),
    [
        (ACME.replace("backend", "bakend"), 7, "did you mean 'backend'?"),
        (ACME.replace("platforms", "platform"), 2, "did you mean 'platforms'?"),
        (ACME + "    host: {devices: /dev/a, contorl: []}\n", 8, "did you mean 'control'?"),
        (ACME + WAIVER + "        expirse: 2030-01-01\n", 11, "did you mean 'expires'?"),
        (ACME + "    role: hardwear\n", 8, "did you mean 'hardware'?"),
        (ACME + "    not_applicable: {ofload: x}\n", 8, "did you mean 'offload'?"),
        (ACME + "    device: other\n", 8, "duplicate key 'device', first on line 5"),
        (ACME + "  acme: {}\n", 8, "duplicate key 'acme'"),
        (ACME.replace("[torch_acme]", "torch_acme"), 6, "found 'torch_acme', required a list"),
        (ACME.replace("acmeccl", "[acmeccl]"), 7, "found a list, required text"),
        (ACME.replace("acmeccl", "5"), 7, "required a backend string"),
        (ACME.replace("    device: acme\n", ""), 3, "device: this key is required"),
        (ACME.replace("[torch_acme]", "[torch_acme"), 7, "from line 6"),
        (ACME.replace("    device", "\tdevice"), 5, "indent with spaces"),
        (ACME.replace("version: ", "version:\xa0"), 2, "no-break space"),
        (ACME + "    extends: acne\n", 8, "did you mean 'acme'?"),
        (ACME + "    extends: b\n  b: {extends: acme}\n", 9, "cycle: acme -> b -> acme"),
        (ACME.replace("  acme:", "  ../acme:"), 3, "safe folder name"),
        (ACME.replace("  acme:", "  nul:"), 3, "safe folder name"),
        (ACME + "  ACME: {extends: acme}\n", 8, "ignore case"),
        (ACME + "  acme-offload: {extends: acme}\n", 8, "nox session"),
        (ACME.replace("version: 1", "version: 2"), 1, "found '2', required 1"),
        (ACME.replace("version: 1\n", ""), 1, "version: this key is required"),
        (ACME + "    timeout: 15m\n", 8, "found '15m', required whole seconds"),
        (ACME + "    timeout: 0\n", 8, "found '0', required whole seconds"),
        (ACME + "    launcher: [mpirun, -n, {ranks}]\n", 8, "braces without quotes"),
        (ACME + WAIVER, 9, "needs a bound"),
        (ACME + WAIVER + "        versions: {torch: old}\n", 11, "a version or a range"),
        (ACME + WAIVER + "        expires: 01/02/2030\n", 11, "YYYY-MM-DD"),
        (ACME + "    identity: {marks: [{torch: '('}]}\n", 8, "not a regular expression"),
        (ACME + "    identity: {marks: [{}]}\n", 8, "required 'device_name'"),
        (ACME + "    guide: 'javascript:alert(1)'\n", 8, "http(s)"),
        (ACME + "    library: !!python/name:os.system\n", 8, "tag"),
        (ACME + "    tolerance: 0.5\n", 8, "unknown key 'tolerance'"),
        (ACME.replace("X1", "é").encode("latin-1"), 4, "UTF-8"),
        ("", 1, "required a mapping"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 45 else "",
)
def test_a_mistake_is_named_with_its_line(refusal, content, line, words):
    first = refusal(content).splitlines()[0]
    assert first.startswith(f"error: broken.yaml:{line}: ")
    assert words in first


def test_a_misspelt_key_is_not_also_called_missing(refusal):
    assert len(refusal(ACME.replace("device", "devise")).splitlines()) == 1


BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(20))


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (ACME + "#" * (1 << 20), "over 1 MiB"),
        (BOMB, "aliases expand"),
        ("a: &a [*a]\n", "alias holds itself"),
        ("a: " + "[" * 100_000, "nested"),
    ],
    ids=["large", "bomb", "loop", "deep"],
)
def test_a_hostile_file_is_refused_at_once(refusal, content, words):
    started = time.process_time()
    assert words in refusal(content)
    assert time.process_time() - started < 2


def test_a_missing_file_is_named(capsys):
    assert main(["list", "--matrix", "nowhere.yaml"]) == 2
    assert "nowhere.yaml: cannot read" in capsys.readouterr().err


def test_the_working_folders_matrix_comes_before_the_packaged_one(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert "npu" in load_matrix().platforms
    (tmp_path / "matrix.yaml").write_text(ACME)
    assert list(load_matrix().platforms) == ["acme"]


def test_the_schema_takes_our_matrix_and_refuses_a_typo():
    schema = json.loads(schema_text())
    jsonschema.validate(yaml.safe_load(default_path().read_text()), schema)
    jsonschema.validate(yaml.safe_load(ACME), schema)
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(yaml.safe_load(ACME.replace("backend", "bakend")), schema)


def test_unconfirmed_marks_name_real_keys():
    for platform in load_matrix().platforms.values():
        for dotted in platform.unconfirmed:
            part = platform
            for key in dotted.split("."):
                assert key in type(part).model_fields, dotted
                part = getattr(part, key)
