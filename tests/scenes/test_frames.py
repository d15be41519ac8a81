"""What reaches the window, frame by frame, through the real loop. Only its clock is false."""

import gc
import wave
import weakref
from dataclasses import replace

import pygame
import pytest

from monorail.gfx import images
from monorail.profile.crash_reporter import CrashReporter
from monorail.rules.assists import Assists
from monorail.scenes import launch
from monorail.scenes.play.attempt import RideOptions
from monorail.scenes.play.scene import PlayScene
from monorail.shell import loop
from monorail.shell.screen_settings import WHOLE_CANVAS
from monorail.shell.upscaling import Upscaler
from monorail.tiled import load_train
from monorail.ui.menu import POINTER_TICKS
from tests.controls.virtual_devices import post_key
from tests.scenes import depot
from tests.scenes.player import KEYS


class Viewer:
    """Follows a script, which is a generator that yields to let one frame go by."""

    def __init__(self, monkeypatch):
        self.repaints = []  # the part of the canvas that each one was for
        self._now, show = 0.0, Upscaler.show

        def noting(projector, canvas, screen, changed):
            show(projector, canvas, screen, changed)
            self._renderer, self._canvas = projector._renderer, canvas
            self.repaints.append(changed)

        monkeypatch.setattr(loop, "time", self)
        monkeypatch.setattr(Upscaler, "show", noting)

    def watch(self, level, script):
        def begin(game):
            self.game, self.scene = game, PlayScene(game, RideOptions(load_train(level)))
            return self.scene

        self._script = script()
        launch(begin, CrashReporter())

    def perf_counter(self):
        return self._now

    def sleep(self, seconds):
        self._now += seconds
        if next(self._script, "over"):
            del self._renderer
            self.game.scenes.quit()

    def wait(self, frames):
        yield from [None] * frames

    def tap(self, name):
        post_key(pygame.KEYDOWN, KEYS[name])
        post_key(pygame.KEYUP, KEYS[name])
        yield

    def pause(self):
        yield from self.wait(2)
        yield from self.tap("pause")
        self.repaints.clear()

    def is_up_to_date(self):
        """Whether the window holds what drawing the whole scene afresh would put there."""
        fresh, window = images.opaque_surface(WHOLE_CANVAS.size), self._renderer.to_surface()
        self.game.scenes.draw(fresh, 1)
        picture = window.subsurface(fresh.get_rect(center=window.get_rect().center))
        return pygame.image.tobytes(picture, "RGB") == pygame.image.tobytes(fresh, "RGB")


@pytest.fixture
def viewer(monkeypatch):
    return Viewer(monkeypatch)


def test_a_press_shows_in_the_very_next_frame(viewer, campaign):
    def script():
        yield from viewer.wait(3)
        hero = viewer.scene.attempt.world.heroes[0]
        feet, frames = hero.feet, len(viewer.repaints)
        post_key(pygame.KEYDOWN, KEYS["jump"])
        yield
        assert hero.feet < feet
        assert len(viewer.repaints) == frames + 1
        assert viewer.is_up_to_date()

    viewer.watch(campaign[0], script)


@pytest.mark.parametrize("draft", [depot.flatcar, depot.library])
def test_a_retry_shows_in_the_very_next_frame(viewer, tmp_path, draft):
    def script():
        yield from viewer.wait(2)
        yield from viewer.tap("jump")
        assert viewer.scene.attempt.begun
        yield from viewer.tap("retry")
        assert not viewer.scene.attempt.begun
        assert viewer.is_up_to_date()

    viewer.watch(draft().save(tmp_path, "train.tmx"), script)


def test_a_paused_game_repaints_only_its_pointer_and_only_when_that_moves(viewer, campaign):
    def script():
        yield from viewer.pause()
        for _ in range(3 * POINTER_TICKS):
            pygame.event.post(pygame.Event(pygame.JOYAXISMOTION, instance_id=9, axis=0, value=0.01))
            yield
            assert viewer.is_up_to_date()
        assert [part.size for part in viewer.repaints] == [(16, 16)] * 3

    viewer.watch(campaign[0], script)


def test_a_paused_menu_answers_in_the_next_frame_and_so_does_a_repeating_key(viewer, campaign):
    def script():
        yield from viewer.pause()
        yield
        post_key(pygame.KEYDOWN, KEYS["right"])
        for _ in range(24):
            yield
            assert viewer.is_up_to_date()
        assert viewer.scene.card.menu.cursor.index == 2

    viewer.watch(campaign[0], script)


def test_the_options_over_a_pause_are_repainted_only_as_their_figures_move(viewer, campaign):
    def script():
        yield from viewer.pause()
        yield
        for name in ("right", "right", "confirm"):
            yield from viewer.tap(name)
        viewer.repaints.clear()
        for _ in range(20):
            yield
            assert viewer.is_up_to_date()
        assert viewer.game.scenes.top is not viewer.scene
        assert len(viewer.repaints) == 4

    viewer.watch(campaign[0], script)


def test_a_paused_game_is_repainted_when_uncovered_or_tinted(viewer, campaign):
    def script():
        yield from viewer.pause()
        pygame.event.post(pygame.Event(pygame.WINDOWEXPOSED))
        yield from viewer.wait(2)
        assert viewer.repaints == [WHOLE_CANVAS]
        viewer.game.settings.screen = replace(viewer.game.settings.screen, tint="rose")
        yield from viewer.wait(2)
        assert viewer.repaints == [WHOLE_CANVAS] * 2

    viewer.watch(campaign[0], script)


def test_a_minimised_game_paints_nothing(viewer, campaign):
    def script():
        yield from viewer.wait(2)
        viewer.repaints.clear()
        pygame.event.post(pygame.Event(pygame.WINDOWMINIMIZED))
        yield from viewer.wait(5)
        assert not viewer.repaints

    viewer.watch(campaign[0], script)


def test_a_ride_reads_no_sound_and_collects_no_garbage_even_with_rewind(
    viewer, tmp_path, monkeypatch
):
    def script():
        viewer.game.settings.assists = Assists(rewind=True)
        yield
        monkeypatch.delattr(wave, "open")
        collections = gc.get_stats()
        for name in ("jump", "shoot") * 4:
            yield from viewer.tap(name)
            yield from viewer.wait(10)
        assert len(viewer.scene.attempt.footage) > 80
        assert gc.get_stats() == collections

    viewer.watch(depot.flatcar().save(tmp_path, "train.tmx"), script)


def test_a_ride_that_is_left_is_freed_at_once(viewer, campaign):
    def script():
        yield from viewer.pause()  # its menu refers back to it
        left, viewer.scene = weakref.ref(viewer.scene), None
        viewer.game.scenes.reset(PlayScene(viewer.game, RideOptions(load_train(campaign[1]))))
        yield
        assert left() is None

    viewer.watch(campaign[0], script)
