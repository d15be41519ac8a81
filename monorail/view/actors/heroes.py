"""Animates and draws the heroes. A pose is derived from the rules' state, never stored in it."""

from functools import lru_cache
from typing import NamedTuple

import pygame

from monorail.appearance.sprite_names import rows_of
from monorail.gfx import images
from monorail.gfx.palette import BLACK
from monorail.gfx.sprites import SpriteSheet, sprite_sheet
from monorail.rules.collision import approach
from monorail.rules.entities import NEVER, Hero
from monorail.rules.events import Event, EventKind
from monorail.rules.gravity import APEX_SPEED
from monorail.rules.guns import GUNS
from monorail.rules.hazards.gust import Gust
from monorail.rules.outcome import Outcome
from monorail.rules.props.brake import BRAKE
from monorail.rules.rails import fatal_depth
from monorail.rules.systems.hero.health import INVULNERABLE_TICKS
from monorail.rules.systems.hero.movement import is_floating
from monorail.rules.tubs.ride import TubRide
from monorail.rules.units import SUBPIXELS, px
from monorail.rules.world import World
from monorail.view.actors.hit_flash import draw_with_flash
from monorail.view.actors.rides import draw_ride, ride_appearance, riding_pose
from monorail.view.actors.umbrella import draw_umbrella
from monorail.view.draw_context import DrawContext
from monorail.view.flood.bathers import dim_below_the_surface
from monorail.view.tubs.occupants import draw_hero_in_tub

HERO_SHEETS = ("hero", "partner")
STRIDE = px(10)  # the distance covered by one frame of the run animation
RUNG = px(7)  # the same for the climb
RECOIL_TICKS = 4
SQUASH_TICKS = 6
TURN_TICKS = 3
WINCE_TICKS = 14
HAULING_TICKS = 185  # as long as the train takes to stop
GRIP_REACH = 10  # pixels from the brake to the hero who hauls on it
FLAIL_HEIGHT = px(20)  # above the rails: below any deck, so he can no longer land
# In pixels: how far he leans into a gust, and the height above which his sprite is not sheared.
LEAN, NECK = 6, 20
STEP_BACK = 5  # pixels a tick, as he takes his place on a ride
_SHOT = [("down_shot", frame) for frame in (0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 3)]
_SOMERSAULT = [("bounce", min(tick // 2, 7)) for tick in range(19)]
# The poses, tick by tick, that an event starts. Landing ends them.
STUNTS = {
    EventKind.DOWN_SHOT_HIT: _SHOT[:4] + _SOMERSAULT,
    EventKind.DOWN_SHOT_MISSED: _SHOT,
    EventKind.DOWN_SHOT_GLANCED: _SHOT,
    EventKind.DOWN_SHOT_CLICKED: _SHOT[-6:],
    EventKind.SPRUNG: [("rise", 0)] * 6 + _SOMERSAULT,
    EventKind.THROWN: [("flail", tick // 2) for tick in range(16)] + _SOMERSAULT,
    EventKind.RIDE_LEFT: _SOMERSAULT,
    EventKind.BITTEN: [("flail", tick // 2) for tick in range(30)],
}


class HeroSprite(NamedTuple):
    sheet: SpriteSheet
    pose: tuple[str, int]  # a row and a frame


class HeroAnimator:
    def __init__(self, player: int) -> None:
        self._player = player
        self._sheet = sprite_sheet(HERO_SHEETS[player])
        self._distance_run = 0
        self._squash_ticks = self._turn_ticks = 0
        self._facing = 1
        self._stunt: list[tuple[str, int]] = []  # the poses still to come
        self._behind = 0  # pixels left of his hitbox, where his ride has him stand
        self._floating_ticks = 0

    def update(self, world: World, events: list[Event]) -> bool:
        """Returns whether a foot has just come down."""
        hero = world.heroes[self._player]
        self._floating_ticks = self._floating_ticks + 1 if is_floating(world, hero) else 0
        footsteps = self._distance_run // (4 * STRIDE)
        running = hero.vx and hero.on_ground
        self._distance_run = self._distance_run + abs(hero.vx) if running else STRIDE
        landed = any(e.what is EventKind.LANDED and e.player == self._player for e in events)
        self._squash_ticks = SQUASH_TICKS if landed else max(self._squash_ticks - 1, 0)
        turned = hero.facing != self._facing
        self._turn_ticks = TURN_TICKS if turned else max(self._turn_ticks - 1, 0)
        self._facing = hero.facing
        behind = ride_appearance(hero.ride).ride.behind * hero.facing if hero.ride else 0
        self._behind = approach(self._behind, behind, STEP_BACK)
        self._stunt = self._stunt[1:]
        for event in events:
            if event.what in STUNTS and event.player == self._player:
                self._stunt = STUNTS[event.what]
        if hero.on_ground or hero.climbing or hero.ride or self._floating_ticks:
            self._stunt = []
        return self._distance_run // (4 * STRIDE) > footsteps

    def draw(self, ctx: DrawContext) -> None:
        world = ctx.world
        hero = world.heroes[self._player]
        if hero.death:
            return  # effects/deaths.py draws him now
        if hero.ride and hero.ride.hides_hero(world.tick):
            return
        if world.outcome is Outcome.WON:
            self._draw_at_the_brake(ctx)
            return
        hit_ago = INVULNERABLE_TICKS - hero.invulnerable_ticks
        # He blinks to plain white rather than vanishing, so he is never lost from sight.
        flash = hero.invulnerable_ticks > 0 and (ctx.reduced_flashing or hit_ago % 10 < 3)
        flash |= bool(hero.ride and hero.ride.hidden)
        sprites, pose = self._sprite(world, ctx.clock)
        if isinstance(hero.ride, TubRide):
            frame = sprites.frame(*pose, flash=flash)
            draw_hero_in_tub(ctx, hero, hero.ride, [_keyline(frame), frame], sprites.origin)
            return
        x, y = ctx.body_position(hero)
        position = x - self._behind, y
        draw_ride(ctx, hero)
        if self._floating_ticks:
            draw_umbrella(ctx.canvas, x, y, hero.facing, self._floating_ticks)
        frame, corner = sprites.frame(*pose, hero.facing), sprites.top_left(*position, hero.facing)
        if hero.ride and hero.ride.is_upside_down():
            top = y - hero.height // SUBPIXELS - (frame.height - sprites.origin[1])
            frame, corner = _upside_down(sprites.frame(*pose, hero.facing, flash)), (corner[0], top)
            ctx.canvas.fblits([(_keyline(frame), corner), (frame, corner)])
            return
        if leans := _is_in_wind(world, hero) and not flash:
            frame = _leaning(frame, sprites.origin[1])
        ctx.canvas.blit(_keyline(frame), corner)
        if leans:
            ctx.canvas.blit(frame, corner)
        else:
            draw_with_flash(ctx, sprites, position, pose, hero.facing, flash, tone=7)
        if world.flood and not flash:
            dim_below_the_surface(ctx, world.flood, hero, frame, corner)

    def _sprite(self, world: World, clock: int) -> HeroSprite:
        hero = world.heroes[self._player]
        hit_ago = INVULNERABLE_TICKS - hero.invulnerable_ticks
        if hit_ago < WINCE_TICKS:
            return HeroSprite(self._sheet, ("hurt", hit_ago // 7))
        if pose := riding_pose(hero, clock):
            return HeroSprite(self._sheet_with(hero.gun), pose)
        # A hero who is shooting ahead turns no somersault, so his gun is where his shots start.
        if self._stunt and not (hero.reload_ticks and self._stunt[0] in _SOMERSAULT):
            return HeroSprite(self._sheet_with(hero.gun), self._stunt[0])
        falling = hero.vy > 0 and not (hero.climbing or hero.ride)
        if falling and hero.feet > fatal_depth(world, hero.middle) - FLAIL_HEIGHT:
            return HeroSprite(self._sheet, ("flail", clock // 2))
        return HeroSprite(self._sheet_with(hero.gun), self._pose(world, hero, clock))

    def _sheet_with(self, gun: str) -> SpriteSheet:
        """His sheet with that gun in hand, or his plain one if there is none."""
        name = f"{HERO_SHEETS[self._player]}_{gun}"
        return sprite_sheet(name) if rows_of(name) else self._sheet

    def _pose(self, world: World, hero: Hero, clock: int) -> tuple[str, int]:
        recoiling = hero.reload_ticks > GUNS[hero.gun].reload - RECOIL_TICKS
        if hero.climbing:
            return ("climb_fire", 0) if hero.reload_ticks else ("climb", hero.feet // RUNG)
        row, number = "idle", clock // (2 if _is_in_wind(world, hero) else 6)
        if hero.ducking:
            row = "duck"
        elif not hero.on_ground:
            at_apex = abs(hero.vy) < 2 * APEX_SPEED
            row, number = (
                "apex" if at_apex else "rise" if hero.vy < 0 else "fall",
                clock // 4,
            )
        elif self._turn_ticks and not hero.reload_ticks:
            return "skid", 0
        elif hero.vx * hero.facing > 0:
            row, number = "run", self._distance_run // STRIDE
        elif hero.vx and not hero.reload_ticks:
            return "skid", clock // 3
        elif self._squash_ticks and not hero.reload_ticks:
            return "land", (SQUASH_TICKS - self._squash_ticks) // 3
        downwind = hero.facing < 0 and row in ("idle", "duck")
        return row + "_up" * hero.aiming_up + "_fire" * recoiling + "_downwind" * downwind, number

    def _draw_at_the_brake(self, ctx: DrawContext) -> None:
        for car in ctx.world.carriers:
            for brake in car.props:
                if brake.kind == BRAKE.name and brake.used_at != NEVER:
                    x, y = ctx.car_position(car)
                    x += brake.x // SUBPIXELS - GRIP_REACH - 22 * self._player
                    y += brake.y // SUBPIXELS + ctx.sway(car)
                    ticks = ctx.world.tick - brake.used_at
                    # He leans back with the lever, then strains between the last two frames.
                    haul = ticks // 7 if ticks < 28 else 2 + ticks // 5 % 2
                    hauling = ticks < HAULING_TICKS and not self._player
                    pose = ("brake", haul) if hauling else ("cheer", ticks // 6)
                    self._sheet.draw(ctx.canvas, x, y, *pose)


def _is_in_wind(world: World, hero: Hero) -> bool:
    return any(isinstance(each, Gust) and each.pushes(world, hero) for each in world.hazards)


@lru_cache(maxsize=256)
def _keyline(frame: pygame.Surface) -> pygame.Surface:
    """A second black outline, which parts him from the flashes and steam that he is among."""
    shape = pygame.mask.from_surface(frame)
    grown = shape.copy()
    for offset in ((1, 0), (-1, 0), (0, 1), (0, -1)):
        grown.draw(shape, offset)
    surface = images.transparent_surface(frame.size)
    return images.rle_encode(grown.to_surface(surface, setcolor=BLACK, unsetcolor=None))


@lru_cache(maxsize=128)
def _upside_down(frame: pygame.Surface) -> pygame.Surface:
    return images.rle_encode(pygame.transform.flip(frame, False, True))


@lru_cache(maxsize=128)
def _leaning(frame: pygame.Surface, feet: int) -> pygame.Surface:
    """Sheared towards the locomotive, by whole pixels so that it stays crisp."""
    leaning = images.transparent_surface(frame.size)
    for y in range(frame.height):
        slide = LEAN * min(feet - y, NECK) // NECK
        leaning.blit(frame, (slide, y), (0, y, frame.width, 1))
    return images.rle_encode(leaning)
