"""The plan of a race: where each `pace` marker sends the rival train.

The rival is all the movers whose `repeat` is `race`. They keep one distance along their paths.
"""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from monorail.rules.level.declarations import Property, ThingClass
from monorail.rules.units import px, px_per_second

if TYPE_CHECKING:
    from monorail.rules.level.plan import CarPlan

LEAD = Property(
    "lead", 640, "Pixels ahead of it at which the rival's front end stops.", -100_000, 100_000
)
SPEED = Property("speed", 180, "Pixels a second at which the rival gains or drops back.", 15, 900)
WAITS = Property("waits", False, "The rival obeys it only once the heroes have got off.")
PACE = ThingClass(
    "pace",
    "Once passed, sends the rival train to a new place.",
    16,
    16,
    (LEAD, SPEED, WAITS),
    since_format=2,
)


class Order(NamedTuple):
    """In subpixels."""

    x: int  # of its marker, on the map
    distance: int  # along the rival's path
    speed: int
    waits: bool


class RacePlan(NamedTuple):
    front: int  # the rival's front end as it is drawn, in pixels
    orders: tuple[Order, ...]  # rear to front

    def passed_by(self, x: int) -> int:
        """How many markers."""
        return bisect_right(self.orders, x, key=lambda order: order.x)

    def goal(self, passed: int) -> int:
        return self.orders[passed - 1].distance if passed else 0


def plan_race(cars: Sequence[CarPlan], movers: Sequence[CarPlan]) -> RacePlan | None:
    rival = [(each.x + each.width, each.path.length) for each in movers if each.path and each.races]
    if not rival:
        return None
    front, longest = max(rival)
    orders = []
    for car in cars:
        for marker in (spawn for spawn in car.spawns if spawn.kind == PACE.name):
            x, speed = car.x + marker.x, px_per_second(int(SPEED.read(marker.properties)))
            distance = px(x + int(LEAD.read(marker.properties)) - front)
            waits = bool(WAITS.read(marker.properties))
            orders.append(Order(px(x), min(max(distance, 0), longest), speed, waits))
    return RacePlan(front, tuple(sorted(orders)))
