"""The downfall of a balloon that is burst aloft: it loops the loop, with the heroes in tow."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from monorail.rules.bosses.balloon_envelope import Held, hold
from monorail.rules.bosses.balloon_states import BalloonState
from monorail.rules.collision import approach
from monorail.rules.events import EventKind
from monorail.rules.level.declarations import Property
from monorail.rules.level.path import Path
from monorail.rules.rides import boarding
from monorail.rules.state import Arena, WorldState
from monorail.rules.units import px, px_per_second, seconds

if TYPE_CHECKING:
    from monorail.rules.bosses.balloon import Balloon

FLIES_ON = Property(
    "flies_on",
    0,
    "With hoisted movers: the pixels past his arena's middle at which he drops the heroes.",
    0,
    2000,
    since_format=2,
)
# Where it goes, beside the straight line to its landing: three loops, each smaller.
_LOOP = (
    (3, -1),
    (5, -3),
    (5, -6),
    (3, -8),
    (0, -9),
    (-3, -8),
    (-5, -6),
    (-5, -3),
    (-3, -1),
    (0, 0),
)
LOOPS = Path(
    ((0, 0), *((x * size, y * abs(size)) for size in (-22, 17, -12) for x, y in _LOOP)),
    px_per_second(380),
)
TOWED_AT = px(-10), px(-22)  # across and up; a second hero hangs on the other side
REEL_STEP = px(7)
SEEN_AHEAD = px(130)  # the arena ends with its middle this far past the landing
ARRIVES_ABOVE = px(64)  # the roof
FLOP_TICKS, FLOP_SPEED = seconds(0.8), (px_per_second(330), px_per_second(-50))


@dataclass(frozen=True, slots=True)
class TrailRope(Held):
    kind = "trail_rope"


def take_off(boss: Balloon, world: WorldState) -> None:
    left, right = world.arena or (boss.middle, boss.middle)
    x, y = _landing(world, (left + right) // 2 + px(int(FLIES_ON.read(boss.properties))))
    boss.flight = (
        x - boss.middle,
        y - ARRIVES_ABOVE - boss.feet,
        x + SEEN_AHEAD - (left + right) // 2,
    )
    boss.enter(world, BalloonState.CAREEN, LOOPS.trip_ticks)
    world.emit_from(boss, EventKind.ROARED)


def careen(boss: Balloon, world: WorldState) -> None:
    """The arena goes along, and so the camera does."""
    now = LOOPS.trip_ticks - boss.timer
    before, after = _offsets(boss, now - 1), _offsets(boss, now)
    boss.vx, boss.vy, shift = (end - start for start, end in zip(before, after, strict=True))
    boss.facing = 1 if boss.vx >= 0 else -1
    if world.arena:
        world.arena = Arena(world.arena.left + shift, world.arena.right + shift)
    for hero in world.living_heroes:
        ride = hero.ride
        if not isinstance(ride, TrailRope):
            ride = TrailRope(world.tick, hero.middle - boss.middle, boss.feet - hero.feet)
            boarding.take(world, hero, ride)
        across = approach(ride.across, TOWED_AT[0] * (1 - 2 * hero.player), REEL_STEP)
        hold(boss, hero, TrailRope(ride.since, across, approach(ride.up, TOWED_AT[1], REEL_STEP)))
        hero.vx = hero.vy = hero.drift = hero.mover = 0
        hero.car, hero.facing = boss.car, boss.facing
        if not boss.timer:
            hero.facing = 1
            boarding.leave(world, hero, ride)
    if not boss.timer:
        (boss.vx, boss.vy), boss.facing = FLOP_SPEED, 1
        boss.enter(world, BalloonState.FLOP, FLOP_TICKS)


def _offsets(boss: Balloon, ticks: int) -> tuple[int, int, int]:
    """Since it took off: its x and y, and the arena's x."""
    (x, y), (across, down, shift) = LOOPS.offset(ticks), boss.flight
    whole = LOOPS.trip_ticks
    return x + across * ticks // whole, y + down * ticks // whole, shift * ticks // whole


def _landing(world: WorldState, x: int) -> tuple[int, int]:
    """The nearest place to x on the top of a car that is still coupled, well in from its edges."""
    places = []
    for plan in world.level.cars[world.first_coupled_car :]:
        for box in plan.terrain.solids:
            margin = min(px(32), (box.right - box.left) // 2)
            near = min(max(x, px(plan.x) + box.left + margin), px(plan.x) + box.right - margin)
            places.append((abs(near - x), px(plan.y) + box.top, near))
    _, y, near = min(places, default=(0, px(world.level.rails), x))
    return near, y
