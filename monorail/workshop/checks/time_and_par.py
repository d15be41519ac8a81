"""Warnings of a time limit or a par that even a straight run would miss."""

from monorail.rules.hazards.gust import GUST_PUSH
from monorail.rules.level.plan import Level
from monorail.rules.props.arena import CLOSES_AFTER, LEAST_TIME
from monorail.rules.props.brake import BRAKE
from monorail.rules.systems.hero.movement import JUMP_IMPULSE
from monorail.rules.units import RUN_SPEED, px
from monorail.tiled import Train
from monorail.tiled.problems import Location, ProblemReport
from monorail.workshop.checks.arenas import arenas
from monorail.workshop.checks.cuts import last_loose_car
from monorail.workshop.checks.fastest_run import FastestRun, as_needed, as_set
from monorail.workshop.checks.free_space import grown_boxes


def check_time_and_par(train: Train, report: ProblemReport) -> None:
    level, on_map = train.level, Location(train.path)
    if not (level.time or level.par):
        return
    run = FastestRun(level)
    car = level.cars[level.start_car]
    x, y = px(car.x + level.start[0]), px(car.y + level.start[1])
    to_brake = _ticks_to_brake(level, run, x, y)
    takes = f"a straight run to the brake takes {as_needed(to_brake)}"
    if 0 < level.par < to_brake:
        cause = f"The par is {as_set(level.par)}, and {takes}."
        report.warn(on_map, cause, "Raise par in Map Properties, or make it 0 for no medal.")

    # Each arena can put time back on the clock, but only once he has got to it.
    to_arenas = [run.ticks(x, arena.left + CLOSES_AFTER) for arena in arenas(level)]
    deadline = level.time
    for ticks in sorted(to_arenas):
        if ticks <= deadline:
            deadline += LEAST_TIME
    if level.time and deadline < to_brake:
        extra = f" ({as_set(deadline)} at most, with arenas)" if deadline > level.time else ""
        cause = f"The time is {as_set(level.time)}{extra}, and {takes}."
        report.warn(on_map, cause, "Raise time in Map Properties, or make it 0 for no deadline.")


def _ticks_to_brake(level: Level, run: FastestRun, x: int, y: int) -> int:
    times, last_loose = [], last_loose_car(level)
    for index, car in enumerate(level.cars):
        for brake in grown_boxes(car):
            if brake.kind != BRAKE.name:
                continue
            # A brake on a loose car slides to meet him, but not before he is on the car.
            left = min(brake.left, px(car.x)) if index <= last_loose else brake.left
            back = (x - brake.right) // (RUN_SPEED + GUST_PUSH)
            times.append(max(run.ticks(x, left), back, (y - brake.grab_y) // JUMP_IMPULSE))
    return min(times, default=0)
