"""A pilot who waits for fuses, to be paid for the leap."""

from monorail.rules.buttons import SHOOT
from monorail.rules.entities import NEVER
from monorail.rules.units import RUN_SPEED, px, seconds
from monorail.rules.world import World
from monorail.runs.pilot.agent import Pilot

WAITS_WITHIN = px(64)  # of the front of the car
TIME_KEPT = 1.5  # times a straight run to the front of the train


class Loiterer(Pilot):
    """He waits only while the clock allows it, so that he can still win."""

    def update(self, world: World) -> int:
        if not _is_worth_waiting(world):
            return super().update(world)
        self._perception.take_snapshot(world)
        self._perception.update(SHOOT)
        self._next_replan = world.tick + 1
        return SHOOT


def _is_worth_waiting(world: World) -> bool:
    hero = world.heroes[0]
    car = world.car(hero.car)
    if not (car and car.coupled and car.cut_at != NEVER and hero.on_ground and not hero.mover):
        return False
    needed = TIME_KEPT * (px(world.level.cars[-1].x) - hero.middle) / RUN_SPEED + seconds(5)
    has_time = not world.deadline or world.deadline - car.cut_at > needed
    return has_time and car.right - hero.middle < WAITS_WITHIN
