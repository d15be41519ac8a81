"""Threats beyond the rollout's horizon: tunnels, fuses and bad guys who block the way."""

from monorail.rules import collision
from monorail.rules.entities import NEVER, BadGuy, Car, Hazard
from monorail.rules.hazards.gantry_and_pylon import Gantry, Pylon, Sweeper
from monorail.rules.hazards.tunnel import Tunnel, ceiling_of
from monorail.rules.systems.couplings import WARNING_TICKS
from monorail.rules.units import LAND_SPEED, RUN_SPEED
from monorail.rules.world import World
from monorail.runs.pilot import tuning
from monorail.runs.pilot.keg_tactics import can_be_blown_up
from monorail.runs.pilot.navigation.distance_map import DistanceMap, Obstacles
from monorail.runs.pilot.navigation.nav_node import foothold_under, hero_foothold


def find_obstacles(belief: World) -> Obstacles:
    """A tunnel blocks the roofs only once the hero is down: he needs them to reach shelter."""
    near = [_limits_of(each) for each in _near_tunnels(belief)]
    roadblocks = frozenset(
        foothold_under(belief, guy) for guy in belief.live_bad_guys if _is_roadblock(belief, guy)
    )
    obstacles = Obstacles(
        max((each.ceiling for each in near if each.ceiling is not None), default=None),
        roadblocks,
        min((each.floor for each in near if each.floor is not None), default=None),
    )
    is_exposed = obstacles.is_exposed(hero_foothold(belief))
    return Obstacles(roadblocks=roadblocks) if is_exposed else obstacles


def shelter_lateness(world: World, distances: DistanceMap) -> int:
    """By how many ticks the hero would miss reaching shelter with a HORIZON to spare."""
    slack = (
        distances.shelter_slack(world, each.left, _limits_of(each)) for each in _near_tunnels(world)
    )
    return max([0, *(tuning.HORIZON - ticks for ticks in slack if ticks is not None)])


def fuse_slack(belief: World) -> int | None:
    """The ticks that can be lost before some coupling is cut too soon; None if no fuse is known."""
    x = belief.heroes[0].middle
    slack = (
        car.cut_at - belief.tick - (car.right - x) // RUN_SPEED for car in noticed_fuses(belief)
    )
    return min((max(ticks, tuning.ACCEPTABLE_COST) for ticks in slack), default=None)


def noticed_fuses(belief: World) -> list[Car]:
    """The hero's car and those ahead, if their fuse's warning began long enough ago to be seen."""
    return [
        car
        for car in belief.live_cars
        if car.index >= belief.heroes[0].car
        and car.cut_at != NEVER
        and car.cut_at - belief.tick <= WARNING_TICKS - tuning.PERCEPTION_DELAY
    ]


def _near_tunnels(world: World) -> list[Hazard]:
    """Those that the hero is in, or soon will be. A ridge counts only once he is under it.

    Gantries and pylons count as tunnels.
    """
    hero = world.heroes[0]
    x = hero.middle
    return [
        each
        for each in world.hazards
        if (
            isinstance(each, Tunnel | Sweeper)
            or (each.floor_at(x) is not None and hero.feet > each.y)
        )
        and -each.length < each.left - x < tuning.TUNNEL_HORIZON * LAND_SPEED
    ]


def _limits_of(hazard: Hazard) -> Obstacles:
    if isinstance(hazard, Pylon):
        return Obstacles(floor=hazard.y)
    return Obstacles(hazard.y if isinstance(hazard, Gantry) else ceiling_of(hazard))


def _is_roadblock(belief: World, guy: BadGuy) -> bool:
    """Whether he blocks the way, with no room to jump over him and no keg to remove him."""
    hero = belief.heroes[0]
    if guy.is_boss or not guy.blocks_heroes():
        return False
    cramped = collision.headroom(belief, guy, hero.height) < hero.height
    return cramped and not can_be_blown_up(belief, guy)
