import pytest

from monorail import folders
from monorail.profile import level_catalog
from monorail.profile.progress import Medal
from monorail.profile.progress_store import ProgressStore
from monorail.rules.assists import Assists
from monorail.scenes.menus.route_map import panel
from tests.scenes import sample_levels
from tests.scenes.menus.own_trains.driver import settle, stat

PLACES = (100, 200, 300)


def train(folder, name="train.tmx", places=PLACES):
    things = [("passenger", x) for x in places]
    return sample_levels.with_things(*things, title="Mine").save(folder, name)


def rescue_one(player, level, **options):
    player.play(level, **options)
    player.hold_until("right", lambda: player.world.rescued)


def saved(level):
    return ProgressStore().progress.rescued(level_catalog.save_name(level), len(PLACES))


@pytest.mark.parametrize(
    "end",
    [
        lambda player: player.ride_to_the_end("left"),
        lambda player: player.tap("retry"),
        lambda player: player.scenes.clear(),
    ],
    ids=["lost", "retried", "closed"],
)
def test_a_rescue_is_saved_however_the_ride_ends(player, tmp_path, end):
    player.game.settings.assists = Assists(hearts=9)
    rescue_one(player, level := train(tmp_path))
    assert saved(level) == [False, False, False]
    end(player)
    assert saved(level) == [True, False, False]


def test_a_practice_run_rescues_nobody(player, tmp_path):
    rescue_one(player, level := train(tmp_path), car=0)
    player.ride_to_the_end()
    assert saved(level) == [False, False, False]


def test_both_cards_count_the_rescues(player, shown, tmp_path):
    rescue_one(player, train(tmp_path))
    player.ride_to_the_end("left")
    assert "1 of 3 passengers rescued" in player.scene.card.lines
    player.tap("retry")
    player.ride_to_the_end()
    assert "3 of 3 passengers rescued" in shown()


def test_one_who_was_rescued_before_looks_different_in_the_next_game(player, tmp_path):
    level = train(tmp_path)

    def views():
        player.restart_game()
        player.play(level)
        player.wait(60)
        camera, canvas = player.world.camera, player.draw()
        left, top = camera.left // 240, camera.top // 240
        areas = [(x - left - 8, sample_levels.FLOOR - top - 24, 16, 20) for x in PLACES]
        return [bytes(canvas.subsurface(area).copy().get_buffer()) for area in areas]

    before = views()
    player.hold_until("right", lambda: player.world.rescued)
    player.scenes.clear()
    assert [old == new for old, new in zip(before, views(), strict=True)] == [False, True, True]


def test_an_edit_loses_no_rescue_and_counts_no_more_than_there_are(player, shown):
    folder = folders.own_levels()
    player.play(train(folder))
    player.ride_to_the_end()
    for places, count in (((120, 260), "2/2"), ((90, 150, 210, 270), "3/4")):
        train(folder, places=places)
        player.scenes.clear()
        player.open_title()
        player.tap("down")
        player.choose("Your own trains")
        settle(player)
        assert stat(shown(), "Rescued") == count


def test_the_route_map_shows_who_is_rescued_before_any_win(player, campaign, monkeypatch):
    rescue_one(player, train(campaign[0].parent, campaign[0].name))
    player.scenes.clear()
    rows = []
    monkeypatch.setattr(panel, "draw_umbrellas", lambda *call: rows.append(call[-1]))
    player.restart_game()
    player.open_title()
    player.choose("Ride")
    player.draw()
    assert rows == [[True, False, False]]


def test_a_win_earns_their_medal_once_all_are_rescued_in_any_rides(player, shown, tmp_path):
    def medals():
        return ProgressStore().progress.trains[level_catalog.save_name(level)].medals

    player.play(level := train(tmp_path, places=(20, 200)))  # the first is behind the start
    player.ride_to_the_end()
    assert "All saved" in shown()
    assert Medal.PASSENGERS not in medals()
    player.tap("retry")
    player.hold_until("left", lambda: player.world.rescued)
    player.tap("retry")
    player.ride_to_the_end()
    assert Medal.PASSENGERS in medals()


@pytest.mark.parametrize(("ace", "earned"), [(30, True), (0.5, False)])
def test_the_ace_medal_is_for_a_win_inside_the_ace_time(player, tmp_path, ace, earned):
    player.play(sample_levels.with_things(ace=ace).save(tmp_path, "train.tmx"))
    player.ride_to_the_end()
    (record,) = ProgressStore().progress.trains.values()
    assert (Medal.ACE in record.medals) is earned
    assert Medal.PASSENGERS not in record.medals
