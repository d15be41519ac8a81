"""Damage to bad guys: what a hit does, flinching, and dying."""

from monorail.rules import collision
from monorail.rules.entities import BadGuy, CommonState, Hazard, HitResult
from monorail.rules.events import EventKind
from monorail.rules.level.terrain import Box
from monorail.rules.props import arena
from monorail.rules.state import WorldState

FLINCH_TICKS = 8


def hit_result(world: WorldState, guy: BadGuy, direction: int) -> HitResult:
    return HitResult.BLOCK if _awaits_arena(world, guy) else guy.meets_shot(direction)


def down_shot_result(world: WorldState, guy: BadGuy) -> HitResult:
    return HitResult.BLOCK if _awaits_arena(world, guy) else guy.meets_down_shot()


def _awaits_arena(world: WorldState, guy: BadGuy) -> bool:
    return guy.is_boss and guy.is_idle and arena.is_waiting(world, guy)


def wound(world: WorldState, guy: BadGuy, direction: int, damage: int) -> None:
    damage = min(damage, guy.health) if guy.mortal else 0
    guy.health -= damage
    guy.hit_at = world.tick
    if guy.is_boss:
        world.boss_damage += damage
    elif not guy.health:
        kill(world, guy, direction, guy.points)
        return
    if guy.on_ground and guy.flinches and guy.flinches_when_hit:
        guy.enter(world, CommonState.HURT, FLINCH_TICKS)
        guy.vx = 0
    _emit(world, guy, EventKind.BAD_GUY_HIT, direction)


def kill(world: WorldState, guy: BadGuy, direction: int, points: int) -> None:
    """`direction` is the way that his body is flung."""
    if not guy.mortal:
        return
    world.remove_bad_guy(guy)
    points = world.with_steam(points)
    world.score_breakdown.bad_guys += points
    what = EventKind.BOSS_DOWN if guy.is_boss else EventKind.BAD_GUY_DOWN
    _emit(world, guy, what, direction, points)
    guy.on_death(world)


def exposed_to(world: WorldState, hazard: Hazard) -> list[BadGuy]:
    """Those whom it can kill. Off screen they are spared, or it would clear the train ahead."""
    return [
        guy
        for guy in world.live_bad_guys
        if hazard.overlaps(guy)
        and world.camera.sees(guy)
        and not (guy.is_boss or guy.flies)
        and hit_result(world, guy, -1) is not HitResult.MISS
    ]


def skittles(world: WorldState) -> list[BadGuy]:
    """Those whom a lion, a log or a human cannonball could bowl over."""
    return [
        guy
        for guy in world.live_bad_guys
        if guy.mortal and not guy.is_boss and hit_result(world, guy, 0) is not HitResult.MISS
    ]


def bowl_over(world: WorldState, hitbox: Box, direction: int) -> None:
    for guy in skittles(world):
        if hitbox.overlaps(collision.hitbox_of(guy)):
            kill(world, guy, direction, guy.points)


def _emit(world: WorldState, guy: BadGuy, what: EventKind, facing: int, points: int = 0) -> None:
    world.emit(what, guy.middle, guy.feet, facing, amount=points, source=guy.kind, bad_guy=guy.id)
