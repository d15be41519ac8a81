"""Input latency: the frames from a key going down to the first that shows it.

The scenery always moves, so each ride is compared with one in which nothing was pressed.
"""

import zlib
from collections.abc import Iterator

from monorail.profile import level_catalog
from monorail.rules.buttons import Buttons
from monorail.scenes.play.attempt import RideOptions
from monorail.tiled import load_train
from tools.automation.scripts import Script, wait
from tools.benchmark.measurement import Measurement, Workload
from tools.benchmark.scripted_game import KEYS, PAUSE, ScriptedGame
from tools.benchmark.timing import in_new_process

PRESSES = {str(button.name).lower(): key for button, key in KEYS.items()} | {"pause": PAUSE}
LEAD_IN, WATCHED = 30, 20  # frames


def measure(_workload: Workload) -> Iterator[Measurement]:
    recordings = in_new_process(record_each_press)
    control = recordings.pop("nothing")
    waits = {name: frames_until_seen(checksums, control) for name, checksums in recordings.items()}
    details = {"by_key": waits}
    yield Measurement("press to picture", max(waits.values()), "frames", at_most=1, details=details)


def frames_until_seen(checksums: list[int], control: list[int]) -> int:
    """Each begins with the frame before the press, so 1 is the very next frame."""
    differs = [ours != theirs for ours, theirs in zip(checksums, control, strict=True)]
    if differs[0]:
        raise RuntimeError("two rides differed before the press")
    if not any(differs):
        raise RuntimeError(f"a press did not show in {len(checksums) - 1} frames")
    return differs.index(True)


def record_each_press() -> dict[str, list[int]]:
    """A checksum of each frame presented, with the hero standing at the first train's start."""
    driver, options = ScriptedGame(), RideOptions(load_train(level_catalog.campaign()[0]))
    recordings: dict[str, list[int]] = {}

    def script() -> Script:
        for name, keys in {"nothing": [], **{name: [key] for name, key in PRESSES.items()}}.items():
            yield from driver.start_ride(options)
            yield from driver.tap(KEYS[Buttons.DOWN])  # the ride begins with any press
            yield from wait(LEAD_IN)
            driver.keyboard.hold(*keys)
            recordings[name] = []
            for _ in range(WATCHED):
                recordings[name].append(zlib.crc32(driver.picture.get_buffer().raw))
                yield

    driver.run(script())
    return recordings
