"""The bare hands that most of the gang have in common."""

from tools.art.figures.part import Part

HANDS = {
    "hand": Part.typed(1, 1, """
        344
        344
        .3.
    """),
    "palm": Part.typed(2, 3, """
        .5.5.
        .4555
        4455.
        .344.
    """),
}  # fmt: skip
