"""Which car of an endless library may be coupled ahead of which."""

from collections.abc import Sequence
from typing import NamedTuple

from monorail.rules.hazards.tunnel import TUNNEL
from monorail.rules.level.plan import CarPlan
from monorail.rules.props.ambush import AMBUSH
from monorail.rules.props.pin import PIN
from monorail.rules.systems.hero.spawning import HEIGHT, has_room
from monorail.rules.units import px

HIGHEST_STEP = px(48)
FROM_THE_END = px(8)  # where a car's floors are measured


class _Ends(NamedTuple):
    """What decides whether two cars can be neighbours. Heights are above the rails."""

    entry: int | None  # the lowest floor at its rear
    reach: int | None  # how high a hero can jump, from the lowest floor at its front
    top: int
    tunnel: int | None  # the lowest ceiling of any tunnel that it summons
    has_pin: bool
    has_ambush: bool


def followers_of(cars: Sequence[CarPlan], caboose: int) -> list[list[int]]:
    """For each car, those that may come next. A pin comes after an ambush, and only then."""
    ends = [_ends_of(car) for car in cars]
    followers = {}
    for rear in set(ends):  # most cars end like some other, and share its list
        safe = [n for n, front in enumerate(ends) if n != caboose and _is_safe(rear, front)]
        followers[rear] = [n for n in safe if ends[n].has_pin == rear.has_ambush] or safe
    return [followers[rear] for rear in ends]


def _is_safe(rear: _Ends, front: _Ends) -> bool:
    if rear.reach is None or front.entry is None or front.entry > rear.reach:
        return False
    # A tunnel is seen to pass over the cars on both sides of its own.
    return all(
        car.tunnel is None or neighbour.top <= car.tunnel
        for car, neighbour in ((rear, front), (front, rear))
    )


def _ends_of(car: CarPlan) -> _Ends:
    rails, front = px(car.height), px(car.width) - FROM_THE_END
    entry, leaving = _lowest_floor(car, FROM_THE_END), _lowest_floor(car, front)
    kinds = {spawn.kind for spawn in car.spawns}
    tunnels = [rails - px(spawn.y) for spawn in car.spawns if spawn.kind == TUNNEL.name]
    return _Ends(
        entry=None if entry is None else rails - entry,
        reach=None if leaving is None else rails - leaving + _step_from(car, front, leaving),
        top=max((rails - box.top for boxes in car.terrain.boxes for box in boxes), default=0),
        tunnel=min(tunnels, default=None),
        has_pin=PIN.name in kinds,
        has_ambush=AMBUSH.name in kinds,
    )


def _lowest_floor(car: CarPlan, x: int) -> int | None:
    return max(
        (
            floor.top
            for floor in car.terrain.near(x, x).floors
            if floor.left < x < floor.right and has_room(car.terrain, x, floor.top)
        ),
        default=None,
    )


def _step_from(car: CarPlan, x: int, feet: int) -> int:
    """The highest step that can be jumped from there. A roof overhead lowers it."""
    headrooms = [
        feet - HEIGHT - roof.bottom
        for roof in car.terrain.near(x, x).solids
        if roof.left < x < roof.right and roof.bottom < feet
    ]
    return min([HIGHEST_STEP, *headrooms])
