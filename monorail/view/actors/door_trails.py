"""Shows where a door leads: dots march to its twin while a hero is near enough to choose it."""

import pygame

from monorail.gfx.palette import BLACK, WHITE
from monorail.rules.entities import Car, Hero
from monorail.rules.rides.door import DOOR, Door, Doorway
from monorail.rules.units import SUBPIXELS, px
from monorail.view.draw_context import DrawContext

SHOWN_WITHIN = px(56)
SPACING = 10  # pixels from dot to dot


def draw_door_trails(ctx: DrawContext) -> None:
    for hero in ctx.world.living_heroes:
        if not hero.ride and (near := _nearest_door(ctx, hero)):
            car, door = near
            if twin := door.leads_to(ctx.world, car, hero):
                _draw_trail(ctx, _middle(ctx, car, door), _middle(ctx, *twin))


def _nearest_door(ctx: DrawContext, hero: Hero) -> Doorway | None:
    """Of those on his storey."""
    doors = [
        (abs(x - hero.middle), car, prop)
        for car, _, _ in ctx.visible_carriers
        for prop in car.props
        if isinstance(prop, Door)
        for x, y in [car.position_of(prop)]
        if abs(x - hero.middle) < SHOWN_WITHIN and 0 <= y - hero.feet < px(DOOR.height)
    ]
    return min(doors, key=lambda each: each[0])[1:] if doors else None


def _middle(ctx: DrawContext, car: Car, door: Door) -> pygame.Vector2:
    x, y = ctx.car_position(car)
    return pygame.Vector2(x + door.x // SUBPIXELS, y + door.y // SUBPIXELS - DOOR.height // 2)


def _draw_trail(ctx: DrawContext, start: pygame.Vector2, end: pygame.Vector2) -> None:
    for along in range(ctx.clock // 2 % SPACING, int(start.distance_to(end)), SPACING):
        dot = pygame.Rect(start.move_towards(end, along), (2, 2))
        pygame.draw.rect(ctx.canvas, BLACK, dot.inflate(2, 2))
        pygame.draw.rect(ctx.canvas, WHITE, dot)
