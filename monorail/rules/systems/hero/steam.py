"""Steam: a combo meter that down-shot hits fill. It adds speed and multiplies points."""

from monorail.rules import collision
from monorail.rules.entities import Hero
from monorail.rules.events import EventKind
from monorail.rules.state import WorldState
from monorail.rules.units import RUN_SPEED, TOP_SPEED, seconds

FULL_STEAM = 4  # notches
SPEED_PER_NOTCH = (TOP_SPEED - RUN_SPEED) // FULL_STEAM
HOLD_TICKS = seconds(2)  # from a hit until the first notch is lost
NOTCH_TICKS = seconds(1)  # and then each further one


def add_notch(world: WorldState, hero: Hero) -> None:
    set_steam(world, hero, min(world.steam + 1, FULL_STEAM))
    world.steam_ticks = HOLD_TICKS


def lose_steam(world: WorldState) -> None:
    if world.steam_ticks:
        world.steam_ticks -= 1
        if not world.steam_ticks:
            set_steam(world, world.living_heroes[0], world.steam - 1)


def set_steam(world: WorldState, hero: Hero, notches: int) -> None:
    """For both heroes. The event is placed at this one."""
    world.steam_ticks = NOTCH_TICKS if notches else 0
    if change := collision.sign(notches - world.steam):
        for each in world.heroes:
            each.steam = notches
        place = hero.middle, hero.feet
        world.emit(EventKind.STEAM_CHANGED, *place, change, amount=notches, player=hero.player)
