"""Lint for a level that loads: every check in turn, and those of barriers and misplaced things."""

from bisect import bisect_right

from monorail.rules.entities import HERO
from monorail.rules.level.endless import Library
from monorail.rules.level.plan import Spawn
from monorail.rules.props.brake import BRAKE
from monorail.rules.props.pin import PIN
from monorail.rules.systems.streaming import spawn_car
from monorail.rules.units import SUBPIXELS, px
from monorail.tiled import Problem, Train
from monorail.tiled.problems import ProblemReport
from monorail.workshop.checks.bosses import check_bosses
from monorail.workshop.checks.footing import check_footing
from monorail.workshop.checks.fuses import check_fuses
from monorail.workshop.checks.jump_heights import JUMP_HEIGHT, best_height
from monorail.workshop.checks.locations import floor_location, spawn_location
from monorail.workshop.checks.reachability import Barrier, Reachability, check_reachability
from monorail.workshop.checks.text import check_text
from monorail.workshop.checks.time_and_par import check_time_and_par


def design_warnings(train: Train) -> tuple[Problem, ...]:
    level, report = train.level, ProblemReport()
    # An endless train's cars are dealt out in another order than the map's.
    reachability = Reachability([], False) if level.endless else check_reachability(level)
    for barrier in reachability.barriers:
        _warn_of_barrier(train, barrier, report)
    for index, car in enumerate(level.cars):
        hero = [Spawn(*level.start, HERO.name)] if index == level.start_car else []
        terrain = spawn_car(car, index).terrain
        for spawn in (*hero, *car.spawns):
            place = spawn_location(train, index, spawn)
            check_footing(terrain, spawn, place, report)
            if spawn.kind == BRAKE.name and reachability.brake_is_cut_off:
                cure = "Move it within a jump of a floor that the hero can get to."
                report.warn(place, "This brake cannot be reached.", cure)
            if spawn.kind == BRAKE.name and level.endless:
                cause = "This brake does nothing, because the train is endless."
                report.warn(place, cause, "Remove it, or turn off endless in Map Properties.")
            if spawn.kind == PIN.name and index == 0 and not level.endless:
                cure = "Move it to the rear end of a car further forward."
                report.warn(place, "This pin is on the last car, so it has nothing to drop.", cure)
    if isinstance(level, Library):
        _check_library_cars_are_used(train, level, report)
    else:
        check_bosses(train, not any(reachability), report)
        check_time_and_par(train, report)
    check_fuses(train, report)
    check_text(train, report)
    return report.problems


def _warn_of_barrier(train: Train, barrier: Barrier, report: ProblemReport) -> None:
    x, y, width, rise = barrier
    index = max(bisect_right(train.level.cars, x - 1, key=lambda car: car.x) - 1, 0)
    if best_height(px(width - HERO.width)) >= px(rise):  # it would be in reach, in the open
        cause = f"A wall or a low ceiling shuts off the way ahead, here on car {index + 1}."
        cure = f"Open a way through or round it: the hero needs {HERO.width}x{HERO.height} px."
    elif width:
        climb = f" to a floor {rise} px higher" if rise > 0 else ""
        cause = f"No jump can cross the gap of {width} px{climb}, here on car {index + 1}."
        cure = "Narrow the gap, or add a platform or a ladder."
    else:
        cause = f"No jump can pass the wall of {rise} px, here on car {index + 1}."
        cure = f"Add a step or a ladder: a jump rises {JUMP_HEIGHT // SUBPIXELS} px."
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
