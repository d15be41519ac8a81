import pygame

from monorail.profile.progress import Medal, Progress, TrainRecord
from monorail.scenes.menus.title import TitleScene
from monorail.scenes.play.scene import PlayScene
from monorail.scenes.story.cutscene import CutsceneScene
from monorail.ui.option_rows import value_area
from tests.scenes import sample_levels


def move_to(player, position):
    pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=position))
    player.wait()


def test_the_mouse_alone_picks_a_station_boards_pauses_and_leaves(player):
    player.game.progress_store.add(Progress({"1": TrainRecord(frozenset({Medal.FINISH}), 60, 0)}))
    player.open_title()
    player.click_on("Ride")
    stations = player.scene.map.station_boxes
    player.click(stations[2].center)  # not open yet
    assert player.scene.cursor.index == 1
    player.click(stations[0].center)
    player.click(stations[0].center)
    player.wait_for(CutsceneScene)
    player.click((5, 5))
    assert isinstance(player.scene, PlayScene)
    assert player.world.level.title == "First"
    player.click((5, 5), pygame.BUTTON_RIGHT)
    player.click_on("Leave")
    player.click(player.scene.hint_bar.boxes["back"].center)
    assert isinstance(player.scene, TitleScene)


def test_a_mouse_at_rest_does_not_move_the_cursor(player):
    player.open_title()
    player.draw()
    move_to(player, player.scene.rows[1].boxes[0].center)
    assert player.menu.choice.text == "Your own trains"
    player.tap("right")
    assert player.menu.choice.text == "Options"


def test_a_slider_is_dragged_even_off_its_row(player):
    player.open_title()
    player.draw()
    player.click(player.scene.rows[1].boxes[1].center)
    player.click(player.scene.tab_boxes()[1].center)
    track = value_area(player.scene.row_boxes()[0])
    pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=track.center, button=1))
    player.wait()
    assert player.game.settings.sound.music == 50
    move_to(player, (track.centerx - 30, track.bottom + 10))
    assert (player.game.settings.sound.music, player.game.settings.sound.effects) == (20, 100)


def test_a_click_that_wobbles_turns_a_switch_only_once(player):
    player.open_title()
    player.open_options("Game")
    switch = value_area(player.scene.row_boxes()[0])
    pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=switch.center, button=1))
    player.wait()
    move_to(player, switch.move(1, 0).center)
    assert not player.game.settings.accessibility.ghost


def test_the_mouse_changes_the_digits_of_a_seed(player):
    player.open_title()
    player.click_on("Endless")
    player.click_on("By number")
    entry = player.scene.entry
    player.click(entry.boxes[7].midtop)
    player.click(entry.boxes[6].move(0, 5).center)
    pygame.event.post(pygame.Event(pygame.MOUSEWHEEL, y=-2))
    player.wait()
    assert entry.number == 71


def test_a_click_on_a_replays_bar_seeks(player, campaign):
    proof = sample_levels.prove(campaign[0])
    player.open_title()
    player.scene.on_file_drop(campaign[0].with_suffix(".replay"))
    player.tap("confirm")
    player.click((320, 340))
    assert player.scene.playback.tick == proof.ticks // 2
