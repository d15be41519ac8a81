"""What stands on the platform, between one poster and the next."""

from tools.art.drawing.canvas import Canvas
from tools.art.drawing.masks import inner_edge, shifted
from tools.art.drawing.shapes import fill_outlined
from tools.art.drawing.sprite_sheet import save_sheet

WIDTH, HEIGHT = 72, 42

_CAT = """
    .6...6..........
    .66.66..........
    .66666.66666....
    6166616666666...
    66636666656566..
    .6666666656566..
    .55666666666655.
"""
_TAILS = ("5\n5\n5\n5\n5\n.5", "5\n5\n.5\n.5\n..5\n..5")
_PIGEON = (
    """
    ..44......
    .6404.....
    ..444.....
    ..55555...
    ..5533355.
    ...5533344
    ....555...
    ....6.6...
    """,
    """
    ..........
    ..........
    ........44
    ....555334
    ..4553335.
    .4455335..
    .404555...
    .6..6.6...
    """,
)


def draw() -> None:
    painters = {"bench": _bench, "trunks": _trunks, "churns": _churns, "palm": _palm}
    rows = {name: [paint(frame) for frame in range(2)] for name, paint in painters.items()}
    save_sheet("station_furniture", rows, origin=(WIDTH // 2, HEIGHT))


def _block(canvas: Canvas, x: int, y: int, width: int, height: int, tone: int) -> None:
    box = canvas.box(x, y, width, height)
    fill_outlined(canvas, box, tone)
    canvas.fill(box & ~shifted(box, -1, -1), tone - 1)
    canvas.rect(x, y, width, 1, tone + 1)


def _paste_outlined(canvas: Canvas, picture: str, x: int, y: int) -> None:
    layer = Canvas(WIDTH, HEIGHT)
    layer.paste(Canvas.from_text(picture), x, y)
    layer.outline(0)
    canvas.paste(layer, 0, 0)


def _bench(frame: int) -> Canvas:
    """With the station's cat."""
    bench = Canvas(WIDTH, HEIGHT)
    for x in (9, 60):
        _block(bench, x, 13, 3, 28, 2)
    for y in (14, 19, 24):
        _block(bench, 6, y, 60, 3, 3)
    _block(bench, 4, 30, 64, 3, 4)
    _paste_outlined(bench, _CAT, 34, 23)
    _paste_outlined(bench, _TAILS[frame], 49, 30)
    return bench


def _trunks(frame: int) -> Canvas:
    pile = Canvas(WIDTH, HEIGHT)
    _block(pile, 10, 23, 38, 18, 3)
    pile.rect(10, 28, 38, 1, 1)
    for x in (15, 40):
        pile.rect(x, 23, 3, 18, 1)
        pile.rect(x, 30, 3, 2, 6)
    _block(pile, 27, 27, 4, 4, 5)
    _block(pile, 15, 12, 27, 10, 4)
    pile.fill(inner_edge(pile.box(24, 15, 8, 4)), 1)
    pile.fill(pile.ellipse(37, 18, 2.5), 6)
    _block(pile, 51, 31, 14, 10, 5)
    pile.fill(pile.box(51, 31, 14, 10) & (pile.x % 3 == 0) & (pile.y > 33), 3)
    _paste_outlined(pile, _PIGEON[frame], 22, 3)
    return pile


def _churns(frame: int) -> Canvas:
    row = Canvas(WIDTH, HEIGHT)
    for x in (24, 41):
        churn = row.box(x - 7, 25, 14, 16) | row.box(x - 4, 15, 8, 10) | row.box(x - 5, 14, 10, 2)
        churn |= row.ellipse(x, 26, 7, 6)
        fill_outlined(row, churn, 4)
        row.fill(churn & ~shifted(churn, -3, 0), 3)
        row.fill(churn & (row.x == x - 3), 6)
        row.fill(churn & ((row.y == 17) | (row.y == 26) | (row.y == 37)), 2)
    _paste_outlined(row, _PIGEON[1 - frame], 52, 33)
    return row


def _palm(frame: int) -> Canvas:
    plant = Canvas(WIDTH, HEIGHT)
    for reach, top in ((-21, 15), (21, 16), (-15, 6), (16, 7), (-6, 2), (6, 1)):
        tip = (36 + reach, top + 5 + frame * (reach > 0))
        leaf = plant.polygon([(36, 29), (36 + reach * 0.5, top), tip, (36 + reach * 0.5, top + 6)])
        fill_outlined(plant, leaf, 4)
        plant.fill(leaf & ~shifted(leaf, 0, 1), 5)
    pot = plant.polygon([(29, 30), (42, 30), (40, 40), (31, 40)])
    fill_outlined(plant, pot, 4)
    plant.fill(pot & ~shifted(pot, -3, 0), 3)
    _block(plant, 27, 28, 18, 3, 5)
    return plant
