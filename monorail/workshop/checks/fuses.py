"""Warnings of a fuse so short that nobody can get off its car.

A loose car carries back only what stands on it, so a hero who hops along it loses no speed. What
he loses is the floor: its front end slides to meet him, and his last jump is from there.
"""

from bisect import bisect_right
from itertools import count

from monorail.rules.entities import CAMERA_WIDTH
from monorail.rules.level.endless import GAP
from monorail.rules.level.plan import CarPlan, Level
from monorail.rules.props.brake import BRAKE
from monorail.rules.props.checkpoint import CHECKPOINT
from monorail.rules.props.crate import CRATE
from monorail.rules.systems.couplings import COUPLING_HEIGHT
from monorail.rules.systems.hero import down_shot
from monorail.rules.systems.hero.movement import NUDGE
from monorail.rules.systems.hero.spawning import HALF_WIDTH, HEIGHT
from monorail.rules.systems.motion.paths import DRAG
from monorail.rules.units import SUBPIXELS, px
from monorail.tiled import Train
from monorail.tiled.problems import ProblemReport
from monorail.workshop.checks.aids import Stretches, aids_but_couplings, has_horses
from monorail.workshop.checks.arenas import arenas, arenas_between
from monorail.workshop.checks.carriers import carriers_of, spawns_of
from monorail.workshop.checks.fastest_run import FastestRun, as_needed, as_set
from monorail.workshop.checks.free_space import FAR, grown_boxes
from monorail.workshop.checks.jump_heights import Jump, best_jump
from monorail.workshop.checks.locations import car_location

Point = tuple[int, int]  # a hero's feet, in subpixels on the map

_OVERHANG = HALF_WIDTH + px(CRATE.width) // 2  # the furthest past a car's end that he can stand
_NEAR = CAMERA_WIDTH // 2
_COUPLING_BOUNCE = COUPLING_HEIGHT + down_shot.COUPLING_HALF_HEIGHT + down_shot.RANGE


def check_fuses(train: Train, report: ProblemReport) -> None:
    level = train.level
    if has_horses(level):
        return
    run, every_arena, jump = FastestRun(level), arenas(level), best_jump(level.down_shot)
    # Near any of these he may get across some other way, or have the fuse started again.
    movers = [each.swept for each in carriers_of(level) if each.number]
    checkpoints = [carrier.swept for carrier, _ in spawns_of(level, CHECKPOINT.name)]
    helped = Stretches(aids_but_couplings(level) + movers + checkpoints)
    boxes = [list(grown_boxes(car)) for car in level.cars]
    roofs = [min((box.top for box in each), default=FAR) for each in boxes]
    # An endless train's cars come in any order.
    highest_behind = min(roofs) if level.endless else FAR
    to_cross = _cars_to_cross(level)
    for index, car in enumerate(level.cars):
        left, right = px(car.x), px(car.x + car.width)
        # An arena puts the fuses out, and they are lit again with the hero anywhere in it.
        in_arena = arenas_between(every_arena, left, right)
        is_plain = not (in_arena or car.tags or helped.length_between(left - _NEAR, right + _NEAR))
        if car.fuse and boxes[index] and index in to_cross and is_plain:
            start = left + (px(level.start[0]) if index == level.start_car else jump.speed)
            end = max(box.right for box in boxes[index])
            landings = _landings(level, index)
            gain = run.gain(start, end + _OVERHANG)
            footing = _last_footing(car, start + gain, end, jump.speed)
            # He may come onto the car, and leave it, by bouncing on a coupling.
            bounce = px(car.y + car.height) - _COUPLING_BOUNCE if level.down_shot else FAR
            roof = min(roofs[index], bounce)
            if (
                _can_jump(jump, (end, roof), landings)  # or else the gap is to blame
                and not _can_jump(jump, (left + _OVERHANG, min(highest_behind, bounce)), landings)
                and not _can_jump(jump, (footing, roof), landings)
            ):
                cause = (
                    f"The fuse of car {index + 1} is {as_set(car.fuse)}, and a run along it takes "
                    f"{as_needed((end - start) // jump.speed)}: by then no jump can reach the next."
                )
                cure = "Raise the car's fuse, or make it 0 for never, or shorten the car."
                report.warn(car_location(train, index), cause, cure)
        highest_behind = min(highest_behind, roofs[index])


def _cars_to_cross(level: Level) -> range:
    """Those from the hero's own to the last before any brake."""
    if level.endless:
        return range(len(level.cars))
    brake = min((carrier.swept.left for carrier, _ in spawns_of(level, BRAKE.name)), default=-FAR)
    return range(level.start_car, bisect_right(level.cars, brake, key=lambda car: px(car.x)) - 1)


def _landings(level: Level, index: int) -> list[Point]:
    """The nearest and lowest places from which he could get onto a car ahead."""
    car, rails = level.cars[index], px(level.rails) + HEIGHT
    if level.endless:
        return [(px(car.x + car.width + GAP) - _OVERHANG, rails)]
    landings = [(box.left, box.grab_y) for box in grown_boxes(level.cars[index + 1])]
    return landings + [(px(far.x) - _OVERHANG, rails) for far in level.cars[index + 2 : index + 3]]


def _last_footing(car: CarPlan, start: int, end: int, speed: int) -> int:
    """The furthest x at which the car is under a hero who lit its fuse at `start`."""
    footing = end
    for ticks in count():
        front = end - DRAG * ticks * ticks // 2 + SUBPIXELS  # it slides by whole pixels
        if start + (car.fuse + ticks + 1) * speed >= front:
            break
        footing = front
    return min(footing, end)


def _can_jump(jump: Jump, take_off: Point, landings: list[Point]) -> bool:
    x, y = take_off
    return any(y - jump.best_height(left - x - NUDGE) <= grab_y for left, grab_y in landings)
