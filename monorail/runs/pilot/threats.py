"""What the pilot bears in mind beyond the next half second: tunnels, fuses and roadblocks."""

from monorail.rules import collision
from monorail.rules.breeds import BREEDS
from monorail.rules.entities import NEVER, BadGuy, Car, Hazard
from monorail.rules.systems.decoupling import WARNING_TICKS
from monorail.rules.systems.trackside import ceiling_of
from monorail.rules.things import TUNNEL
from monorail.rules.units import LAND_SPEED, RUN_SPEED
from monorail.rules.world import World
from monorail.runs.pilot import tuning
from monorail.runs.pilot.distance_map import Closures, DistanceMap
from monorail.runs.pilot.keg_tactics import can_be_blown_up
from monorail.runs.pilot.nav_graph import spot_of, spot_under


def closures_in(belief: World) -> Closures:
    """A tunnel shuts the roofs once he is down. Until then, they are his way to shelter."""
    closures = Closures(
        max(map(ceiling_of, _tunnels(belief)), default=None),
        frozenset(
            spot_under(belief, guy) for guy in belief.live_bad_guys if _is_a_roadblock(belief, guy)
        ),
    )
    return closures._replace(ceiling=None) if closures.is_too_high(spot_of(belief)) else closures


def lateness_for_shelter(world: World, bearings: DistanceMap) -> int:
    """The ticks by which he is short of getting under a tunnel with a moment in hand."""
    spare = (
        bearings.ticks_to_spare(world, each.left, ceiling_of(each)) for each in _tunnels(world)
    )
    return max([0, *(tuning.LOOK_AHEAD - ticks for ticks in spare if ticks is not None)])


def ticks_to_waste(belief: World) -> int | None:
    """And still be over every coupling before it goes; None if he hears no fuse."""
    x = belief.heroes[0].middle
    spare = (car.cut_at - belief.tick - (car.right - x) // RUN_SPEED for car in fuses_heard(belief))
    return min((max(ticks, tuning.GOOD_ENOUGH) for ticks in spare), default=None)


def fuses_heard(belief: World) -> list[Car]:
    """The cars whose coupling, ahead of him, he has had time to notice is about to go, or has."""
    return [
        car
        for car in belief.live_cars
        if car.index >= belief.heroes[0].car
        and car.cut_at != NEVER
        and car.cut_at - belief.tick <= WARNING_TICKS - tuning.REACTION
    ]


def _tunnels(world: World) -> list[Hazard]:
    """Those that he is in, or soon will be."""
    x = world.heroes[0].middle
    return [
        each
        for each in world.hazards
        if each.kind == TUNNEL.name
        and -each.length < each.left - x < tuning.LOOK_AHEAD_TO_A_TUNNEL * LAND_SPEED
    ]


def _is_a_roadblock(belief: World, guy: BadGuy) -> bool:
    """He bars the way, there is no room to jump him, and no keg will shift him."""
    breed, hero = BREEDS[guy.breed], belief.heroes[0]
    if breed.boss or not (breed.bars_the_way and breed.bars_the_way(guy)):
        return False
    cramped = collision.headroom(belief, guy, hero.height) < hero.height
    return cramped and not can_be_blown_up(belief, guy)
