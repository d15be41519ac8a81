"""Warnings of a time limit, a par or an ace that even a straight run would miss."""

from monorail.rules.hazards.gust import GUST_PUSH
from monorail.rules.level.plan import Level
from monorail.rules.props.arena import CLOSES_AFTER, LEAST_TIME
from monorail.rules.props.brake import BRAKE
from monorail.rules.props.checkpoint import CHECKPOINT
from monorail.rules.systems.hero.movement import JUMP_IMPULSE
from monorail.rules.units import RUN_SPEED, px
from monorail.tiled import Train
from monorail.tiled.problems import Location, ProblemReport
from monorail.workshop.checks.aids import aids_of, has_horses
from monorail.workshop.checks.arenas import arenas
from monorail.workshop.checks.carriers import carriers_of, spawns_of
from monorail.workshop.checks.cuts import last_loose_car
from monorail.workshop.checks.fastest_run import FastestRun, as_needed, as_set
from monorail.workshop.checks.free_space import swept_boxes


def check_time_and_par(train: Train, report: ProblemReport) -> None:
    level, on_map = train.level, Location(train.path)
    if not (level.time or level.par or level.ace):
        return
    run = FastestRun(level)
    car = level.cars[level.start_car]
    x, y = px(car.x + level.start[0]), px(car.y + level.start[1])
    to_brake = _ticks_to_brake(level, run, x, y)
    pace = "" if run.speed == RUN_SPEED else " at top speed"
    takes = f"a straight run to the brake{pace} takes {as_needed(to_brake)}"
    if 0 < level.par < to_brake:
        cause = f"The par is {as_set(level.par)}, and {takes}."
        report.warn(on_map, cause, "Raise par in Map Properties, or make it 0 for no medal.")
    if 0 < level.ace < to_brake:
        cause = f"The ace is {as_set(level.ace)}, and {takes}."
        report.warn(on_map, cause, "Raise ace in Map Properties, or make it 0 for no medal.")
    if 0 < level.par <= level.ace:
        cause = f"The ace is {as_set(level.ace)}, which is not under the par, {as_set(level.par)}."
        report.warn(on_map, cause, "Lower ace in Map Properties: it is the harder medal.")

    # Each arena can put time back on the clock, but only once he has got to it.
    to_arenas = [run.ticks(x, arena.left + CLOSES_AFTER) for arena in arenas(level)]
    deadline = level.time
    for ticks in sorted(to_arenas):
        if ticks <= deadline:
            deadline += LEAST_TIME
    # So does a checkpoint, and it leaves enough for the rest.
    checkpoints = (carrier.swept.left for carrier, _ in spawns_of(level, CHECKPOINT.name))
    is_saved = any(run.ticks(x, left) <= deadline for left in checkpoints)
    if level.time and deadline < to_brake and not is_saved:
        extra = f" ({as_set(deadline)} at most, with arenas)" if deadline > level.time else ""
        cause = f"The time is {as_set(level.time)}{extra}, and {takes}."
        report.warn(on_map, cause, "Raise time in Map Properties, or make it 0 for no deadline.")


def _ticks_to_brake(level: Level, run: FastestRun, x: int, y: int) -> int:
    times, last_loose = [], last_loose_car(level)
    can_be_carried = bool(aids_of(level)) or has_horses(level)
    for carrier in carriers_of(level):
        for brake in swept_boxes(carrier):
            if brake.kind != BRAKE.name:
                continue
            # A brake on a loose car slides to meet him, but not before he is on the car.
            is_loose = 0 <= carrier.car <= last_loose
            left = min(brake.left, px(level.cars[carrier.car].x)) if is_loose else brake.left
            back = (x - brake.right) // (RUN_SPEED + GUST_PUSH)
            up = (y - brake.grab_y) // JUMP_IMPULSE
            times.append(max(run.ticks(x, left), 0 if can_be_carried else max(back, up)))
    return min(times, default=0)
