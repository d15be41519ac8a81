"""Plays the campaign's proofs on the keyboard, from the title screen on, and times each frame."""

from array import array
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

from monorail.profile.progress import Progress
from monorail.rules.outcome import Outcome
from monorail.rules.units import seconds
from monorail.runs.replay.storage import load_replay, proof_path
from monorail.scenes.menus.campaign_map import CampaignMapScene
from monorail.scenes.menus.title import TitleScene
from monorail.scenes.play.scene import PlayScene
from tools.automation.scripts import Script, wait
from tools.benchmark.measurement import Workload
from tools.benchmark.scripted_game import CONFIRM, ScriptedGame
from tools.benchmark.timing import blit_ms, in_new_process, resident_mb

BLIT_EVERY = 120  # frames
MENU_TICKS, VICTORY_TICKS = seconds(0.5), seconds(7)  # how long the player looks at each


@cache
def campaign_pass(workload: Workload, _number: int) -> Any:
    """Cached, because the frames and the memory are both read from it."""
    return in_new_process(play_campaign, *workload)


def play_campaign(*workload: Any) -> dict[str, object]:
    """For each frame, its time, its train, and its tick, which is -1 between rides."""
    driver = ScriptedGame()
    # Arrays, so that the samples give the garbage collector nothing to do.
    times, blits, trains, ticks = array("d"), array("d"), array("b"), array("i")

    def script(workload: Workload) -> Script:
        driver.game.save_progress(Progress(practice_offered=True))  # or it waits for a choice
        for number, path in enumerate(workload.campaign, 1):
            for _ in _ride(driver, path, workload.max_ticks):
                yield
                times.append(driver.frame_ms)
                trains.append(number)
                ticks.append(driver.world.tick if isinstance(driver.scene, PlayScene) else -1)
                if len(times) % BLIT_EVERY == 1:
                    blits.append(blit_ms())

    driver.run(script(Workload(*workload)))
    samples: dict[str, Iterable[float]]
    samples = {"ms": times, "blit_ms": blits, "trains": trains, "ticks": ticks}
    return {"peak_mb": resident_mb(peak=True)} | {
        name: list(each) for name, each in samples.items()
    }


def _ride(driver: ScriptedGame, path: Path, max_ticks: int | None) -> Script:
    proof = load_replay(proof_path(path))
    yield from _start_next_train(driver)
    while not driver.world.outcome and driver.world.tick < proof.ticks:
        if driver.world.tick == max_ticks:
            return
        driver.hold_buttons(proof.inputs[driver.world.tick][0])
        yield
        if not driver.world.tick:
            raise RuntimeError(f"{path.stem}: its proof does not begin with a press")
    if (driver.world.outcome, driver.world.score) != (Outcome.WON, proof.score):
        raise RuntimeError(f"{path.stem}: the ride did not follow its proof")
    driver.keyboard.hold()
    yield from wait(VICTORY_TICKS)


def _start_next_train(driver: ScriptedGame) -> Script:
    """By the title's "Ride" or the last win's "Next train", and through the story."""
    first = isinstance(driver.scene, TitleScene)
    yield from wait(MENU_TICKS)
    yield from driver.tap(CONFIRM)
    yield from driver.wait_until(lambda: isinstance(driver.scene, CampaignMapScene))
    if first:
        yield from wait(MENU_TICKS)
        yield from driver.tap(CONFIRM)
    yield from driver.wait_until(lambda: isinstance(driver.scene, PlayScene))
    yield from wait(MENU_TICKS)
