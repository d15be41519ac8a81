"""Chooses each hero's pose. Animation is worked out from the rules' state, never kept in it."""

from functools import lru_cache

import pygame

from monorail.gfx import images
from monorail.gfx.sprites import sprite_sheet
from monorail.rules.entities import NEVER, Hero
from monorail.rules.events import Event, EventKind
from monorail.rules.gravity import APEX_SPEED
from monorail.rules.guns import GUNS, REVOLVER
from monorail.rules.hazards.gust import Gust
from monorail.rules.outcome import Outcome
from monorail.rules.props.brake import BRAKE
from monorail.rules.systems.hero.health import INVULNERABLE_TICKS
from monorail.rules.units import SUBPIXELS, px
from monorail.rules.world import World
from monorail.view.draw_context import DrawContext
from monorail.view.effects.effect_sprites import draw_figure

SHEETS = ("hero", "partner")
STRIDE = px(10)  # covered by one frame of the run
RUNG = px(7)
RECOIL_TICKS = 4
SQUASH_TICKS = 6
TURN_TICKS = 3
WINCE_TICKS = 14
HAULING_TICKS = 185  # as long as the train takes to stop
GRIP_REACH = 10
PAST_SAVING = 20  # pixels above the rails: below any deck
LEAN, NECK = 6, 20  # how far he leans into a gust, and the height above which he is not slanted


class HeroFigure:
    def __init__(self, player: int) -> None:
        self._player = player
        self._sheet = sprite_sheet(SHEETS[player])
        self._armed = {
            gun: self._sheet if gun == REVOLVER else sprite_sheet(f"{SHEETS[player]}_{gun}")
            for gun in GUNS
        }
        self._run = 0
        self._squash = self._turning = 0
        self._facing = 1

    def update(self, hero: Hero, events: list[Event]) -> bool:
        """Whether a foot has just come down."""
        footfalls = self._run // (4 * STRIDE)
        self._run = self._run + abs(hero.vx) if hero.vx and hero.on_ground else STRIDE
        landed = any(e.what is EventKind.LANDED and e.player == self._player for e in events)
        self._squash = SQUASH_TICKS if landed else max(self._squash - 1, 0)
        self._turning = TURN_TICKS if hero.facing != self._facing else max(self._turning - 1, 0)
        self._facing = hero.facing
        return self._run // (4 * STRIDE) > footfalls

    def draw(self, ctx: DrawContext) -> None:
        world = ctx.world
        hero = world.heroes[self._player]
        if hero.fate:
            return  # he is flotsam now
        if world.outcome is Outcome.WON:
            self._draw_victor(ctx)
            return
        hit_ago = INVULNERABLE_TICKS - hero.invulnerable_ticks
        # He blinks to plain white rather than vanishing, so he is never lost from sight.
        flash = hero.invulnerable_ticks > 0 and (ctx.reduced_flashing or hit_ago % 10 < 3)
        if hit_ago < WINCE_TICKS:
            pictures, pose = self._sheet, ("hurt", hit_ago // 7)
        elif hero.vy > 0 and not hero.climbing and hero.y > world.level.rails - PAST_SAVING:
            pictures, pose = self._sheet, ("flail", ctx.clock // 2)
        else:
            pictures, pose = self._armed[hero.gun], self._pose(hero, ctx)
        place = ctx.body_position(hero)
        if _is_buffeted(world, hero) and not flash:
            frame = _leaning(pictures.frame(*pose, hero.facing), pictures.origin[1])
            ctx.canvas.blit(frame, pictures.top_left(*place, hero.facing))
        else:
            draw_figure(ctx, pictures, place, pose, hero.facing, flash)

    def _pose(self, hero: Hero, ctx: DrawContext) -> tuple[str, int]:
        recoiling = hero.reload_ticks > GUNS[hero.gun].reload - RECOIL_TICKS
        if hero.climbing:
            return ("climb_fire", 0) if hero.reload_ticks else ("climb", hero.feet // RUNG)
        row, number = "idle", ctx.clock // (2 if _is_buffeted(ctx.world, hero) else 6)
        if hero.ducking:
            row = "duck"
        elif not hero.on_ground:
            hanging = abs(hero.vy) < 2 * APEX_SPEED
            row, number = (
                "apex" if hanging else "rise" if hero.vy < 0 else "fall",
                ctx.clock // 4,
            )
        elif self._turning and not hero.reload_ticks:
            return "skid", 0
        elif hero.vx * hero.facing > 0:
            row, number = "run", self._run // STRIDE
        elif hero.vx and not hero.reload_ticks:
            return "skid", ctx.clock // 3
        elif self._squash and not hero.reload_ticks:
            return "land", (SQUASH_TICKS - self._squash) // 3
        downwind = hero.facing < 0 and row in ("idle", "duck")
        return row + "_up" * hero.aiming_up + "_fire" * recoiling + "_downwind" * downwind, number

    def _draw_victor(self, ctx: DrawContext) -> None:
        for car in ctx.world.live_cars:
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


def _is_buffeted(world: World, hero: Hero) -> bool:
    return any(isinstance(each, Gust) and each.pushes(world, hero) for each in world.hazards)


@lru_cache(maxsize=128)
def _leaning(frame: pygame.Surface, feet: int) -> pygame.Surface:
    """Towards the locomotive. Whole rows slide, which keeps them crisp."""
    leaning = images.transparent_surface(frame.size)
    for y in range(frame.height):
        slide = LEAN * min(feet - y, NECK) // NECK
        leaning.blit(frame, (slide, y), (0, y, frame.width, 1))
    return images.rle_encode(leaning)
