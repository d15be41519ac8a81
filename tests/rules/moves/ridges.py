"""Rides that meet a ridge."""

from monorail.rules.hazards.ridge import Ridge
from monorail.rules.units import SUBPIXELS, px
from tests.rules.moves.set_pieces import DECK, flatcar, hang, ride

ROOF = DECK - 64


def before(course, *things, cars=None, **options):
    """A ridge is 64 px from the hero, who is on the deck below it."""
    world = ride(*cars or [flatcar(0, 3200, *things)], **options)
    world.step(*[0] * len(world.heroes))
    Ridge.summon_by_marker(world, px(ROOF), (("course", course),))
    world.hazards[0].left = world.heroes[0].middle + px(64)
    return world


def on_top_of(course, *things, **options):
    """The first hero is just above its near end."""
    world = before(course, *things, **options)
    hero, ridge = world.heroes[0], world.hazards[0]
    ridge.left = hero.middle
    hang(hero, hero.middle // SUBPIXELS, ridge.brow // SUBPIXELS - 1)
    return world
