"""The least that a move could cost, so that the planner need not simulate a hopeless one."""

from monorail.rules.buttons import JUMP, LEFT, RIGHT
from monorail.rules.props.pickups import LOOT_POINTS, Loot
from monorail.rules.units import px
from monorail.rules.world import World
from monorail.runs.aiming import RANGE, Targets
from monorail.runs.pilot import plans, stunts, tuning
from monorail.runs.pilot.navigation.nav_graph import Edge
from monorail.runs.pilot.stunts import Move, Stunt

_PROPS_WITHIN = px(140)
_MOMENTUM_TICKS = 5  # gained while he turns round


class LowerBound:
    """`route` is the way ahead, or empty if that cannot be relied on."""

    def __init__(self, belief: World, targets: Targets, route: list[Edge]) -> None:
        self._windfall = tuning.POINT_COST * belief.with_steam(_points_in_reach(belief, targets))
        self.least_cost_of_a_hit = tuning.HIT_COST - tuning.HORIZON + self._windfall
        pressed = {buttons for edge in route for buttons, _ in stunts.script_of(edge.move)}
        leads_right = bool(pressed) and pressed <= {RIGHT, RIGHT | JUMP}
        self._left_is_back = leads_right and not belief.arena and not _is_anything_moving(belief)

    def least_cost(self, move: Move) -> float:
        """Where the way leads right, a move to the left wastes its time, and the time to return."""
        if not self._left_is_back or isinstance(move, Stunt):
            return -tuning.DEATH_COST
        leftward = 0
        for buttons, ticks in move:
            if buttons & RIGHT:
                return -tuning.DEATH_COST
            leftward += ticks if buttons & LEFT else 0
        length = max(plans.duration(move), tuning.HORIZON)
        leftward += length - plans.duration(move) if move[-1][0] & LEFT else 0
        return length + max(leftward - 2 * _MOMENTUM_TICKS, 0) - _MOMENTUM_TICKS + self._windfall


def _points_in_reach(world: World, targets: Targets) -> int:
    x = world.heroes[0].middle
    shoots = targets.left or targets.right or targets.overhead or world.shots or world.bombs
    bad_guys = [guy.points for guy in world.live_bad_guys if abs(guy.middle - x) < RANGE]
    props = sum(
        isinstance(prop, Loot) and abs(car.left + prop.x - x) < _PROPS_WITHIN
        for car in world.carriers
        for prop in car.props
    )
    return (sum(bad_guys) if shoots else 0) + LOOT_POINTS * props


def _is_anything_moving(world: World) -> bool:
    return any(car.plan.path for car in world.carriers)
