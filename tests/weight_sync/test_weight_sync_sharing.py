"""Memory that two processes share, and stacks that cannot share it."""

import multiprocessing
import os
import signal
from pathlib import Path

import pytest
import torch
from torch.multiprocessing import reductions

from conformance.runtime.check import Unavailable, Unsupported
from conformance.suite.weight_sync import colocated, ipc


def hold_segment(connection):
    with colocated.create_segment(64) as segment:
        with Path(segment.path).open("r+b") as file:
            file.write(b"\7")
        connection.send(segment)
        connection.recv()


def test_killed_creator_leaves_no_file(tmp_path, monkeypatch):
    monkeypatch.setattr(colocated, "FOLDER", tmp_path)
    context = multiprocessing.get_context("fork")
    ours, theirs = context.Pipe()
    creator = context.Process(target=hold_segment, args=(theirs,))
    creator.start()
    try:
        assert ours.poll(30)
        segment = ours.recv()
        buffer = colocated.attach_segment(segment)
    finally:
        os.kill(creator.pid, signal.SIGKILL)
        creator.join()
    assert buffer[:2].tolist() == [7, 0]
    assert list(tmp_path.iterdir()) == []
    assert not Path(segment.path).exists()


def test_missing_shared_memory_is_not_the_devices_fault(tmp_path, monkeypatch):
    monkeypatch.setattr(colocated, "FOLDER", tmp_path / "absent")
    with pytest.raises(Unavailable, match="cannot hold 64 bytes"), colocated.create_segment(64):
        pass


def test_a_pickled_copy_does_not_pass_for_a_handle():
    with pytest.raises(Unsupported, match="no handle for cpu memory"):
        ipc.export(torch.ones(2))


def test_localize_rewrites_the_argument_that_torch_calls_the_device():
    rebuild = reductions.rebuild_cuda_tensor
    names = rebuild.__code__.co_varnames[: rebuild.__code__.co_argcount]
    _, arguments = ipc.localize((rebuild, names), 3)
    assert arguments == tuple(3 if name == "storage_device" else name for name in names)
