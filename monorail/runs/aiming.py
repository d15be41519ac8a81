"""Target detection and auto-fire, for the prover and the pilot. It knows no breed by name."""

from typing import NamedTuple

from monorail.rules.buttons import LEFT, RIGHT, SHOOT, UP
from monorail.rules.entities import CAMERA_WIDTH
from monorail.rules.guns import GUNS, REVOLVER
from monorail.rules.hazards.ridge import Ridge
from monorail.rules.hazards.ridge_course import Sort
from monorail.rules.junction.signal import SIGNAL, open_signals
from monorail.rules.props.crate import CRATE
from monorail.rules.props.triggers import Switch
from monorail.rules.units import px
from monorail.rules.world import World
from monorail.runs.signal_choice import is_set_against

RANGE = GUNS[REVOLVER].speed * GUNS[REVOLVER].flight + px(24)
LEVEL_WITHIN = px(32)
OVERHEAD_WITHIN = px(24)
PURSUER_WITHIN = px(140)
CRATES_WITHIN = px(96)


class Targets(NamedTuple):
    """The directions in which there is something to shoot."""

    left: bool = False
    right: bool = False
    overhead: bool = False
    pursuers: int = 0  # bad guys close behind the hero, and running at him

    def auto_fire(self, buttons: int, facing: int) -> int:
        """The buttons, with Shoot added if they point the gun at a target."""
        if buttons & UP:
            target = self.overhead
        elif buttons & (LEFT | RIGHT):
            target = self.left if buttons & LEFT else self.right
        else:
            target = self.left if facing < 0 else self.right
        return buttons | SHOOT if target else buttons


def find_targets(world: World) -> Targets:
    hero = world.heroes[0]
    left = right = overhead = False
    pursuers = 0
    for guy in world.live_bad_guys:
        ahead, above = guy.middle - hero.middle, hero.feet - guy.feet
        in_range = guy.mortal and abs(ahead) < RANGE
        if in_range and world.camera.sees(guy) and not world.is_on_loose_car(guy):
            overhead |= above > 0 and abs(ahead) < OVERHEAD_WITHIN + guy.half_width
            if -LEVEL_WITHIN - guy.height // 2 < above < LEVEL_WITHIN:
                left |= ahead < 0
                right |= ahead >= 0
                pursuers += -PURSUER_WITHIN < ahead < 0 and guy.vx > 0
    right |= _is_crate_ahead(world) or _is_bandit_ahead(world) or _is_wrong_signal_ahead(world)
    for ahead, above in () if world.level.classic else _switches(world):
        overhead |= above > 0 and abs(ahead) < OVERHEAD_WITHIN
        if abs(ahead) < RANGE and -LEVEL_WITHIN < above < LEVEL_WITHIN:
            left |= ahead < 0
            right |= ahead >= 0
    return Targets(left, right, overhead, pursuers)


def _switches(world: World) -> list[tuple[int, int]]:
    """How far ahead of the hero, and above him, each one is that has yet to be thrown."""
    hero = world.heroes[0]
    return [
        (car.left + prop.x - hero.middle, hero.feet - car.top - prop.y)
        for car in world.carriers
        for prop in car.props
        if isinstance(prop, Switch) and prop.destructible
    ]


def _is_wrong_signal_ahead(world: World) -> bool:
    hero = world.heroes[0]
    for car, signal in () if world.level.classic else open_signals(world):
        x, y = car.position_of(signal)
        is_level = -LEVEL_WITHIN < y - hero.feet < px(SIGNAL.height)
        if 0 < x - hero.middle < RANGE and is_level and is_set_against(world, signal):
            return True
    return False


def _is_bandit_ahead(world: World) -> bool:
    """On a ridge that he is above."""
    hero = world.heroes[0]
    return any(
        feature.sort is Sort.BANDIT and not ridge.is_met(feature)
        for ridge in world.hazards
        if isinstance(ridge, Ridge) and hero.feet <= ridge.brow
        for feature in ridge.features_between(hero.middle, world.camera.left + CAMERA_WIDTH)
    )


def _is_crate_ahead(world: World) -> bool:
    hero = world.heroes[0]
    return any(
        prop.kind == CRATE.name
        and 0 < car.left + prop.x - hero.middle < CRATES_WITHIN
        and abs(car.top + prop.y - hero.feet) < LEVEL_WITHIN // 2
        for car in world.live_cars
        for prop in car.props
    )
