"""The pilot's rules for kegs: which to shoot, and which are too close to shoot."""

from collections.abc import Iterator
from typing import NamedTuple

from monorail.rules.entities import NEVER, Body
from monorail.rules.props.keg import KEG, KEG_RADIUS
from monorail.rules.systems.hero.shooting import MUZZLE
from monorail.rules.units import px
from monorail.rules.world import World
from monorail.runs.aiming import RANGE, Targets

_SAFE_DISTANCE = 2 * KEG_RADIUS
_CHAIN_DISTANCE = KEG_RADIUS + px(KEG.width) // 2


class _SeenKeg(NamedTuple):
    x: int
    foot: int
    lit: bool

    def is_near(self, x: int, foot: int) -> bool:
        return abs(x - self.x) <= _CHAIN_DISTANCE and abs(foot - self.foot) < KEG_RADIUS


def adjust_aim_for_kegs(world: World, targets: Targets) -> Targets:
    """Target a keg that starts a chain or has a bad guy beside it, if it is far enough away."""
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
        return targets
    first = min(in_line)
    if first.x - hero.middle < _SAFE_DISTANCE:
        bad_guy_in_between = any(hero.middle < guy.middle < first.x for guy in world.live_bad_guys)
        return targets._replace(right=targets.right and bad_guy_in_between)
    is_a_chain = len(_chain_reaction([first], kegs)) > 1
    worth_it = is_a_chain or any(first.is_near(guy.middle, guy.feet) for guy in world.live_bad_guys)
    return targets._replace(right=targets.right or worth_it)


def can_be_blown_up(world: World, guy: Body) -> bool:
    """Whether he is beside a keg that the hero is still a safe distance from."""
    return any(
        keg.is_near(guy.middle, guy.feet) and keg.x - world.heroes[0].middle >= _SAFE_DISTANCE
        for keg in _kegs(world)
    )


def is_in_blast_zone(world: World) -> bool:
    """Whether the hero is beside any keg of a chain that has been lit."""
    hero, kegs = world.heroes[0], list(_kegs(world))
    exploding = _chain_reaction([keg for keg in kegs if keg.lit], kegs)
    return any(keg.is_near(hero.middle, hero.feet) for keg in exploding)


def _kegs(world: World) -> Iterator[_SeenKeg]:
    for car in world.carriers:
        for prop in car.props:
            if prop.kind == KEG.name:
                yield _SeenKeg(car.left + prop.x, car.top + prop.y, prop.used_at != NEVER)


def _chain_reaction(first: list[_SeenKeg], kegs: list[_SeenKeg]) -> list[_SeenKeg]:
    chain = first[:]
    for link in chain:
        chain += [keg for keg in kegs if keg not in chain and link.is_near(keg.x, keg.foot)]
    return chain
