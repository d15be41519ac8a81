"""Sparks and flames. They go on after the rim, in ink, so that they show against a white sky."""

from tools.art.figures.part import Part

SPARK = Part.typed(2, 2, """
    ..7..
    .777.
    77777
    .777.
    ..7..
""")  # fmt: skip
FLARE = Part.typed(5, 5, """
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
    Part.typed(4, 7, """
        .7.....
        .77....
        ..777..
        .77777.
        .777777
        .775777
        ..75577
        ...757.
    """),
    Part.typed(4, 7, """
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
