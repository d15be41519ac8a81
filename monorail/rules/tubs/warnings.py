"""What lies ahead of a tub, to be ducked or jumped. Each is announced before it is on screen."""

from typing import NamedTuple

from monorail.rules.events import EventKind
from monorail.rules.level.plan import Level
from monorail.rules.level.tramway import RailEnd, Tramway
from monorail.rules.state import WorldState
from monorail.rules.tubs.rolling import FASTEST, RAIL, Tub
from monorail.rules.tubs.timbers import CROSSBAR, LINTEL
from monorail.rules.units import seconds

WARNING_DISTANCE = FASTEST * seconds(1.55)


class Danger(NamedTuple):
    x: int
    y: int
    kind: str  # a timber's class, or RAIL for a broken end

    @property
    def is_ducked(self) -> bool:
        return self.kind == LINTEL.name


def dangers_between(level: Level, tub: Tub, left: int, right: int) -> list[Danger]:
    """After `left` and up to `right`, in order. Those on a rail beside its own are left out."""
    if not (tramway := level.tramway):
        return []
    found = [
        Danger(x, y, kind)
        for kind in (CROSSBAR.name, LINTEL.name)
        for x, y in level.places_between(kind, left, right)
    ]
    for _, number in tramway.ends_between(left, right):
        if tramway.rails[number].end is RailEnd.BROKEN:
            found.append(Danger(*tramway.rails[number].last_point, RAIL))
    return sorted(each for each in found if _may_meet(tramway, tub, each))


def announce(world: WorldState, tramway: Tramway, before: Tub, after: Tub) -> None:
    left, right = reach_of(tramway, before), reach_of(tramway, after)
    for danger in dangers_between(world.level, after, left, right):
        what = EventKind.BEAM_AHEAD if danger.is_ducked else EventKind.SPOUT_AHEAD
        world.emit(what, after.x, after.y, source=danger.kind)


def reach_of(tramway: Tramway, tub: Tub) -> int:
    """The x up to which dangers are announced. What is beyond a loop is that much further off."""
    if tub.is_flying:
        return tub.x + WARNING_DISTANCE
    rail, along = tramway.rails[tub.rail], tub.along + WARNING_DISTANCE
    beyond = along - rail.length
    return rail.last_point[0] + beyond if beyond >= 0 else rail.leftmost_from(along)


def _may_meet(tramway: Tramway, tub: Tub, danger: Danger) -> bool:
    if tub.is_flying:
        return tub.vy < 0 or danger.y > tub.y
    if danger.x > tramway.rails[tub.rail].last_point[0]:
        return True
    nearest = tramway.nearest(danger.x - 1, danger.y)
    return nearest is not None and nearest[0] == tub.rail
