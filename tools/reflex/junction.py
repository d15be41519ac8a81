"""The reflexes for signals and branches. Each gives this tick's buttons, or None."""

from monorail.rules.buttons import DOWN, JUMP, SHOOT
from monorail.rules.junction.buffers import ticks_to_buffers
from monorail.rules.junction.signal import open_signals
from monorail.runs.pilot.waiting import is_riding_a_branch
from monorail.runs.signal_choice import is_set_against
from tools.reflex.running import run
from tools.reflex.senses import Senses
from tools.reflex.set_pieces import wants_to_jump

_JUMPS_BUFFERS_AT = 14  # ticks from them


def ride_a_branch(senses: Senses) -> int | None:
    """Stay on it, duck and jump on the spot, and jump for the buffers."""
    hero, car = senses.hero, senses.world.carrier_of(senses.hero)
    if not (car and is_riding_a_branch(senses.world)) or car.exploded:
        return None
    ticks, fire = ticks_to_buffers(car), 0 if _signal_is_right(senses) else SHOOT
    if not hero.on_ground:
        return fire | hero.held & JUMP
    if senses.sees_hazard("spout", 170) or (ticks is not None and ticks <= _JUMPS_BUFFERS_AT):
        return fire | JUMP & ~hero.held
    return fire | (DOWN if senses.sees_hazard("beam", 400) else 0)


def hold_fire(senses: Senses) -> int | None:
    """At a signal that is set as he would want it."""
    if not _signal_is_right(senses):
        return None
    return run(senses, wants_to_jump(senses)) & ~SHOOT


def _signal_is_right(senses: Senses) -> bool:
    return any(
        senses.is_near(*car.position_of(signal), (0, 400), (-100, 60))
        and not is_set_against(senses.world, signal)
        for car, signal in open_signals(senses.world)
    )
