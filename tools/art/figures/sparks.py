"""Sparks and flames. They are added after the rim and outlined in black, to show on a white sky."""

from tools.art.drawing.sprite_part import SpritePart

SPARK = SpritePart.from_text(2, 2, """
    ..7..
    .777.
    77777
    .777.
    ..7..
""")  # fmt: skip
FLARE = SpritePart.from_text(5, 5, """
    .....7.....
    .....7.....
    ..7..7..7..
    ...77777...
    ...77777...
    77777777777
    ...77777...
    ...77777...
    ..7..7..7..
    .....7.....
    .....7.....
""")  # fmt: skip
FLAMES = (
    SpritePart.from_text(4, 7, """
        .7.....
        .77....
        ..777..
        .77777.
        .777777
        .775777
        ..75577
        ...757.
    """),
    SpritePart.from_text(4, 7, """
        ...7...
        ..77...
        7.777..
        777777.
        .777777
        .777577
        ..75577
        ...757.
    """),
)  # fmt: skip
