"""What the pilot knows about kegs: which are worth a shot, and which are too near for one."""

from collections.abc import Iterator
from typing import NamedTuple

from monorail.rules.entities import NEVER, Body
from monorail.rules.systems.blasts import KEG_RADIUS
from monorail.rules.systems.shooting import MUZZLE
from monorail.rules.things import KEG
from monorail.rules.units import px
from monorail.rules.world import World
from monorail.runs.aiming import RANGE, Sights

_WELL_BACK = 2 * KEG_RADIUS
_CHAINS_WITHIN = KEG_RADIUS + px(KEG.width) // 2


class Keg(NamedTuple):
    x: int
    foot: int
    lit: bool

    def is_near(self, x: int, foot: int) -> bool:
        return abs(x - self.x) <= _CHAINS_WITHIN and abs(foot - self.foot) < KEG_RADIUS


def mind_the_kegs(world: World, sights: Sights) -> Sights:
    """He fires at a keg that starts a chain or has somebody beside it, but only from well back."""
    hero, kegs = world.heroes[0], list(_kegs(world))
    muzzle = hero.feet - MUZZLE[1]
    in_line = [
        keg
        for keg in kegs
        if not keg.lit
        and 0 < keg.x - hero.middle < RANGE
        and 0 < keg.foot - muzzle < px(KEG.height)
    ]
    if not in_line:
        return sights
    first = min(in_line)
    if first.x - hero.middle < _WELL_BACK:
        before_it = any(hero.middle < guy.middle < first.x for guy in world.live_bad_guys)
        return sights._replace(right=sights.right and before_it)
    is_a_chain = len(_chain([first], kegs)) > 1
    worth_it = is_a_chain or any(first.is_near(guy.middle, guy.feet) for guy in world.live_bad_guys)
    return sights._replace(right=sights.right or worth_it)


def can_be_blown_up(world: World, guy: Body) -> bool:
    """By a keg that the hero is still well back from."""
    return any(
        keg.is_near(guy.middle, guy.feet) and keg.x - world.heroes[0].middle >= _WELL_BACK
        for keg in _kegs(world)
    )


def is_in_a_blasts_way(world: World) -> bool:
    """Whether the hero is beside any keg of a chain that has been lit."""
    hero, kegs = world.heroes[0], list(_kegs(world))
    doomed = _chain([keg for keg in kegs if keg.lit], kegs)
    return any(keg.is_near(hero.middle, hero.feet) for keg in doomed)


def _kegs(world: World) -> Iterator[Keg]:
    for car in world.live_cars:
        for prop in car.props:
            if prop.kind == KEG.name:
                yield Keg(car.left + prop.x, car.top + prop.y, prop.used_at != NEVER)


def _chain(first: list[Keg], kegs: list[Keg]) -> list[Keg]:
    chain = first[:]
    for link in chain:
        chain += [keg for keg in kegs if keg not in chain and link.is_near(keg.x, keg.foot)]
    return chain
