"""Calling up a beam, a spout, a tunnel or a gust. What they do is in systems/trackside.py."""

from monorail.rules.entities import Hazard
from monorail.rules.events import EventKind
from monorail.rules.state import WorldState
from monorail.rules.things import BEAM, GUST, SPOUT, TUNNEL
from monorail.rules.units import LAND_SPEED, RUN_SPEED, px, seconds

# The warning, and the least time from it to the hazard, for a hero who runs to meet it.
NOTICES = {
    BEAM.name: (EventKind.BEAM_AHEAD, seconds(1.6)),
    SPOUT.name: (EventKind.SPOUT_AHEAD, seconds(1.6)),
    GUST.name: (EventKind.GUST_AHEAD, seconds(1.6)),
    TUNNEL.name: (EventKind.TUNNEL_AHEAD, seconds(2)),
}
THICKNESS = px(20)  # of a beam or a spout


def summon(world: WorldState, kind: str, y: int, ticks: int = 0) -> None:
    """`y` is the level that it threatens; `ticks` is how long a tunnel or a gust takes to pass."""
    warning, notice = NOTICES[kind]
    leader = max(hero.middle for hero in world.standing)
    left = leader + notice * (LAND_SPEED + RUN_SPEED)
    world.hazards.append(Hazard(kind, left, ticks * LAND_SPEED or THICKNESS, y))
    world.report(warning, leader, y)
