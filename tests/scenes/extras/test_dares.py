import pytest

from monorail import folders
from monorail.profile.progress_store import ProgressStore
from monorail.rules.outcome import Outcome
from monorail.scenes.extras.dare_ride import LOSSES_TO_A_CARD, DareScene
from monorail.scenes.extras.dares import DaresScene
from tests.scenes import sample_levels


@pytest.fixture(autouse=True)
def dares(campaign):
    sample_levels.state_passengers(folders.CAMPAIGN, 2)
    for path in campaign[:2]:
        passengers = ("passenger", 120), ("passenger", 300)
        sample_levels.with_things(*passengers, title=path.stem).save(path.parent, path.name)
    return sample_levels.dares(folders.LEVELS / "dares")


def rescue_all(player, path):
    player.play(path)
    player.ride_to_the_end()


def open_board(player):
    player.open_extras()
    player.choose("Dares")


def lose(player):
    """Returns the ticks from the loss to the next ride, or to a card."""
    attempt = player.scene.attempt
    player.hold_until("left", lambda: attempt.world.outcome)
    return player.wait_until(lambda: player.scene.attempt is not attempt or player.scene.card)


def test_a_dare_opens_when_the_last_passenger_of_its_train_is_rescued(player, campaign, shown):
    player.play(campaign[0])
    player.hold_until("right", lambda: player.world.rescued)
    player.tap("retry")
    open_board(player)
    assert "Leapfrog" not in shown()
    player.tap("confirm")
    assert isinstance(player.scene, DaresScene)
    rescue_all(player, campaign[0])
    player.wait_until(lambda: "In Extras: Leapfrog" in shown())
    open_board(player)
    assert "Leapfrog" in shown()
    assert "Hopscotch" not in shown()
    player.tap("confirm")
    assert isinstance(player.scene, DareScene)


def test_a_lost_dare_starts_again_within_half_a_second_and_says_why(any_player, campaign, shown):
    rescue_all(any_player, campaign[0])
    open_board(any_player)
    any_player.tap("confirm")
    usual = set(shown())
    assert lose(any_player) < 30
    assert (any_player.scene.card, any_player.world.tick) == (None, 0)
    assert "Reach the locomotive and pull the brake!" in usual - set(shown())


def test_every_tenth_loss_offers_a_solution(player, campaign, dares):
    sample_levels.prove(dares[0])
    rescue_all(player, campaign[0])
    open_board(player)
    player.tap("confirm")
    for _ in range(LOSSES_TO_A_CARD):
        assert player.scene.card is None
        lose(player)
    assert "Watch a solution" in player.choices


def test_a_win_leads_to_the_next_and_the_last_earns_a_prize(player, campaign, shown):
    for path in campaign[:2]:
        rescue_all(player, path)
    open_board(player)
    player.tap("confirm")
    player.ride_to_the_end()
    assert "tails" not in ProgressStore().progress.feats
    player.wait_for_medals()
    player.choose("Next dare")
    assert player.world.level.title == "Hopscotch"
    player.ride_to_the_end()
    assert player.world.outcome is Outcome.WON
    assert "Next dare" not in player.choices
    assert "In the wardrobe: White tie" in shown()
    assert "tails" in ProgressStore().progress.feats


def test_a_click_boards_an_open_dare(player, campaign):
    rescue_all(player, campaign[1])
    open_board(player)
    player.click(player.scene.boxes[1].center)
    assert player.world.level.title == "Hopscotch"
