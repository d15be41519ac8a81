"""Things beside the line that sweep the train: beams, spouts, tunnels and gusts."""

from monorail.rules import collision
from monorail.rules.bad_guys.breed import Contact, kill
from monorail.rules.breeds import BREEDS
from monorail.rules.entities import BadGuy, Body, Car, Hazard, Hero, Prop
from monorail.rules.outcome import Outcome
from monorail.rules.state import WorldState
from monorail.rules.systems import barriers, fighting, health
from monorail.rules.things import BEAM, GUST, LASTS, SPOUT, TUNNEL
from monorail.rules.trackside import summon
from monorail.rules.units import LAND_SPEED, RUN_SPEED, px, px_per_second, seconds

# What each sweeps, as heights above the level that it was placed on.
SWEEPS = {BEAM.name: (px(16), px(136)), SPOUT.name: (0, px(20))}
CEILING_GAP = px(4)  # between a tunnel's ceiling and the roof that it was placed on
PORTAL_DEPTH = LAND_SPEED + RUN_SPEED + px(1)  # so that nobody is past it in one tick
PORTAL_MERCY = px(20)  # a full jump from a low deck only bumps the head
GUST_PUSH = px_per_second(60)
SHELTERS_WITHIN = px(48)  # a ceiling this near overhead keeps the wind off
GONE_AFTER = px(160)


def summon_once_passed(world: WorldState, car: Car, marker: Prop) -> None:
    x = car.left + marker.x
    if any(hero.middle >= x for hero in world.standing):
        car.change_prop(marker, None)
        ticks = seconds(float(dict(marker.orders).get(LASTS.name, 0)))
        summon(world, marker.kind, car.top + marker.y, ticks)


def rush_past(world: WorldState) -> None:
    for hazard in world.hazards[:]:
        hazard.left -= LAND_SPEED
        if hazard.kind == TUNNEL.name:
            _bore(world, hazard)
        elif hazard.kind == GUST.name:
            _blow(world, hazard)
        else:
            _sweep(world, hazard)
        if hazard.left + hazard.length < world.camera.left - GONE_AFTER:
            world.hazards.remove(hazard)


def ceiling_of(tunnel: Hazard) -> int:
    return tunnel.y - CEILING_GAP


def covers(hazard: Hazard, body: Body) -> bool:
    return -body.half_width < body.middle - hazard.left < hazard.length + body.half_width


def buffets(world: WorldState, gust: Hazard, hero: Hero) -> bool:
    """Whether it has hold of him: he is in it, and neither braced nor sheltered."""
    return (
        covers(gust, hero)
        and not (hero.ducking or hero.climbing)
        and collision.headroom(world, hero, SHELTERS_WITHIN) >= SHELTERS_WITHIN
    )


def _sweep(world: WorldState, hazard: Hazard) -> None:
    lowest, highest = SWEEPS[hazard.kind]
    top, bottom = hazard.y - highest, hazard.y - lowest
    health.strike(
        world, (hazard.left, top, hazard.left + hazard.length, bottom), -1, Outcome.STRUCK
    )
    for guy in _exposed(world, hazard):
        if guy.feet > top and guy.feet - guy.height < bottom:
            kill(world, guy, -1, BREEDS[guy.breed].points)


def _bore(world: WorldState, tunnel: Hazard) -> None:
    """The portal kills; past it, the ceiling only cuts jumps short."""
    ceiling = ceiling_of(tunnel)
    for hero in world.standing:
        if covers(tunnel, hero) and not _ducks_under(world, hero, tunnel, ceiling):
            health.put_down(world, hero, Outcome.STRUCK)
    for guy in _exposed(world, tunnel):
        if not _ducks_under(world, guy, tunnel, ceiling):
            kill(world, guy, -1, BREEDS[guy.breed].points)


def _ducks_under(world: WorldState, body: Body, tunnel: Hazard, ceiling: int) -> bool:
    too_high = ceiling - (body.feet - body.height)
    if too_high <= 0:
        return True
    at_the_portal = body.middle + body.half_width - tunnel.left <= PORTAL_DEPTH
    if (at_the_portal and too_high > PORTAL_MERCY) or collision.footing(
        world, body, drop=too_high - 1
    ):
        return False
    body.feet, body.vy = body.feet + too_high, max(body.vy, 0)
    return True


def _blow(world: WorldState, gust: Hazard) -> None:
    for hero in world.standing:
        if buffets(world, gust, hero):
            barriers.push(world, hero, -GUST_PUSH)


def _exposed(world: WorldState, hazard: Hazard) -> list[BadGuy]:
    """The bad guys in its way. Off screen they have the sense to get down."""
    return [
        guy
        for guy in world.live_bad_guys
        if covers(hazard, guy)
        and world.camera.sees(guy)
        and not (BREEDS[guy.breed].boss or BREEDS[guy.breed].flies)
        and fighting.contact(world, guy, -1) is not Contact.MISS
    ]
