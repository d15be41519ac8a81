"""Draws the gang. A bad guy's state names a row of his breed's sheet."""

from monorail.rules.entities import BadGuy
from monorail.view.moment import Moment
from monorail.view.sprites import sheet

# Ticks to a frame for the states that loop. Any other plays once and holds its last frame.
LOOPS = {"idle": 8, "run": 3, "windup": 3, "windup_run": 3, "panic": 5, "roar": 4}
SLOW_STATES = {"reload": 12, "recover": 14, "jump": 14}
FLASH_TICKS = 3


def draw_bad_guys(moment: Moment) -> None:
    for guy in moment.world.live_bad_guys:
        age = moment.world.tick - guy.since
        flash = guy.state == "hurt" and age < FLASH_TICKS
        row, number = _pose(guy, age, moment.clock)
        sheet(guy.breed).draw(
            moment.canvas, *moment.place_body(guy), row, number, guy.facing, flash
        )


def _pose(guy: BadGuy, age: int, clock: int) -> tuple[str, int]:
    pictures, row = sheet(guy.breed), guy.state
    if guy.vx and f"{row}_run" in pictures.lengths:
        row += "_run"
    if row in LOOPS:
        return row, clock // LOOPS[row] + guy.id * 3  # a pack does not run in step
    return row, pictures.held(row, age // SLOW_STATES.get(row, 4))
