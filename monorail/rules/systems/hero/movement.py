"""How a hero runs, ducks and jumps.

Coyote time, a jump buffer, variable jump height and corner correction each forgive a press that
was nearly right.
"""

from monorail.rules import collision
from monorail.rules.buttons import DOWN, JUMP, LEFT, RIGHT, UP
from monorail.rules.entities import Hero
from monorail.rules.events import EventKind
from monorail.rules.gravity import GRAVITY, apply_gravity, impulse_for
from monorail.rules.state import WorldState
from monorail.rules.systems.hero import down_shot
from monorail.rules.systems.hero.barriers import limit_move, push
from monorail.rules.systems.hero.climbing import climb
from monorail.rules.systems.hero.steam import SPEED_PER_NOTCH
from monorail.rules.units import RUN_SPEED, SUBPIXELS, TICKS_PER_SECOND, px, px_per_second

GROUND_ACCELERATION = RUN_SPEED // 6  # full speed, or none, in six ticks
AIR_ACCELERATION = GROUND_ACCELERATION * 2 // 3
AIR_DRAG = px_per_second(1)  # on speed above his own: losing steam in mid-air spoils no jump

JUMP_IMPULSE = impulse_for(56)
# Letting go of Jump cuts the rise short, but not in its first three ticks: a tap clears a tile.
JUMP_CUT_BELOW = JUMP_IMPULSE - 2 * GRAVITY
JUMP_CUT_SPEED = px_per_second(120)

COYOTE_TICKS = 6  # a jump still works this long after leaving an edge
JUMP_BUFFER_TICKS = 6  # or if pressed this long before landing
NUDGE = px(4)  # corner correction: he is moved this far round a corner that he clips

FLOATING_SPEED = px_per_second(50)  # under the umbrella
KNOCKBACK_DECAY = px_per_second(15)


def move_heroes(world: WorldState) -> None:
    for hero in world.living_heroes:
        if hero.ride:
            hero.ride.update(world, hero)
        else:
            _move_on_foot(world, hero)


def _move_on_foot(world: WorldState, hero: Hero) -> None:
    if hero.pause_ticks:
        hero.pause_ticks = 0 if hero.pressed & (LEFT | RIGHT | JUMP) else hero.pause_ticks - 1
    steer = 0 if hero.pause_ticks else steering(hero)
    hero.facing = steer or hero.facing
    if hero.pressed & JUMP:
        # Two more, for the tick of the press and the one after landing.
        hero.jump_buffer_ticks = JUMP_BUFFER_TICKS + 2
    if hero.on_ground or hero.climbing:
        hero.coyote_ticks = COYOTE_TICKS + 1  # one more, for the tick of leaving
        hero.was_on_loose_car = world.is_on_loose_car(hero)

    jumped = hero.jump_buffer_ticks > 0 and hero.coyote_ticks > 0
    if jumped:
        _jump(world, hero)
    elif hero.pressed & JUMP and world.level.down_shot:
        down_shot.press_in_air(world, hero)
    hero.ducking = hero.on_ground and hero.held & DOWN != 0
    if jumped or not climb(world, hero, steer):
        _run(world, hero, 0 if hero.ducking else steer)
        if hero.knockback:
            _apply_knockback(world, hero)
        _move_vertically(world, hero, just_jumped=jumped)
    if hero.on_ground or hero.climbing:
        hero.loaded, hero.chain, hero.launched = True, 0, False
        hero.stood_at = hero.middle, hero.feet
    hero.aiming_up = hero.held & UP != 0 and not (hero.ducking or hero.climbing)
    if hero.jump_buffer_ticks:
        hero.jump_buffer_ticks -= 1
    if hero.coyote_ticks:
        hero.coyote_ticks -= 1


def steering(hero: Hero) -> int:
    """1 for right, -1 for left, and 0 for neither or both."""
    return (1 if hero.held & RIGHT else 0) - (1 if hero.held & LEFT else 0)


def is_floating(world: WorldState, hero: Hero) -> bool:
    is_falling = hero.vy >= FLOATING_SPEED and not (hero.on_ground or hero.climbing or hero.ride)
    return world.assists.umbrella and is_falling and hero.held & JUMP != 0


def _jump(world: WorldState, hero: Hero) -> None:
    dropping = hero.held & DOWN and (hero.on_ground or hero.climbing)
    if dropping and not collision.floor_under(world, hero, solid_only=True):
        hero.feet += 1  # one subpixel under a platform's top is through it
    else:
        hero.vy = -JUMP_IMPULSE - hero.lift
        world.emit_from(hero, EventKind.JUMPED)
    hero.on_ground = hero.climbing = False
    hero.jump_buffer_ticks = hero.coyote_ticks = 0


def _run(world: WorldState, hero: Hero, steer: int) -> None:
    acceleration = GROUND_ACCELERATION if hero.on_ground else AIR_ACCELERATION
    speed = RUN_SPEED + hero.steam * SPEED_PER_NOTCH
    if steer * hero.vx > speed and not hero.on_ground:
        acceleration = AIR_DRAG
    hero.vx = dx = collision.approach(hero.vx, steer * speed, acceleration)
    dx = limit_move(world, hero, dx)
    room = collision.room_beside(world, hero, dx)
    if room != dx and _nudge_onto_ledge(world, hero, dx):
        room = dx
    hero.middle += room
    if room != hero.vx:
        hero.vx = 0


def _nudge_onto_ledge(world: WorldState, hero: Hero, dx: int) -> bool:
    lift = collision.headroom(world, hero, NUDGE)
    if collision.room_beside(world, hero, dx, lift) != dx:
        return False
    middle, half = hero.middle + dx, hero.half_width
    ledge = collision.floor_below(world, middle - half, middle + half, hero.feet - lift, lift, True)
    if ledge:
        hero.feet += ledge.distance - lift
    return ledge is not None


def _apply_knockback(world: WorldState, hero: Hero) -> None:
    """Knockback only ever slides a hero along a floor, so it cannot throw him off the train."""
    if hero.on_ground:
        push(world, hero, hero.knockback)
    hero.knockback = collision.approach(hero.knockback, 0, KNOCKBACK_DECAY)


def _move_vertically(world: WorldState, hero: Hero, just_jumped: bool) -> None:
    holding = hero.launched or hero.held & JUMP != 0
    if not just_jumped:
        hero.vy = apply_gravity(hero.vy, apex_hang=holding)
    if not holding and -JUMP_CUT_BELOW < hero.vy < -JUMP_CUT_SPEED:
        hero.vy = -JUMP_CUT_SPEED
    if world.assists.umbrella and is_floating(world, hero):
        hero.vy = FLOATING_SPEED
    if hero.vy < 0:
        _nudge_past_ceiling(world, hero)
    was_falling, speed = not hero.on_ground, hero.vy
    collision.move_vertically(world, hero)
    if was_falling and hero.on_ground:
        world.emit_from(hero, EventKind.LANDED, speed * TICKS_PER_SECOND // SUBPIXELS)


def _nudge_past_ceiling(world: WorldState, hero: Hero) -> None:
    rise = -hero.vy
    if collision.headroom(world, hero, rise) == rise:
        return
    for distance in range(SUBPIXELS, NUDGE + 1, SUBPIXELS):
        for dx in (hero.facing * distance, -hero.facing * distance):
            free = collision.room_beside(world, hero, dx) == dx
            if free and collision.headroom(world, hero, rise, dx) == rise:
                hero.middle += dx
                return
