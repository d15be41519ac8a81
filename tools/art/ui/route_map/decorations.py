"""The route map's border, compass rose and title plate."""

import numpy as np

from monorail.gfx.fonts import body_font, display_font
from tools.art.drawing.canvas import Canvas
from tools.art.drawing.curves import polar, scroll
from tools.art.drawing.masks import grown, grown_by, inner_edge, shifted
from tools.art.drawing.text import font_mask, text_mask
from tools.art.ui.route_map.geography import Reel

TITLED_SIZE, BLANK_SIZE = (184, 80), (224, 92)  # of a cartouche


def border(sheet: Canvas) -> None:
    """A chequered band between two lines."""
    across = np.minimum(sheet.x, sheet.width - 1 - sheet.x)
    down = np.minimum(sheet.y, sheet.height - 1 - sheet.y)
    depth, along = np.minimum(across, down), np.where(across < down, sheet.y, sheet.x)
    sheet.fill(depth < 10, 7)
    sheet.fill((depth < 3) | ((depth == 3) & sheet.dither(0.5)), 5)
    sheet.fill(
        (depth == 5) | (depth == 9) | ((depth > 5) & (depth < 9) & (along // 16 % 2 == 0)), 1
    )
    sheet.fill(depth == 0, 3)


def compass_rose() -> Canvas:
    rose, centre = Canvas(84, 92), (42, 50)
    disc = (centre[0] + 0.5, centre[1] + 0.5)
    rose.fill(rose.ellipse(*disc, 28), 7)
    for tick in range(0, 360, 10):
        rose.fill(rose.line(polar(centre, 24, tick), polar(centre, 27, tick)), 3)
    for radius in (28, 24, 15):
        rose.fill(inner_edge(rose.ellipse(*disc, radius)), 2)
    for length, waist, first, every in ((20, 5, 22.5, 45), (27, 7, 45, 90), (38, 9, 0, 90)):
        for point in range(360 // every):
            way = first + every * point
            tip = polar(centre, length, way)
            for side, tone in ((45, 7), (-45, 1)):
                facet = [centre, tip, polar(centre, waist, way + side)]
                rose.fill(rose.polygon(facet), tone)
                rose.fill(rose.line(*facet), 1)
    rose.fill(rose.ellipse(*disc, 3.5), 0)
    rose.fill(rose.ellipse(*disc, 2), 7)
    north = font_mask(rose, body_font(), "N", centre[0], 3)
    rose.fill(grown_by(north, 2), 6)
    rose.fill(north | shifted(north, 1, 0), 0)
    return rose


def blank_cartouche(size: tuple[int, int] = BLANK_SIZE, shield_height: int = 70) -> Canvas:
    plate, (width, height) = Canvas(*size), size
    middle, centre, rim = width // 2, height // 2, shield_height // 2
    across, down = abs(plate.x - middle + 0.5), abs(plate.y - centre + 0.5)
    shield = (
        (across < middle - 16) & (down < rim) & (np.hypot(across - middle + 16, down - rim) > 8)
    )
    shield |= plate.ellipse(middle, centre, middle - 40, rim + 6)
    top = centre - rim
    curl = scroll(
        plate, [(17, centre), (9, centre - 7), (5, centre - 16)], (12, centre - 18), 1, 1.3
    )
    curl |= scroll(plate, [(62, top - 3), (48, top - 3), (34, top - 8)], (32, top - 4), -1, 1)
    curl |= curl[::-1]
    plate.fill(curl | curl[:, ::-1], 1)
    plate.fill(shifted(shield, 2, 2), 4)
    plate.fill(shield, 0)
    plate.fill(~grown_by(~shield, 2), 7)
    plate.fill(inner_edge(~grown_by(~shield, 4)), 3)
    return plate


def titled_cartouche(reel: Reel) -> Canvas:
    plate, middle = blank_cartouche(TITLED_SIZE, 58), TITLED_SIZE[0] // 2
    plate.fill(text_mask(plate, f"REEL {reel.number.upper()}", middle, 14, spacing=2), 1)
    for line, top in ((reel.first_line, 23), (reel.second_line, 40)):
        title = font_mask(plate, display_font(), line, middle, top)
        plate.fill(shifted(grown(title), 1, 1) & ~grown(title), 5)
        plate.fill(title, 0)
    plate.fill(text_mask(plate, "GREYROCK & WESTERN RAILROAD", middle, 58), 1)
    return plate
