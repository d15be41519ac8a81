"""One hero's buttons and track in packed arrays, so that an hour of them takes two megabytes."""

from array import array

from monorail.rules.buttons import Buttons
from monorail.rules.entities import Hero
from monorail.runs.replay.model import Stance, TrackPoint, track_point_of

_POSES = [(facing, stance) for facing in (-1, 1) for stance in Stance]
_BUTTONS = [Buttons(bits) for bits in range(2 ** len(Buttons))]


class TrackBuffer:
    """An entry for the start, and one for each tick since."""

    def __init__(self, hero: Hero) -> None:
        self._xs, self._ys = array("i"), array("i")
        self._poses, self._held = bytearray(), bytearray()
        self.append(hero, Buttons.NONE)

    def append(self, hero: Hero, held: int) -> None:
        x, y, facing, stance = track_point_of(hero)
        self._xs.append(x)
        self._ys.append(y)
        self._poses.append(_POSES.index((facing, stance)))
        self._held.append(held)

    def rewind_to(self, tick: int) -> None:
        for entries in (self._xs, self._ys, self._poses, self._held):
            del entries[tick + 1 :]

    def buttons(self) -> list[Buttons]:
        return [_BUTTONS[bits] for bits in self._held[1:]]

    def track(self) -> tuple[TrackPoint, ...]:
        entries = zip(self._xs, self._ys, self._poses, strict=True)
        return tuple(TrackPoint(x, y, *_POSES[pose]) for x, y, pose in entries)
