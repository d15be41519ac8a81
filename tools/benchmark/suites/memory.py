"""Resident memory: its peak over the whole campaign, and its drift on the endless train."""

from collections.abc import Iterator

from monorail.profile import level_catalog
from monorail.rules.units import seconds
from monorail.scenes.play.attempt import RideOptions
from monorail.tiled import load_train
from tools.automation.scripts import Script
from tools.benchmark.campaign_pass import campaign_pass
from tools.benchmark.hero_mover import ride_with_mover
from tools.benchmark.measurement import Measurement, Workload
from tools.benchmark.scripted_game import ScriptedGame
from tools.benchmark.timing import in_new_process, resident_mb

MAX_MB, MAX_GROWTH = 150, 1.05
SAMPLES = 12
WARM_UP_SAMPLES = 3  # by when the caches should be full


def measure(workload: Workload) -> Iterator[Measurement]:
    yield Measurement(
        "memory, campaign", campaign_pass(workload, 0)["peak_mb"], "MB", at_most=MAX_MB
    )
    ride = in_new_process(ride_the_endless_train, workload.minutes)
    samples = ride["samples"]
    yield Measurement("memory, endless", ride["peak_mb"], "MB", at_most=MAX_MB)
    warm, last = samples[WARM_UP_SAMPLES - 1], samples[-1]
    growth, against = last["mb"] / warm["mb"], f"at {warm['minutes']:g} of {workload.minutes:g} min"
    details = {"samples": samples}
    yield Measurement(
        "memory, endless at the end", last["mb"], "MB", growth, against, MAX_GROWTH, None, details
    )


def ride_the_endless_train(minutes: float) -> dict[str, object]:
    driver, between = ScriptedGame(), seconds(60 * minutes) // SAMPLES
    samples: list[dict[str, float]] = []

    def script() -> Script:
        for _ in ride_with_mover(
            driver, RideOptions(load_train(level_catalog.endless_library())), between * SAMPLES
        ):
            yield
            world = driver.world
            if world.tick == between * (len(samples) + 1):
                so_far = round(world.tick / seconds(60), 3)
                samples.append({"minutes": so_far, "car": world.heroes[0].car, "mb": resident_mb()})

    driver.run(script())
    return {"peak_mb": resident_mb(peak=True), "samples": samples}
