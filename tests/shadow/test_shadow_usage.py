"""What `shadow` and a file of calls refuse, before any job starts."""

import pytest

from conformance.cli import main
from conformance.shadow.saved_calls import Replayable, read_calls

LINE = "mm(self=bf16[4,8], mat2=bf16[8,2][1,8])  # job forward 层.0"


@pytest.mark.parametrize(
    ("words", "code", "message"),
    [
        (["sim"], 2, "found no command"),
        (["sim", "python", "train.py"], 2, "found python train.py, required -- before"),
        (["nup", "--", "python"], 2, "did you mean 'npu'"),
        (["sim", "--out", "/dev/null/out", "--", "python"], 2, "cannot write /dev/null/out"),
        (["mlu", "--", "python"], 3, "mlu cannot run the job: no hardware"),
    ],
)
def test_a_mistake_is_named(tmp_path, monkeypatch, capsys, words, code, message):
    monkeypatch.chdir(tmp_path)
    assert main(["shadow", *words]) == code
    assert message in capsys.readouterr().err


def test_calls_from_another_editor_read_the_same(tmp_path):
    (tmp_path / "clean.calls").write_text(f"{LINE}\n", encoding="utf-8")
    (tmp_path / "edited.calls").write_text(f"# ours\r\n\r\n  {LINE} \r\n", encoding="utf-8-sig")
    assert read_calls(tmp_path / "edited.calls") == read_calls(tmp_path / "clean.calls") != {}


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "found no call"),
        (LINE.encode("utf-16"), "is not UTF-8"),
        (f"{LINE}\nmm(self=bf16[4,".encode(), r"x\.calls:2: found 'mm"),
        (b"add.Tensor(self=exit(), other=1)", r"x\.calls:1:"),
        (b"from_file(filename='weights', shared=True, size=8)", r"x\.calls:1:"),
    ],
)
def test_a_bad_file_of_calls_is_refused(tmp_path, content, message):
    (tmp_path / "x.calls").write_bytes(content)
    with pytest.raises(ValueError, match=message):
        read_calls(tmp_path / "x.calls")


def test_one_devices_kernels_are_saved_as_every_device_takes_them():
    tensors = "query=bf16[1,4,9,8], key=bf16[1,2,9,8], value=bf16[1,2,9,8]"
    seen = [
        f"_scaled_dot_product_flash_attention({tensors}, is_causal=True)  # job forward",
        "mm.out(self=f32[4,8], mat2=f32[8,2], out=f32[4,2])  # job backward",
        "linalg_qr(A=f32[4,4])  # job forward",
    ]
    attention = f"scaled_dot_product_attention({tensors}, is_causal=True, enable_gqa=True)"
    saved = ["mm(self=f32[4,8], mat2=f32[8,2])  # job backward", f"{attention}  # job forward"]
    calls = Replayable()
    assert (sorted(calls.add(seen)), calls.add(seen)) == (saved, [])
    assert calls.left_out == {"linalg_qr": 1}
