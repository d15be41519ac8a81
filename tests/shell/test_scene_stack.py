import pytest

from monorail.controls import Input
from monorail.gfx.images import opaque_surface
from monorail.shell import SceneStack
from tests.shell.logging_scene import LoggingScene


class OverlayScene(LoggingScene):
    is_overlay = True


@pytest.fixture
def log():
    return []


@pytest.fixture
def scenes(log):
    scenes = SceneStack()
    scenes.push(LoggingScene("title", log))
    scenes.push(LoggingScene("play", log))
    log.clear()
    return scenes


def frame(scenes):
    scenes.update(Input())
    scenes.draw(opaque_surface((1, 1)), 0.5)


def test_only_the_top_scene_is_ticked_and_drawn(scenes, log):
    frame(scenes)
    assert log == ["play tick", "play draw 0.5"]


def test_overlays_show_the_scenes_below_frozen(scenes, log):
    scenes.push(OverlayScene("pause", log))
    scenes.push(OverlayScene("sure", log))
    log.clear()
    frame(scenes)
    assert log == ["sure tick", "play draw 1.0", "pause draw 1.0", "sure draw 0.5"]


def test_popping_closes_the_top_and_enters_the_one_below(scenes, log):
    scenes.pop()
    assert log == ["play closed", "title entered"]


def test_replacing_does_not_enter_the_scene_below(scenes, log):
    scenes.replace(LoggingScene("won", log))
    assert log == ["play closed", "won entered"]
    scenes.pop()
    assert scenes.top.name == "title"


def test_resetting_closes_everything_from_the_top_down(scenes, log):
    scenes.reset(LoggingScene("map", log))
    assert log == ["play closed", "title closed", "map entered"]
    assert scenes.running
    scenes.pop()
    assert not scenes.running


def test_nothing_is_ticked_after_quitting(scenes, log):
    scenes.quit()
    scenes.update(Input())
    assert (scenes.running, log) == (False, [])


def test_a_scene_that_fails_to_close_does_not_keep_the_others_open(scenes, log):
    class FailingScene(LoggingScene):
        def on_close(self):
            raise OSError("disk full")

    scenes.replace(FailingScene("stuck", log))
    with pytest.raises(OSError, match="disk full"):
        scenes.clear()
    assert log[-1] == "title closed"
