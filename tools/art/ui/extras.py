"""The backdrops of the Extras: a hoarding with handbills on it, and a dressing room."""

from random import Random

from monorail.scenes.extras.wardrobe import FEET
from tools.art.drawing.canvas import CLEAR, Canvas
from tools.art.drawing.masks import grown_by, inner_edge, shifted
from tools.art.drawing.sprite_sheet import save_sheet

WIDTH, HEIGHT = 640, 292
BILL = 108, 56
FLOOR_TOP = 246


def draw() -> None:
    save_sheet("hoarding", {"wall": [_hoarding()]}, (0, 0))
    bills = {
        "open": [_bill(seed, 6) for seed in range(4)],
        "chosen": [_bill(seed, 7) for seed in range(4)],
        "missing": [_torn_off(seed) for seed in range(4)],
    }
    save_sheet("handbill", bills, (0, 0))
    save_sheet("dressing_room", {"room": [_dressing_room()]}, (0, 0))


def _hoarding() -> Canvas:
    wall, rng = Canvas(WIDTH, HEIGHT, 2), Random(3)
    for left in range(0, WIDTH, 32):
        wall.rect(left, 0, 1, HEIGHT, 3)
        wall.rect(left + 30, 0, 2, HEIGHT, 0)
        for _ in range(14):
            x, y = left + rng.randint(3, 27), rng.randrange(HEIGHT)
            wall.rect(x, y, 1, rng.randint(8, 40), 1)
        knot = wall.ellipse(left + rng.randint(9, 22), rng.randrange(HEIGHT), 3, 5)
        wall.fill(knot, 1)
        wall.fill(inner_edge(knot), 0)
    for row, tone in enumerate((3, *[1] * 26, 3, 0, 0)):
        wall.rect(0, row, WIDTH, 1, tone)
    for side in (-1, 1):
        for y, reach in ((13, 250), (16, 280), (19, 250)):
            wall.fill(wall.line((320 + side * 52, y), (320 + side * reach, y)), 3)
    return wall


def _bill(seed: int, tone: int) -> Canvas:
    """Paper with a ruled border, a black foot for the medals, and a tack."""
    bill, rng, (width, height) = Canvas(BILL[0] + 2, BILL[1] + 2), Random(seed), BILL
    paper = bill.box(0, 0, width, height)
    for _ in range(5):
        paper &= ~bill.ellipse(rng.choice((0, width)), rng.randrange(height - 18), 1.6, 2.5)
    bill.fill(shifted(paper, 2, 2), 0)
    bill.fill(paper, tone)
    bill.fill(inner_edge(bill.box(3, 3, width - 6, height - 6)), 3)
    bill.rect(3, height - 17, width - 6, 14, 0)
    corner = (bill.x if seed % 2 else width - 1 - bill.x) + bill.y
    bill.fill(corner < 6, CLEAR)
    bill.fill((corner >= 6) & (bill.y < 7) & (corner - bill.y < 7) & paper, 4)
    bill.fill(bill.ellipse(width / 2, 3, 2.5), 1)
    bill.rect(width // 2 - 1, 1, 1, 1, 5)
    return bill


def _torn_off(seed: int) -> Canvas:
    """A dark patch, and the scraps that the tacks still hold."""
    patch, rng, (width, height) = Canvas(BILL[0] + 2, BILL[1] + 2), Random(seed), BILL
    patch.rect(0, 0, width, height, 1)
    for x, y, across, down in ((0, 0, 1, 1), (width - 1, 0, -1, 1), (0, height - 1, 1, -1)):
        far, near = rng.randint(7, 18), rng.randint(5, 11)
        corners = [
            (x, y),
            (x + across * far, y),
            (x + across * 5, y + down * 4),
            (x, y + down * near),
        ]
        patch.fill(patch.polygon(corners), 3)
        patch.rect(x + 2 * across, y + 2 * down, 1, 1, 0)
    return patch


def _dressing_room() -> Canvas:
    room = Canvas(WIDTH, HEIGHT, 2)
    room.fill(room.x % 24 < 2, 1)
    room.fill(abs(room.x % 24 - 12.5) + abs((room.y + room.x // 24 * 12) % 24 - 12) < 3, 3)
    room.rect(0, 206, WIDTH, FLOOR_TOP - 206, 1)
    for x in range(4, WIDTH, 40):
        room.fill(inner_edge(room.box(x, 215, 32, 22)), 2)
    room.rect(0, 204, WIDTH, 3, 3)
    room.rect(0, FLOOR_TOP, WIDTH, HEIGHT, 3)
    for y in (FLOOR_TOP, 252, 261, 273, 288):
        room.rect(0, y, WIDTH, 1, 2 if y > FLOOR_TOP else 0)
    for x, feet in FEET:
        _add_mirror(room, x, feet)
    _add_trunk(room, 320, 272)
    swag = room.y < 8 + 16 * (1 - ((room.x % 80 - 39.5) / 40) ** 2)
    room.fill(shifted(swag, 0, 3), 0)
    room.fill(swag, 1)
    room.fill(swag & ~shifted(swag, 0, -2), 5)
    room.fill(shifted(swag, 0, -8) & ~shifted(swag, 0, -9), 2)
    return room


def _add_mirror(room: Canvas, x: int, feet: int) -> None:
    """With bulbs round it, and a dais before it."""
    glass = room.ellipse(x, 108, 60, 56) | room.box(x - 60, 108, 120, 128)
    for reach, tone in ((12, 0), (11, 3), (9, 1), (2, 5), (1, 0)):
        room.fill(grown_by(glass, reach), tone)
    room.fill(glass, 4)
    for start, width in ((-30, 14), (-8, 4), (84, 8)):
        room.fill(glass & (abs(room.x - x + room.y // 2 - 60 - start) < width / 2), 5)
    bulbs = [(side * 66, y) for side in (-1, 1) for y in range(112, 236, 28)]
    bulbs += [(side * dx, y) for side in (-1, 1) for dx, y in ((60, 84), (42, 61), (15, 48))]
    for dx, y in bulbs:
        room.fill(room.ellipse(x + dx, y, 4.5), 4)
        room.fill(room.ellipse(x + dx, y, 3), 7)
    for drop, tone in ((12, 0), (10, 1), (5, 1), (1, 6), (0, 5)):
        room.fill(room.ellipse(x, feet - 2 + drop, 62, 13), tone)
    room.fill(room.ellipse(x, feet - 1, 30, 5), 4)


def _add_trunk(room: Canvas, x: int, bottom: int) -> None:
    left, top = x - 48, bottom - 42
    room.fill(room.ellipse(x, bottom, 58, 5), 2)
    room.rect(left - 1, top - 1, 98, 44, 0)
    room.rect(left, top, 96, 42, 2)
    room.rect(left, top, 96, 2, 4)
    room.rect(left, top + 12, 96, 1, 0)
    for strap in (left + 12, left + 78):
        room.rect(strap, top, 6, 42, 1)
        room.rect(strap - 1, top + 10, 8, 6, 5)
        room.rect(strap + 1, top + 12, 4, 2, 1)
    room.rect(x - 4, top + 9, 8, 9, 6)
    room.rect(x - 1, top + 12, 2, 4, 0)
    room.fill(room.ellipse(left + 31, top + 29, 8, 6), 5)
    room.fill(
        room.polygon(
            [(x + 8, top + 25), (x + 24, top + 22), (x + 26, top + 33), (x + 10, top + 36)]
        ),
        4,
    )
