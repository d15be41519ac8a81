import pytest

from monorail import folders
from monorail.profile import identity_cache, level_catalog
from monorail.profile.progress import EndlessRecord, Medal, Progress, TrainRecord
from monorail.scenes.menus.record_text import TICKS_PER_VERSION
from monorail.view.hud.time_format import format_time
from tests.scenes import sample_levels
from tests.scenes.menus.own_trains.driver import open_wall, selected, settle, stat, titles
from tests.tiled.maps import give


def own_train(name="train.tmx", folder="", **options):
    draft = sample_levels.flatcar(**{"title": "Mine"} | options)
    return draft.save(folders.own_levels() / folder, name)


def win(player, path):
    """Returns the time, and the notes on the card."""
    player.play(path)
    player.hold_until("right", lambda: player.world.outcome)
    result = format_time(player.world.tick), player.scene.card.lines
    player.scenes.clear()
    return result


def best_time(player, shown):
    """As Your own trains shows it."""
    open_wall(player)
    return stat(shown(), "Best time")


def test_records_follow_the_version_of_a_train_that_is_edited_and_edited_back(player, shown):
    short, notes = win(player, own_train())
    assert (notes, best_time(player, shown)) == (["★ Your best time! ★"], short)
    path = own_train(tiles=20)
    assert best_time(player, shown) == "—"
    assert any(line.startswith(f"Older version: {short}, ") for line in shown())
    player.tap("confirm")
    assert player.scene.attempt.options.load_ghost(player.game.settings.assists) is None
    long, notes = win(player, path)
    assert notes == ["★ Your best time! ★", f"Older version: {short}"]
    assert best_time(player, shown) == long
    assert any(line.startswith(f"Older version: {short}, ") for line in shown())

    own_train(title="Renamed")
    player.restart_game()
    assert best_time(player, shown) == short
    player.tap("confirm")
    ghost = player.scene.attempt.options.load_ghost(player.game.settings.assists)
    assert format_time(ghost.ticks) == short
    assert win(player, path)[1] == [f"Best {short}", f"Older version: {long}"]


def test_two_trains_of_one_name_are_told_apart_and_keep_their_own_records(player, shown):
    own_train(folder="anna")
    time, _notes = win(player, own_train(folder="ben"))
    assert best_time(player, shown) == "—"
    assert [player.scene.poster_at(n).byline for n in (0, 1)] == ["anna/train.tmx", "ben/train.tmx"]
    player.tap("right")
    assert stat(shown(), "Best time") == time


def test_a_long_list_fills_in_and_keeps_its_cursor_through_a_ride(player):
    text = own_train("0.tmx", title="No. 0").read_text()
    for number in range(1, 100):
        path = folders.own_levels() / f"{number}.tmx"
        path.write_text(text.replace("No. 0", f"No. {number}"))
    open_wall(player)
    assert titles(player) == [f"No. {number}" for number in range(100)]
    player.tap("left", "left", "confirm", "pause")
    player.choose("Leave")
    assert selected(player) == "No. 99"
    settle(player)
    assert selected(player) == "No. 99"


def test_the_map_shows_each_older_record_of_a_rebuilt_train(player, campaign, shown):
    first, _notes = win(player, campaign[0])
    second, _notes = win(player, sample_levels.flatcar(16).save(folders.CAMPAIGN, "1.tmx"))
    sample_levels.flatcar(20).save(folders.CAMPAIGN, "1.tmx")
    player.open_title()
    player.choose("Ride")
    assert player.scene.unlocked_count == 2
    player.tap("left")
    assert "…" in shown()
    player.wait(90)
    for number, time in enumerate((second, first), 1):
        lines = shown()
        assert lines[lines.index("Best time") + 1] == "—"
        assert lines[-1].startswith(f"Older version {number} of 2: {time}, ")
        player.wait(TICKS_PER_VERSION)


def test_the_map_loads_only_the_train_that_the_cursor_rests_on(player, campaign, monkeypatch):
    loaded, read_train = [], identity_cache.read_train
    monkeypatch.setattr(
        identity_cache,
        "read_train",
        lambda path, scope: loaded.append(path) or read_train(path, scope),
    )
    record = TrainRecord(frozenset({Medal.FINISH}), 60, 1)
    player.game.progress_store.add(Progress(dict.fromkeys("123", record)))
    for _visit in range(2):
        player.restart_game()
        player.open_title()
        player.choose("Ride")
        player.tap("left", "left")
        player.wait(120)
        assert loaded == [campaign[2], campaign[0]]


def test_an_endless_record_from_another_library_is_shown_as_older(player):
    old = EndlessRecord(41, 30250, identity="another library")
    player.game.progress_store.add(Progress(endless=old))
    player.open_title()
    player.choose("Endless")
    assert player.scene.records[1:] == [("Best ever", EndlessRecord()), ("Older version", old)]
    player.choose("Any train")
    player.ride_to_the_end("left")
    assert player.scene.card.lines[:2] == [
        "Best ever: 1 car, 0 points  ★ New!",
        "Older version: 41 cars, 30250 points",
    ]
    player.choose("Leave")
    assert [record.cars for _name, record in player.scene.records] == [0, 1, 41]


@pytest.mark.parametrize("opened", ["from the list", "dropped", "by the play command"])
def test_an_intro_is_shown_until_the_first_press_and_not_on_a_retry(any_player, shown, opened):
    path = own_train(intro="Mind the gap.\nAnd the goats.")
    if opened == "by the play command":
        any_player.play(path)
    else:
        open_wall(any_player)
        any_player.scene.on_file_drop(path) if opened == "dropped" else any_player.tap("confirm")
    any_player.wait(30)
    assert {"Mind the gap.", "And the goats."} <= set(shown())
    any_player.tap("right")
    assert any_player.world.tick
    assert "Mind the gap." not in shown()
    any_player.tap("retry")
    assert "Mine" in shown()
    assert "Mind the gap." not in shown()


def test_the_longest_intro_is_shown_whole(player, shown):
    intro = "\n".join(f"Verse {number:03}" for number in range(100))
    player.play(own_train(intro=intro))
    assert " ".join(intro.split()) in " ".join(shown())


def test_an_intro_that_has_just_been_read_is_not_repeated(player, shown):
    library = sample_levels.library()
    give(library.root, {"endless": True, "intro": "All aboard."})
    library.save(level_catalog.endless_library().parent, "library.tmx")
    player.open_title()
    player.choose("Endless")
    player.choose("Any train")
    assert "All aboard." in shown()
    player.ride_to_the_end("left")
    player.choose("Another train")
    assert "All aboard." not in shown()
    player.open_title()
    player.choose("Ride")
    player.tap("confirm", "confirm")
    assert "First" in shown()
    assert "All aboard." not in shown()
