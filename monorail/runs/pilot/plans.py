"""The pilot's candidate plans: short scripts of buttons, such as a jump or a vault."""

from collections.abc import Iterator
from itertools import chain, repeat

from monorail.rules.buttons import DOWN, JUMP, LEFT, RIGHT, UP

Plan = tuple[tuple[int, int], ...]  # steps of (buttons, ticks); the last step's stay held

RUN_UP_TICKS = range(0, 36, 5)


def buttons_by_tick(plan: Plan) -> Iterator[int]:
    """Never ends."""
    steps = (repeat(buttons, ticks) for buttons, ticks in plan)
    return chain(*steps, repeat(plan[-1][0]))


def duration(plan: Plan) -> int:
    return sum(ticks for _, ticks in plan)


def hold(buttons: int) -> Plan:
    return ((buttons, 0),)


def jump(direction: int, held_for: int = 24) -> Plan:
    return (direction | JUMP, held_for), (direction, 1)


def vault(direction: int) -> Plan:
    """Up first and then over, for a ledge that is close or overhead."""
    return (JUMP, 12), (direction | JUMP, 12), (0, 1)


def jump_to_ladder(direction: int) -> Plan:
    return (direction | JUMP, 10), (direction | JUMP | UP, 14), (UP, 1)


def turn_and_fire(tap: int) -> Plan:
    return (LEFT, tap), (0, 40 - tap)


CLIMB: Plan = ((UP, 24),)
DUCK: Plan = ((DOWN, 24),)  # or climb down
DROP: Plan = (DOWN, 6), (DOWN | JUMP, 6), (0, 1)


def ground_candidates(held: int) -> Iterator[list[Plan]]:
    """The likeliest first. Each list is one move at several timings, from early to late."""

    def after_run_ups(direction: int, plan: Plan) -> list[Plan]:
        # Jump must be released before it can be pressed again.
        return [((direction, max(ticks, bool(held & JUMP))), *plan) for ticks in RUN_UP_TICKS]

    yield [hold(RIGHT)]
    yield [hold(LEFT)]
    # The long tap is never chosen. Its cost stops the pilot turning round at the edge of a gap.
    yield [turn_and_fire(tap) for tap in (5, 16)]
    for direction in (RIGHT, LEFT):
        jumps = jump(direction), jump(direction, held_for=9)
        for plan in (*jumps, hold(0), CLIMB, vault(direction), DUCK):
            yield after_run_ups(direction, plan)
    for direction in (RIGHT, LEFT):
        yield after_run_ups(direction, DROP)
        yield [jump_to_ladder(direction)]


def air_candidates(held: int) -> Iterator[list[Plan]]:
    """In the air, the only choice is which way to steer."""
    for direction in (RIGHT, 0, LEFT):
        yield [((direction | held & JUMP, 10), (direction, 0))]
