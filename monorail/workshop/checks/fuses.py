"""Warnings of a fuse so short that nobody can get off its car.

A loose car carries back only what stands on it, so a hero who hops along it loses no speed. What
he loses is the floor: its front end slides to meet him, and his last jump is from there.
"""

from itertools import count

from monorail.rules.level.endless import GAP
from monorail.rules.level.plan import CarPlan, Level
from monorail.rules.props.brake import BRAKE
from monorail.rules.props.crate import CRATE
from monorail.rules.systems.hero.movement import NUDGE
from monorail.rules.systems.hero.spawning import HALF_WIDTH, HEIGHT
from monorail.rules.systems.motion.paths import DRAG
from monorail.rules.units import RUN_SPEED, SUBPIXELS, px
from monorail.tiled import Train
from monorail.tiled.problems import ProblemReport
from monorail.workshop.checks.arenas import arenas, arenas_between
from monorail.workshop.checks.fastest_run import FastestRun, as_needed, as_set
from monorail.workshop.checks.free_space import FAR, grown_boxes
from monorail.workshop.checks.jump_heights import best_height
from monorail.workshop.checks.locations import car_location

Point = tuple[int, int]  # a hero's feet, in subpixels on the map

_OVERHANG = HALF_WIDTH + px(CRATE.width) // 2  # the furthest past a car's end that he can stand


def check_fuses(train: Train, report: ProblemReport) -> None:
    level = train.level
    run, every_arena = FastestRun(level), arenas(level)
    boxes = [list(grown_boxes(car)) for car in level.cars]
    roofs = [min((box.top for box in each), default=FAR) for each in boxes]
    # An endless train's cars come in any order.
    highest_behind = min(roofs) if level.endless else FAR
    to_cross = _cars_to_cross(level)
    for index, car in enumerate(level.cars):
        left, right = px(car.x), px(car.x + car.width)
        # An arena puts the fuses out, and they are lit again with the hero anywhere in it.
        in_arena = arenas_between(every_arena, left, right)
        if car.fuse and boxes[index] and index in to_cross and not in_arena:
            start = left + (px(level.start[0]) if index == level.start_car else RUN_SPEED)
            end = max(box.right for box in boxes[index])
            landings = _landings(level, index)
            gain = run.gain(start, end + _OVERHANG)
            if (
                _can_jump((end, roofs[index]), landings)  # or else the gap is to blame
                and not _can_jump((left + _OVERHANG, highest_behind), landings)
                and not _can_jump((_last_footing(car, start + gain, end), roofs[index]), landings)
            ):
                cause = (
                    f"The fuse of car {index + 1} is {as_set(car.fuse)}, and a run along it takes "
                    f"{as_needed((end - start) // RUN_SPEED)}: by then no jump can reach the next."
                )
                cure = "Raise the car's fuse, or make it 0 for never, or shorten the car."
                report.warn(car_location(train, index), cause, cure)
        highest_behind = min(highest_behind, roofs[index])


def _cars_to_cross(level: Level) -> range:
    """Those from the hero's own to the last before any brake."""
    if level.endless:
        return range(len(level.cars))
    cars = enumerate(level.cars)
    with_brakes = (index for index, car in cars if any(s.kind == BRAKE.name for s in car.spawns))
    return range(level.start_car, next(with_brakes, 0))


def _landings(level: Level, index: int) -> list[Point]:
    """The nearest and lowest places from which he could get onto a car ahead."""
    car, rails = level.cars[index], px(level.rails) + HEIGHT
    if level.endless:
        return [(px(car.x + car.width + GAP) - _OVERHANG, rails)]
    landings = [(box.left, box.grab_y) for box in grown_boxes(level.cars[index + 1])]
    return landings + [(px(far.x) - _OVERHANG, rails) for far in level.cars[index + 2 : index + 3]]


def _last_footing(car: CarPlan, start: int, end: int) -> int:
    """The furthest x at which the car is under a hero who lit its fuse at `start`."""
    footing = end
    for ticks in count():
        front = end - DRAG * ticks * ticks // 2 + SUBPIXELS  # it slides by whole pixels
        if start + (car.fuse + ticks + 1) * RUN_SPEED >= front:
            break
        footing = front
    return min(footing, end)


def _can_jump(take_off: Point, landings: list[Point]) -> bool:
    x, y = take_off
    return any(y - best_height(left - x - NUDGE) <= grab_y for left, grab_y in landings)
