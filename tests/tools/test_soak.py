import re

from monorail.profile import level_catalog
from monorail.profile.level_catalog import campaign
from monorail.shell import SceneStack
from monorail.shell.window import Window
from monorail.tiled import load_train
from tools.automation.scenarios import Scenarios
from tools.soak import SoakTest


def test_the_game_survives_random_input_and_unreached_screens_are_listed(capsys):
    soak = SoakTest(frames=900, seed=1)
    soak.run()
    assert soak.frame == 900
    assert {"TitleScene", "PlayScene"} <= set(soak.screens)
    missed = soak.never_reached()
    assert "the ending" in missed
    assert {"ReplayScene", "EndlessResultCard"} <= set(SoakTest(frames=0, seed=0).never_reached())
    assert not {"TitleScene", "MenuScene", "SoakTitleScene"} & set(missed)
    assert len(re.findall(r"frame .* blocks", capsys.readouterr().out)) == 20


def test_the_monkey_can_win_the_last_train_and_see_the_ending(monkeypatch):
    monkeypatch.setattr(Scenarios, "all", lambda scenarios: [scenarios.see_the_ending])
    monkeypatch.setattr(SceneStack, "draw", lambda *_: None)  # which is most of the time taken
    monkeypatch.setattr(Window, "present", lambda *_: None)
    monkeypatch.setattr("tools.soak.REPORTS", 1)
    proof = level_catalog.load_proof(load_train(level_catalog.campaign()[-1]))
    soak = SoakTest(frames=proof.ticks + 1200, seed=0)
    soak.run()
    assert {"VictoryCard", "the ending"} <= set(soak.screens)


def test_the_monkey_is_offered_the_practice_yard_and_goes_in(monkeypatch):
    monkeypatch.setattr(Scenarios, "all", lambda each: [each.accept_the_offer_of_practice])
    monkeypatch.setattr("tools.soak.REPORTS", 1)
    soak = SoakTest(frames=50 + 2 * len(campaign()), seed=0)  # it walks back along the route map
    soak.run()
    assert {"PracticeOfferScene", "ride: practice"} <= set(soak.screens)


def test_the_monkey_starts_a_new_train_but_opens_no_file_manager(monkeypatch, opened_urls, home):
    monkeypatch.setattr(Scenarios, "all", lambda each: [each.start_a_new_train])
    monkeypatch.setattr("tools.soak.REPORTS", 1)
    soak = SoakTest(frames=70, seed=0)
    soak.run()
    assert {"NameEntryScene", "DialogScene"} <= set(soak.screens)
    assert (home / "levels" / "my-train" / "pack.toml").exists()
    assert opened_urls == []
