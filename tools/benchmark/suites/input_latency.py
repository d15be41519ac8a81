"""From a key going down to the first frame that shows it.

The land never keeps still, so each ride is compared with one in which nothing was pressed.
"""

import zlib
from collections.abc import Iterator

from monorail.profile import level_catalog
from monorail.rules.buttons import Buttons
from monorail.scenes.play.attempt import RideOptions
from monorail.tiled import load_train
from tools.benchmark.measurement import Effort, Figure
from tools.benchmark.scripted_game import KEYS, PAUSE, Script, Sitting
from tools.benchmark.timing import afresh

PRESSES = {str(button.name).lower(): key for button, key in KEYS.items()} | {"pause": PAUSE}
LEAD_IN, WATCHED = 30, 20  # frames


def figures(_effort: Effort) -> Iterator[Figure]:
    films = afresh(film_each_press)
    control = films.pop("nothing")
    waits = {name: frames_until_seen(film, control) for name, film in films.items()}
    details = {"by_key": waits}
    yield Figure("press to picture", max(waits.values()), "frames", at_most=1, details=details)


def frames_until_seen(film: list[int], control: list[int]) -> int:
    """Each begins with the frame before the press, so 1 is the very next frame."""
    differs = [ours != theirs for ours, theirs in zip(film, control, strict=True)]
    if differs[0]:
        raise RuntimeError("two rides differed before the press")
    if not any(differs):
        raise RuntimeError(f"a press did not show in {len(film) - 1} frames")
    return differs.index(True)


def film_each_press() -> dict[str, list[int]]:
    """A checksum of each frame presented, with the hero standing at the first train's start."""
    sitting, ticket = Sitting(), RideOptions(load_train(level_catalog.campaign()[0]))
    films: dict[str, list[int]] = {}

    def script() -> Script:
        for name, keys in {"nothing": [], **{name: [key] for name, key in PRESSES.items()}}.items():
            yield from sitting.board(ticket)
            yield from sitting.tap(KEYS[Buttons.DOWN])  # the ride begins with any press
            yield from sitting.wait(LEAD_IN)
            sitting.hold(*keys)
            films[name] = []
            for _ in range(WATCHED):
                films[name].append(zlib.crc32(sitting.picture.get_buffer().raw))
                yield

    sitting.run(script())
    return films
