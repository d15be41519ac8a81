"""The flood's part of the view: what its events look like, and its three passes of drawing."""

from monorail.gfx.sprites import sprite_sheet
from monorail.rules.entities.flood import Flood
from monorail.rules.events import Event, EventKind
from monorail.rules.flood.bathtub import BATHTUB, WAVE_HEIGHT
from monorail.rules.units import SUBPIXELS, px
from monorail.rules.world import World
from monorail.view.draw_context import DrawContext
from monorail.view.effects.effect_sprites import EffectSprite, EffectSprites
from monorail.view.effects.particles import ParticleKind, Particles
from monorail.view.flood import river
from monorail.view.flood.bathers import draw_in_front_of_bathers
from monorail.view.flood.drifters import Drifters
from monorail.view.flood.shading import shade_water
from monorail.view.flood.surface import RIPPLE_TICKS, Ripple, Surface

DROPS = ParticleKind((7, 7, 6, 3), speed=4.6, cone=42, life=30, gravity=0.22, streak=0)
SPRAY = DROPS._replace(speed=8, cone=75, life=60)
HIGH_DIVE = 32  # pixels deep, for the large splash
MOST_RIPPLES = 6
CURLS_FROM = WAVE_HEIGHT // 2
BREAKER = (-60, -10, 40, 90, 140)  # pixels ahead of the crest, for each splash as it breaks


class FloodLayer:
    def __init__(self, sprites: EffectSprites, particles: Particles) -> None:
        self._sprites, self._particles = sprites, particles
        self._drifters = Drifters()
        self._ripples: list[Ripple] = []
        self._surface: Surface | None = None  # in the frame that is being drawn
        self._clock = 0

    def update(self, world: World, events: list[Event], clock: int) -> None:
        self._clock = clock
        if (flood := world.flood) is None:
            return
        self._ripples = [each for each in self._ripples if clock - each.born < RIPPLE_TICKS]
        for event in events:
            self._show(flood, event)
        for sprite in self._sprites.take_sunk(lambda x: flood.surface_at(px(x)) / SUBPIXELS):
            self._drifters.add_sprite(sprite)
            self._splash(flood, sprite.x)
        self._drifters.update(world, flood)

    def draw_behind_the_train(self, ctx: DrawContext) -> None:
        flood = ctx.world.flood
        self._surface = flood and Surface(ctx, flood, self._ripples[-MOST_RIPPLES:])
        if self._surface:
            river.draw_riverbed(ctx, self._surface)
            river.draw_flotsam(ctx, self._surface)

    def draw_over_the_train(self, ctx: DrawContext) -> None:
        canvas, flood, surface = ctx.canvas, ctx.world.flood, self._surface
        if not (flood and surface):
            return
        river.draw_fish(ctx, surface)
        self._drifters.draw(ctx, flood)
        shade_water(canvas, surface, ctx.travelled, ctx.clock)
        self._drifters.draw_bubbles(ctx)
        for x, car in surface.bows:
            if surface.level - surface.row_at(x) < HIGH_DIVE:  # or the wave is over it
                pose = "wash" if car.plan.floats else "bow", ctx.clock // 3 + car.plan.x // 16
                sprite_sheet("splashes").draw(canvas, x, surface.row_at(x) + 1, *pose)
        if surface.crest and flood.wave and flood.wave.height > CURLS_FROM:
            sprite_sheet("great_wave").draw(canvas, *surface.crest, "curl", ctx.clock // 3)

    def draw_over_the_heroes(self, ctx: DrawContext) -> None:
        if ctx.world.flood:
            draw_in_front_of_bathers(ctx, ctx.world.flood)

    def _show(self, flood: Flood, event: Event) -> None:
        x, y = event.x, event.y
        match event.what:
            case EventKind.SPLASHED | EventKind.SURFACED | EventKind.SKIPPED:
                self._splash(flood, x, is_large=event.amount >= HIGH_DIVE)
                self._drifters.add_bubbles(x, y + 16 + event.amount / 2, 2 + event.amount // 4)
            case EventKind.PUSHED_OFF:
                self._drifters.add_bubbles(x, y, 5)
            case EventKind.WASHED_OFF:
                self._drifters.add_bad_guy(event)
                self._splash(flood, x)
            case EventKind.BITTEN:
                self._drifters.forget_alligator(event.player)
                self._splash(flood, x - 40)
                self._sprites.add(EffectSprite("alligator", "snap", x, y, frame_ticks=4))
            case EventKind.WAVE_BROKE:
                for ahead in BREAKER:
                    self._particles.spray(SPRAY, x + ahead, y, 40, 60)
                    self._splash(flood._replace(wave=None), x + ahead, is_large=True)
            case EventKind.RIDE_LEFT if event.source == BATHTUB.name:
                tub = EffectSprite(BATHTUB.name, "surf", x, y, 3.5, -3, gravity=0.25, frame_ticks=9)
                self._sprites.add(tub)

    def _splash(self, flood: Flood, x: float, is_large: bool = False) -> None:
        y = flood.surface_at(px(x)) / SUBPIXELS
        self._sprites.add(EffectSprite("splashes", "large" if is_large else "small", x, y, -0.6))
        self._particles.spray(DROPS, x, y, 30 if is_large else 8)
        self._ripples.append(Ripple(x, 7 if is_large else 3.5, self._clock))
