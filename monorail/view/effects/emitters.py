"""Emitters: sprites that a bad guy or a boss gives off at intervals, while in certain states."""

from dataclasses import replace
from math import cos, sin

from monorail.appearance import appearance_of
from monorail.appearance.schema import Emitter
from monorail.rules.entities import BadGuy
from monorail.rules.units import SUBPIXELS
from monorail.rules.world import World
from monorail.view.actors.ropes import front_car_roof
from monorail.view.effects.effect_sprites import EffectSprite, EffectSprites


def run_emitters(sprites: EffectSprites, world: World, guy: BadGuy) -> None:
    for emitter in appearance_of(guy.kind, guy.properties).emitters:
        if guy.animation in emitter.during and world.tick % emitter.every == 0:
            sprites.add(_emit(world, guy, emitter))


def _emit(world: World, guy: BadGuy, emitter: Emitter) -> EffectSprite:
    """Sines of unrelated periods make a point wander, with no random state to keep."""
    tick, x, y = world.tick, guy.x, guy.y
    if emitter.at == "body":
        x += guy.half_width / SUBPIXELS * sin(tick)
        y -= guy.height / SUBPIXELS * (0.45 + 0.35 * cos(tick * 1.7))
    elif emitter.at == "sky":
        age = tick - guy.state_since
        x, y = x + 2 * age * sin(age * 0.27), y - 110 + 40 * cos(age * 0.43)
    elif emitter.at == "front_car":
        along, up = emitter.offset
        x, y = front_car_roof(world, along)
        emitter = replace(emitter, offset=(0, up))
    return EffectSprite.from_effect(emitter, x, y, guy.facing)
