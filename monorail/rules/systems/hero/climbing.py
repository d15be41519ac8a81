"""Ladders: Up or Down takes hold; Jump, a step sideways or either end lets go."""

from monorail.rules import collision
from monorail.rules.buttons import DOWN, UP
from monorail.rules.entities import Hero
from monorail.rules.state import WorldState
from monorail.rules.units import px_per_second

CLIMB_SPEED = px_per_second(120)
CENTRING_SPEED = px_per_second(120)


def climb(world: WorldState, hero: Hero, steer: int) -> bool:
    """Move the hero along a ladder; False if he is not on one, and should run or fall instead."""
    if not (hero.climbing or hero.held & (UP | DOWN)):
        return False
    vertical = bool(hero.held & DOWN) - bool(hero.held & UP)
    if not (hero.climbing or _grabs_ladder(world, hero, vertical, steer)):
        return False
    # Going down, the ladder must go on below his feet. Otherwise any part of him may overlap it.
    top, bottom = (
        (hero.feet, hero.feet + 1) if vertical > 0 else (hero.feet - hero.height, hero.feet)
    )
    found = collision.ladder_at(world, hero.middle, top, bottom)
    if found is None or (steer and not vertical):
        hero.climbing = False
        return False

    ladder, car = found
    hero.climbing, hero.on_ground, hero.ducking = True, False, False
    car.take_aboard(hero)
    hero.vx = hero.vy = hero.knockback = 0
    centre = collision.approach(hero.middle, (ladder.left + ladder.right) // 2, CENTRING_SPEED)
    collision.slide(world, hero, centre - hero.middle)
    if vertical < 0:
        hero.feet -= collision.headroom(world, hero, min(CLIMB_SPEED, hero.feet - ladder.top))
        hero.on_ground = hero.feet == ladder.top
    elif vertical > 0:
        drop = min(CLIMB_SPEED, ladder.bottom - hero.feet)
        floor = collision.floor_under(world, hero, drop=drop, solid_only=True)
        hero.feet += floor.distance if floor else drop
        hero.on_ground = floor is not None
    hero.climbing = not hero.on_ground
    return True


def _grabs_ladder(world: WorldState, hero: Hero, vertical: int, steer: int) -> bool:
    """Not while running by with the gun up, ducking at a ladder's foot, or jumping off one."""
    if not vertical or hero.vy < -CLIMB_SPEED:
        return False
    if not hero.on_ground:
        return vertical < 0
    if vertical < 0:
        return not steer
    found = collision.ladder_at(world, hero.middle, hero.feet, hero.feet + 1)
    if found is None or steer:
        return False
    to_centre = (found[0].left + found[0].right) // 2 - hero.middle
    return not collision.floor_under(world, hero, to_centre, solid_only=True)
