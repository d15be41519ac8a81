"""Names what ended an attempt, by the class that a designer would look for in Tiled."""

from monorail.rules.entities import NEVER, BadGuy, Hero
from monorail.rules.events import EventKind
from monorail.rules.hazards.gust import Gust
from monorail.rules.outcome import Outcome
from monorail.rules.props.triggers import Sender
from monorail.rules.units import SUBPIXELS
from monorail.rules.world import World


def culprit(world: World, cause: Outcome) -> str:
    """Empty for a plain fall. An attack is put down to the nearest bad guy who is facing him."""
    hero = world.heroes[0]
    passing = [hazard for hazard in world.hazards if hazard.overlaps(hero)]
    gusts = [hazard for hazard in passing if isinstance(hazard, Gust)]
    if cause is Outcome.CRASHED:
        return "the time limit"
    if cause is Outcome.CRUSHED:
        toppled = (event for event in world.events if event.what is EventKind.TOPPLED)
        return next((f"a {event.source}" for event in toppled), "a mover")
    if cause is Outcome.STRUCK:
        return next((f"a {each.kind}" for each in passing if each not in gusts), "")
    if cause in (Outcome.FELL, Outcome.SWEPT):
        if world.is_on_loose_car(hero):
            return f"the cut ahead of car {world.first_coupled_car}"
        return "a gust" if gusts else ""
    if cause is Outcome.BLOWN_UP:
        return "a keg or a stick of dynamite"
    awake = [guy for guy in world.live_bad_guys if guy.awake]
    guy = min(awake, key=lambda guy: _suspicion(guy, hero), default=None)
    return f"a {guy.kind}" if guy else ""


def unused_switch(world: World) -> str:
    """The nearest switch or trigger that has something to start and has not fired, if any."""
    places = [
        (prop.kind, *car.position_of(prop))
        for car in world.carriers
        for prop in car.props
        if isinstance(prop, Sender) and prop.targets and prop.used_at == NEVER
    ]
    if not places:
        return ""
    kind, x, y = min(places, key=lambda place: abs(place[1] - world.heroes[0].middle))
    return f"the {kind} at x={x // SUBPIXELS}, y={y // SUBPIXELS}"


def _suspicion(guy: BadGuy, hero: Hero) -> tuple[bool, int]:
    """The lowest is the likeliest."""
    across = hero.middle - guy.middle
    return across * guy.facing < -guy.half_width, abs(across) + abs(hero.feet - guy.feet)
