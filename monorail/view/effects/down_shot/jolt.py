"""The jolt: a wave that runs forward from a cut coupling, and makes each car hop as it passes."""

from monorail.gfx.sprites import sprite_sheet
from monorail.rules.entities import Car
from monorail.rules.events import Event, EventKind
from monorail.rules.systems.couplings import COUPLING_HEIGHT
from monorail.rules.units import SUBPIXELS, VIEW_WIDTH
from monorail.rules.world import World
from monorail.view.draw_context import DrawContext
from monorail.view.effects.effect_sprites import EffectSprite, EffectSprites
from monorail.view.effects.particles import SPARKS, Particles

SPEED = 28  # pixels a tick: it has crossed the screen while the bad guys are still reeling
HOP = (-2, -4, -5, -5, -4, -2, 0, 1, 1)  # pixels down, tick by tick
LENGTH = 2 * VIEW_WIDTH  # it runs this far


class Jolt:
    def __init__(self, sprites: EffectSprites, particles: Particles) -> None:
        self._sprites, self._particles = sprites, particles
        self._start = 0
        self._run = LENGTH  # pixels so far

    def update(self, world: World, events: list[Event]) -> None:
        self._run += SPEED
        for event in events:
            if event.what is EventKind.JOLTED:
                self._start, self._run = event.x, 0
        if car := self._car_at_front(world):
            x, wheels = self._start + self._run, car.y + car.plan.height
            self._particles.spray(SPARKS, x, wheels, 5, 120)
            if self._run // SPEED % 2:
                self._sprites.add(EffectSprite("bursts", "dust", x, wheels, wind=0.02))

    def hops(self, world: World, shake: int) -> dict[int, int]:
        """How far down to draw each car that it is passing, by index. `shake` is a percentage."""
        if self._run >= LENGTH:
            return {}
        ahead = (car for car in world.live_cars if car.coupled)
        ages = {car.index: int(self._start + self._run - car.x) // SPEED for car in ahead}
        return {n: round(HOP[age] * shake / 100) for n, age in ages.items() if 0 <= age < len(HOP)}

    def draw(self, ctx: DrawContext) -> None:
        if car := self._car_at_front(ctx.world):
            x = self._start + self._run - round(SPEED * (1 - ctx.interpolation)) - ctx.left
            y = ctx.car_position(car)[1] + car.plan.wheels - COUPLING_HEIGHT // SUBPIXELS
            sprite_sheet("down_shot").draw(ctx.canvas, x, y, "shock", ctx.clock // 2)

    def _car_at_front(self, world: World) -> Car | None:
        """The one that the wave is in, or is about to enter."""
        if self._run >= LENGTH:
            return None
        front = self._start + self._run
        return next((car for car in world.live_cars if front < car.x + car.width), None)
