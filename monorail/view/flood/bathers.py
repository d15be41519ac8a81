"""A hero in the water or in the bathtub: his pose, and what is drawn in front of him."""

import pygame

from monorail.gfx.sprites import sprite_sheet
from monorail.rules.entities import Hero
from monorail.rules.entities.flood import Flood
from monorail.rules.flood.bathtub import Surf
from monorail.rules.flood.swimming import DRAUGHT, Stroke, Swim
from monorail.rules.units import SUBPIXELS, px
from monorail.view.actors.fading import dimmed
from monorail.view.draw_context import DrawContext
from monorail.view.interpolation import Point

SLOPE_OVER, DROP_PER_TILT = px(16), px(5)  # the water falls so much in so far for each frame
NOSE_UP, LEVEL, STEEPEST = 0, 1, 4  # frames of the bathtub


def bathing_pose(hero: Hero, ride: Swim | Surf, clock: int, fires: bool) -> tuple[str, int]:
    if isinstance(ride, Surf):
        row, frame = "idle", clock // 2
    elif ride.stroke is Stroke.ON_CEILING:
        row, frame = ("run", clock // 3) if hero.vx else ("idle", clock // 6)
    elif ride.stroke is Stroke.OFF_CEILING:
        row, frame = "rise" if hero.vy > 0 else "fall", clock // 6
    elif ride.stroke is Stroke.PLUNGING and hero.vy > 0 and not hero.reload_ticks:
        return "flail", clock // 4
    else:
        row, frame = "run", clock // 5
    return row + "_up" * hero.aiming_up + "_fire" * fires, frame


def dim_below_the_surface(
    ctx: DrawContext, flood: Flood, hero: Hero, frame: pygame.Surface, corner: Point
) -> None:
    """Only while his head is above it: wholly under, he would be hard to find."""
    surface = flood.surface_at(hero.middle)
    if hero.feet - hero.height < surface < hero.feet:
        dry = surface // SUBPIXELS - ctx.top - corner[1]
        ctx.canvas.blit(dimmed(frame), (corner[0], corner[1] + dry), (0, dry, *frame.size))


def draw_in_front_of_bathers(ctx: DrawContext, flood: Flood) -> None:
    splashes = sprite_sheet("splashes")
    for hero in ctx.world.living_heroes:
        (x, y), ride = ctx.body_position(hero), hero.ride
        depth = hero.feet - flood.surface_at(hero.middle)
        if isinstance(ride, Surf):
            sprite_sheet(ride.kind).draw(ctx.canvas, x, y, "surf", _tilt(flood, hero, ride))
            if not (ride.hopping or depth):
                splashes.draw(ctx.canvas, x + 14, y + 6, "bow", ctx.clock // 2)
        elif 0 < depth <= DRAUGHT:
            splashes.draw(ctx.canvas, x, y - depth // SUBPIXELS, "ring", ctx.clock // 4)


def _tilt(flood: Flood, hero: Hero, ride: Surf) -> int:
    if ride.hopping:
        return NOSE_UP if hero.vy < 0 else LEVEL
    if hero.feet != flood.surface_at(hero.middle):
        return LEVEL
    return min(
        LEVEL + (flood.surface_at(hero.middle + SLOPE_OVER) - hero.feet) // DROP_PER_TILT, STEEPEST
    )
