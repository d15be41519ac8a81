"""Marks the goal: a sign over a brake that works, and an arrow for a hero who may miss it."""

from math import sin

import pygame
from pygame import Vector2

from monorail.gfx.fonts import display_font
from monorail.gfx.palette import BLACK, WHITE
from monorail.i18n import _
from monorail.rules.props.brake import BRAKE, Brake, locking_boss_x
from monorail.rules.units import SUBPIXELS
from monorail.view.draw_context import DrawContext
from monorail.view.hud.top_bar import HEIGHT as TOP_BAR_HEIGHT

# All in pixels.
SIGN_HEIGHT, CHEQUER = 20, 4
SIGN_ABOVE = 30  # from the middle of the brake to the bottom of its sign
BOUNCE = 6
PASSED_BY = 24
ANOTHER_FLOOR = (96, 40)  # he is nearer than this across, and farther than this up or down
NEAR = 300  # across; a brake that is only ahead, past the edge of the screen, is farther
ARROW_OVERHEAD = 28  # where it is out of his line of fire
ARROW = ((13, 0), (0, -11), (0, -4), (-12, -4), (-12, 4), (0, 4), (0, 11))  # pointing right
POINTER = ((0, 10), (-9, 0), (9, 0))  # under the sign


def draw_brake_markers(ctx: DrawContext) -> None:
    brakes = _working_brakes(ctx)
    if not brakes:
        return
    screen = ctx.canvas.get_rect()
    screen = screen.clip(screen.move(0, TOP_BAR_HEIGHT))
    bounce = round(BOUNCE * abs(sin(ctx.clock / 9)))
    for brake in brakes:
        if screen.collidepoint(brake):
            _draw_sign(ctx, round(brake.x), round(brake.y) - SIGN_ABOVE - bounce, screen)
    for hero in ctx.hero_boxes:
        chest = Vector2(hero.center)
        brake = min(brakes, key=chest.distance_to)
        way = brake - chest
        if _needs_an_arrow(way, screen.collidepoint(brake)):
            middle = Vector2(hero.centerx, hero.top - ARROW_OVERHEAD)
            degrees = 45 * round(way.as_polar()[1] / 45)  # at other angles its edges are ragged
            corners = [middle + Vector2(x + bounce - 3, y).rotate(degrees) for x, y in ARROW]
            _draw_outlined(ctx.canvas, corners)


def _working_brakes(ctx: DrawContext) -> list[Vector2]:
    """The middle of each, on the canvas."""
    world = ctx.world
    if world.outcome or world.level.endless:
        return []
    brakes = [
        Vector2(ctx.car_position(car))
        + Vector2(prop.x // SUBPIXELS, prop.y // SUBPIXELS - BRAKE.height // 2)
        for car in world.carriers
        for prop in car.props
        if isinstance(prop, Brake)
    ]
    return brakes if brakes and locking_boss_x(world) is None else []


def _needs_an_arrow(way: Vector2, is_on_screen: bool) -> bool:
    """`way` is from a hero to the brake."""
    on_another_floor = abs(way.x) < ANOTHER_FLOOR[0] and abs(way.y) > ANOTHER_FLOOR[1]
    return way.x < -PASSED_BY or on_another_floor or (not is_on_screen and way.x < NEAR)


def _draw_sign(ctx: DrawContext, x: int, bottom: int, screen: pygame.Rect) -> None:
    """Its ends are chequered, like a finishing flag, and the squares march."""
    canvas, text = ctx.canvas, _("Brake")
    sign = pygame.Rect(0, 0, display_font().width(text) + 4 * CHEQUER + 10, SIGN_HEIGHT)
    sign = sign.move_to(midbottom=(x, bottom)).clamp(screen.inflate(-4, -4))
    _draw_outlined(canvas, [Vector2(x, sign.bottom + 2) + corner for corner in POINTER])
    if any(sign.colliderect(ctx.hitbox(guy)) for guy in ctx.world.live_bad_guys):
        return  # it would hide him
    canvas.fill(WHITE, sign.inflate(4, 4))
    canvas.fill(BLACK, sign.inflate(2, 2))
    for row in range(SIGN_HEIGHT // CHEQUER):
        column = (row + ctx.clock // 15) % 2 * CHEQUER
        for left in (sign.left + column, sign.right - CHEQUER - column):
            canvas.fill(WHITE, (left, sign.top + row * CHEQUER, CHEQUER, CHEQUER))
    display_font().draw(canvas, text, sign.centerx, sign.top + 3, align="centre")


def _draw_outlined(canvas: pygame.Surface, corners: list[Vector2]) -> None:
    for offset in ((-2, 0), (2, 0), (0, -2), (0, 2)):
        pygame.draw.polygon(canvas, BLACK, [corner + offset for corner in corners])
    pygame.draw.polygon(canvas, WHITE, corners)
