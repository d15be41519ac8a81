"""Draws shots, sticks of dynamite and other missiles. Whatever can hurt a hero trails a zigzag."""

from collections import deque

import pygame
from pygame import Vector2

from monorail.appearance import appearance_of
from monorail.appearance.sprite_names import SpriteName
from monorail.gfx.palette import BLACK, WHITE
from monorail.gfx.sprites import sprite_sheet
from monorail.rules.entities import BadGuy, Bomb, Shot
from monorail.rules.systems.dynamite import BLAST_RADIUS
from monorail.rules.units import SUBPIXELS
from monorail.rules.world import World
from monorail.view.draw_context import DrawContext
from monorail.view.interpolation import Point

BAD_GUY_SHOT = SpriteName("shots", "burr")
SPIN_TICKS = 2
TOOTH = 5  # pixels along a zigzag, from one corner to the next
SWING = (0, 1, 2, 3, 3, 2)  # pixels to the side at each corner, from the tip of a trail
STICK_MIDDLE = 4  # pixels above its foot
SPREAD_PER_TICK = 6  # pixels, as a stick that has landed shows its reach

Missile = Shot | Bomb | BadGuy


class Trail:
    """The corners that one shot or stick has left on the map."""

    def __init__(self, owner: Missile, start: Vector2) -> None:
        self.owner = owner  # held, so that its id is not used again
        self.ticks_landed = 0
        self._last, self._side = start, 1
        self._corners: deque[tuple[Vector2, Vector2]] = deque(maxlen=len(SWING))

    def extend_to(self, position: Vector2) -> None:
        while self._last.distance_to(position) >= TOOTH:
            way = (position - self._last).normalize()
            self._side = -self._side
            self._corners.append((self._last, way.rotate(90 * self._side)))
            self._last = self._last + way * TOOTH

    def draw(self, ctx: DrawContext, head: Point) -> None:
        corners = zip(self._corners, SWING, strict=False)
        points = [
            (round(at.x + side.x * swing) - ctx.left, round(at.y + side.y * swing) - ctx.top)
            for (at, side), swing in corners
        ]
        if points:
            _draw_zigzag(ctx.canvas, [*points, head])


class Projectiles:
    def __init__(self) -> None:
        self._trails: dict[int, Trail] = {}  # by the id of its owner

    def update(self, world: World) -> None:
        before, self._trails = self._trails, {}
        for shot in world.shots:
            if not shot.gun:
                self._follow(before, shot, Vector2(shot.x, shot.y) / SUBPIXELS)
        for bomb in world.bombs:
            trail = self._follow(before, bomb, Vector2(bomb.x, bomb.y - STICK_MIDDLE))
            trail.ticks_landed += bomb.on_ground
        for thing in _thrown_things(world):
            self._follow(before, thing, Vector2(thing.x, thing.y - STICK_MIDDLE))

    def draw(self, ctx: DrawContext) -> None:
        """Nothing covers what hurts: it is drawn last, and no trail crosses it."""
        hostile = []
        for shot in ctx.world.shots:
            x, y = ctx.interpolator.position(id(shot), ctx.interpolation)
            x, y = x - ctx.left, y - ctx.top
            if shot.gun:
                name, row = _sprite_of(shot)
                sprite_sheet(name).draw(ctx.canvas, x, y, row, ctx.clock // 4, shot.vx)
            else:
                hostile.append((shot, x, y))
        for shot, x, y in hostile:
            if trail := self._trails.get(id(shot)):
                trail.draw(ctx, (x, y))
        for bomb in ctx.world.bombs:
            self._draw_stick(ctx, bomb)
        for thing in _thrown_things(ctx.world):
            x, y = ctx.body_position(thing)
            if trail := self._trails.get(id(thing)):
                trail.draw(ctx, (x, y - STICK_MIDDLE))
            sprite_sheet(thing.kind).draw(
                ctx.canvas, x, y, thing.animation, ctx.clock // 4, thing.facing
            )
        name, row = BAD_GUY_SHOT
        for shot, x, y in hostile:
            sprite_sheet(name).draw(ctx.canvas, x, y, row, ctx.clock // SPIN_TICKS, shot.vx)

    def _follow(self, before: dict[int, Trail], owner: Missile, position: Vector2) -> Trail:
        trail = self._trails[id(owner)] = before.get(id(owner)) or Trail(owner, position)
        trail.extend_to(position)
        return trail

    def _draw_stick(self, ctx: DrawContext, bomb: Bomb) -> None:
        """Once it has landed, its zigzag lies along the floor, as far as the blast will reach."""
        (x, y), trail = ctx.body_position(bomb), self._trails.get(id(bomb))
        if trail and bomb.on_ground:
            reach = min(trail.ticks_landed * SPREAD_PER_TICK, BLAST_RADIUS // SUBPIXELS)
            draw_reach(ctx, (x, y), reach)
        elif trail:
            trail.draw(ctx, (x, y - STICK_MIDDLE))
        row = "lie" if bomb.on_ground else "spin"
        sprite_sheet("stick").draw(ctx.canvas, x, y - STICK_MIDDLE, row, ctx.clock // 3)


def draw_reach(ctx: DrawContext, middle: Point, reach: int) -> None:
    """A zigzag along a floor that is about to be struck, so many pixels to either side."""
    (x, y), teeth, phase = middle, max(2 * reach // TOOTH, 1), ctx.clock // 6
    along = [x - reach + 2 * reach * n // teeth for n in range(teeth + 1)]
    _draw_zigzag(ctx.canvas, [(at, y + (n + phase) % 2 * 4) for n, at in enumerate(along)])


def _thrown_things(world: World) -> list[BadGuy]:
    flying = (guy for guy in world.live_bad_guys if guy.flies)
    return [guy for guy in flying if appearance_of(guy.kind, guy.properties).missile]


def _draw_zigzag(canvas: pygame.Surface, corners: list[Point]) -> None:
    """Black for a pale sky, and white for the dark."""
    pygame.draw.lines(canvas, WHITE, False, corners, 5)
    pygame.draw.lines(canvas, BLACK, False, corners, 2)


def _sprite_of(shot: Shot) -> SpriteName:
    gun = appearance_of(shot.gun).gun
    if gun.shot_slanted and abs(shot.vy) == abs(shot.vx):
        return gun.shot_slanted
    return gun.shot_up if abs(shot.vy) > abs(shot.vx) else gun.shot
