"""A tunnel. Its portal kills anyone too high; past that, its ceiling only cuts jumps short."""

from dataclasses import dataclass

from monorail.rules import collision
from monorail.rules.entities import Body, Hazard
from monorail.rules.entities.hazard import DURATION
from monorail.rules.events import EventKind
from monorail.rules.level.declarations import ThingClass
from monorail.rules.outcome import Outcome
from monorail.rules.state import WorldState
from monorail.rules.systems import bad_guy_health
from monorail.rules.systems.hero.health import kill_hero
from monorail.rules.units import LAND_SPEED, px, seconds

CEILING_GAP = px(4)  # between the ceiling and the roof that the marker was placed on
PORTAL_TOLERANCE = px(20)  # a full jump from a low deck only bumps the head

TUNNEL = ThingClass(
    "tunnel",
    "Once passed, brings a tunnel whose ceiling is at its foot.",
    16,
    16,
    (DURATION,),
    takes_signal=True,
)


@dataclass(slots=True)
class Tunnel(Hazard):
    thing = TUNNEL
    warning = EventKind.TUNNEL_AHEAD
    warning_ticks = seconds(2)

    def update(self, world: WorldState) -> None:
        for hero in world.living_heroes:
            if self.overlaps(hero) and not self.push_under_ceiling(world, hero):
                kill_hero(world, hero, Outcome.STRUCK)
        self.sweep_bad_guys(world)

    def sweep_bad_guys(self, world: WorldState) -> None:
        for guy in bad_guy_health.exposed_to(world, self):
            if not self.push_under_ceiling(world, guy):
                bad_guy_health.kill(world, guy, -1, guy.points)

    def push_under_ceiling(self, world: WorldState, body: Body) -> bool:
        """False if the body hits the portal, or has no room below."""
        too_high = ceiling_of(self) - (body.feet - body.height)
        if too_high <= 0:
            return True
        portal_depth = LAND_SPEED + world.top_speed + px(1)  # nobody is past it in one tick
        at_portal = body.middle + body.half_width - self.left <= portal_depth
        if at_portal and too_high > PORTAL_TOLERANCE:
            return False
        if collision.floor_under(world, body, drop=too_high - 1):
            return False
        body.feet, body.vy = body.feet + too_high, max(body.vy, 0)
        return True


def ceiling_of(tunnel: Hazard) -> int:
    return tunnel.y - CEILING_GAP
