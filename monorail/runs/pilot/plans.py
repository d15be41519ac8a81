"""The pilot's candidate plans: short scripts of buttons, such as a jump or a vault."""

from collections.abc import Iterable, Iterator
from itertools import chain, groupby, repeat

from monorail.rules.buttons import DOWN, JUMP, LEFT, UP

Plan = tuple[tuple[int, int], ...]  # steps of (buttons, ticks); the last step's stay held


def buttons_by_tick(plan: Plan) -> Iterator[int]:
    """Never ends."""
    steps = (repeat(buttons, ticks) for buttons, ticks in plan)
    return chain(*steps, repeat(plan[-1][0]))


def duration(plan: Plan) -> int:
    return sum(ticks for _, ticks in plan)


def from_buttons(pressed: Iterable[int]) -> Plan:
    """The inverse of `buttons_by_tick`."""
    return tuple((buttons, len(list(run))) for buttons, run in groupby(pressed))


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
DROP_TWICE: Plan = (*DROP[:2], (DOWN, 14), *DROP[1:])  # through a roof, and the deck under it
