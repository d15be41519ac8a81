"""The moves that the pilot considers, the likeliest first.

Each list is one move at several timings, from early to late.
"""

from collections.abc import Iterable, Iterator, Sequence
from random import Random

from monorail.rules.buttons import DOWN, JUMP, LEFT, RIGHT
from monorail.rules.world import World
from monorail.runs.pilot import plans, stunts
from monorail.runs.pilot.navigation.nav_graph import Edge
from monorail.runs.pilot.navigation.nav_node import awaits_a_blast
from monorail.runs.pilot.stunts import Aim, Flight, Move, Stunt

Groups = Iterator[Sequence[Move]]

RUN_UP_TICKS = range(0, 36, 5)
_STUNTS_AT_A_TIME = 6
_WAYS = RIGHT, LEFT


def on_the_ground(held: int, route: list[Edge]) -> Groups:
    yield [plans.hold(RIGHT)]
    yield [plans.hold(LEFT)]
    # The long tap is never chosen. Its cost stops the pilot turning round at the edge of a gap.
    yield [plans.turn_and_fire(tap) for tap in (5, 16)]
    yield from along_the_route(held, [edge for edge in route if edge.is_hard])
    for way in _WAYS:
        jumps = plans.jump(way), plans.jump(way, held_for=9)
        for plan in (*jumps, plans.hold(0), plans.CLIMB, plans.vault(way), plans.DUCK):
            yield _after_run_ups(held, way, plan)
    for way in _WAYS:
        yield _after_run_ups(held, way, plans.DROP)
        yield [plans.jump_to_ladder(way)]


def along_the_route(held: int, route: Iterable[Edge]) -> Groups:
    for move in dict.fromkeys(edge.move for edge in route):
        yield _after_run_ups(held, _way_of(move), move)


def in_a_hurry(held: int, route: list[Edge]) -> Groups:
    """For when the rollout budget is spent."""
    yield [plans.hold(RIGHT)]
    yield from along_the_route(held, route)


def after_waiting(held: int, route: list[Edge]) -> Groups:
    """The few that are worth watching for while a mover comes."""
    moves = dict.fromkeys(edge.move for edge in route[:2])
    way = _way_of(route[0].move) if route else RIGHT
    moves |= dict.fromkeys((plans.hold(way), plans.jump(way), plans.vault(way)))
    for move in moves:
        yield _after_run_ups(held, _way_of(move), move)


def on_the_spot(held: int) -> Iterator[Move]:
    """For a ride that he is to stay on: stand, or else duck, or else jump as late as is safe."""
    yield plans.hold(0)
    yield plans.hold(DOWN)
    for ticks in (12, 6, bool(held & JUMP)):
        yield ((0, ticks), *plans.jump(0))


def when_stuck(belief: World, held: int, rng: Random) -> Groups:
    """A few stunts at random, for a way on that the nav graph does not know."""
    found = [stunt for way in _WAYS for stunt in stunts.stunts_with_props(belief, way)]
    for way in _WAYS if belief.level.down_shot else ():
        found += stunts.recoil_jumps(way) + stunts.jumps_onto_heads(way)
    for _ in range(_STUNTS_AT_A_TIME if found else 0):
        stunt = found[int(rng.random() * len(found))]
        yield _after_run_ups(held, _way_of(stunt), stunt)[:1]


def in_the_air(belief: World, held: int) -> Groups:
    """Which way to steer, and failing that, how the down-shot or a hook could save him."""
    if awaits_a_blast(belief):  # he still has a floor, to wait, duck or jump on
        for dodge in ((), plans.DUCK, ((JUMP, 20),)):
            waits = RUN_UP_TICKS if dodge else (0,)
            yield [Stunt(((0, max(ticks, 1)), *dodge), Flight(RIGHT)) for ticks in waits]
    for way in (RIGHT, 0, LEFT):
        yield [((way | held & JUMP, 10), (way, 0))]
    for way in () if belief.level.classic else _WAYS:
        yield from ([Stunt((), flight)] for flight in stunts.flights(belief, way))
        if belief.level.down_shot:
            yield [Stunt((), Flight(way, Aim.HEAD))]


def _after_run_ups(held: int, way: int, move: Move) -> list[Move]:
    # Jump must be released before it can be pressed again.
    return [stunts.after((way, max(ticks, bool(held & JUMP))), move) for ticks in RUN_UP_TICKS]


def _way_of(move: Move) -> int:
    steering = [buttons & (LEFT | RIGHT) for buttons, _ in stunts.script_of(move)]
    steering += [move.flight.direction] if isinstance(move, Stunt) else []
    return next(filter(None, steering), RIGHT)
