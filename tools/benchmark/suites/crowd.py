"""A stress test: a whole frame with far more particles and bad guys than any train has."""

import tempfile
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path
from statistics import fmean
from typing import Any
from unittest.mock import patch

from monorail.rules.assists import Assists
from monorail.rules.buttons import Buttons
from monorail.rules.units import SUBPIXELS
from monorail.rules.world import World
from monorail.scenes.play.attempt import RideOptions
from monorail.tiled import load_train
from monorail.view.effects.particles import BURST, SPARKS, SPLINTERS, Particles
from monorail.workshop.new_project import new_train
from tools.automation.scripts import Script, wait
from tools.benchmark.measurement import Measurement, Workload
from tools.benchmark.scripted_game import KEYS, ScriptedGame
from tools.benchmark.timing import best_per_step, blit_ms, in_new_process
from tools.kit.map_builder import MapBuilder

PARTICLES, BAD_GUYS = 2000, 50
BREEDS = ("gunman", "brawler", "gunman", "shieldman")
HERO_COLUMN, DECK = 40, 2
WARM_UP = 60  # frames, for the iris to open and the particles to spread
BLIT_EVERY = 30


def measure(workload: Workload) -> Iterator[Measurement]:
    with tempfile.TemporaryDirectory() as folder:
        path = str(save_crowded_train(new_train(Path(folder) / "crowd").parent))
        passes = [
            in_new_process(time_crowded_frames, path, workload.scene_ticks)
            for _ in range(workload.rounds)
        ]
    mean, blit = (fmean(best_per_step(each[key] for each in passes)) for key in ("ms", "blit_ms"))
    fewest = {key: min(min(each[key]) for each in passes) for key in ("particles", "bad_guys")}
    if fewest["particles"] < PARTICLES or fewest["bad_guys"] < BAD_GUYS:
        raise RuntimeError(f"the crowd thinned out to {fewest}")
    details = {"blit_ms": blit, "fewest": fewest}
    yield Measurement("crowded frame, mean", mean, "ms", mean / blit, "blit", 50, details=details)


def save_crowded_train(kit: Path) -> Path:
    """One long flatcar, with the gang on both sides of the hero."""
    builder = MapBuilder(kit)
    builder.add_car("flatcar", 2 * HERO_COLUMN)
    builder.add_thing("hero", HERO_COLUMN, DECK)
    for number, breed in enumerate(islice(cycle(BREEDS), BAD_GUYS)):
        side = -1 if number % 3 == 0 else 1
        builder.add_thing(breed, HERO_COLUMN + side * (3 + number / 6), DECK)
    builder.add_car("locomotive")
    builder.add_thing("brake", 3.5, 3)
    builder.save(kit / "crowd.tmx")
    return kit / "crowd.tmx"


def time_crowded_frames(path: str, frames: int) -> dict[str, list[float]]:
    """The hero stands there, loses no hearts and never fires."""
    driver, update = ScriptedGame(), Particles.update
    samples: dict[str, list[float]] = {"ms": [], "blit_ms": [], "particles": [], "bad_guys": []}
    sprayed: list[Particles] = []
    kinds, places = cycle((SPARKS, SPLINTERS, BURST)), cycle(range(200, 600, 57))

    def update_and_top_up(particles: Particles, *arguments: Any) -> None:
        update(particles, *arguments)
        sprayed[:] = [particles]
        if (missing := PARTICLES - len(particles)) > 0:
            x, y = driver.world.camera.left / SUBPIXELS + next(places), driver.world.heroes[0].y
            particles.spray(next(kinds), x, y - 40, missing)

    def script() -> Script:
        driver.game.settings.assists = Assists(keep_hearts=True)
        yield from driver.start_ride(RideOptions(load_train(Path(path))))
        yield from driver.tap(KEYS[Buttons.UP])
        yield from wait(WARM_UP)
        while len(samples["ms"]) < frames:
            tick = driver.world.tick
            yield
            if driver.world.tick > tick:  # a frame in hit-stop would lower the mean
                samples["ms"].append(driver.frame_ms)
                samples["particles"].append(len(sprayed[0]))
                samples["bad_guys"].append(_awake(driver.world))
                if len(samples["ms"]) % BLIT_EVERY == 1:
                    samples["blit_ms"].append(blit_ms())

    with patch.object(Particles, "update", update_and_top_up):
        driver.run(script())
    return samples


def _awake(world: World) -> int:
    """A bad guy thinks on every tick that he is wholly on screen and a hero stands."""
    return 0 if world.outcome else sum(map(world.camera.sees, world.live_bad_guys))
