import pytest

from monorail.controls import Input
from monorail.gfx.images import opaque_surface
from monorail.shell import SceneStack
from tests.shell.diarist import Diarist


class Veil(Diarist):
    is_overlay = True


@pytest.fixture
def diary():
    return []


@pytest.fixture
def stage(diary):
    stage = SceneStack()
    stage.push(Diarist("title", diary))
    stage.push(Diarist("play", diary))
    diary.clear()
    return stage


def frame(stage):
    stage.update(Input())
    stage.draw(opaque_surface((1, 1)), 0.5)


def test_only_the_top_scene_is_ticked_and_drawn(stage, diary):
    frame(stage)
    assert diary == ["play tick", "play draw 0.5"]


def test_see_through_scenes_show_those_below_standing_still(stage, diary):
    stage.push(Veil("pause", diary))
    stage.push(Veil("sure", diary))
    diary.clear()
    frame(stage)
    assert diary == ["sure tick", "play draw 1.0", "pause draw 1.0", "sure draw 0.5"]


def test_popping_closes_the_top_and_enters_the_one_below(stage, diary):
    stage.pop()
    assert diary == ["play closed", "title entered"]


def test_replacing_does_not_wake_the_scene_below(stage, diary):
    stage.replace(Diarist("won", diary))
    assert diary == ["play closed", "won entered"]
    stage.pop()
    assert stage.top.name == "title"


def test_resetting_closes_everything_from_the_top_down(stage, diary):
    stage.reset(Diarist("map", diary))
    assert diary == ["play closed", "title closed", "map entered"]
    assert stage.running
    stage.pop()
    assert not stage.running


def test_nothing_is_ticked_after_quitting(stage, diary):
    stage.quit()
    stage.update(Input())
    assert (stage.running, diary) == (False, [])


def test_a_scene_that_fails_to_close_does_not_keep_the_others_open(stage, diary):
    class Stuck(Diarist):
        def on_close(self):
            raise OSError("disk full")

    stage.replace(Stuck("stuck", diary))
    with pytest.raises(OSError, match="disk full"):
        stage.clear()
    assert diary[-1] == "title closed"
