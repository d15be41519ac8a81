"""What is on the wall beyond the ends of the row of posters."""

from tools.art.drawing.canvas import Canvas
from tools.art.drawing.curves import polar
from tools.art.drawing.masks import Mask, grown, grown_by, inner_edge, shifted
from tools.art.drawing.shapes import fill_outlined
from tools.art.drawing.sprite_sheet import save_sheet
from tools.art.drawing.text import text_mask
from tools.art.ui.station.wall import DADO_TOP, FLOOR_TOP, MIDDLE, WIDTH

ARCH_Y = 112  # the centre of each arch

# His left half, which is mirrored.
_CLERK = """
    .................
    ..........2222222
    .........23333333
    .........22222226
    .........22222266
    .........11111111
    .......0000000000
    .........45555555
    .........46666666
    ........546111166
    ........561777711
    ........561770716
    .........51777716
    .........56111165
    .........56666655
    .......2.56662222
    .......2222222222
    ........222222226
    ..........5666655
    ...........566666
    ............55555
    .........11177777
    ......11221177000
    ....1122221117000
    ...12222221117777
    ..122222221111777
    ..122222221111177
    .1222122221111117
    .1222122221111111
    .1222122221111161
    .1222122221111111
    .1222122221111111
    .1222122221111161
"""


def draw() -> None:
    rows = {"booking": [_booking_window()], "door": [_door()], "clock": [_clock()]}
    save_sheet("station_fixtures", rows, origin=(MIDDLE, 0))


def _arch(wall: Canvas, radius: int, bottom: int) -> Mask:
    """Paints the stones round an opening, which it returns."""
    opening = wall.ellipse(MIDDLE, ARCH_Y, radius)
    opening |= wall.box(MIDDLE - radius, ARCH_Y, 2 * radius, bottom - ARCH_Y)
    opening &= wall.y < bottom
    stones = wall.ellipse(MIDDLE, ARCH_Y, radius + 10) & (wall.y < ARCH_Y)
    reach = radius + 6 + 4 * ((wall.y - ARCH_Y) // 14 % 2)
    stones |= (abs(wall.x + 0.5 - MIDDLE) < reach) & (wall.y >= ARCH_Y) & (wall.y < bottom)
    fill_outlined(wall, stones, 4)
    wall.fill(stones & ~shifted(stones, 1, 1), 5)
    wall.fill(stones & (wall.y >= ARCH_Y) & ((wall.y - ARCH_Y) % 14 == 0), 2)
    for angle in range(200, 350, 20):
        wall.fill(stones & wall.line((MIDDLE, ARCH_Y), polar((MIDDLE, ARCH_Y), 70, angle)), 2)
    top = ARCH_Y - radius
    keystone = [
        (MIDDLE - 8, top - 14),
        (MIDDLE + 7, top - 14),
        (MIDDLE + 4, top),
        (MIDDLE - 5, top),
    ]
    fill_outlined(wall, wall.polygon(keystone), 5, 1)
    fill_outlined(wall, opening, 1)
    return opening


def _fanlight(wall: Canvas, opening: Mask) -> None:
    glass = opening & (wall.y < ARCH_Y)
    wall.fill(glass, 5)
    wall.fill(glass & wall.ellipse(MIDDLE, ARCH_Y, 25), 6)
    for angle in range(210, 360, 30):
        wall.fill(glass & wall.line((MIDDLE, ARCH_Y), polar((MIDDLE, ARCH_Y), 70, angle)), 1)
    wall.fill(glass & (wall.ellipse(MIDDLE, ARCH_Y, 9) | inner_edge(glass)), 1)
    wall.fill(glass & inner_edge(wall.ellipse(MIDDLE, ARCH_Y, 26)), 1)


def _plate(wall: Canvas, text: str, top: int) -> None:
    letters = text_mask(wall, text, MIDDLE, top + 3, spacing=2)
    half = int(wall.x[letters].max()) - MIDDLE + 5
    fill_outlined(wall, wall.box(MIDDLE - half, top, 2 * half, 11), 6)
    wall.fill(letters, 0)


def _booking_window() -> Canvas:
    """With its clerk behind the bars."""
    wall, sill = Canvas(WIDTH, FLOOR_TOP), DADO_TOP - 22
    opening = _arch(wall, 36, sill)
    _fanlight(wall, opening)
    room = wall.box(MIDDLE - 33, ARCH_Y + 18, 66, sill - ARCH_Y - 18)
    wall.fill(room, 4)
    wall.fill(room & wall.dither(1.7 - abs(wall.x - MIDDLE) / 20), 5)
    half = Canvas.from_text(_CLERK)
    clerk = half.cut(0, 0, 2 * half.width, half.height)
    clerk.paste(clerk.mirrored(), 0, 0)
    clerk.outline(0)
    wall.paste(clerk, MIDDLE - clerk.width // 2, sill - clerk.height)
    gap = wall.ellipse(MIDDLE, sill, 24, 42)
    wall.fill(room & ~gap & ((wall.x - MIDDLE) % 6 == 0), 0)
    wall.fill(room & grown_by(gap, 2) & ~gap, 0)
    _plate(wall, "TICKETS", ARCH_Y + 3)
    fill_outlined(wall, wall.box(MIDDLE - 50, sill, 100, 5), 4)
    wall.rect(MIDDLE - 50, sill, 100, 1, 6)
    for x in (MIDDLE - 42, MIDDLE + 37):
        fill_outlined(wall, wall.polygon([(x, sill + 6), (x + 5, sill + 6), (x + 2, sill + 14)]), 3)
    return wall


def _door() -> Canvas:
    wall = Canvas(WIDTH, FLOOR_TOP)
    _fanlight(wall, _arch(wall, 36, FLOOR_TOP))
    for x in (MIDDLE - 35, MIDDLE + 1):
        fill_outlined(wall, wall.box(x, ARCH_Y + 18, 34, FLOOR_TOP), 2)
        glass = wall.box(x + 5, ARCH_Y + 24, 24, 50)
        fill_outlined(wall, glass, 4)
        wall.fill(glass & ((wall.x + wall.y) % 37 < 8), 5)
        wall.fill(glass & ((wall.x == x + 17) | ((wall.y - ARCH_Y - 23) % 17 == 0)), 1)
        panel = wall.box(x + 5, ARCH_Y + 92, 24, 32)
        wall.fill(grown(panel), 1)
        wall.fill(shifted(panel, 1, 1), 3)
        wall.fill(panel, 2)
        wall.rect(x + 1, FLOOR_TOP - 7, 32, 6, 4)
    for x in (MIDDLE - 6, MIDDLE + 6):
        fill_outlined(wall, wall.ellipse(x, ARCH_Y + 83, 2.3), 6)
    _plate(wall, "WAITING ROOM", ARCH_Y + 3)
    return wall


def _clock() -> Canvas:
    """It stands just short of noon. Three fire buckets hang below it."""
    wall, centre = Canvas(WIDTH, FLOOR_TOP), (MIDDLE, 92)
    wall.fill(wall.ellipse(MIDDLE + 2, 95, 34), 1)
    fill_outlined(wall, wall.ellipse(MIDDLE, 127, 7, 6) | wall.ellipse(MIDDLE, 57, 5), 3)
    case = wall.ellipse(*centre, 33)
    fill_outlined(wall, case, 3)
    wall.fill(case & ~shifted(case, 1, 2), 5)
    face = wall.ellipse(*centre, 27)
    fill_outlined(wall, face, 6)
    wall.fill(face & ~shifted(face, 2, 3), 5)
    for hour in range(12):
        ends = (polar((MIDDLE - 0.5, 91.5), radius, 30 * hour) for radius in (19, 24))
        wall.fill(wall.line(*ends, width=1 if hour % 3 else 2), 1)
    for length, angle in ((21, 222), (14, 266)):
        wall.fill(wall.line(centre, polar(centre, length, angle), width=2), 0)
    wall.fill(wall.ellipse(*centre, 3), 0)
    fill_outlined(wall, wall.box(MIDDLE - 44, 158, 88, 4), 4)
    for x in (MIDDLE - 28, MIDDLE, MIDDLE + 28):
        wall.fill(inner_edge(wall.ellipse(x, 172, 10, 12)) & (wall.y < 172), 5)
        bucket = wall.polygon([(x - 11, 172), (x + 10, 172), (x + 7, 192), (x - 8, 192)])
        fill_outlined(wall, bucket, 4)
        wall.fill(bucket & ~shifted(bucket, -3, 0), 3)
        wall.rect(x - 11, 172, 22, 2, 6)
        wall.fill(text_mask(wall, "FIRE", x, 180), 0)
    return wall
