"""What a player tries where running, jumping and climbing lead nowhere, the likeliest first."""

from collections.abc import Callable, Iterator

from monorail.rules.buttons import DOWN, JUMP, LEFT, RIGHT, SHOOT, UP
from monorail.rules.flood.swimming import is_swimming
from monorail.rules.props.triggers import Switch
from monorail.rules.units import TILE, px, seconds
from monorail.rules.world import World
from monorail.runs.aiming import RANGE
from monorail.runs.pilot import plans, stunts
from monorail.runs.pilot.navigation.nav_node import hero_foothold, in_flight
from monorail.runs.pilot.stunts import Move
from monorail.runs.pilot.waiting import patience

Attempts = Iterator[tuple[World, Move]]  # each is a move, and the world to play it from

_LOOK_EVERY = seconds(0.4)
_LOOKS = 30  # at most, in a long wait
_SHOT_TICKS = 40
_DIVE_TICKS = 40, 70
_WAYS = RIGHT, LEFT
_JUMP_REACH, _STUNT_REACH = px(130), px(320)


def _shots_at_switches(world: World) -> Attempts:
    x = world.heroes[0].middle
    offsets = [
        car.left + prop.x - x
        for car in world.carriers
        for prop in car.props
        if isinstance(prop, Switch) and prop.destructible and abs(car.left + prop.x - x) < RANGE
    ]
    for way in sorted({RIGHT if offset > 0 else LEFT for offset in offsets}):
        for pose in (0, UP, DOWN, JUMP, JUMP | UP):
            yield world, ((way, 3), (pose | SHOOT, _SHOT_TICKS), (0, 1))


def _dives(world: World) -> Attempts:
    for way in _WAYS if is_swimming(world.heroes[0]) else ():
        yield from ((world, ((way | DOWN, ticks), (way, 1))) for ticks in _DIVE_TICKS)


def _moves_after_waiting(world: World) -> Attempts:
    for later, way in _waits(world, _JUMP_REACH):
        yield from ((later, move(way)) for move in (plans.hold, plans.jump, plans.vault))
        yield later, plans.DROP


def _stunts_with_props(world: World) -> Attempts:
    for way in _WAYS:
        yield from ((world, stunt) for stunt in stunts.stunts_with_props(world, way))


def _recoil_jumps(world: World) -> Attempts:
    for way in _WAYS if world.level.down_shot else ():
        yield from ((world, stunt) for stunt in stunts.recoil_jumps(way))


def _stunts_after_waiting(world: World) -> Attempts:
    for later, way in _waits(world, _STUNT_REACH):
        found = stunts.stunts_with_props(later, way)[:2]
        found += stunts.recoil_jumps(way)[:1] if world.level.down_shot else []
        yield from ((later, stunt) for stunt in found)


def _waits(world: World, reach: int) -> Iterator[tuple[World, int]]:
    """The world at intervals as the hero waits, and each way in which something near has moved."""
    longest = patience(world)
    if not longest:
        return
    longest += max(world.last_signal_at - world.tick, 0)
    world, every = world.copy(), max(_LOOK_EVERY, longest // _LOOKS)
    hero, start = world.heroes[0], hero_foothold(world)
    hero.vx, seen = 0, _surroundings(world, reach)
    for tick in range(1, longest + every):
        world.step(0)
        if world.outcome or hero.invulnerable_ticks or in_flight(world):
            return
        if tick % every == 0 and hero_foothold(world) == start:
            moved = _surroundings(world, reach) - seen
            seen |= moved
            if any(right > -px(TILE) for _, right, _ in moved):
                yield world, RIGHT
            if any(left < px(TILE) for left, _, _ in moved):
                yield world, LEFT


def _surroundings(world: World, reach: int) -> set[tuple[int, int, int]]:
    """The left, right and top of each car, mover and horse within reach, from the hero's feet."""
    hero = world.heroes[0]
    boxes = [(car.left, car.right, car.top, car.bottom) for car in world.carriers]
    boxes += [(horse.middle, horse.middle, hero.feet, hero.feet) for horse in world.horses]
    return {
        (left - hero.middle, right - hero.middle, top - hero.feet)
        for left, right, top, bottom in boxes
        if left - reach < hero.middle < right + reach
        and top - 2 * reach < hero.feet < bottom + reach
    }


HARD_MOVES: tuple[Callable[[World], Attempts], ...] = (
    _shots_at_switches,
    _dives,
    _moves_after_waiting,
    _stunts_with_props,
    _recoil_jumps,
    _stunts_after_waiting,
)
