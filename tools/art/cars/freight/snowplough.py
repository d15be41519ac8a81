"""The snowplough blade, which goes in front of the locomotive."""

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.fittings import rivets
from tools.art.cars.parts.metalwork import outline_inside, plating
from tools.art.cars.piece import CarPiece, block


def _snowplough(side: CarCanvas) -> None:
    blade = side.shape((0, 3), (63, 3), (31, 30), (31, 60), (0, 62)) & ~side.disc(60, 36, 38, 31)
    plating(side, blade, 2)
    for margin, tone in ((11, 0), (10, 3), (5, 4), (2, 6)):
        side.fill(blade & side.disc(60, 36, 38 + margin, 31 + margin), tone)
    side.fill_columns(0, 3, 61, "03210")
    rivets(side, 2, 5, 1, 58)
    outline_inside(side, blade)
    for x, up, radius in ((32, 26, 5), (39, 19, 7), (49, 13, 7), (57, 9, 5), (29, 37, 2.5)):
        side.fill(side.disc(x, up, radius), 4)
        side.fill(side.disc(x, up + 1, radius - 0.5), 6)


SNOWPLOUGH = CarPiece("snowplough", _snowplough, block(4, 4, "."))
