"""A car on a branch stays level in the rules, and is drawn with its wheels on the track."""

from math import ceil

from monorail.rules.entities import Car
from monorail.rules.units import LAND_SPEED, SUBPIXELS, px

LONGEST_BODY = 256  # pixels: a longer car bends, as if it were two or more
WHEELS_INSET = 24
FADES_OVER = 64  # pixels past a car's end, for a body in the air


def is_on_its_branch(car: Car) -> bool:
    branch = car.plan.branch if car.travelled > 0 else None
    return branch is not None and not branch.is_finished(car.travelled)


def pitch_at(car: Car, along: int) -> int:
    """How many pixels down to draw what is at this distance from its left end."""
    if not (is_on_its_branch(car) and (branch := car.plan.branch)):
        return 0
    on_car = min(max(along, 0), car.width - 1)
    body = car.width / ceil(car.width / LONGEST_BODY)
    rear = on_car // body * body + WHEELS_INSET
    wheelbase = max(body - 2 * WHEELS_INSET, 1)
    left_end = car.travelled * LAND_SPEED + car.path_x - px(car.width)
    first, second = (branch.height_at(left_end + px(x)) for x in (rear, rear + wheelbase))
    height = first + (second - first) * (on_car - rear) / wheelbase
    share = max(1 - abs(along - on_car) / FADES_OVER, 0)
    return round(share * (-height - car.path_y) / SUBPIXELS)
