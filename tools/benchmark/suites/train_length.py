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
from tools.automation.scripts import Script
from tools.benchmark.hero_mover import ASSISTS, BUTTONS, HeroMover, ride_with_mover
from tools.benchmark.measurement import Measurement, Workload
from tools.benchmark.scripted_game import ScriptedGame
from tools.benchmark.suites.level_loading import LONG, SHORT, save_train
from tools.benchmark.suites.rules import copy_ms
from tools.benchmark.timing import best_per_step, in_new_process, timed

Times = dict[str, list[float]]  # of each tick, copy and frame


def measure(workload: Workload) -> Iterator[Measurement]:
    with tempfile.TemporaryDirectory() as folder:
        kit = new_train(Path(folder) / "length").parent
        paths = [str(save_train(cars, kit)) for cars in (SHORT, LONG)]
        rides = in_new_process(ride_in_turns, paths, workload.rounds, 2 * workload.scene_ticks)
    for what in ("tick", "copy", "frame"):
        short, long = (fmean(best_per_step(ride[what] for ride in rides[path])) for path in paths)
        yield Measurement(f"{LONG} cars, {what}", long, "ms", long / short, f"{SHORT} cars", 1.2)


def ride_in_turns(paths: list[str], rounds: int, ticks: int) -> dict[str, list[Times]]:
    driver, trains = ScriptedGame(), {path: load_train(Path(path)) for path in paths}
    rides: dict[str, list[Times]] = {path: [] for path in paths}

    def script() -> Script:
        for path in paths * rounds:
            times = _rules_alone(trains[path].level, ticks)
            rides[path].append(times)
            for _ in ride_with_mover(driver, RideOptions(trains[path]), ticks):
                yield
                if driver.world.tick:  # boarding is not a frame of the ride
                    times["frame"].append(driver.frame_ms)

    driver.run(script())
    return rides


def _rules_alone(level: Level, ticks: int) -> Times:
    world = World(level)
    world.assists = ASSISTS
    mover = HeroMover(world)
    times: Times = {"tick": [], "copy": [], "frame": []}
    for _ in range(ticks):
        mover.move()
        times["tick"].append(timed(world.step, BUTTONS))
        times["copy"].append(copy_ms(world))
    return times
