import pygame
import pytest

from monorail import folders
from monorail.rules.buttons import Buttons
from monorail.scenes.menus.title import TitleScene
from monorail.scenes.menus.two_player import TwoPlayerScene
from monorail.scenes.players.join_panel import BOXES
from tests.packs.sample_packs import moon_pack
from tests.scenes import sample_levels
from tests.scenes.players.couch import ARROWS, WASD, heroes_of, join, plug, ride_together, tap


def devices_named(player, names):
    """Two pads are plugged in, whether or not anybody picks them up."""
    devices = {"arrows": ARROWS, "wasd": WASD, "pad1": plug(player), "pad2": plug(player)}
    return [devices[name] for name in names.split()]


@pytest.mark.parametrize(
    "names", ["arrows wasd", "wasd arrows", "pad2 pad1", "pad2 arrows", "wasd pad1"]
)
def test_the_first_to_press_is_player_one_whatever_is_plugged_in(player, names):
    one, two = devices_named(player, names)
    ride_together(player, one, two)
    assert heroes_of(player, plug(player), one, two) == [[], [0], [1]]


@pytest.mark.parametrize("mapped", [True, False], ids=["pad", "stick"])
def test_an_untouched_pad_does_not_stop_two_people_sharing_the_keyboard(player, campaign, mapped):
    plug(player, mapped=mapped).stick(0.3, -0.2)  # it drifts
    player.play(campaign[0], players=2)
    assert heroes_of(player, WASD, ARROWS) == [[1], [0]]


@pytest.mark.parametrize(
    ("pads", "names", "heroes"),
    [(0, "wasd arrows", [[1], [0]]), (1, "0 arrows wasd", [[1], [0], [0]]), (2, "1 0", [[1], [0]])],
)
def test_a_ride_opened_for_two_needs_no_join_screen(player, campaign, pads, names, heroes):
    devices = {"arrows": ARROWS, "wasd": WASD} | {str(n): plug(player) for n in range(pads)}
    player.play(campaign[0], players=2)
    assert heroes_of(player, *(devices[name] for name in names.split())) == heroes


def test_the_press_that_takes_a_seat_in_a_ride_also_counts_however_short(player, campaign):
    player.play(campaign[0], players=2)
    player.wait()
    player.devices.tap(pygame.KSCAN_K)
    player.devices.tap(pygame.KSCAN_RIGHT)
    player.wait()
    assert player.scene.attempt.ride.recorder.replay().inputs[0] == (Buttons.RIGHT, Buttons.JUMP)


def test_the_modes_are_offered_once_both_have_joined_and_joining_chooses_none(player):
    pad = plug(player)
    join(player, pad, pad)
    assert (type(player.scene), player.choices) == (TwoPlayerScene, ["Back"])
    tap(player, WASD, "jump")
    assert player.choices == ["Ride", "Endless", "Your own trains", "Extras", "Back"]


def test_a_seat_that_is_given_up_goes_to_the_next_to_press_and_the_other_stays(player):
    pad, other = plug(player), plug(player)
    join(player, pad, WASD)
    tap(player, pad, "back")
    assert player.choices == ["Back"]
    tap(player, other, "jump", "confirm")
    player.tap("confirm", "confirm")
    assert heroes_of(player, pad, other, WASD) == [[], [0], [1]]


def test_a_pad_alone_can_back_out_and_the_title_is_for_one_again(player):
    pad = plug(player)
    join(player, pad)
    tap(player, pad, "back", "back")
    assert isinstance(player.scene, TitleScene)
    player.choose("Ride")
    player.tap("confirm", "confirm")
    assert len(player.world.heroes) == 1


def test_a_click_on_a_ticket_takes_it_for_the_keys_or_gives_it_up(player):
    join(player)
    for box in BOXES:
        player.click(box.center)
    assert "Ride" in player.choices
    player.click(BOXES[0].center)
    assert player.choices == ["Back"]


@pytest.mark.parametrize("way", ["own train", "own library", "dropped", "endless"])
def test_two_can_ride_every_kind_of_train(player, tmp_path, way):
    level = sample_levels.library() if way == "own library" else sample_levels.flatcar()
    path = level.save(folders.own_levels())
    one, two = plug(player), plug(player)
    join(player, two, one)
    if way == "dropped":
        player.scene.on_file_drop(path)
    else:
        player.choose("Endless" if way == "endless" else "Your own trains")
        player.tap("confirm")
    assert heroes_of(player, one, two) == [[1], [0]]


def test_two_can_ride_a_pack(player):
    moon_pack(folders.own_levels() / "moon")
    one, two = plug(player), plug(player)
    join(player, two, one)
    player.choose("Your own trains")
    player.tap("confirm", "confirm", "confirm")
    assert player.world.level.title == "Launch"
    assert heroes_of(player, one, two) == [[1], [0]]


def test_only_the_pads_of_the_two_players_rumble(player):
    pad, spare = plug(player), plug(player)
    ride_together(player, ARROWS, pad)
    player.game.controls.rumble(1, 5000)
    assert (pad.rumbles[-1], spare.rumbles) == (1, [])
