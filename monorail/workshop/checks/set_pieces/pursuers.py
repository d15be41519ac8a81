"""Warnings of a pursuer who cannot be beaten, and of ammunition that cannot be fed to one."""

from monorail.rules.bad_guys.registry import BREEDS
from monorail.rules.bosses.pursuer.pursuer import LONGEST_LOAD
from monorail.rules.entities.bad_guy import HEALTH
from monorail.rules.level.plan import Level
from monorail.rules.props.ammunition import AMMUNITION
from monorail.rules.props.arena import ARENA
from monorail.rules.systems.couplings import LONGEST_COUPLING
from monorail.rules.units import SUBPIXELS
from monorail.tiled import Train
from monorail.tiled.problems import ProblemReport
from monorail.workshop.checks.carriers import Carrier, spawns_of
from monorail.workshop.checks.locations import spawn_location

PURSUERS = [name for name, breed in BREEDS.items() if breed.pursues]


def check_pursuers(train: Train, report: ProblemReport) -> None:
    level, loads = train.level, set[int]()
    pursuers = list(spawns_of(level, *PURSUERS))
    for carrier, spawn in spawns_of(level, AMMUNITION.name):
        location = spawn_location(train, carrier, spawn)
        if not pursuers:
            cure = f"Place a {' or a '.join(PURSUERS)} behind it, or remove it."
            report.warn(location, "This ammunition has nobody to be fed to.", cure)
        elif fault := _why_it_cannot_be_cut(level, carrier):
            report.warn(location, f"This ammunition cannot be cut loose: {fault[0]}.", fault[1])
        else:
            loads.add(carrier.car)
            length = level.cars[carrier.car + 1].x - carrier.plan.x
            if length > (longest := LONGEST_LOAD // SUBPIXELS):
                cause = f"This ammunition's car and the gap ahead of it are {length} px long."
                cure = f"Keep them to {longest} px, or the boss will be pushed off the screen."
                report.warn(location, cause, cure)
    arenas = sorted(carrier.car for carrier, _ in spawns_of(level, ARENA.name))
    for number, (carrier, spawn) in enumerate(pursuers):
        location, boss = spawn_location(train, carrier, spawn), f"This {spawn.kind}"
        arena = next((car for car in arenas if car >= carrier.car), None)
        needed = int(HEALTH.read(spawn.properties)) or BREEDS[spawn.kind].full_health
        if number:
            report.warn(location, f"{boss} is the train's second.", "Only one can follow it.")
        elif arena is None:
            cure = "Draw one where his fight is to begin: until then he cannot be hurt."
            report.warn(location, f"{boss} has no arena ahead of him.", cure)
        elif (found := sum(car > arena for car in loads)) < needed:
            cause = f"{boss} has too little ammunition: he needs {needed}, and there is {found}."
            cure = "Put it on more of the cars ahead of his arena's, or lower his health."
            report.warn(location, cause, cure)


def _why_it_cannot_be_cut(level: Level, carrier: Carrier) -> tuple[str, str] | None:
    """A cause and a cure."""
    plan = carrier.plan
    if not level.down_shot:
        return "this train lacks the down-shot", "Turn on down_shot in Map Properties."
    if carrier.number or carrier.car + 1 == len(level.cars):
        return "it has no coupling ahead of it", "Stand it on a car behind the locomotive."
    if plan.explodes:
        return "its car would explode", "Set the car's blast to none."
    if level.cars[carrier.car + 1].x - plan.x - plan.width > LONGEST_COUPLING:
        return "the gap ahead has no coupling", f"Narrow it to {LONGEST_COUPLING} px or less."
    return None
