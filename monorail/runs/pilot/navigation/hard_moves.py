"""What a player tries where running, jumping and climbing lead nowhere, the likeliest first."""

from collections.abc import Callable, Iterator

from monorail.rules.buttons import DOWN, JUMP, LEFT, RIGHT, SHOOT, UP
from monorail.rules.props.triggers import Switch
from monorail.rules.units import seconds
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
_WAYS = RIGHT, LEFT
_AFTER_A_WAIT = (
    *(move(way) for way in _WAYS for move in (plans.hold, plans.jump, plans.vault)),
    plans.DROP,
)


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


def _moves_after_waiting(world: World) -> Attempts:
    for later in _waits(world):
        yield from ((later, move) for move in _AFTER_A_WAIT)


def _stunts_with_props(world: World) -> Attempts:
    for way in _WAYS:
        yield from ((world, stunt) for stunt in stunts.stunts_with_props(world, way))


def _recoil_jumps(world: World) -> Attempts:
    for way in _WAYS if world.level.down_shot else ():
        yield from ((world, stunt) for stunt in stunts.recoil_jumps(way))


def _stunts_after_waiting(world: World) -> Attempts:
    for later in _waits(world):
        for way in _WAYS:
            found = stunts.stunts_with_props(later, way)[:2]
            found += stunts.recoil_jumps(way)[:2] if world.level.down_shot else []
            yield from ((later, stunt) for stunt in found)


def _waits(world: World) -> Iterator[World]:
    """The world at intervals, for as long as waiting could help and the hero is left in peace."""
    longest = patience(world)
    if not longest:
        return
    longest += max(world.last_signal_at - world.tick, 0)
    world, every = world.copy(), max(_LOOK_EVERY, longest // _LOOKS)
    hero, start = world.heroes[0], hero_foothold(world)
    hero.vx = 0
    for tick in range(1, longest + every):
        world.step(0)
        if world.outcome or hero.invulnerable_ticks or in_flight(world):
            return
        if tick % every == 0 and hero_foothold(world) == start:
            yield world


HARD_MOVES: tuple[Callable[[World], Attempts], ...] = (
    _shots_at_switches,
    _moves_after_waiting,
    _stunts_with_props,
    _recoil_jumps,
    _stunts_after_waiting,
)
