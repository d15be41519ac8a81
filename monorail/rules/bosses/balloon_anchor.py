"""The anchor that the balloon swings at a hero who is slow to climb.

Dynamite can be shot, or may land on a load overhead. Nothing stops the anchor, so it leaves no
place to stand and wait. It follows him until it swings, and then a jump avoids it.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from monorail.rules.bosses.balloon_states import BalloonState
from monorail.rules.bosses.boss import fight_bounds, floor_height_under
from monorail.rules.collision import approach
from monorail.rules.events import EventKind
from monorail.rules.outcome import Outcome
from monorail.rules.state import WorldState
from monorail.rules.systems.hero.health import hurt_heroes_in
from monorail.rules.units import px, px_per_second, seconds

if TYPE_CHECKING:
    from monorail.rules.bosses.balloon import Balloon

HALF_WIDTH, HEIGHT = px(9), px(16)
CAST_TICKS, SWING_TICKS = seconds(0.8), seconds(0.9)
STANDS_OFF = px(96)  # from the hero, until it swings
SWING_SPEED = px_per_second(270)  # which overtakes a hero on a swinging load
WINCH_SPEED = px_per_second(360)
ABOVE_FLOOR = px(2)


def cast(boss: Balloon, world: WorldState) -> None:
    """It is let down on the side nearer the arena's middle, to be on screen."""
    hero = boss.target(world)
    boss.facing = 1 if hero.middle > sum(fight_bounds(world)) // 2 else -1
    boss.anchor_drop = _drop_to_his_floor(boss, world)
    boss.enter(world, BalloonState.CAST, CAST_TICKS)
    world.emit_from(boss, EventKind.BOSS_WARNED)
    update(boss, world)


def update(boss: Balloon, world: WorldState) -> None:
    if boss.state is BalloonState.CAST:
        boss.anchor_x = boss.target(world).middle - boss.facing * STANDS_OFF
        boss.anchor_drop = approach(boss.anchor_drop, _drop_to_his_floor(boss, world), WINCH_SPEED)
    elif boss.state is BalloonState.SWING:
        boss.anchor_x += boss.facing * SWING_SPEED
        strike(boss, world)


def strike(boss: Balloon, world: WorldState) -> None:
    """Hurt whoever it touches, whether it is swung or dragged along the roofs."""
    x, y = boss.tether_end(world)
    box = x - HALF_WIDTH, y - HEIGHT, x + HALF_WIDTH, y
    hurt_heroes_in(world, box, boss.facing, Outcome.STRUCK)


def _drop_to_his_floor(boss: Balloon, world: WorldState) -> int:
    hero = boss.target(world)
    return floor_height_under(world, hero, hero.feet) - ABOVE_FLOOR - boss.feet
