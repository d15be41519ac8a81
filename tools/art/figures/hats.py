"""Hats off their heads, a little smaller than when worn so that they can turn in a small frame."""

from tools.art.canvas import Canvas
from tools.art.figures.part import Part

SIZE = 16
_FRAMES = 8

_WIDE_BRIM = Part.typed(6, 3, """
    ....01.12....
    ....01112....
    ...0011122...
    ...3535353...
    0011111112222
    00.........00
""")  # fmt: skip
_HATS = {
    "hero": Part.typed(6, 3, """
        ....77.77....
        ...6776777...
        ...6777777...
        7..2233333..7
        6777777777777
        ..556666666..
    """),
    "partner": Part.typed(6, 2, """
        ...5677777...
        ...5677777...
        ...1252525...
        5667777777777
    """),
    "gunman": _WIDE_BRIM,
    "brawler": Part.typed(4, 3, """
        ...012...
        ..01132..
        .0011122.
        .0011112.
        .3344444.
        001111122
    """),
    "dynamiter": Part.typed(6, 3, """
        ....112...23.
        ...11442.223.
        ...11442222..
        ..13333322...
        11111222.....
        11...........
    """),
    "lurker": Part.typed(6, 3, """
        .....444.....
        .....3.4.....
        ...1223343...
        .11222223343.
        2352352353454
    """),
    "shieldman": Part.typed(5, 3, """
        ..12223....
        .112262....
        .112222....
        .344444....
        .111122333.
    """),
    "rider": _WIDE_BRIM,
    "saboteur": Part.typed(6, 2, """
        ...11223....
        .11212223...
        1121212223..
        .13333332233
    """),
}  # fmt: skip


def held_hat(owner: str) -> Part:
    """Hung by the back of its brim."""
    picture = _HATS[owner].picture
    return Part(picture, 2, picture.height)


def tumbling_hat(owner: str, edge: int) -> list[Canvas]:
    frames = [Canvas(SIZE, SIZE) for _ in range(_FRAMES)]
    for n, frame in enumerate(frames):
        _HATS[owner].turned(360 * n / _FRAMES).paste_on(frame, SIZE // 2, SIZE // 2)
        frame.outline(edge)
    return frames
