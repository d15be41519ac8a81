"""A whole frame with far more going on than any train has."""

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
from tools.benchmark.measurement import Effort, Figure
from tools.benchmark.scripted_game import KEYS, Script, Sitting
from tools.benchmark.timing import afresh, blit_ms, least
from tools.kit.map_builder import Draft

PARTICLES, BAD_GUYS = 2000, 50
BREEDS = ("gunman", "brawler", "gunman", "shieldman")
HERO_COLUMN, DECK = 40, 2
SETTLING = 60  # frames, for the iris to open and the particles to spread
BLIT_EVERY = 30


def figures(effort: Effort) -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as folder:
        path = str(save_crowded_train(new_train(Path(folder) / "crowd").parent))
        passes = [afresh(face_the_crowd, path, effort.stretch) for _ in range(effort.rounds)]
    mean, blit = (fmean(least(each[key] for each in passes)) for key in ("ms", "blit_ms"))
    fewest = {key: min(min(each[key]) for each in passes) for key in ("particles", "bad_guys")}
    if fewest["particles"] < PARTICLES or fewest["bad_guys"] < BAD_GUYS:
        raise RuntimeError(f"the crowd thinned out to {fewest}")
    details = {"blit_ms": blit, "fewest": fewest}
    yield Figure("crowded frame, mean", mean, "ms", mean / blit, "blit", 50, details=details)


def save_crowded_train(kit: Path) -> Path:
    """One long flatcar, with the gang on both sides of the hero."""
    draft = Draft(kit)
    draft.couple("flatcar", 2 * HERO_COLUMN)
    draft.place("hero", HERO_COLUMN, DECK)
    for number, breed in enumerate(islice(cycle(BREEDS), BAD_GUYS)):
        side = -1 if number % 3 == 0 else 1
        draft.place(breed, HERO_COLUMN + side * (3 + number / 6), DECK)
    draft.couple("locomotive")
    draft.place("brake", 3.5, 3)
    draft.save(kit / "crowd.tmx")
    return kit / "crowd.tmx"


def face_the_crowd(path: str, frames: int) -> dict[str, list[float]]:
    """The hero stands there, loses no hearts and never fires."""
    sitting, update = Sitting(), Particles.update
    notes: dict[str, list[float]] = {"ms": [], "blit_ms": [], "particles": [], "bad_guys": []}
    sprayed: list[Particles] = []
    kinds, places = cycle((SPARKS, SPLINTERS, BURST)), cycle(range(200, 600, 57))

    def update_and_top_up(particles: Particles, *arguments: Any) -> None:
        update(particles, *arguments)
        sprayed[:] = [particles]
        if (missing := PARTICLES - len(particles)) > 0:
            x, y = sitting.world.camera.left / SUBPIXELS + next(places), sitting.world.heroes[0].y
            particles.spray(next(kinds), x, y - 40, missing)

    def script() -> Script:
        sitting.game.settings.assists = Assists(keep_hearts=True)
        yield from sitting.board(RideOptions(load_train(Path(path))))
        yield from sitting.tap(KEYS[Buttons.UP])
        yield from sitting.wait(SETTLING)
        while len(notes["ms"]) < frames:
            tick = sitting.world.tick
            yield
            if sitting.world.tick > tick:  # a frame frozen by a hit would flatter the mean
                notes["ms"].append(sitting.frame_ms)
                notes["particles"].append(len(sprayed[0]))
                notes["bad_guys"].append(_awake(sitting.world))
                if len(notes["ms"]) % BLIT_EVERY == 1:
                    notes["blit_ms"].append(blit_ms())

    with patch.object(Particles, "update", update_and_top_up):
        sitting.run(script())
    return notes


def _awake(world: World) -> int:
    """A bad guy thinks on every tick that he is wholly on screen and a hero stands."""
    return 0 if world.outcome else sum(map(world.camera.sees, world.live_bad_guys))
