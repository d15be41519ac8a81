import pytest

from monorail.profile import level_catalog
from monorail.rules.units import seconds
from monorail.scenes.story.credits import CreditsScene


def mash(player, until, period=8):
    """Taps Jump. Returns how many ticks it took."""
    for tick in range(seconds(30)):
        if until():
            player.release("jump")
            return tick
        if tick % period in (0, 2):
            (player.release if tick % period else player.press)("jump")
        player.wait()
    raise AssertionError("mashing never gets through")


def end_ride(player, path, button="left"):
    player.play(path)
    player.hold_until(button, lambda: player.world.outcome)
    return player.scene.card


@pytest.mark.parametrize("period", [4, 11, 30])
@pytest.mark.parametrize("endless", [False, True])
def test_a_defeat_can_be_read_while_jump_is_mashed(any_player, campaign, period, endless):
    card = end_ride(any_player, level_catalog.endless_library() if endless else campaign[0])
    mash(any_player, lambda: any_player.scene.card is not card, period)
    assert seconds(2) <= card.age <= seconds(2) + period + 1


def test_every_medal_is_awarded_and_seen_while_jump_is_mashed(any_player, campaign):
    card = end_ride(any_player, campaign[0], "right")
    mash(any_player, lambda: any_player.mixer.sounds.count("medal") == 3)
    assert card.age > seconds(2)
    assert mash(any_player, lambda: any_player.scene.card is not card) >= seconds(2)


def test_a_press_that_is_meant_retries_as_soon_as_the_card_is_down(any_player, campaign):
    card = end_ride(any_player, campaign[0])
    any_player.wait_until(lambda: card.age == 0)
    any_player.tap("jump")
    assert any_player.scene.card is None


def test_a_press_after_half_a_seconds_rest_is_meant(any_player, campaign):
    card = end_ride(any_player, campaign[0])
    mash(any_player, lambda: card.age > 10)
    any_player.wait(32)
    any_player.tap("jump")
    assert any_player.scene.card is None


@pytest.mark.parametrize(("key", "age"), [("retry", -20), ("confirm", 3)])
def test_retry_and_enter_do_not_wait_for_the_mashing_to_stop(player, campaign, key, age):
    card = end_ride(player, campaign[0])
    mash(player, lambda: card.age > age)
    player.tap(key)
    assert player.scene.card is None


def test_mashing_leaves_each_shot_of_the_ending_and_the_credits_time_to_be_seen(player):
    player.open_title()
    title = player.scene
    player.open_ending(1, 3, 3)
    shots = len(player.scene.shots)
    assert shots > 5
    assert mash(player, lambda: isinstance(player.scene, CreditsScene)) >= shots * seconds(2)
    assert mash(player, lambda: player.scene is title) >= seconds(2)
