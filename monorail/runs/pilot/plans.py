"""The few things that the pilot knows how to do."""

from collections.abc import Iterator
from itertools import chain, repeat

from monorail.rules.buttons import DOWN, JUMP, LEFT, RIGHT, UP

Plan = tuple[tuple[int, int], ...]  # buttons, and for how many ticks; the last are held on

RUN_UPS = range(0, 36, 5)


def held_in(plan: Plan) -> Iterator[int]:
    """Tick by tick, for ever."""
    legs = (repeat(buttons, ticks) for buttons, ticks in plan)
    return chain(*legs, repeat(plan[-1][0]))


def length_of(plan: Plan) -> int:
    return sum(ticks for _, ticks in plan)


def keep(buttons: int) -> Plan:
    return ((buttons, 0),)


def jump(way: int, held_for: int = 24) -> Plan:
    return (way | JUMP, held_for), (way, 1)


def vault(way: int) -> Plan:
    """Up first and then over, for a ledge that is close or overhead."""
    return (JUMP, 12), (way | JUMP, 12), (0, 1)


def leap_for_ladder(way: int) -> Plan:
    return (way | JUMP, 10), (way | JUMP | UP, 14), (UP, 1)


def turn_and_fire(tap: int) -> Plan:
    return (LEFT, tap), (0, 40 - tap)


CLIMB: Plan = ((UP, 24),)
DUCK: Plan = ((DOWN, 24),)  # or climb down
DROP: Plan = (DOWN, 6), (DOWN | JUMP, 6), (0, 1)


def repertoire(held: int) -> Iterator[list[Plan]]:
    """On foot, the likeliest first. Each list is one idea, begun sooner or later."""

    def after_run_ups(way: int, plan: Plan) -> list[Plan]:
        # Jump must be let go of before it can be pressed again.
        return [((way, max(ticks, bool(held & JUMP))), *plan) for ticks in RUN_UPS]

    yield [keep(RIGHT)]
    yield [keep(LEFT)]
    # The long tap is there to be feared: he does not turn round with his heels over a gap.
    yield [turn_and_fire(tap) for tap in (5, 16)]
    for way in (RIGHT, LEFT):
        for plan in (jump(way), jump(way, held_for=9), keep(0), CLIMB, vault(way), DUCK):
            yield after_run_ups(way, plan)
    for way in (RIGHT, LEFT):
        yield after_run_ups(way, DROP)
        yield [leap_for_ladder(way)]


def corrections(held: int) -> Iterator[list[Plan]]:
    """In the air, all that he can do is steer."""
    for way in (RIGHT, 0, LEFT):
        yield [((way | held & JUMP, 10), (way, 0))]
