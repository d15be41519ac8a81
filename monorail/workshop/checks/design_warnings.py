"""Lint for a level that loads: every check in turn, and those of barriers and misplaced things."""

from bisect import bisect_right

from monorail.rules.entities import HERO
from monorail.rules.level.endless import Library
from monorail.rules.level.plan import Level, Spawn
from monorail.rules.props.arena import ARENA, CUTS
from monorail.rules.props.bouncer import BOUNCER
from monorail.rules.props.brake import BRAKE
from monorail.rules.props.pin import PIN
from monorail.rules.props.triggers import SWITCH, TRIGGER
from monorail.rules.units import SUBPIXELS, px
from monorail.tiled import Problem, Train
from monorail.tiled.problems import ProblemReport
from monorail.workshop.checks.bosses import check_arenas_have_bosses, check_bosses
from monorail.workshop.checks.carriers import Carrier, carriers_of
from monorail.workshop.checks.footing import Floors
from monorail.workshop.checks.fuses import check_fuses
from monorail.workshop.checks.jump_heights import best_jump
from monorail.workshop.checks.locations import carrier_location, floor_location, spawn_location
from monorail.workshop.checks.reachability import Barrier, Reachability, check_reachability
from monorail.workshop.checks.set_pieces.both_sides import check_both_sides
from monorail.workshop.checks.set_pieces.branches import check_branches
from monorail.workshop.checks.set_pieces.floods import check_floods
from monorail.workshop.checks.set_pieces.gallop import check_gallop, first_steed
from monorail.workshop.checks.set_pieces.hoists import check_hoists
from monorail.workshop.checks.set_pieces.pursuers import check_pursuers
from monorail.workshop.checks.set_pieces.races import check_race
from monorail.workshop.checks.set_pieces.tramways import check_tramway
from monorail.workshop.checks.text import check_text
from monorail.workshop.checks.time_and_par import check_time_and_par


def design_warnings(train: Train) -> tuple[Problem, ...]:
    level, report = train.level, ProblemReport()
    # An endless train's cars are dealt out in another order than the map's.
    reachability = Reachability([], False) if level.endless else check_reachability(level)
    for barrier in reachability.barriers:
        _warn_of_barrier(train, barrier, report)
    floors = Floors(level)
    for carrier in carriers_of(level):
        if carrier.number and _is_empty_mover(train, carrier):
            cure = "Fit it round its tiles, which must not be on a fixed layer."
            report.warn(carrier_location(train, carrier), "This mover has nothing in it.", cure)
        is_start = (carrier.car, carrier.number) == (level.start_car, 0)
        is_start = is_start and px(carrier.plan.x + level.start[0]) <= first_steed(level)
        for spawn in [Spawn(*level.start, HERO.name)] * is_start + list(carrier.plan.spawns):
            place = spawn_location(train, carrier, spawn)
            floors.check(carrier, spawn, place, report)
            if spawn.kind == BRAKE.name and reachability.brake_is_cut_off:
                cure = "Move it within a jump of a floor that the hero can get to."
                report.warn(place, "This brake cannot be reached.", cure)
            if idle := _why_it_does_nothing(level, carrier, spawn):
                report.warn(place, *idle)
    if isinstance(level, Library):
        _check_library_cars_are_used(train, level, report)
    else:
        check_bosses(train, not any(reachability), report)
        check_time_and_par(train, report)
    check_arenas_have_bosses(train, report)
    check_floods(train, report)
    check_hoists(train, report)
    check_tramway(train, report)
    check_pursuers(train, report)
    check_race(train, report)
    check_both_sides(train, report)
    check_gallop(train, report)
    check_branches(train, report)
    check_fuses(train, report)
    check_text(train, report)
    return report.problems


def _is_empty_mover(train: Train, mover: Carrier) -> bool:
    """One that holds only decoration or a sign is not."""
    plan, car, number, _, _ = mover
    if plan.spawns or plan.terrain.solids or plan.terrain.platforms or plan.terrain.ladders:
        return False
    art = train.art.cars[car].movers[number - 1] if number > 0 else train.art.movers[-1 - number]
    return not (art.signs or any(layer.tiles for layer in art.layers))


def _why_it_does_nothing(level: Level, carrier: Carrier, spawn: Spawn) -> tuple[str, str] | None:
    """A cause and a cure."""
    turn_on = "Turn on down_shot in Map Properties, or remove it."
    match spawn.kind:
        case BRAKE.name if level.endless:
            cause = "This brake does nothing, because the train is endless."
            return cause, "Remove it, or turn off endless in Map Properties."
        case PIN.name if carrier.number:
            return "This pin is on a mover, which has no coupling.", "Stand it on a car."
        case PIN.name if carrier.car == 0 and not level.endless:
            cure = "Move it to the rear end of a car further forward."
            return "This pin is on the last car, so it has nothing to drop.", cure
        case BOUNCER.name if not level.down_shot:
            return "This bouncer is a target for the down-shot, which this train lacks.", turn_on
        case ARENA.name if CUTS.read(spawn.properties) and not level.down_shot:
            return "This arena's cuts needs the down-shot, which this train lacks.", turn_on
        case TRIGGER.name | SWITCH.name if not (
            spawn.targets or any(dict(spawn.cosmetics).values())
        ):
            return f"This {spawn.kind} does nothing.", "Give it a target, text, scenery or music."
    return None


def _warn_of_barrier(train: Train, barrier: Barrier, report: ProblemReport) -> None:
    x, y, width, rise = barrier
    index = max(bisect_right(train.level.cars, x - 1, key=lambda car: car.x) - 1, 0)
    jump = best_jump(train.level.down_shot)
    if jump.best_height(px(width - HERO.width)) >= px(rise):  # it would be in reach, in the open
        cause = f"A wall or a low ceiling shuts off the way ahead, here on car {index + 1}."
        cure = f"Open a way through or round it: the hero needs {HERO.width}x{HERO.height} px."
    elif width:
        climb = f" to a floor {rise} px higher" if rise > 0 else ""
        cause = f"No jump can cross the gap of {width} px{climb}, here on car {index + 1}."
        cure = "Narrow the gap, or add a platform or a ladder."
    else:
        cause = f"No jump can pass the wall of {rise} px, here on car {index + 1}."
        cure = f"Add a step or a ladder: a jump rises {jump.height // SUBPIXELS} px."
    report.warn(floor_location(train, index, x - 1 if width else x, y), cause, cure)


def _check_library_cars_are_used(train: Train, library: Library, report: ProblemReport) -> None:
    dealt, ahead = set[int](), {library.start_car}
    while ahead:
        dealt |= ahead
        ahead = {follower for car in ahead for follower in library.followers[car]} - dealt
    for index, car in enumerate(library.cars):
        if index not in dealt:
            cure = "Lower the floor at its rear end. If it has a pin, add a car with an ambush."
            place = floor_location(train, index, car.x, car.y + car.height)
            report.warn(place, "This car can follow no other, so it is never dealt.", cure)
