import pytest

from monorail.profile.progress_store import ProgressStore
from monorail.rules.assists import Assists
from monorail.rules.outcome import Outcome
from monorail.scenes.extras.menu import ExtrasScene
from monorail.scenes.series.leg import LegScene
from monorail.scenes.series.run import Series
from monorail.scenes.series.splits import SplitsScene
from monorail.tiled import load_level
from monorail.view.hud.time_format import format_difference, format_time
from tests.scenes import sample_levels
from tests.tiled.maps import FLOOR, Draft, give


def finish_and_open_extras(player, campaign):
    player.play(campaign[-1])
    player.ride_to_the_end()
    player.open_extras()


def win_leg(player, dawdle=0):
    """Returns the ticks that the winning ride took."""
    player.wait_for(LegScene)
    player.tap("down")
    player.wait(dawdle)
    player.hold_until("right", lambda: player.world.outcome is Outcome.WON)
    ticks = player.world.tick
    player.wait_for(SplitsScene)
    player.wait(40)
    return ticks


def run_marathon(player, dawdle=0):
    player.choose("Marathon")
    legs = [win_leg(player, dawdle)]
    while "Next train" in player.choices:
        player.choose("Next train")
        legs.append(win_leg(player, dawdle))
    return legs


def saved_splits(name="marathon"):
    return ProgressStore().progress.series[name].splits


def test_the_series_open_when_the_last_train_is_won(player, campaign, shown):
    player.open_extras()
    assert player.choices == ["Records", "Wardrobe", "Back"]
    player.tap("up")
    assert "Save the last train, and there will be more." in shown()
    finish_and_open_extras(player, campaign)
    player.choose("Boss rush")  # only loading these trains shows that they have no boss
    assert player.choices == ["Records", "Wardrobe", "Marathon", "Back"]


def test_a_marathon_rides_every_train_and_saves_its_splits(any_player, campaign, shown):
    finish_and_open_extras(any_player, campaign)
    first, second, third = run_marathon(any_player)
    assert saved_splits() == (first, first + second, first + second + third)
    assert {"First", "Second", "Third"} <= set(shown())
    assert any_player.scene.card.lines == ["★ Your best time! ★"]
    any_player.choose("Leave")
    assert isinstance(any_player.scene, ExtrasScene)
    assert format_time(saved_splits()[-1]) in shown()


def test_a_slower_marathon_is_shown_against_the_best_and_leaves_it_standing(
    player, campaign, shown
):
    finish_and_open_extras(player, campaign)
    run_marathon(player)
    best = saved_splits()
    player.choose("Leave")
    run_marathon(player, dawdle=30)
    assert {"+0.50", "+1.00", "+1.50"} <= set(shown())
    assert player.scene.card.lines == [f"Best {format_time(best[-1])}"]
    assert saved_splits() == best


def test_a_quicker_marathon_is_shown_against_the_old_best_and_replaces_it(player, campaign, shown):
    finish_and_open_extras(player, campaign)
    slow = sum(run_marathon(player, dawdle=30))
    player.choose("Leave")
    run_marathon(player)
    assert {"-1.50", format_time(slow)} <= set(shown())
    assert saved_splits()[-1] == slow - 90


def test_a_lost_ride_counts_but_its_card_and_a_pause_do_not(player, campaign):
    finish_and_open_extras(player, campaign)
    player.choose("Marathon")
    player.hold_until("left", lambda: player.world.outcome)
    lost = player.world.tick
    player.wait(200)
    player.choose("Try again")
    player.tap("down", "pause")
    player.wait(200)
    player.tap("pause")
    total = lost + win_leg(player)
    for _ in range(2):
        player.choose("Next train")
        win_leg(player)
    assert saved_splits()[0] == total


def test_a_marathon_that_is_given_up_sets_no_record(player, campaign):
    finish_and_open_extras(player, campaign)
    player.choose("Marathon")
    win_leg(player)
    player.choose("Give up")
    assert isinstance(player.scene, ExtrasScene)
    assert ProgressStore().progress.series == {}


def test_one_assisted_leg_makes_it_an_assisted_record(player, campaign):
    finish_and_open_extras(player, campaign)
    player.game.settings.assists = Assists(keep_hearts=True)
    player.choose("Marathon")
    win_leg(player)
    player.game.settings.assists = Assists()
    for _ in range(2):
        player.choose("Next train")
        win_leg(player)
    assert set(ProgressStore().progress.series) == {"marathon-assisted"}


def test_added_trains_keep_it_open_and_are_not_compared_with_the_old_best(player, campaign, shown):
    finish_and_open_extras(player, campaign)
    run_marathon(player)
    old = saved_splits()
    sample_levels.flatcar(title="Fourth").save(campaign[0].parent, "4.tmx")
    player.restart_game()
    player.open_extras()
    assert format_time(old[-1]) not in shown()
    assert len(run_marathon(player)) == 4
    record = ProgressStore().progress.series["marathon"]
    assert [len(each.splits) for each in record.versions()] == [4, 3]


def test_the_boss_rush_has_only_the_bosses_and_ends_as_each_is_beaten(player, campaign, shown):
    draft = sample_levels.with_a_boss()
    give(draft.root, {"title": "The Boss"})
    draft.save(campaign[0].parent, campaign[1].name)
    finish_and_open_extras(player, campaign)
    player.game.settings.assists = Assists(keep_hearts=True)
    player.choose("Boss rush")
    assert "Beat the boss!" in shown()
    leg = player.scene
    player.hold_until("right", lambda: player.world.arena)
    player.press("shoot")
    while player.scene is leg:
        boss = next(iter(player.world.bad_guys), None)
        side = "left" if boss and boss.middle < player.world.heroes[0].middle else "right"
        player.tap(side)
        assert not leg.attempt.world.outcome
    player.wait(40)
    assert len(saved_splits("boss-rush-assisted")) == 1
    assert "The Boss" in shown()
    assert "First" not in shown()


def test_a_boss_is_met_from_the_last_checkpoint_before_him(tmp_path):
    draft = Draft(cars=5)
    give(draft.root, {"monorail_format": 2})
    lefts = [int(car.get("x")) for car in draft.cars]
    for car in (0, 1, 4):
        draft.put("checkpoint", lefts[car] + 40, FLOOR)
    draft.shape("arena", lefts[3], 16, width=160, height=80)
    draft.put("leader", lefts[3] + 60, FLOOR)
    level = load_level(draft.save(tmp_path))
    assert (Series.BOSS_RUSH.start_car(level), Series.MARATHON.start_car(level)) == (1, None)


@pytest.mark.parametrize(
    ("ticks", "text"), [(0, "+0.00"), (-30, "-0.50"), (750, "+12.50"), (-3660, "-1:01.00")]
)
def test_a_difference_has_its_sign_and_no_leading_zeros(ticks, text):
    assert format_difference(ticks) == text
