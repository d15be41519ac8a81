"""Getting along a train on foot, and hitting what is in reach."""

from monorail.rules import collision
from monorail.rules.bad_guys.breed import become
from monorail.rules.entities import BadGuy
from monorail.rules.gravity import impulse_for
from monorail.rules.outcome import Outcome
from monorail.rules.state import WorldState
from monorail.rules.systems.health import strike
from monorail.rules.units import px

HOP, LEAP = impulse_for(28), impulse_for(56)
LOOK_AHEAD = px(14)
LOOKS_PAST_HIS_TOES = px(7)  # at least, however broad he is
HOP_LENGTH = px(56)
STEP_DOWN = px(64)
REACH = px(24)


def way_is_clear(world: WorldState, guy: BadGuy) -> bool:
    reach = guy.half_width + LOOKS_PAST_HIS_TOES
    ahead = guy.facing * (reach if reach > LOOK_AHEAD else LOOK_AHEAD)
    no_wall = collision.room_beside(world, guy, ahead) == ahead
    return no_wall and collision.footing(world, guy, ahead) is not None


def jump_or_step_down(world: WorldState, guy: BadGuy, speed: int, may_drop: bool) -> None:
    """At a wall or an edge: the least that gets him on."""
    hop = guy.facing * HOP_LENGTH
    if collision.room_beside(world, guy, hop) != hop:
        impulse = LEAP
    elif may_drop and collision.footing(world, guy, guy.facing * LOOK_AHEAD, STEP_DOWN):
        return
    else:
        impulse = HOP if collision.footing(world, guy, hop, STEP_DOWN) else LEAP
    become(world, guy, "jump")
    guy.vx, guy.vy = guy.facing * speed, -impulse


def swing(world: WorldState, guy: BadGuy, highest: int, lowest: int) -> bool:
    """Strike ahead, between two heights above his feet; True if it lands."""
    top, bottom = guy.feet - highest, guy.feet - lowest
    reach = collision.room_across(world, guy.middle, top, guy.middle, bottom, guy.facing * REACH)
    left, right = sorted((guy.middle, guy.middle + reach))
    return strike(world, (left, top, right, bottom), guy.facing, Outcome.BEATEN)
