"""From pressing Retry, part of the way along each train, to the new attempt's first frame."""

from collections.abc import Iterator
from typing import Any

from monorail.rules.units import TICKS_PER_SECOND
from monorail.runs.replay import Replay
from monorail.runs.replay.storage import load_replay, proof_path
from monorail.scenes.play.attempt import RideOptions
from monorail.tiled import load_train
from tools.automation.scripts import Script
from tools.benchmark.measurement import Measurement, Workload
from tools.benchmark.scripted_game import RETRY, ScriptedGame
from tools.benchmark.timing import best_per_step, in_new_process

FRAME_MS = 1000 / TICKS_PER_SECOND


def measure(workload: Workload) -> Iterator[Measurement]:
    passes = [in_new_process(retry_each_train, *workload) for _ in range(workload.passes)]
    frames = max(max(each["frames"]) for each in passes)
    ms = max(best_per_step(each["ms"] for each in passes))
    yield Measurement("retry, frames drawn", frames, "frames", at_most=3)
    yield Measurement("retry, time", ms, "ms", ms / FRAME_MS, "a 60 Hz frame", 3)


def retry_each_train(*fields: Any) -> dict[str, list[float]]:
    workload, driver = Workload(*fields), ScriptedGame()
    samples: dict[str, list[float]] = {"frames": [], "ms": []}

    def script() -> Script:
        for path in workload.campaign:
            yield from driver.start_ride(RideOptions(load_train(path)))
            yield from _follow(driver, load_replay(proof_path(path)), workload.scene_ticks)
            before, ms = driver.presented, 0.0
            driver.keyboard.hold(RETRY)
            for _ in driver.wait_until(lambda: not driver.world.tick):
                yield
                ms += driver.frame_ms
            samples["frames"].append(driver.presented - before)
            samples["ms"].append(ms)

    driver.run(script())
    return samples


def _follow(driver: ScriptedGame, proof: Replay, ticks: int) -> Script:
    for _ in driver.wait_until(lambda: driver.world.tick >= ticks):
        driver.hold_buttons(proof.inputs[driver.world.tick][0])
        yield
