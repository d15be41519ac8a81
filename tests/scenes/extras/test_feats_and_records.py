import pytest

from monorail import folders
from monorail.profile.progress_store import ProgressStore
from monorail.scenes.extras.awards import AWARDS
from monorail.view.hud.button_prompts import prompt_size
from monorail.view.hud.time_format import format_time
from tests.scenes import sample_levels


def saved_feats():
    return ProgressStore().progress.feats


def with_a_sleeper(folder, name="1.tmx"):
    return sample_levels.with_things(("berth", 120, {"sleeper": True})).save(folder, name)


def open_records(player):
    player.open_extras()
    player.choose("Records")


def describe(player):
    return player.scene.focus.describe(player.scene.cursor.index)


def test_a_feat_is_announced_once_and_kept_though_the_ride_is_given_up(player, shown):
    player.play(with_a_sleeper(folders.CAMPAIGN))
    player.hold_until("right", lambda: player.world.score)
    player.wait(2)
    assert {"Early Call", "In the wardrobe: Nightshirt"} <= set(shown())
    player.tap("retry")
    assert saved_feats() == {"berth"}
    player.hold_until("right", lambda: player.world.score)
    assert len(player.scene.notices.queue) == 1


def test_a_players_own_train_earns_none(player, tmp_path):
    player.play(with_a_sleeper(tmp_path))
    player.ride_to_the_end()
    assert not saved_feats()


@pytest.mark.parametrize("fires", [False, True])
def test_a_shot_before_a_checkpoint_is_not_forgotten(player, fires):
    player.play(sample_levels.with_things(("checkpoint", 120)).save(folders.CAMPAIGN, "1.tmx"))
    player.wait()
    player.tap("shoot" if fires else "down")
    player.hold_until("right", lambda: player.scene.attempt.checkpoint)
    player.tap("retry")
    player.ride_to_the_end()
    assert ("no_shots" in saved_feats()) != fires


def test_the_last_medal_earns_the_umbrella(player, campaign):
    for path in campaign:
        assert "umbrella" not in saved_feats()
        player.play(path)
        player.ride_to_the_end()
    assert "umbrella" in saved_feats()


def test_the_records_show_each_best_and_what_is_left(any_player, shown):
    things = ("passenger", 120), ("passenger", 24)
    sample_levels.state_passengers(folders.CAMPAIGN, 2)
    train = sample_levels.with_things(*things, title="First", par=9, ace=1)
    any_player.play(train.save(folders.CAMPAIGN, "1.tmx"))
    any_player.ride_to_the_end()
    best = ProgressStore().progress.trains["1"]
    open_records(any_player)
    any_player.wait(20)
    assert {"First", "Second", format_time(best.ticks), str(best.score), "1/6"} <= set(shown())
    assert "Third" not in shown()
    assert describe(any_player)[2] == "Still to do: rescue passenger 1, ace it in 0:01."
    any_player.tap("right")
    assert describe(any_player)[:2] == ("Cutting It Fine", "For: Conductor's cap")
    any_player.tap("right", "right")
    assert describe(any_player)[:2] == ("Quiet Carriage", "Earned: Halo")
    any_player.tap("left", "left", "left")
    assert any_player.scene.focus is any_player.scene.table


def test_passengers_count_before_their_train_is_loaded_if_the_pack_states_them(player, shown):
    sample_levels.state_passengers(folders.CAMPAIGN, 2)
    open_records(player)
    assert {"0/6", "0/12"} <= set(shown())


def test_each_hint_fits_on_one_line(player):
    heights = {prompt_size(each.hint, player.game.controls.label, 572)[1] for each in AWARDS}
    assert heights == {14}
