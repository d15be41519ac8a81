"""A cut that a hero makes, by a pin or a down-shot: when he may, what it pays, and the jolt."""

from monorail.rules.bosses.boss import bosses
from monorail.rules.entities import BadGuy, Car, CommonState, Hero, HitResult
from monorail.rules.events import EventKind
from monorail.rules.props.arena import arena_bosses
from monorail.rules.state import WorldState
from monorail.rules.systems import couplings
from monorail.rules.units import seconds

POINTS = 100
POINTS_PER_BAD_GUY = 250  # times 1, 3, 6, 10 ... for 1, 2, 3, 4 ... of them aboard
MOST_PAID_FOR = 15  # in format 2, where one great mob would outscore all the rest of a train
JOLT_TICKS = seconds(0.6)


def may_shoot_coupling(world: WorldState, hero: Hero, rear: Car, front: Car) -> bool:
    """Only one that sparks, or has men or a load behind it: if any could be, none needs a plan."""
    if not (world.level.down_shot and rear.coupled):
        return False
    if any(other is not hero and other.middle < front.left for other in world.living_heroes):
        return False
    if not couplings.has_whole_coupling(rear, front):
        return False
    if any(boss.offers_cut(world, rear) for boss in bosses(world)):
        return True
    if world.arena and not world.arena_allows_cuts:
        return False
    return couplings.is_sparking(world, rear) or any(
        guy.awake and not (guy.flies or guy.is_boss) for guy in _aboard_behind(world, front)
    )


def cut_behind(world: WorldState, front: Car, x: int, y: int, source: str = "") -> None:
    """Cut loose all the cars behind this one, and pay for the bad guys on them."""
    guys = _aboard_behind(world, front)
    aboard = sum(guy.men for guy in guys)
    paid_for = len(guys) if world.level.classic else min(len(guys), MOST_PAID_FOR)
    points = world.with_steam(POINTS + POINTS_PER_BAD_GUY * paid_for * (paid_for + 1) // 2)
    if any(boss.pursues for boss in arena_bosses(world)):
        points = 0  # he may bat it back, to be cut again; it pays when he swallows it
    world.score_breakdown.pins += points
    world.emit(EventKind.PIN_TRIPPED, x, y, -1, amount=points, source=source, aboard=aboard)
    if rear := world.car(front.index - 1):
        couplings.cut(world, rear)
    else:
        couplings.cut_unloaded(world, front.index - 1)
    if world.level.down_shot:
        _jolt(world, x, y)


def _aboard_behind(world: WorldState, front: Car) -> list[BadGuy]:
    return [
        guy
        for guy in world.live_bad_guys
        if guy.middle < front.left and guy.points and guy.men and guy.mover >= 0
        if not world.is_on_loose_car(guy)
    ]


def _jolt(world: WorldState, x: int, y: int) -> None:
    """The slack runs forward through the train, and staggers those standing on it."""
    world.emit(EventKind.JOLTED, x, y, 1)
    for guy in world.live_bad_guys:
        standing = guy.on_ground and guy.flinches and guy.meets_shot(0) is not HitResult.MISS
        if standing and world.camera.sees(guy) and not world.is_on_loose_car(guy):
            guy.enter(world, CommonState.HURT, JOLT_TICKS)
            guy.vx = 0
