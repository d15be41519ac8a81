"""A boss's arena holds the camera and the heroes, and puts out the fuses, until he is beaten."""

from monorail.rules.breeds import BREEDS
from monorail.rules.entities import NEVER, VIEW_SPAN, Arena, BadGuy, Car, Prop
from monorail.rules.events import EventKind
from monorail.rules.state import WorldState
from monorail.rules.things import ARENA
from monorail.rules.units import px, seconds

CLOSES_AFTER = px(32)  # how far in every hero must be
LEAST_TIME = seconds(45)


def bosses(world: WorldState) -> list[BadGuy]:
    return [guy for guy in world.live_bad_guys if BREEDS[guy.breed].boss]


def close_round_heroes(world: WorldState, car: Car, marker: Prop) -> None:
    arena = _bounds(car, marker)
    if world.arena or any(hero.middle <= arena.left + CLOSES_AFTER for hero in world.standing):
        return
    # On a sound footing, because a checkpoint is taken here.
    if not any(hero.on_ground and not world.is_adrift(hero) for hero in world.standing):
        return
    car.change_prop(marker, None)
    if any(arena.left <= boss.middle <= arena.right for boss in bosses(world)):
        world.arena = arena
        world.deadline = world.deadline and max(world.deadline, world.tick + LEAST_TIME)
        for each in world.live_cars:
            if each.coupled and each.right > arena.left:
                each.reached, each.lit_at, each.cut_at = False, NEVER, NEVER
        world.report_of(world.standing[0], EventKind.ARENA_ENTERED)


def release(world: WorldState) -> None:
    arena = world.arena
    world.arena_ticks += arena is not None
    # One who is asleep beyond it belongs to a later arena.
    if arena and all(boss.state == "idle" and boss.middle > arena.right for boss in bosses(world)):
        world.arena = None


def is_waiting(world: WorldState, boss: BadGuy) -> bool:
    """A boss in an arena does nothing, and takes no harm, until it closes."""
    return any(
        prop.kind == ARENA.name
        and _bounds(car, prop).left <= boss.middle <= _bounds(car, prop).right
        for car in world.live_cars
        for prop in car.props
    )


def _bounds(car: Car, marker: Prop) -> Arena:
    middle, half = car.left + marker.x, min(px(float(marker.order("width"))), VIEW_SPAN) // 2
    return Arena(middle - half, middle + half)
