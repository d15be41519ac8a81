"""Plays the campaign's proofs on the keyboard, from the title screen on, and times each frame."""

from array import array
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

from monorail.rules.outcome import Outcome
from monorail.rules.units import seconds
from monorail.runs.replay.storage import load_replay, proof_path
from monorail.scenes.menus.campaign_map import CampaignMapScene
from monorail.scenes.menus.title import TitleScene
from monorail.scenes.play.scene import PlayScene
from tools.benchmark.measurement import Effort
from tools.benchmark.scripted_game import CONFIRM, Script, Sitting
from tools.benchmark.timing import afresh, blit_ms, resident_mb

BLIT_EVERY = 120  # frames
BRIEFING, CEREMONY = seconds(0.5), seconds(7)  # how long the player looks at each


@cache
def campaign_pass(effort: Effort, _number: int) -> Any:
    """Kept, because the frames and the memory are both read from it."""
    return afresh(play_campaign, *effort)


def play_campaign(*effort: Any) -> dict[str, object]:
    """For each frame, its time, its train, and its tick, which is -1 between rides."""
    sitting = Sitting()
    # Arrays, so that the notes give the garbage collector nothing to do.
    times, blits, trains, ticks = array("d"), array("d"), array("b"), array("i")

    def script(effort: Effort) -> Script:
        for number, path in enumerate(effort.campaign, 1):
            for _ in _ride(sitting, path, effort.most_ticks):
                yield
                times.append(sitting.frame_ms)
                trains.append(number)
                ticks.append(sitting.world.tick if isinstance(sitting.scene, PlayScene) else -1)
                if len(times) % BLIT_EVERY == 1:
                    blits.append(blit_ms())

    sitting.run(script(Effort(*effort)))
    notes: dict[str, Iterable[float]]
    notes = {"ms": times, "blit_ms": blits, "trains": trains, "ticks": ticks}
    return {"peak_mb": resident_mb(peak=True)} | {name: list(each) for name, each in notes.items()}


def _ride(sitting: Sitting, path: Path, most_ticks: int | None) -> Script:
    proof = load_replay(proof_path(path))
    yield from _go_aboard(sitting)
    while not sitting.world.outcome and sitting.world.tick < proof.ticks:
        if sitting.world.tick == most_ticks:
            return
        sitting.hold_buttons(proof.inputs[sitting.world.tick][0])
        yield
        if not sitting.world.tick:
            raise RuntimeError(f"{path.stem}: its proof does not begin with a press")
    if (sitting.world.outcome, sitting.world.score) != (Outcome.WON, proof.score):
        raise RuntimeError(f"{path.stem}: the ride did not follow its proof")
    sitting.hold()
    yield from sitting.wait(CEREMONY)


def _go_aboard(sitting: Sitting) -> Script:
    """By the title's "Ride" or the last win's "Next train", and through the intertitle."""
    first = isinstance(sitting.scene, TitleScene)
    yield from sitting.wait(BRIEFING)
    yield from sitting.tap(CONFIRM)
    yield from sitting.wait_until(lambda: isinstance(sitting.scene, CampaignMapScene))
    if first:
        yield from sitting.wait(BRIEFING)
        yield from sitting.tap(CONFIRM)
    yield from sitting.wait_until(lambda: isinstance(sitting.scene, PlayScene))
    yield from sitting.wait(BRIEFING)
