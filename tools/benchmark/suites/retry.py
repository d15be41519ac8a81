"""From pressing Retry, part of the way along each train, to the new attempt's first frame."""

from collections.abc import Iterator
from typing import Any

from monorail.rules.units import TICKS_PER_SECOND
from monorail.runs.replay import Replay
from monorail.runs.replay.storage import load_replay, proof_path
from monorail.scenes.play.attempt import RideOptions
from monorail.tiled import load_train
from tools.benchmark.measurement import Effort, Figure
from tools.benchmark.scripted_game import RETRY, Script, Sitting
from tools.benchmark.timing import afresh, least

FRAME_MS = 1000 / TICKS_PER_SECOND


def figures(effort: Effort) -> Iterator[Figure]:
    passes = [afresh(retry_each_train, *effort) for _ in range(effort.passes)]
    frames = max(max(each["frames"]) for each in passes)
    ms = max(least(each["ms"] for each in passes))
    yield Figure("retry, frames drawn", frames, "frames", at_most=3)
    yield Figure("retry, time", ms, "ms", ms / FRAME_MS, "a 60 Hz frame", 3)


def retry_each_train(*fields: Any) -> dict[str, list[float]]:
    effort, sitting = Effort(*fields), Sitting()
    notes: dict[str, list[float]] = {"frames": [], "ms": []}

    def script() -> Script:
        for path in effort.campaign:
            yield from sitting.board(RideOptions(load_train(path)))
            yield from _follow(sitting, load_replay(proof_path(path)), effort.stretch)
            before, ms = sitting.presented, 0.0
            sitting.hold(RETRY)
            for _ in sitting.wait_until(lambda: not sitting.world.tick):
                yield
                ms += sitting.frame_ms
            notes["frames"].append(sitting.presented - before)
            notes["ms"].append(ms)

    sitting.run(script())
    return notes


def _follow(sitting: Sitting, proof: Replay, ticks: int) -> Script:
    for _ in sitting.wait_until(lambda: sitting.world.tick >= ticks):
        sitting.hold_buttons(proof.inputs[sitting.world.tick][0])
        yield
