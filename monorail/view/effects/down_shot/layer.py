"""Updates and draws all of this package's effects, which go behind the heroes."""

from monorail.rules.events import Event
from monorail.rules.world import World
from monorail.view.draw_context import DrawContext
from monorail.view.effects.down_shot.aim import draw_aim
from monorail.view.effects.down_shot.blasts import Blasts
from monorail.view.effects.down_shot.chain_count import draw_chain_counts
from monorail.view.effects.down_shot.jolt import Jolt
from monorail.view.effects.down_shot.steam import SteamTrail
from monorail.view.effects.effect_sprites import EffectSprites
from monorail.view.effects.particles import Particles


class DownShotLayer:
    def __init__(self, world: World, sprites: EffectSprites, particles: Particles) -> None:
        self.jolt = Jolt(sprites, particles)
        self._blasts = Blasts(sprites, particles)
        self._trails = [SteamTrail(sprites) for _ in world.heroes]

    def update(self, world: World, events: list[Event]) -> None:
        self.jolt.update(world, events)
        self._blasts.update(world, events)
        for trail, hero in zip(self._trails, world.heroes, strict=True):
            trail.update(hero, events)

    def draw_behind_bursts(self, ctx: DrawContext) -> None:
        for trail, hero in zip(self._trails, ctx.world.heroes, strict=True):
            trail.draw(ctx, hero)
        self._blasts.draw(ctx)
        self.jolt.draw(ctx)

    def draw_marks(self, ctx: DrawContext) -> None:
        draw_aim(ctx)
        draw_chain_counts(ctx)
