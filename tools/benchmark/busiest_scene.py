"""Finds the campaign's busiest scene, and plays it."""

from collections.abc import Iterator
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

from monorail.rules.hazards.tunnel import TUNNEL
from monorail.rules.world import World
from monorail.runs.replay.storage import load_replay, proof_path
from monorail.tiled import load_train
from monorail.view.ride_view import RideView
from monorail.view.scenery.weather import Weather
from monorail.view.train.level_graphics import LevelGraphics
from tools.benchmark.measurement import Workload


class SceneSpan(NamedTuple):
    path: Path
    first: int  # counting the proof's ticks from 0
    ticks: int


def find_busiest(workload: Workload) -> SceneSpan:
    """The most bad guys on screen, shots, bombs and events, summed over its ticks.

    Never by night or in a tunnel, since the reference renderers have nothing like our lighting.
    """
    scores: dict[SceneSpan, int] = {}
    for path in workload.campaign:
        train, proof = load_train(path), load_replay(proof_path(path))
        if Weather(train.art.scenery).is_night:
            continue
        world, activity, tunnels = World(train.level, proof.seed), [], []
        for buttons in proof.inputs[: workload.max_ticks]:
            events = world.step(*buttons)
            seen = sum(map(world.camera.sees, world.live_bad_guys))
            activity.append(seen + len(world.shots) + len(world.bombs) + len(events))
            tunnels.append(any(hazard.kind == TUNNEL.name for hazard in world.hazards))
        so_far, dark, ticks = (
            [0, *accumulate(activity)],
            [0, *accumulate(tunnels)],
            workload.scene_ticks,
        )
        for first in range(len(so_far) - ticks):
            if dark[first + ticks] == dark[first]:
                scores[SceneSpan(path, first, ticks)] = so_far[first + ticks] - so_far[first]
    return max(scores, key=scores.__getitem__)


def views(span: SceneSpan) -> Iterator[RideView]:
    """Ready to draw, with no HUD, at each tick of the span."""
    train, proof = load_train(span.path), load_replay(proof_path(span.path))
    world = World(train.level, proof.seed)
    view = RideView(LevelGraphics(train.art), world, None)
    for tick, buttons in enumerate(proof.inputs[: span.first + span.ticks]):
        view.update(world, world.step(*buttons))
        if tick >= span.first:
            yield view
