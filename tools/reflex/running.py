"""The reflexes for a plain train: hold Right and Shoot, and jump or duck whatever comes."""

from monorail.rules import collision
from monorail.rules.bad_guys.brawler import Brawler
from monorail.rules.bad_guys.shieldman import Shieldman
from monorail.rules.buttons import DOWN, JUMP, LEFT, RIGHT, SHOOT, UP
from monorail.rules.props.brake import Brake
from monorail.rules.props.keg import Keg
from monorail.rules.units import px
from tools.reflex.senses import Senses

_LOW, _HIGH = (-4, 16), (16, 28)  # the heights of a shot to jump, and of one to duck


def run(senses: Senses, also_jumps: bool = False) -> int:
    hero = senses.hero
    if hero.climbing or _is_at_a_needed_ladder(senses):
        return UP | SHOOT
    low_shot = senses.sees_shot(50, _LOW)
    jumps = also_jumps or low_shot or _must_jump(senses)
    if hero.on_ground and not senses.world.is_on_loose_car(hero):
        lit_keg = any(keg.used_at > 0 for keg in senses.props(Keg, (30, 75), (-50, 50)))
        ducks = not low_shot and (lit_keg or senses.sees_shot(40, _HIGH))
        if ducks or senses.sees_hazard("beam", 400):
            return DOWN | SHOOT
        if not jumps and senses.bad_guys(Brawler, (-70, 0)):
            return SHOOT | (LEFT if hero.facing > 0 else 0)
    held = bool(hero.held & JUMP)
    presses = jumps and not held if hero.on_ground else held
    is_falling = not hero.on_ground and hero.vy > 0
    would_overshoot = is_falling and senses.has_floor(0) and not senses.has_floor(26)
    return SHOOT | (0 if would_overshoot else RIGHT) | (JUMP if presses else 0)


def is_at_a_gap(senses: Senses) -> bool:
    at_an_edge = not senses.has_floor(10, drop=0)
    return at_an_edge and not all(senses.has_floor(ahead) for ahead in (10, 26, 42, 58))


def _must_jump(senses: Senses) -> bool:
    return (
        (is_at_a_gap(senses) and not _would_rather_drop(senses))
        or senses.has_wall(26)
        or senses.sees_hazard("spout", 170)
        or senses.sees_hazard("ridge", 190)
        or bool(senses.bad_guys(Shieldman, (0, 50)))
    )


def _would_rather_drop(senses: Senses) -> bool:
    """For shelter from a tunnel, or to reach the brake."""
    if not (senses.sees_hazard("tunnel", 1400) or senses.props(Brake, (0, 150), (-99, 99))):
        return False
    floor = collision.floor_under(senses.world, senses.hero, px(50), px(200), solid_only=True)
    return senses.has_floor(10) or (floor is not None and floor.distance >= px(32))


def _is_at_a_needed_ladder(senses: Senses) -> bool:
    hero = senses.hero
    ladder = collision.ladder_at(senses.world, hero.middle, hero.feet - px(28), hero.feet - px(1))
    return ladder is not None and senses.has_wall(110)
