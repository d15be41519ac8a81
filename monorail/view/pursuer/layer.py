"""Draws a pursuer over the train that he has eaten, with the marks of what to cut and to dodge."""

from collections import deque

import pygame

from monorail.gfx.clipping import clipped
from monorail.gfx.fonts import display_font
from monorail.gfx.noise import hash_noise
from monorail.gfx.palette import TONES
from monorail.gfx.sprites import sprite_sheet
from monorail.i18n import _
from monorail.rules.bosses.pursuer import wreckage
from monorail.rules.bosses.pursuer.pursuer import Pursuer, pursuer_of
from monorail.rules.bosses.pursuer.states import PursuerState as State
from monorail.rules.bosses.pursuer.wreckage import Motion, WreckageState
from monorail.rules.entities import Car
from monorail.rules.events import Event, EventKind
from monorail.rules.props.ammunition import Goods
from monorail.rules.systems.couplings import coupling_ahead
from monorail.rules.units import SUBPIXELS, VIEW_WIDTH
from monorail.rules.world import World
from monorail.view.actors.projectiles import draw_reach
from monorail.view.actors.target_markers import draw_arrow, draw_brackets
from monorail.view.draw_context import DrawContext
from monorail.view.effects.demolition import Demolition
from monorail.view.effects.particles import Particles
from monorail.view.interpolation import Point
from monorail.view.pursuer import downfall, puppet
from monorail.view.pursuer.debris import Debris
from monorail.view.scenery.scrolling import TrackScroll
from monorail.view.train.level_graphics import LevelGraphics

MOUTH_HEIGHT = 76
DRAUGHTS, DRAUGHT_TICKS = 26, 34
MOST_PRINTS, PRINT_WIDTH, PRINT_BELOW = 8, 54, 11
STRIP, DECK = 28, 32  # pixels


class PursuerLayer:
    def __init__(self, graphics: LevelGraphics, particles: Particles, shards: Demolition) -> None:
        self._graphics, self._shards = graphics, shards
        self._bitten = 0  # pixels of the car that he is eating, which have broken up
        self._meal: tuple[int, pygame.Surface] | None = None  # a car's index, and its picture
        self._debris = Debris(particles)
        # The stamp's: a car's index, pixels along it, and a y on the map.
        self._prints: deque[tuple[int, int, int]] = deque(maxlen=MOST_PRINTS)
        self._boss: Pursuer | None = None
        self._is_eating = False

    def update(self, world: World, events: list[Event], scroll: TrackScroll) -> None:
        boss = self._boss = pursuer_of(world)
        self._debris.sprites.update(scroll, boss.feet // SUBPIXELS if boss else world.level.rails)
        if boss is None:
            return
        meal = _car_at(world, boss.throat + SUBPIXELS) or _car_at(world, boss.jaws)
        self._is_eating = meal is not None and not world.outcome
        if meal and self._is_eating:
            floors = meal.terrain.solids + meal.terrain.platforms
            roof = meal.top + min((floor.top for floor in floors), default=0)
            self._debris.chew(boss, roof / SUBPIXELS, world.tick)
            self._crumble(world, boss, meal)
        if boss.health:
            self._debris.smoke(boss, world.tick)
        if boss.state is State.GLOAT and boss.timer in downfall.MISSES:
            x = boss.jaws / SUBPIXELS + downfall.seat_x(boss, 0) + downfall.MISSES[boss.timer]
            self._debris.spill(boss, x, boss.feet / SUBPIXELS, pieces=0)
        for event in events:
            self._show(world, boss, event)

    def uneaten(self, ctx: DrawContext) -> pygame.Rect:
        """The part of the canvas that the train may be drawn in."""
        area = ctx.canvas.get_rect()
        if boss := self._boss:
            area.left = ctx.body_position(boss)[0] + (boss.throat - boss.middle) // SUBPIXELS
        return area

    def draw(self, ctx: DrawContext) -> None:
        if boss := self._boss:
            x, y = ctx.body_position(boss)
            self._draw_boss(ctx, boss, (x + boss.half_width // SUBPIXELS, y))
        self._debris.sprites.draw(ctx)

    def draw_marks(self, ctx: DrawContext) -> None:
        """Where each piece of wreckage will land, and the coupling to cut."""
        boss = self._boss
        if boss is None or ctx.world.outcome:
            return
        for piece in wreckage.pieces(ctx.world):
            sort, (x, y) = piece.sort, piece.mark
            is_coming = piece.hostile and piece.state is WreckageState.LOBBED
            if is_coming and sort.motion is Motion.SMASHES:
                place = x // SUBPIXELS - ctx.left, y // SUBPIXELS - ctx.top
                draw_reach(ctx, place, sort.blast or sort.width // 2 + 2)
        if load := boss.load_to_cut(ctx.world):
            x, y = (each // SUBPIXELS for each in coupling_ahead(ctx.world, load))
            x, y = x - ctx.left, y - ctx.top
            draw_brackets(ctx, (x, y), 17)
            draw_arrow(ctx, x, y - 26)
            display_font().draw(ctx.canvas, _("Cut!"), x, y + 22, align="centre", outline=0)

    def _crumble(self, world: World, boss: Pursuer, car: Car) -> None:
        """A strip at a time, of all that is above the car's deck."""
        if not self._meal or self._meal[0] != car.index:
            self._meal, self._bitten = (
                (car.index, self._graphics.render_car(world.level, car.index)),
                0,
            )
        picture, along = self._meal[1], (boss.throat - car.right) // SUBPIXELS + self._meal[1].width
        if along >= self._bitten + STRIP:
            self._bitten = along
            strip = pygame.Rect(along - STRIP, 0, STRIP, picture.height - DECK)
            top = car.wheels / SUBPIXELS - picture.height
            self._shards.crumble(picture, strip, boss.throat / SUBPIXELS - STRIP / 2, top)

    def _draw_boss(self, ctx: DrawContext, boss: Pursuer, foot: Point) -> None:
        with clipped(ctx.canvas, self.uneaten(ctx)):
            self._draw_prints(ctx, boss)
        if boss.state in downfall.STATES:
            downfall.draw_downfall(ctx, boss, foot)
            return
        age = ctx.world.tick - boss.state_since
        puppet.draw_engine(ctx, boss, foot, puppet.pose_of(boss, age, ctx.clock, self._is_eating))
        if boss.state in (State.HOVER, State.STAMP):
            puppet.draw_stamp(ctx, boss, foot)
        elif boss.state is State.INHALE:
            _draw_draught(ctx, (foot[0] - 30, foot[1] - MOUTH_HEIGHT))
        elif boss.state is State.CHOKE and boss.goods is Goods.FEATHERS and boss.health:
            place = foot[0] + 24, foot[1] - 170
            display_font().draw(ctx.canvas, _("Ah... ah..."), *place, outline=0)

    def _draw_prints(self, ctx: DrawContext, boss: Pursuer) -> None:
        for index, along, y in self._prints:
            if (car := ctx.world.car(index)) and not car.exploded:
                place = ctx.car_position(car)[0] + along, y - ctx.top + ctx.sway(car)
                sprite_sheet(f"{boss.kind}_parts").draw(ctx.canvas, *place, "print")

    def _show(self, world: World, boss: Pursuer, event: Event) -> None:
        match event.what:
            case EventKind.SWALLOWED:
                self._debris.spill(boss, event.x - 20, event.y - MOUTH_HEIGHT)
            case EventKind.SNEEZED:
                self._debris.sneeze(boss)
            case EventKind.STAMPED if car := _car_at(world, event.x * SUBPIXELS):
                along = min(
                    max(event.x - round(car.x), PRINT_WIDTH // 2), car.width - PRINT_WIDTH // 2
                )
                self._prints.append((car.index, along, event.y + PRINT_BELOW))
            case EventKind.BOSS_ENRAGED if event.bad_guy == boss.id and boss.health:
                self._debris.shed(boss)
            case EventKind.BURST_APART:
                self._debris.burst(boss)
            case EventKind.FLATTENED:
                self._debris.spill(boss, event.x + downfall.seat_x(boss, 0), event.y - 30, pieces=0)


def _car_at(world: World, x: int) -> Car | None:
    return next(
        (car for car in world.live_cars if car.left < x < car.right and car.terrain.solids), None
    )


def _draw_draught(ctx: DrawContext, mouth: Point) -> None:
    """Lines of air from all over the screen, which gather speed into his mouth."""
    for number in range(DRAUGHTS):
        lap, share = divmod((ctx.clock + ctx.interpolation) / DRAUGHT_TICKS + number / DRAUGHTS, 1)
        rise = 330 * hash_noise(lap + number / 7) - 90
        points = [
            (mouth[0] + VIEW_WIDTH * 0.8 * away, mouth[1] - rise * away**0.6)
            for away in (max(1 - (share + lead) ** 2, 0) for lead in (0, 0.05, 0.1))
        ]
        pygame.draw.lines(ctx.canvas, TONES[7 if number % 2 else 3], False, points)
