import re

from monorail.profile import level_catalog
from monorail.shell import SceneStack
from monorail.shell.window import Window
from monorail.tiled import load_train
from tools.automation.scenarios import Errands
from tools.soak import Soak


def test_the_game_survives_a_monkey_who_says_where_he_has_not_been(capsys):
    soak = Soak(frames=900, seed=1)
    soak.run()
    assert soak.frame == 900
    assert {"TitleScene", "PlayScene"} <= set(soak.screens)
    missed = soak.never_reached()
    assert "the ending" in missed
    assert {"ReplayScene", "HaulCard"} <= set(Soak(frames=0, seed=0).never_reached())
    assert not {"TitleScene", "FoyerScene", "SoakTitleScene"} & set(missed)
    assert len(re.findall(r"frame .* blocks", capsys.readouterr().out)) == 20


def test_the_monkey_can_win_the_last_train_and_see_the_ending(monkeypatch):
    monkeypatch.setattr(Errands, "every_one", lambda errands: [errands.see_the_ending])
    monkeypatch.setattr(SceneStack, "draw", lambda *_: None)  # which is most of the time taken
    monkeypatch.setattr(Window, "present", lambda *_: None)
    monkeypatch.setattr("tools.soak.REPORTS", 1)
    proof = level_catalog.load_proof(load_train(level_catalog.campaign()[-1]))
    soak = Soak(frames=proof.ticks + 1200, seed=0)
    soak.run()
    assert {"VictoryCard", "the ending"} <= set(soak.screens)
