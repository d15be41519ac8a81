"""The reflexes for a flood: swimming, running on a ceiling, crossing floats and surfing."""

from monorail.rules import collision
from monorail.rules.buttons import DOWN, JUMP, LEFT, RIGHT, SHOOT
from monorail.rules.flood.bathtub import Surf
from monorail.rules.flood.fan import Fan
from monorail.rules.flood.swimming import Stroke, Swim
from monorail.rules.level.terrain import Box
from monorail.rules.units import px
from tools.reflex.senses import Senses


def take_the_water(senses: Senses) -> int | None:
    hero, flood = senses.hero, senses.world.flood
    jump = 0 if hero.held & JUMP else JUMP
    match hero.ride:
        case Surf():
            return SHOOT | _surf(senses, jump)
        case Swim(stroke=Stroke.ON_CEILING):
            at_a_gap = collision.headroom(senses.world, hero, 1, px(12)) > 0
            jumps = at_a_gap or senses.has_wall(26) or senses.props(Fan, (0, 56), (-20, 30))
            return SHOOT | RIGHT | (jump if jumps else 0)
        case Swim():
            is_walled_in = collision.room_beside(senses.world, hero, px(8), px(140)) < px(8)
            return RIGHT | (DOWN if is_walled_in else SHOOT | jump)
    if flood and hero.on_ground and not senses.has_floor(10, drop=0):
        above = flood.surface_at(hero.middle) - hero.feet
        if not collision.floor_under(senses.world, hero, px(26), max(above, 0)):
            return SHOOT | RIGHT | jump
    return None


def _surf(senses: Senses, jump: int) -> int:
    """Climb for what stands in the water, come down for anything else, and hop at the last."""
    hero, flood = senses.hero, senses.world.flood
    assert flood
    ahead = Box(hero.middle, flood.level - px(24), hero.middle + px(240), flood.level - px(4))
    way = LEFT if collision.is_in_wall(senses.world, ahead) else RIGHT
    return way | (jump if way == LEFT and senses.has_wall(70) else 0)
