"""A rank loads no pickle that a stranger has put into the store or into a collective."""

import pickle
from pathlib import Path

import pytest
import torch
import torch.distributed as dist
from features.project import Project

from conformance.suite.shared.side_group import Mailbox


class Touches:
    """Makes a file when it is loaded."""

    def __init__(self, path):
        self.path = path

    def __reduce__(self):
        return Path.touch, (self.path,)


def test_the_mailbox_takes_only_what_a_rank_posted(tmp_path):
    store = dist.HashStore()
    mailbox = Mailbox(store, "m")
    mailbox.post("topic", {"sizes": torch.Size([2, 3])})
    assert mailbox.take("topic") == {"sizes": (2, 3)}
    store.set("mail/m/topic/2", pickle.dumps(Touches(tmp_path / "ran")).hex())
    with pytest.raises(pickle.UnpicklingError):
        mailbox.take("topic")
    assert not (tmp_path / "ran").exists()


IMPOSTOR = """
    import pickle, torch, torch.distributed as dist
    from conformance.api import check

    @check(level="must", ranks=2, guards="x")
    def test_objects(rank):
        if rank.index:
            dist.broadcast_object_list([None], 0)
        else:
            content = torch.tensor(list(pickle.dumps("unsigned")), dtype=torch.uint8)
            dist.broadcast(torch.tensor([len(content)]), 0)
            dist.broadcast(content, 0)
"""


def test_a_collective_of_objects_takes_only_what_a_rank_signed(tmp_path):
    features = {"ours": {"checks": "ours"}}
    project = Project(tmp_path, {"ours/test_a.py": IMPOSTOR}, features, role="reference").run_own()
    assert (
        "not what a rank of this run sent" in project.results["ours/test_objects[world=2]"].message
    )


def test_a_damaged_object_is_no_refusal_in_an_optional_check(tmp_path):
    source = IMPOSTOR.replace('"must"', '"should"').replace("pickle, ", "pickle, pytest, ")
    source = source.replace("    def test", "    @pytest.mark.optional\n    def test")
    features = {"ours": {"checks": "ours"}}
    project = Project(tmp_path, {"ours/test_a.py": source}, features, role="reference").run_own()
    result = project.results["ours/test_objects[world=2]"]
    assert (result.outcome.value, result.cause.value) == ("failed", "wrong-answer")
