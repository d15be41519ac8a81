"""The share of a core that the game takes while paused, and while minimised, in real time."""

import threading
import time
from collections.abc import Iterator

import pygame

from monorail.profile import level_catalog
from monorail.profile.crash_reporter import CrashReporter
from monorail.rules.units import TICKS_PER_SECOND
from monorail.scenes import launch
from monorail.scenes.game_context import GameContext
from monorail.scenes.play.attempt import RideOptions
from monorail.scenes.play.scene import PlayScene
from monorail.tiled import load_train
from tools.automation.virtual_keyboard import post_key
from tools.benchmark.measurement import Measurement, Workload
from tools.benchmark.scripted_game import PAUSE
from tools.benchmark.timing import in_new_process


def measure(workload: Workload) -> Iterator[Measurement]:
    shares = in_new_process(measure_idle_shares, workload.scene_ticks / TICKS_PER_SECOND)
    for state in ("paused", "minimised"):
        yield Measurement(f"share of a core, {state}", shares[state], "%", at_most=3)


def measure_idle_shares(seconds: float) -> dict[str, float]:
    """The loop is untouched: another thread posts the events and reads the process's clock."""
    shares: dict[str, float] = {}

    def pause_then_minimise(scene: PlayScene) -> None:
        try:
            post_key(PAUSE, down=True)
            post_key(PAUSE, down=False)
            give_up = time.monotonic() + 30
            while not scene.paused:
                if time.monotonic() > give_up:
                    raise RuntimeError("the game did not pause")
                time.sleep(0.02)
            shares["paused"] = _share_of_a_core(seconds)
            pygame.event.post(pygame.Event(pygame.WINDOWMINIMIZED))
            shares["minimised"] = _share_of_a_core(seconds)
        finally:
            pygame.event.post(pygame.Event(pygame.QUIT))

    def first_scene(game: GameContext) -> PlayScene:
        scene = PlayScene(game, RideOptions(load_train(level_catalog.campaign()[0])))
        threading.Thread(target=pause_then_minimise, args=[scene], daemon=True).start()
        return scene

    launch(first_scene, CrashReporter())
    return shares


def _share_of_a_core(seconds: float) -> float:
    time.sleep(seconds / 5)  # to settle
    cpu, wall = time.process_time(), time.perf_counter()
    time.sleep(seconds)
    return 100 * (time.process_time() - cpu) / (time.perf_counter() - wall)
