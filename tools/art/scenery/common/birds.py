"""Circling vultures."""

from tools.art.drawing.canvas import Canvas


def vultures() -> Canvas:
    c = Canvas(70, 44)
    near = Canvas.from_text("""
        3.............3
        .333.......333.
        ..33333.33333..
        .....33333.....
        .......3.......
    """)
    banking = Canvas.from_text("""
        .........44
        .......444.
        ......44...
        4444444....
        ..44.44....
    """)
    far = Canvas.from_text("""
        44...44
        .44.44.
        ...4...
    """)
    for bird, x, y in (
        (near, 22, 30),
        (banking, 52, 14),
        (banking.mirrored(), 0, 12),
        (far, 30, 0),
    ):
        c.paste(bird, x, y)
    return c
