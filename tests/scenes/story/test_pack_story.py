"""When a pack's scenes play, and the designer's preview of one."""

from itertools import count

import pytest

from monorail.packs import load_pack
from monorail.packs.story.reader import read_script
from monorail.scenes.menus.campaign_map import CampaignMapScene
from monorail.scenes.play.scene import PlayScene
from monorail.scenes.story.cutscene import CutsceneScene
from monorail.scenes.story.preview import PreviewScene
from monorail.workshop.hot_reload import FileWatcher
from tests.packs.sample_scenes import story_pack, write_scene

STORY = """
opening = "Opening"
before."launch.tmx" = "Before one"
after."launch.tmx" = "After one"
before."craters/landing.tmx" = "Before two"
after."craters/landing.tmx" = "After two"
ending = "Ending"
"""


@pytest.fixture
def open_pack(player, tmp_path):
    def open_pack(story, *shots):
        folder = story_pack(tmp_path / "moon", story)
        if shots:
            write_scene(folder, *shots)
        player.restart_game()
        player.scenes.push(CampaignMapScene(player.game, load_pack(folder)))

    return open_pack


@pytest.fixture
def watch(player, shown, monkeypatch):
    """A function that clicks through the cutscenes, and returns the words of each shot."""

    def watch():
        shots = []
        while isinstance(player.scene, CutsceneScene):
            card_lines.clear()
            shots.append(" / ".join(shown() + card_lines))
            player.click((0, 0))
        return shots

    card_lines = []
    for name in ("draw_large", "draw_headline"):
        monkeypatch.setattr(
            f"monorail.scenes.story.title_card.{name}",
            lambda canvas, font, text, x, y: card_lines.append(text),
        )
    return watch


def win(player, choice):
    player.wait_for(PlayScene)
    player.ride_to_the_end()
    player.wait_for_medals()
    player.choose(choice)


def test_a_story_is_told_in_order_and_only_its_ending_twice(player, open_pack, watch):
    open_pack(STORY)
    assert watch() == ["Opening"]
    player.tap("confirm")
    assert watch() == ["Before one", "T R A I N   1 / Launch"]
    player.tap("retry")
    assert isinstance(player.scene, PlayScene)
    win(player, "Next train")
    assert watch() == ["After one"]
    player.wait_for(CutsceneScene)
    assert watch() == ["Before two", "T R A I N   2 / Landing"]
    win(player, "Journey's end")
    *story, last = watch()
    assert (story, player.scene.pack.title) == (["After two", "Ending"], "To the Moon")
    assert last.startswith("The End / ")

    open_pack(STORY)
    player.tap("confirm")
    assert watch() == ["T R A I N   2 / Landing"]
    win(player, "Journey's end")
    assert watch()[:-1] == ["Ending"]


def test_the_map_offers_again_only_what_has_been_seen(player, open_pack, watch):
    open_pack(STORY + "unlocked = true")
    watch()
    player.tap("right", "retry")
    assert watch() == []
    player.tap("left", "confirm")
    watch()
    player.tap("pause")
    player.choose("Leave")
    player.draw()
    player.click(player.scene.hint_bar.boxes["retry"].center)
    assert watch() == ["Opening", "Before one"]


def test_nothing_follows_a_train_that_was_not_won(player, open_pack, watch):
    open_pack('after."launch.tmx" = "After one"')
    player.tap("confirm")
    watch()
    player.tap("pause")
    player.choose("Leave")
    assert isinstance(player.scene, CampaignMapScene)


def test_a_scene_that_the_game_was_closed_before_is_not_lost(player, open_pack, watch):
    open_pack(STORY)
    watch()
    player.tap("confirm")
    watch()
    player.ride_to_the_end()
    open_pack(STORY)
    player.tap("confirm")
    assert watch()[:2] == ["After one", "Before two"]


def test_a_pack_with_no_ending_gets_a_plain_one(player, open_pack, watch):
    open_pack('author = "Jules"\nunlocked = true')
    player.tap("right", "confirm")
    watch()
    win(player, "Journey's end")
    assert watch()[:-1] == ["Y O U   H A V E   R I D D E N / To the Moon / by Jules"]
    assert isinstance(player.scene, CampaignMapScene)


def test_a_strangers_words_are_shown_as_typed(open_pack, watch):
    open_pack(
        'opening = "scene.toml"',
        'text = "{jump} {0.x} %s {"',
        'actor.hero.cues = [{ say = "{} %d" }]',
    )
    assert watch() == ["{jump} {0.x} %s {", "{} %d"]


def test_back_skips_a_whole_scene_which_then_counts_as_seen(player, open_pack):
    open_pack('opening = "scene.toml"')
    player.wait(5)
    assert (player.mixer.tune, player.mixer.sounds) == ("chase", ["whistle"])
    player.tap("back")
    assert isinstance(player.scene, CampaignMapScene)
    open_pack('opening = "scene.toml"')
    assert isinstance(player.scene, CampaignMapScene)


def test_a_broken_scene_shows_its_errors_and_plays_once_it_is_mended(open_pack, watch):
    open_pack('opening = "scene.toml"', 'scenery = "mars"')
    assert "That scene cannot play / scene.toml: error: shot[1].scenery" in watch()[0]
    open_pack('opening = "scene.toml"', 'text = "Mended"')
    assert watch() == ["Mended"]


def test_the_preview_loops_steps_and_keeps_its_shot_across_saves(player, tmp_path, shown):
    def save(second_shot):
        write_scene(tmp_path, 'text = "One"\nseconds = 1', second_shot)
        player.wait(20)

    ticks, path = count(), write_scene(tmp_path, 'text = "One"\nseconds = 1', "actor.hero = {}")
    watcher = FileWatcher(path, read_script, lambda: next(ticks) / 60)
    player.scenes.push(PreviewScene(player.game, watcher.reading, 1, watcher))
    player.wait(60 + 150 + 30)
    assert shown()[-1] == "Shot 1 of 2, 0.50 s"
    player.tap("right", "down", "f6", "f6")
    player.wait(30)
    assert shown()[-1] == "Shot 2 of 2, 0.05 s"
    save("actor.nobody = {}")
    assert "That scene cannot play" in shown()
    save('actor.hero.cues = [{ say = "Back again" }]')
    assert shown()[0] == "Back again"
    player.tap("back")
    assert not player.scenes.running
