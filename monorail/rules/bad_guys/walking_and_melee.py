"""What bad guys on foot share: detecting walls and ledges, jumping gaps, and melee attacks."""

from monorail.rules import collision
from monorail.rules.entities import BadGuy
from monorail.rules.gravity import impulse_for
from monorail.rules.outcome import Outcome
from monorail.rules.state import WorldState
from monorail.rules.systems.hero.health import hurt_heroes_in
from monorail.rules.units import px

LEAP_HEIGHT = 56  # pixels
HOP, LEAP = (
    impulse_for(28),
    impulse_for(LEAP_HEIGHT),
)  # take-off speeds, for a low jump and a high one
LOOK_AHEAD = px(14)  # from his middle
LOOK_PAST_HITBOX = px(7)  # at least, however broad he is
HOP_LENGTH = px(56)
STEP_DOWN = px(64)
MELEE_REACH = px(24)


def way_is_clear(world: WorldState, guy: BadGuy) -> bool:
    """Whether there is floor just ahead, and no wall."""
    ahead = guy.facing * max(guy.half_width + LOOK_PAST_HITBOX, LOOK_AHEAD)
    no_wall = collision.room_beside(world, guy, ahead) == ahead
    return no_wall and collision.floor_under(world, guy, ahead) is not None


def is_walled_off(world: WorldState, guy: BadGuy) -> bool:
    """Whether he is at a wall that no leap would get him over, or any higher up.

    In format 1 he never is, and leaps at it for ever.
    """
    ahead = guy.facing * max(guy.half_width + LOOK_PAST_HITBOX, LOOK_AHEAD)
    if world.level.classic or collision.room_beside(world, guy, ahead) == ahead:
        return False
    rise = collision.headroom(world, guy, px(LEAP_HEIGHT))
    if collision.room_beside(world, guy, ahead, rise) == ahead:
        return False
    left, right = guy.middle - guy.half_width, guy.middle + guy.half_width
    left, right = min(left, left + ahead), max(right, right + ahead)
    floor = collision.floor_below(world, left, right, guy.feet - rise, rise - 1)
    return floor is None


def jump_if_needed(world: WorldState, guy: BadGuy, speed: int, may_drop: bool) -> bool:
    """At a wall or a ledge, make the least jump that clears it. False if he can step down."""
    hop = guy.facing * HOP_LENGTH
    if collision.room_beside(world, guy, hop) != hop:
        impulse = LEAP
    elif may_drop and collision.floor_under(world, guy, guy.facing * LOOK_AHEAD, STEP_DOWN):
        return False
    else:
        impulse = HOP if collision.floor_under(world, guy, hop, STEP_DOWN) else LEAP
    guy.vx, guy.vy = guy.facing * speed, -impulse
    return True


def is_at_a_hop(world: WorldState, guy: BadGuy) -> bool:
    """For what rolls: a gap that a hop would clear. Off any other edge it just falls."""
    if collision.floor_under(world, guy, guy.facing * guy.half_width):
        return False
    return bool(collision.floor_under(world, guy, guy.facing * HOP_LENGTH, STEP_DOWN))


def melee_attack(world: WorldState, guy: BadGuy, highest: int, lowest: int) -> bool:
    """A hitbox ahead of him, between two heights above his feet. True if it hurts a hero."""
    top, bottom = guy.feet - highest, guy.feet - lowest
    reach = guy.facing * MELEE_REACH
    reach = collision.room_across(world, guy.middle, top, guy.middle, bottom, reach)
    left, right = sorted((guy.middle, guy.middle + reach))
    return hurt_heroes_in(world, (left, top, right, bottom), guy.facing, Outcome.BEATEN, guy.kind)
