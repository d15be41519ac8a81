"""Resident memory: its peak over the whole campaign, and its drift on the endless train."""

from collections.abc import Iterator

from monorail.profile import level_catalog
from monorail.rules.units import seconds
from monorail.scenes.play.attempt import RideOptions
from monorail.tiled import load_train
from tools.benchmark.campaign_pass import campaign_pass
from tools.benchmark.hero_mover import carried
from tools.benchmark.measurement import Effort, Figure
from tools.benchmark.scripted_game import Script, Sitting
from tools.benchmark.timing import afresh, resident_mb

MOST_MB, FLAT = 150, 1.05
SAMPLES = 12
WARM = 3  # samples, by when the caches should be full


def figures(effort: Effort) -> Iterator[Figure]:
    yield Figure("memory, campaign", campaign_pass(effort, 0)["peak_mb"], "MB", at_most=MOST_MB)
    ride = afresh(ride_the_endless_train, effort.minutes)
    samples = ride["samples"]
    yield Figure("memory, endless", ride["peak_mb"], "MB", at_most=MOST_MB)
    warm, last = samples[WARM - 1], samples[-1]
    growth, against = last["mb"] / warm["mb"], f"at {warm['minutes']:g} of {effort.minutes:g} min"
    details = {"samples": samples}
    yield Figure(
        "memory, endless at the end", last["mb"], "MB", growth, against, FLAT, None, details
    )


def ride_the_endless_train(minutes: float) -> dict[str, object]:
    sitting, between = Sitting(), seconds(60 * minutes) // SAMPLES
    samples: list[dict[str, float]] = []

    def script() -> Script:
        for _ in carried(
            sitting, RideOptions(load_train(level_catalog.endless_library())), between * SAMPLES
        ):
            yield
            world = sitting.world
            if world.tick == between * (len(samples) + 1):
                so_far = round(world.tick / seconds(60), 3)
                samples.append({"minutes": so_far, "car": world.heroes[0].car, "mb": resident_mb()})

    sitting.run(script())
    return {"peak_mb": resident_mb(peak=True), "samples": samples}
