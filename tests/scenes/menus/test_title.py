import random

import numpy as np
import pygame
import pytest

from monorail import folders
from monorail.gfx.palette import GREYS
from monorail.profile import level_catalog
from monorail.rules.outcome import Outcome
from monorail.runs.replay.storage import proof_path
from monorail.scenes.menus.error_notice import ErrorNoticeScene
from monorail.scenes.menus.title import TitleScene
from monorail.scenes.play.replay_viewer import ReplayScene
from monorail.scenes.story.credits import CreditsScene
from tests.scenes import sample_levels
from tests.scenes.menus.own_trains.driver import titles
from tests.scenes.player import KEYS


def from_the_second_row(player, choice):
    player.open_title()
    player.tap("down")
    player.choose(choice)


def test_the_title_plays_the_stored_proofs_in_turn(player, campaign):
    for path in campaign:
        sample_levels.prove(path)
    player.open_title()
    attract = player.scene.attract
    player.wait_until(lambda: attract.world.outcome is Outcome.WON)
    assert attract.world.level.title == "First"
    player.wait_until(lambda: attract.world.level.title == "Second")


def test_quit_ends_the_game(any_player):
    from_the_second_row(any_player, "Quit")
    assert not any_player.scenes.running


def test_the_credits_can_be_seen_from_the_title(any_player):
    from_the_second_row(any_player, "Credits")
    assert isinstance(any_player.scene, CreditsScene)
    any_player.tap("back")
    assert isinstance(any_player.scene, TitleScene)


def test_a_map_in_the_players_folder_is_listed_and_plays(any_player):
    sample_levels.flatcar(title="Mine").save(folders.own_levels() / "shed", "slow-freight.tmx")
    from_the_second_row(any_player, "Your own trains")
    any_player.tap("confirm")
    assert any_player.world.level.title == "Mine"


def test_a_dropped_map_plays_at_once_and_is_listed_afterwards(player, tmp_path):
    from_the_second_row(player, "Your own trains")
    player.scene.on_file_drop(sample_levels.flatcar(title="Dropped").save(tmp_path))
    assert player.world.level.title == "Dropped"
    player.tap("pause")
    player.choose("Leave")
    assert titles(player) == ["Dropped"]


def test_a_dropped_replay_plays_over_a_ride_which_waits(player, campaign):
    sample_levels.prove(campaign[1])
    player.play(campaign[0])
    player.tap("right")
    player.scene.on_file_drop(proof_path(campaign[1]))
    assert isinstance(player.scene, ReplayScene)
    player.tap("back")
    assert player.scene.paused


@pytest.mark.parametrize("name", ["letter.txt", "torn.replay"])
def test_a_dropped_file_that_is_neither_is_named_in_a_notice(any_player, tmp_path, name):
    (tmp_path / name).write_text("Dear Sir,")
    any_player.open_title()
    any_player.scene.on_file_drop(tmp_path / name)
    assert isinstance(any_player.scene, ErrorNoticeScene)
    assert name in any_player.scene.messages[0]
    any_player.tap("confirm")
    assert isinstance(any_player.scene, TitleScene)


def test_random_presses_on_every_screen_break_nothing_and_keep_to_the_eight_greys(
    player, campaign, tmp_path
):
    sample_levels.prove(campaign[0])
    rng, seen, ours = random.Random(1), set(), np.array(GREYS) * 0x010101
    names = [name for name in KEYS if name != "f6"]

    def press_at_random():
        for _ in range(12):
            canvas = player.draw()
            assert np.isin(pygame.surfarray.array2d(canvas), ours, kind="table").all()
            seen.add(type(getattr(player.scene, "card", None) or player.scene).__name__)
            rng.choice((player.tap, player.press))(rng.choice(names))
            player.wait(rng.choice((1, 4, 40)))
            if not player.scenes.running:
                break
        player.release(*names)
        player.wait()

    def ride(path, button):
        player.play(path)
        player.ride_to_the_end(button)

    for open_screen in (
        lambda: None,
        lambda: player.choose("Ride"),
        lambda: player.tap("confirm", "confirm"),
        lambda: player.choose("Two players"),
        lambda: player.choose("Endless"),
        lambda: [player.choose("Endless"), player.choose("By number")],
        lambda: from_the_second_row(player, "Your own trains"),
        lambda: from_the_second_row(player, "Credits"),
        lambda: from_the_second_row(player, "Options"),
        lambda: player.scene.on_file_drop(tmp_path / "missing.tmx"),
        lambda: player.scene.on_file_drop(proof_path(campaign[0])),
        lambda: player.play(campaign[0], players=2),
        lambda: ride(campaign[0], "left"),
        lambda: ride(campaign[0], "right"),
        lambda: ride(level_catalog.endless_library(), "left"),
        lambda: player.open_ending(2, 1, 9),
    ):
        player.restart_game()
        player.open_title()
        open_screen()
        press_at_random()
    scenes = (
        "Title CampaignMap Cutscene TwoPlayer EndlessMenu SeedEntry OwnTrains Credits Options "
        "NameEntry Dialog ErrorNotice Replay Play"
    )
    cards = {"Card", "VictoryCard", "EndlessResultCard"}
    assert seen == {f"{name}Scene" for name in scenes.split()} | cards
