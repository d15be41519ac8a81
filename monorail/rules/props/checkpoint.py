"""The checkpoint: once it is passed, the next safe moment is made safer, and announced.

The screen that plays the ride copies the world on that event. The refill is here in the rules,
so that a replay verifies.
"""

from dataclasses import dataclass, replace

from monorail.rules import collision
from monorail.rules.entities import NEVER, Car, Hero, Prop
from monorail.rules.events import EventKind
from monorail.rules.gallop.saddle import Astride
from monorail.rules.level.declarations import ThingClass
from monorail.rules.level.path import ONE_TRIP
from monorail.rules.state import WorldState
from monorail.rules.systems.hero import health
from monorail.rules.systems.motion.paths import is_under_way
from monorail.rules.units import RUN_SPEED, px, seconds

CHECKPOINT = ThingClass(
    "checkpoint", "Once passed, a lost ride starts again from here.", 16, 40, since_format=2
)
PASSES_BELOW = px(48)  # further down, as at the foot of a tower, he has yet to reach it
STOPPING_TICKS = 8  # of floor ahead of him, at his speed, which a restart keeps
SPARE_FUSE = seconds(3)  # on top of a run to the coupling
SPARE_TIME, LEAST_TIME = seconds(15), seconds(30)


@dataclass(frozen=True, slots=True)
class Checkpoint(Prop):
    passed: bool = False

    def update(self, world: WorldState, car: Car) -> None:
        if not self.passed and any(self._is_behind(car, hero) for hero in world.living_heroes):
            car.replace_prop(self, replace(self, passed=True))
            world.checkpoint_due = True

    def animation(self, tick: int) -> str | None:
        return "taken" if self.used_at != NEVER else "passed" if self.passed else None

    def _is_behind(self, car: Car, hero: Hero) -> bool:
        x, y = car.position_of(self)
        return hero.middle > car.right or (hero.middle >= x and hero.feet <= y + PASSES_BELOW)


def take_when_safe(world: WorldState) -> None:
    if not world.checkpoint_due or world.outcome:
        return
    heroes = world.living_heroes
    if world.hazards or world.last_signal_at >= world.tick:
        return
    if all(_stands_safely(world, hero) for hero in heroes):
        _take(world, min(heroes, key=lambda hero: hero.middle))


def _stands_safely(world: WorldState, hero: Hero) -> bool:
    """On a still, coupled car, with room to stop and nothing ahead that is leaving for good."""
    if isinstance(hero.ride, Astride):
        return not hero.vy
    if not hero.on_ground or world.is_on_loose_car(hero):
        return False
    if not collision.floor_under(world, hero, hero.vx * STOPPING_TICKS):
        return False
    for car in world.carriers:
        is_his = car.carries(hero) or (car.index == hero.car and not car.number and hero.mover > 0)
        leaving = car.plan.path and car.plan.path.repeat in ONE_TRIP and car.right > hero.middle
        if (is_his and car.buoyed) or ((is_his or leaving) and is_under_way(car)):
            return False
    return True


def _take(world: WorldState, hero: Hero) -> None:
    world.checkpoint_due = False
    world.shots, world.bombs = [shot for shot in world.shots if shot.gun], []
    for dead in [each for each in world.heroes if each.death]:
        health.rejoin_beside(world, dead, hero)
    for guy in world.live_bad_guys:
        guy.on_checkpoint(world)
    for each in world.heroes:
        each.hearts = world.full_hearts
    for car in world.carriers:
        _restart_fuse(world, car, hero)
        for prop in car.props:
            if isinstance(prop, Checkpoint) and prop.passed and prop.used_at == NEVER:
                car.replace_prop(prop, replace(prop, used_at=world.tick))
    if world.tornado:
        world.tornado = world.tornado._replace(x=world.camera.left)
    if world.deadline:
        given = max(world.tick + _time_needed(world, hero) - world.deadline, 0)
        world.deadline, world.time_given = world.deadline + given, world.time_given + given
    world.emit_from(hero, EventKind.CHECKPOINT)


def _restart_fuse(world: WorldState, car: Car, hero: Hero) -> None:
    if car.coupled and car.cut_at != NEVER and car.right > hero.middle:
        ticks = max(car.plan.fuse, (car.right - hero.middle) // RUN_SPEED + SPARE_FUSE)
        car.lit_at, car.cut_at = world.tick, max(car.cut_at, world.tick + ticks)


def _time_needed(world: WorldState, hero: Hero) -> int:
    """The designer's allowance for the share of the train that is left, and some to spare."""
    first, last = world.level.cars[0], world.level.cars[-1]
    start, end = px(first.x), px(last.x + last.width)
    share = world.level.time * min(end - hero.middle, end - start) // (end - start)
    return max(share + SPARE_TIME, LEAST_TIME)
