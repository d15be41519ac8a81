"""What a pursuer's jaws do to the cars, the bad guys and the heroes that they reach."""

from monorail.rules import collision, rails
from monorail.rules.entities import NEVER, BadGuy, Car, Hero
from monorail.rules.events import EventKind
from monorail.rules.outcome import Outcome
from monorail.rules.props.passenger import Passenger
from monorail.rules.state import WorldState
from monorail.rules.systems import bad_guy_health, couplings, demolition
from monorail.rules.systems.hero.health import hurt_hero
from monorail.rules.systems.hero.throwing import throw
from monorail.rules.units import px, px_per_second

THROAT = px(40)  # behind the tips of the jaws: what is past it is gone
BITE = px(8)  # and this far behind them, a hero is bitten
# He is scooped up too if he falls to the rails this near, or the gap before a load would kill.
SCOOP_REACH, SCOOP_HEIGHT = px(56), px(14)
SPAT_OUT = 112, px_per_second(150)  # how high, in pixels, and how fast


def eat_cars(world: WorldState, eater: BadGuy, jaws: int, up_to: int) -> list[Car]:
    """Returns those that he has just finished, which are all that end behind `up_to`."""
    finished = []
    for car in world.live_cars:
        if car.left > max(jaws, up_to):
            break
        if car.exploded:
            continue
        parts = [car, *(mover for mover in world.live_movers if mover.index == car.index)]
        for part in parts:
            for prop in part.props:
                if isinstance(prop, Passenger) and part.left + prop.x < jaws:
                    prop.bail_out(world, part)
        if car.right <= up_to and car.index + 1 < len(world.level.cars):
            if car.coupled:
                couplings.cut(world, car)
            demolition.destroy(world, parts)
            world.emit(EventKind.DEVOURED, jaws, eater.feet, bad_guy=eater.id, car=car.index)
            finished.append(car)
    return finished


def eat_bad_guys(world: WorldState, jaws: int) -> None:
    """And their shots, which could not be seen against him."""
    world.shots = [shot for shot in world.shots if shot.gun or shot.x > jaws]
    for guy in world.live_bad_guys[:]:
        if guy.middle < jaws - BITE and guy.mover >= 0 and not (guy.is_boss or guy.flies):
            bad_guy_health.kill(world, guy, 1, points=0)


def bite_heroes(world: WorldState, eater: BadGuy, jaws: int) -> None:
    """At any height, so that nobody gets behind them."""
    for hero in world.living_heroes:
        is_caught = hero.middle < jaws - BITE
        if is_caught or _is_scooped(world, hero, jaws):
            hurt_hero(world, hero, 1, Outcome.BEATEN, eater.kind)
            is_outside = hero.ride and hero.ride.outside  # off his horse, he might be in a wall
            if not (hero.death or is_outside) and world.tick >= hero.blast_proof_until:
                throw(world, hero, *SPAT_OUT, source=eater.kind)
        if is_caught:
            collision.slide(world, hero, jaws - BITE - hero.middle)


def _is_scooped(world: WorldState, hero: Hero, jaws: int) -> bool:
    is_near = hero.middle < jaws + SCOOP_REACH and hero.vy > 0
    return is_near and hero.feet > rails.rails_at(world, hero.middle) - SCOOP_HEIGHT


def loose_cars(world: WorldState) -> list[Car]:
    """Those that he has yet to eat, rear to front."""
    return [car for car in world.live_cars if not (car.coupled or car.exploded)]


def haul(cars: list[Car], distance: int) -> None:
    """Slide loose cars towards him, or less than 0, back towards their places."""
    for car in cars:
        slid = px(car.plan.x) + car.path_x - car.left if car.hauled == NEVER else car.hauled
        car.hauled = max(slid + distance, 0)


def recouple(world: WorldState, cars: list[Car]) -> None:
    for part in world.carriers:
        if cars[0].index <= part.index <= cars[-1].index:
            part.coupled, part.cut_at, part.hauled = True, NEVER, NEVER
    world.first_coupled_car = cars[0].index
    world.emit(EventKind.RECOUPLED, *couplings.coupling_ahead(world, cars[-1]), car=cars[-1].index)
