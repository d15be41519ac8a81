from dataclasses import replace

import pytest

from monorail.profile import level_catalog
from monorail.profile.best_runs import load_best_run
from monorail.runs.replay.storage import load_replay
from monorail.runs.replay.verification import verify
from monorail.scenes.story.cutscene import CutsceneScene
from tests.scenes.players.couch import A_MOMENT, ARROWS, WASD, heroes_of, plug, ride_together, tap


def add_partner(player, device):
    player.tap("pause")
    player.choose("Add a player")
    tap(player, device, "jump")


def test_a_partner_joins_from_the_pause_and_stays_for_the_next_train(player, campaign):
    pad = plug(player)
    player.open_title()
    player.choose("Ride")
    player.tap("confirm", "confirm")
    tap(player, pad, "down")
    add_partner(player, ARROWS)
    player.choose("Start over together")
    assert player.world.tick == 0
    assert heroes_of(player, pad, ARROWS) == [[0], [1]]
    player.ride_to_the_end()
    player.wait_for_medals()
    train = player.scene.attempt.options.train
    best = load_best_run(campaign[0], 2, False, train.level.identity)
    assert verify(best, train.level).ok
    player.choose("Next train")
    player.wait_for(CutsceneScene)
    player.wait(60)
    player.tap("confirm")
    assert (player.world.level.title, heroes_of(player, pad, ARROWS)) == ("Second", [[0], [1]])


def test_a_press_too_many_while_joining_leaves_the_ride_as_it_was(player, campaign):
    player.play(campaign[0])
    tap(player, ARROWS, "down")
    world = player.world
    add_partner(player, WASD)
    tap(player, WASD, "jump")
    player.choose("Resume")
    assert player.world is world
    assert heroes_of(player, WASD, ARROWS) == [[0], [0]]


def test_the_ride_that_a_partner_ends_keeps_its_record_and_its_recording(player, tmp_path):
    player.play(level_catalog.endless_library(), record=tmp_path / "out.replay")
    tap(player, ARROWS, "down")
    add_partner(player, WASD)
    player.choose("Start over together")
    replay, level = load_replay(tmp_path / "out.replay"), player.scene.attempt.options.train.level
    assert (replay.players, verify(replay, level).ok) == (1, True)
    assert replay.ticks > 0
    assert player.game.progress_store.progress.endless.cars == 1


@pytest.mark.parametrize("stays", [0, 1])
def test_either_player_can_ride_on_alone_from_the_start(player, stays):
    pads = [plug(player), plug(player)]
    ride_together(player, *pads)
    player.tap("pause")
    player.choose("Players")
    tap(player, pads[1 - stays], "back")
    player.choose("Start over alone")
    assert (player.world.tick, len(player.world.heroes)) == (0, 1)
    assert heroes_of(player, pads[stays]) == [[0]]


def test_changing_devices_or_swapping_seats_does_not_end_the_ride(player):
    pad = plug(player)
    ride_together(player, ARROWS, WASD)
    world = player.world
    player.tap("pause")
    player.choose("Players")
    tap(player, WASD, "shoot")
    tap(player, pad, "jump")
    for choice in ("Swap seats", "Back", "Resume"):
        player.choose(choice)
    assert player.world is world
    assert heroes_of(player, pad, ARROWS) == [[0], [1]]


@pytest.mark.parametrize("way_out", ["confirm", "back"])
def test_a_partner_who_sat_down_but_never_rode_is_not_called_for(player, campaign, way_out):
    pad = plug(player)
    player.play(campaign[0])
    tap(player, ARROWS, "down")
    add_partner(player, pad)
    player.tap(way_out)
    pad.unplug()
    player.wait(2)
    assert player.scene.card.heading == "Paused"


def test_a_spare_pad_neither_restarts_nor_rewinds_a_ride_for_two(player):
    player.game.settings.assists = replace(player.game.settings.assists, rewind=True)
    seated, spare = plug(player), plug(player)
    ride_together(player, ARROWS, seated)
    tick = player.world.tick
    tap(player, spare, "retry", "rewind")
    assert player.world.tick == tick + 4 * A_MOMENT
    tap(player, seated, "retry")
    assert player.world.tick == 0
