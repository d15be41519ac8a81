"""A blast as transport: it throws a hero up and forward, and for a moment no blast hurts him."""

from monorail.rules.entities import Hero
from monorail.rules.events import EventKind
from monorail.rules.gravity import impulse_for
from monorail.rules.state import WorldState
from monorail.rules.systems.hero.down_shot import launch
from monorail.rules.systems.hero.steam import SPEED_PER_NOTCH
from monorail.rules.units import seconds

SAFE_TICKS = seconds(0.5)


def throw(world: WorldState, hero: Hero, height: int, push: int, source: str = "") -> None:
    """`height` is in pixels. He keeps the speed `push` until he lands, and steers on top of it.

    His steam counts towards the push, so that a throw which is aimed at a car never overshoots it.
    """
    hero.ride = None
    launch(hero, impulse_for(height))
    hero.drift = max(push - hero.steam * SPEED_PER_NOTCH, 0)
    hero.loaded, hero.ducking, hero.blast_proof_until = True, False, world.tick + SAFE_TICKS
    place = hero.middle, hero.feet, hero.facing
    world.emit(EventKind.THROWN, *place, source=source, player=hero.player)
