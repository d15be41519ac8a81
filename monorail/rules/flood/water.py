"""Each tick of a flood: its level, its wave, and all who are in it."""

from monorail.rules import collision
from monorail.rules.entities import HitResult
from monorail.rules.entities.flood import Flood, Wave
from monorail.rules.events import EventKind
from monorail.rules.flood import swimming
from monorail.rules.flood.bathtub import is_surfing
from monorail.rules.state import WorldState
from monorail.rules.units import px, px_per_second

WAVE_RUSH = px_per_second(420)  # until it has caught up with the bathtub
WAVE_GROWTH = px(6)  # in a tick, and as fast when it breaks


def update_flood(world: WorldState) -> None:
    if (flood := world.flood) is None:
        return
    if flood.level != flood.goal:
        flood = flood._replace(level=collision.approach(flood.level, flood.goal, flood.speed))
    if flood.wave:
        flood = flood._replace(wave=_roll_on(world, flood, flood.wave))
    world.flood = flood
    for hero in world.living_heroes:
        swimming.soak(world, flood, hero)
    _wash_off_bad_guys(world, flood)
    for bomb in world.bombs[:]:
        if bomb.feet - bomb.height > (surface := flood.surface_at(bomb.middle)):
            world.bombs.remove(bomb)
            world.emit(EventKind.SPLASHED, bomb.middle, surface)


def _roll_on(world: WorldState, flood: Flood, wave: Wave) -> Wave | None:
    if wave.rises_to and not any(map(is_surfing, world.living_heroes)):
        world.emit(EventKind.WAVE_BROKE, wave.x, flood.level - wave.height)
        wave = wave._replace(rises_to=0)
    height = collision.approach(wave.height, wave.rises_to, WAVE_GROWTH)
    speed = max(wave.speed, WAVE_RUSH) if wave.x < wave.meets_at else wave.speed
    return wave._replace(x=wave.x + speed, height=height) if height else None


def _wash_off_bad_guys(world: WorldState, flood: Flood) -> None:
    """Only in view, where it can be enjoyed, and where every float has had time to rise."""
    for guy in world.live_bad_guys:
        is_under = guy.feet - swimming.DRAUGHT > flood.surface_at(guy.middle)
        can_wash = is_under and guy.mortal and not (guy.is_boss or guy.flies or guy.dives)
        if can_wash and world.camera.sees(guy) and guy.meets_shot(0) is not HitResult.MISS:
            world.remove_bad_guy(guy)
            place = guy.middle, guy.feet, guy.facing
            world.emit(EventKind.WASHED_OFF, *place, source=guy.kind, properties=guy.properties)
