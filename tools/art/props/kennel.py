"""A kennel, as a look of the ambush: the hound asleep in it, awake, and gone."""

from tools.art.drawing.canvas import Canvas
from tools.art.drawing.shapes import fill_outlined

SLEEPING_HOUND = Canvas.from_text("""
    .........0000000.........
    ......0004444444000......
    ....00220444444402200....
    ...0222204444444022220...
    ...0222200044400022220...
    ..022222044454440222220..
    ..022222034555430222220..
    ..022222035555530222220..
    ..022220455000554022220..
    ..022220455000554022220..
    .00222204555055540222200.
    0440220445503055440220440
    0444004444003004444004440
    .00000000003330000000000.
    ...........030...........
""")
_EYE = Canvas.from_text(".000.\n07770\n07070\n07770\n.000.")
_SNORE = Canvas.from_text("7777\n..7.\n.7..\n7777")


def _kennel(size: tuple[int, int], jump: int = 0) -> Canvas:
    frame = Canvas(*size)
    x, floor = size[0] // 2, size[1] - jump
    walls = frame.box(x - 16, floor - 22, 32, 22)
    walls |= frame.polygon([(x - 16, floor - 22), (x, floor - 32), (x + 15, floor - 22)])
    fill_outlined(frame, walls, 4)
    frame.fill(walls & (frame.y % 5 == 0), 3)
    for eaves in (x - 18, x + 17):
        slope = [(eaves, floor - 23), (x, floor - 35), (x, floor - 32), (eaves, floor - 20)]
        fill_outlined(frame, frame.polygon(slope), 2)
    frame.fill(frame.ellipse(x, floor - 12, 11, 11) | frame.box(x - 11, floor - 12, 22, 12), 0)
    return frame


def rows(size: tuple[int, int]) -> dict[str, list[Canvas]]:
    x, floor = size[0] // 2, size[1]
    asleep, awake = [_kennel(size) for _ in range(4)], [_kennel(size, jump) for jump in (0, 2)]
    for rise, frame in enumerate(asleep):
        frame.paste(SLEEPING_HOUND, x - 12, floor - 14)
        frame.paste(_SNORE, x + 2 + rise, floor - 19 - 2 * rise)
    for jump, frame in enumerate(awake):
        frame.paste(SLEEPING_HOUND, x - 12, floor - 17 - jump)
        for left in (x - 5, x + 1):
            frame.paste(_EYE, left, floor - 16 - jump)
    return {"unused": asleep, "rattle": awake, "open": [_kennel(size)]}
