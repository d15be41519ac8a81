import pytest

from monorail.profile import level_catalog
from monorail.profile.progress import Progress
from monorail.profile.progress_store import ProgressStore
from monorail.scenes.menus.practice import PracticeOfferScene
from monorail.scenes.play.scene import PlayScene
from tests.scenes import sample_levels


@pytest.fixture(autouse=True)
def yard(campaign):
    """A short one, and a first train with the down-shot."""
    sample_levels.with_things(down_shot=True, title="First").save(campaign[0].parent, "1.tmx")
    path = level_catalog.practice_yard()
    draft = sample_levels.with_things(("passenger", 90), tiles=12, down_shot=True, title="Yard")
    return draft.save(path.parent, path.name)


def board_the_first_train(player):
    player.restart_game()
    player.open_title()
    player.choose("Ride")
    player.tap("confirm", "confirm")
    player.wait_for((PlayScene, PracticeOfferScene))
    player.wait(40)


def test_falls_cost_nothing_in_the_yard_and_a_win_is_not_recorded(player, home):
    player.open_title()
    player.tap("down")
    player.choose("Practice yard")
    player.press("left")
    player.wait(240)
    player.release("left")
    assert (player.world.outcome, player.world.heroes[0].hearts) == (None, 3)
    player.ride_to_the_end()
    assert player.choices == ["Go round again", "Leave"]
    assert ProgressStore().progress == Progress(practice_offered=True)
    assert not (home / "best").exists()
    assert not player.game.settings.assists


def test_the_yard_leads_on_to_the_train_that_was_being_boarded(any_player):
    board_the_first_train(any_player)
    any_player.choose("Practise first")
    assert any_player.world.level.title == "Yard"
    any_player.tap("pause")
    any_player.choose("To the train")
    assert (any_player.world.level.title, bool(any_player.world.assists)) == ("First", False)
    any_player.ride_to_the_end()
    assert any_player.choices[0] == "Next train"


@pytest.mark.parametrize("answer", ["Practise first", "Ride on"])
def test_it_is_offered_until_it_has_been_answered(player, answer):
    board_the_first_train(player)
    player.tap("back")
    board_the_first_train(player)
    player.choose(answer)
    board_the_first_train(player)
    assert isinstance(player.scene, PlayScene)


def test_it_is_not_offered_before_a_train_without_the_down_shot(player, campaign):
    sample_levels.flatcar().save(campaign[0].parent, "1.tmx")
    board_the_first_train(player)
    assert isinstance(player.scene, PlayScene)
