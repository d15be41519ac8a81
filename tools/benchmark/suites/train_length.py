"""The same ride on a train ten times as long: a tick, a copy and a frame."""

import tempfile
from collections.abc import Iterator
from pathlib import Path
from statistics import fmean

from monorail.rules.level.plan import Level
from monorail.rules.world import World
from monorail.scenes.play.attempt import RideOptions
from monorail.tiled import load_train
from monorail.workshop.new_project import new_train
from tools.benchmark.hero_mover import ASSISTS, BUTTONS, Porter, carried
from tools.benchmark.measurement import Effort, Figure
from tools.benchmark.scripted_game import Script, Sitting
from tools.benchmark.suites.level_loading import LONG, SHORT, save_train
from tools.benchmark.suites.rules import copy_ms
from tools.benchmark.timing import afresh, least, timed

Times = dict[str, list[float]]  # of each tick, copy and frame


def figures(effort: Effort) -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as folder:
        kit = new_train(Path(folder) / "length").parent
        paths = [str(save_train(cars, kit)) for cars in (SHORT, LONG)]
        rides = afresh(ride_in_turns, paths, effort.rounds, 2 * effort.stretch)
    for what in ("tick", "copy", "frame"):
        short, long = (fmean(least(ride[what] for ride in rides[path])) for path in paths)
        yield Figure(f"{LONG} cars, {what}", long, "ms", long / short, f"{SHORT} cars", 1.2)


def ride_in_turns(paths: list[str], rounds: int, ticks: int) -> dict[str, list[Times]]:
    sitting, trains = Sitting(), {path: load_train(Path(path)) for path in paths}
    rides: dict[str, list[Times]] = {path: [] for path in paths}

    def script() -> Script:
        for path in paths * rounds:
            times = _rules_alone(trains[path].level, ticks)
            rides[path].append(times)
            for _ in carried(sitting, RideOptions(trains[path]), ticks):
                yield
                if sitting.world.tick:  # boarding is not a frame of the ride
                    times["frame"].append(sitting.frame_ms)

    sitting.run(script())
    return rides


def _rules_alone(level: Level, ticks: int) -> Times:
    world = World(level)
    world.assists = ASSISTS
    porter = Porter(world)
    times: Times = {"tick": [], "copy": [], "frame": []}
    for _ in range(ticks):
        porter.carry()
        times["tick"].append(timed(world.step, BUTTONS))
        times["copy"].append(copy_ms(world))
    return times
