from datetime import UTC, datetime

import pygame

from monorail.profile import level_catalog
from monorail.profile.progress import EndlessRecord, Progress
from monorail.profile.progress_store import ProgressStore
from monorail.scenes.menus.endless import EndlessMenuScene
from monorail.scenes.menus.error_notice import ErrorNoticeScene
from monorail.scenes.play import records
from monorail.scenes.play.scenery_and_music import with_seeded_scenery
from monorail.tiled import load_train
from tests.scenes import sample_levels


class Christmas(datetime):
    @classmethod
    def now(cls, tz):
        return datetime(2026, 12, 25, 23, 59, tzinfo=UTC).astimezone(tz)


def start_endless(player, choice):
    player.open_title()
    player.choose("Endless")
    player.choose(choice)


def record_of(player, score):
    return EndlessRecord(1, score, identity=player.world.level.identity)


def seed_of(player):
    return player.scene.attempt.options.seed


def test_todays_train_sets_the_days_record_and_gives_its_number(any_player, monkeypatch):
    monkeypatch.setattr(records, "datetime", Christmas)
    start_endless(any_player, "Today's train")
    any_player.hold_until("right", lambda: any_player.world.score)
    any_player.ride_to_the_end("left")
    record = record_of(any_player, any_player.world.score)
    assert ProgressStore().progress == Progress(endless=record, days={20261225: record})
    best = f"1 car, {record.score} points"
    assert any_player.scene.card.lines == [
        f"Best today: {best}  ★ New!",
        f"Best ever: {best}  ★ New!",
        "Dare a friend to ride No. 20261225",
    ]
    any_player.choose("Try again")
    any_player.ride_to_the_end("left")
    assert any_player.scene.card.lines[:2] == [f"Best today: {best}", f"Best ever: {best}"]


def test_any_train_is_a_new_one_each_time_and_no_daily_record(any_player):
    start_endless(any_player, "Any train")
    first = seed_of(any_player)
    any_player.ride_to_the_end("left")
    any_player.choose("Another train")
    assert seed_of(any_player) != first
    assert ProgressStore().progress == Progress(endless=record_of(any_player, 0))
    any_player.tap("pause")
    any_player.choose("Leave")
    assert isinstance(any_player.scene, EndlessMenuScene)


def test_a_ride_that_is_given_up_still_counts(player):
    start_endless(player, "Any train")
    player.hold_until("right", lambda: player.world.score)
    score = player.world.score
    player.tap("retry")
    assert ProgressStore().progress.endless == record_of(player, score)


def test_a_seed_can_be_entered_with_the_directions(any_player):
    start_endless(any_player, "By number")
    any_player.tap("up", "up", "right", "down", "left", "left", "up", "confirm")
    assert seed_of(any_player) == 29000001


def test_a_number_can_be_typed_and_corrected(player):
    start_endless(player, "By number")
    for name in ("4", "4", "9", "BACKSPACE", "0", "KP_7"):
        player.devices.tap(getattr(pygame, f"KSCAN_{name}"))
    player.wait()  # all within one tick
    player.tap("confirm")
    assert seed_of(player) == 44070000


def test_the_seed_chooses_among_the_released_sceneries_but_the_skyway():
    train = load_train(level_catalog.endless_library())
    sceneries = {with_seeded_scenery(train, seed).art.scenery for seed in range(20)}
    assert sceneries == {"canyon", "city", "desert", "pines", "snow", "storm"}


def test_a_designers_own_library_keeps_its_scenery_and_sets_no_record(player, tmp_path):
    path = sample_levels.library().save(tmp_path)
    assert with_seeded_scenery(load_train(path), 1).art.scenery == "desert"
    player.play(path)
    player.ride_to_the_end("left")
    assert ProgressStore().progress == Progress()


def test_a_missing_library_is_explained(player):
    level_catalog.endless_library().unlink()
    start_endless(player, "Any train")
    assert isinstance(player.scene, ErrorNoticeScene)
    assert "library.tmx" in player.scene.messages[0]
