"""Getting on and off a ride."""

from monorail.rules.entities import Hero, HeroRide
from monorail.rules.events import EventKind
from monorail.rules.state import WorldState


def take(world: WorldState, hero: Hero, ride: HeroRide) -> None:
    """Like landing, it reloads the down-shot. Unlike landing, it breaks no chain."""
    hero.ride, hero.loaded, hero.launched = ride, True, False
    hero.climbing = hero.ducking = hero.aiming_up = False
    hero.jump_buffer_ticks = hero.coyote_ticks = hero.knockback = 0
    _emit(world, hero, EventKind.RIDE_TAKEN, ride)


def leave(world: WorldState, hero: Hero, ride: HeroRide) -> None:
    hero.ride = None
    _emit(world, hero, EventKind.RIDE_LEFT, ride)


def _emit(world: WorldState, hero: Hero, what: EventKind, ride: HeroRide) -> None:
    world.emit(what, hero.middle, hero.feet, hero.facing, source=ride.kind, player=hero.player)
