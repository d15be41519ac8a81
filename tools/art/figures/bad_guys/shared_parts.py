"""The bare hands that most bad guys share."""

from tools.art.drawing.sprite_part import SpritePart

HANDS = {
    "hand": SpritePart.from_text(1, 1, """
        344
        344
        .3.
    """),
    "palm": SpritePart.from_text(2, 3, """
        .5.5.
        .4555
        4455.
        .344.
    """),
}  # fmt: skip
