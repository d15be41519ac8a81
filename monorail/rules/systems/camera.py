"""The camera is a rule: its left edge sweeps heroes away, and nothing attacks from outside it."""

from monorail.rules import physics
from monorail.rules.entities import VIEW_SPAN, Hero
from monorail.rules.state import State
from monorail.rules.units import SUBPIXELS, px, px_per_second

# Where the hero is kept, from the left edge, by the way he faces.
LEAD = {1: px(240), -1: px(330)}
LEAD_SPEED = px_per_second(105)
LAG = 6  # it closes one part in so many of the distance each tick

BEHIND_THE_TRAIN = px(200)  # further than a jump off the back carries
PARTNER_MARGIN = px(48)
RAILS_ROW = px(320)
HEADROOM = px(120)  # a hero's feet never stay nearer the top than this


def place_camera(world: State) -> None:
    camera, hero = world.camera, world.heroes[0]
    camera.lead = LEAD[1]
    camera.left = hero.middle - camera.lead
    camera.top = _wanted_top(world, hero)


def follow_heroes(world: State) -> None:
    camera = world.camera
    standing = world.standing
    if not standing:
        return
    aboard = [hero for hero in standing if not world.is_adrift(hero)]
    leader = max(aboard or standing, key=_place_in_train)
    camera.lead = physics.approach(camera.lead, LEAD[leader.facing], LEAD_SPEED)
    wanted = leader.middle - camera.lead
    if world.arena:
        wanted = furthest_back = (world.arena.left + world.arena.right - VIEW_SPAN) // 2
    elif aboard:
        wanted = min(wanted, min(aboard, key=_place_in_train).middle - PARTNER_MARGIN)
        tail = next(car for car in world.live_cars if car.coupled)
        furthest_back = min(camera.left, tail.left - BEHIND_THE_TRAIN)
    else:
        furthest_back = camera.left
    camera.left += _eased(max(wanted, furthest_back) - camera.left)
    camera.top += _eased(_wanted_top(world, leader) - camera.top)


def _place_in_train(hero: Hero) -> int:
    return hero.middle


def _wanted_top(world: State, hero: Hero) -> int:
    return min(world.level.rails * SUBPIXELS - RAILS_ROW, hero.feet - HEADROOM)


def _eased(distance: int) -> int:
    """Rounded away from zero, so that it arrives."""
    return physics.sign(distance) * -(-abs(distance) // LAG)
