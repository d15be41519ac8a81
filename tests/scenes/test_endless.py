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
from monorail.tiled.stock_assets import scenery_names
from tests.scenes import depot


class Christmas(datetime):
    @classmethod
    def now(cls, tz):
        return datetime(2026, 12, 25, 23, 59, tzinfo=UTC).astimezone(tz)


def book(player, choice):
    player.open_title()
    player.choose("Endless")
    player.choose(choice)


def seed_of(player):
    return player.scene.attempt.ticket.seed


def test_todays_train_sets_the_days_record_and_gives_its_number(anyone, monkeypatch):
    monkeypatch.setattr(records, "datetime", Christmas)
    book(anyone, "Today's train")
    anyone.hold_until("right", lambda: anyone.world.score)
    anyone.ride_to_the_end("left")
    haul = EndlessRecord(1, anyone.world.score)
    assert ProgressStore().progress == Progress(endless=haul, days={20261225: haul})
    best = f"1 car, {haul.score} points"
    assert anyone.scene.card.lines == [
        f"Best today: {best}  ★ New!",
        f"Best ever: {best}  ★ New!",
        "Dare a friend to ride No. 20261225",
    ]
    anyone.choose("Try again")
    anyone.ride_to_the_end("left")
    assert anyone.scene.card.lines[:2] == [f"Best today: {best}", f"Best ever: {best}"]


def test_any_train_is_a_new_one_each_time_and_no_daily_record(anyone):
    book(anyone, "Any train")
    first = seed_of(anyone)
    anyone.ride_to_the_end("left")
    anyone.choose("Another train")
    assert seed_of(anyone) != first
    assert ProgressStore().progress == Progress(endless=EndlessRecord(1, 0))
    anyone.tap("pause")
    anyone.choose("Leave")
    assert isinstance(anyone.scene, EndlessMenuScene)


def test_a_ride_that_is_given_up_still_counts(player):
    book(player, "Any train")
    player.hold_until("right", lambda: player.world.score)
    score = player.world.score
    player.tap("retry")
    assert ProgressStore().progress.endless == EndlessRecord(1, score)


def test_a_number_can_be_dialled(anyone):
    book(anyone, "By number")
    anyone.tap("up", "up", "right", "down", "left", "left", "up", "confirm")
    assert seed_of(anyone) == 29000001


def test_a_number_can_be_typed_and_corrected(player):
    book(player, "By number")
    for name in ("4", "4", "9", "BACKSPACE", "0", "KP_7"):
        player.desk.tap(getattr(pygame, f"KSCAN_{name}"))
    player.wait()  # all within one tick
    player.tap("confirm")
    assert seed_of(player) == 44070000


def test_the_seed_chooses_any_land_but_the_skyway():
    train = load_train(level_catalog.endless_library())
    lands = {with_seeded_scenery(train, seed).art.scenery for seed in range(20)}
    assert lands == set(scenery_names()) - {"skyway"}


def test_a_designers_own_library_keeps_its_land_and_sets_no_record(player, tmp_path):
    path = depot.library().save(tmp_path)
    assert with_seeded_scenery(load_train(path), 1).art.scenery == "desert"
    player.play(path)
    player.ride_to_the_end("left")
    assert ProgressStore().progress == Progress()


def test_a_missing_library_is_explained(player):
    level_catalog.endless_library().unlink()
    book(player, "Any train")
    assert isinstance(player.scene, ErrorNoticeScene)
    assert "library.tmx" in player.scene.messages[0]
