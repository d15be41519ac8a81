"""What reaches the window, frame by frame, through the real loop. Only its clock is fake."""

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
from monorail.shell import main_loop
from monorail.shell.upscaling import Upscaler
from monorail.shell.viewport import WHOLE_CANVAS
from monorail.tiled import load_train
from monorail.ui.menu import CURSOR_FRAME_TICKS
from tests.controls.virtual_devices import post_key
from tests.scenes import sample_levels
from tests.scenes.player import KEYS


class FrameWatcher:
    """Follows a script, which is a generator that yields to let one frame go by."""

    def __init__(self, monkeypatch):
        self.repaints = []  # the part of the canvas that each one was for
        self._now, present = 0.0, Upscaler.present

        def recording_present(upscaler, canvas, screen, changed):
            self._renderer, self._canvas = upscaler._renderer, canvas
            self.repaints.append(changed)
            return present(upscaler, canvas, screen, changed)

        monkeypatch.setattr(main_loop, "time", self)
        monkeypatch.setattr(Upscaler, "present", recording_present)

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
        screenshot = window.subsurface(fresh.get_rect(center=window.get_rect().center))
        return pygame.image.tobytes(screenshot, "RGB") == pygame.image.tobytes(fresh, "RGB")


@pytest.fixture
def watcher(monkeypatch):
    return FrameWatcher(monkeypatch)


def test_a_press_shows_in_the_very_next_frame(watcher, campaign):
    def script():
        yield from watcher.wait(3)
        hero = watcher.scene.attempt.world.heroes[0]
        feet, frames = hero.feet, len(watcher.repaints)
        post_key(pygame.KEYDOWN, KEYS["jump"])
        yield
        assert hero.feet < feet
        assert len(watcher.repaints) == frames + 1
        assert watcher.is_up_to_date()

    watcher.watch(campaign[0], script)


@pytest.mark.parametrize("draft", [sample_levels.flatcar, sample_levels.library])
def test_a_retry_shows_in_the_very_next_frame(watcher, tmp_path, draft):
    def script():
        yield from watcher.wait(2)
        yield from watcher.tap("jump")
        assert watcher.scene.attempt.started
        yield from watcher.tap("retry")
        assert not watcher.scene.attempt.started
        assert watcher.is_up_to_date()

    watcher.watch(draft().save(tmp_path, "train.tmx"), script)


def test_a_paused_game_repaints_only_its_cursor_and_only_when_that_moves(watcher, campaign):
    def script():
        yield from watcher.pause()
        for _ in range(3 * CURSOR_FRAME_TICKS):
            pygame.event.post(pygame.Event(pygame.JOYAXISMOTION, instance_id=9, axis=0, value=0.01))
            yield
            assert watcher.is_up_to_date()
        assert [part.size for part in watcher.repaints] == [(16, 16)] * 3

    watcher.watch(campaign[0], script)


def test_a_paused_menu_answers_in_the_next_frame_and_so_does_a_repeating_key(watcher, campaign):
    def script():
        yield from watcher.pause()
        yield
        post_key(pygame.KEYDOWN, KEYS["right"])
        for _ in range(24):
            yield
            assert watcher.is_up_to_date()
        assert watcher.scene.card.menu.cursor.index == 2

    watcher.watch(campaign[0], script)


def test_the_options_over_a_pause_are_repainted_only_as_their_sprites_move(watcher, campaign):
    def script():
        yield from watcher.pause()
        yield
        for name in ("right", "right", "confirm"):
            yield from watcher.tap(name)
        watcher.repaints.clear()
        for _ in range(20):
            yield
            assert watcher.is_up_to_date()
        assert watcher.game.scenes.top is not watcher.scene
        assert len(watcher.repaints) == 4

    watcher.watch(campaign[0], script)


def test_a_paused_game_is_repainted_when_uncovered_or_tinted(watcher, campaign):
    def script():
        yield from watcher.pause()
        pygame.event.post(pygame.Event(pygame.WINDOWEXPOSED))
        yield from watcher.wait(2)
        assert watcher.repaints == [WHOLE_CANVAS]
        watcher.game.settings.screen = replace(watcher.game.settings.screen, tint="rose")
        yield from watcher.wait(2)
        assert watcher.repaints == [WHOLE_CANVAS] * 2

    watcher.watch(campaign[0], script)


def test_a_minimised_game_paints_nothing(watcher, campaign):
    def script():
        yield from watcher.wait(2)
        watcher.repaints.clear()
        pygame.event.post(pygame.Event(pygame.WINDOWMINIMIZED))
        yield from watcher.wait(5)
        assert not watcher.repaints

    watcher.watch(campaign[0], script)


def test_a_ride_reads_no_sound_and_collects_no_garbage_even_with_rewind(
    watcher, tmp_path, monkeypatch
):
    def script():
        watcher.game.settings.assists = Assists(rewind=True)
        yield
        monkeypatch.delattr(wave, "open")
        collections = gc.get_stats()
        for name in ("jump", "shoot") * 4:
            yield from watcher.tap(name)
            yield from watcher.wait(10)
        assert len(watcher.scene.attempt.rewind_buffer) > 80
        assert gc.get_stats() == collections

    watcher.watch(sample_levels.flatcar().save(tmp_path, "train.tmx"), script)


def test_a_ride_that_is_left_is_freed_at_once(watcher, campaign):
    def script():
        yield from watcher.pause()  # its menu refers back to it
        left, watcher.scene = weakref.ref(watcher.scene), None
        watcher.game.scenes.reset(PlayScene(watcher.game, RideOptions(load_train(campaign[1]))))
        yield
        assert left() is None

    watcher.watch(campaign[0], script)
