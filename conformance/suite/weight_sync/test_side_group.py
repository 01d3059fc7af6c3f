"""Side groups beside the default groups."""

from __future__ import annotations

from conformance.runtime.check import check
from conformance.runtime.rank import Rank
from conformance.suite.model import LanguageModel
from conformance.suite.weight_sync import side_group, transfer
from conformance.suite.weight_sync.oracles import assert_arrived


@check(level="must", ranks=2, guards="weight sync within one job")
def test_side_group_beside_shared_default_group(rank: Rank) -> None:
    """Ranks of one default group sync over a side group, whichever of them is the trainer."""
    for trainer in (0, 1):
        model = LanguageModel(seed=rank.index).to(rank.device)
        with side_group.join(rank, (trainer, 1 - trainer)) as link:
            transfer.sync_model(link, model)
        expected = LanguageModel(seed=trainer).state_dict()
        assert_arrived(model.state_dict().items(), expected, rank.device)
