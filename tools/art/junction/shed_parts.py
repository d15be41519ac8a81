"""What all the sheds share. Heights are up from the floor that the hero stands on."""

from collections.abc import Callable
from typing import NamedTuple

from tools.art.cars.car_canvas import CarCanvas

BAY, HEIGHT = 128, 208
FLOOR, CEILING = 32, 144  # up from the rails
FITTING_WIDTH, FITTING_HEIGHT = 64, 116
FAR_BAYS = 6

Paint = Callable[[CarCanvas], None]


class ShedArt(NamedTuple):
    far_wall: Paint  # FAR_BAYS wide, and repeats
    roof: Paint  # one bay, and repeats
    front: Paint  # two bays, which end where the inside begins
    hung: Paint  # the lowest of it is 16 up, and its middle 20 hurt
    standing: Paint  # it hurts up to 20


def bricks(c: CarCanvas, x: int, low: int, width: int, height: int, tone: int) -> None:
    """With only a few courses marked, so that it does not flicker at speed."""
    c.panel(x, low, width, height, tone, edge=tone - 2)
    wall = c.area(x + 1, low + 1, width - 2, height - 2)
    c.fill(wall & (c.up % 16 == 0) & ((c.x + c.up * 5) % 96 < 40), tone - 1)


def figure(c: CarCanvas, x: int, low: int, tone: int, arms: int = 0, tall: int = 30) -> None:
    """A bystander in one tone, with his hands at so many pixels above his shoulders."""
    neck = low + tall - 8
    c.fill(c.disc(x, neck + 4, 4) | c.disc(x, neck - 7, 5.5, 8), tone)
    for side in (-1, 1):
        c.fill(c.path((x + side * 2, neck - 10), (x + side * 3, low), width=3), tone)
        arm = (
            (x + side * 3, neck - 2),
            (x + side * 9, neck - 3 + arms // 3),
            (x + side * 10, neck + arms),
        )
        c.fill(c.path(*arm, width=2), tone)
