"""The coin and the heart. Neither has a dark centre, which would look like an enemy's shot."""

from tools.art.drawing.canvas import Canvas
from tools.art.drawing.shapes import fill_outlined, twinkle
from tools.art.drawing.sprite_sheet import save_sheet

_SIZE = 20
_FOOT = (10, 18)

_DOLLAR = """
    ...77777...
    .777737777.
    .777333376.
    77737377766
    77737377766
    77773337766
    77777373766
    77777373665
    .773333665.
    .666636555.
    ...55555...
"""
_DOLLAR_TURNING = """
    ...7777.
    .4777377
    .4773337
    45737377
    44737377
    45773376
    44773736
    45773736
    .4733366
    .4666365
    ...5555.
"""
_DOLLAR_NEARLY_EDGE_ON = """
    ..77.
    .5777
    44777
    55747
    44747
    55746
    44746
    55746
    44766
    .4665
    ..55.
"""
_DOLLAR_EDGE = "\n".join(["777", "666"] * 5 + ["555"])

_HEART = """
    .777...777.
    77777.77777
    77777777776
    77777777776
    67777777765
    .677777765.
    ..6777765..
    ...67765...
    ....665....
    .....5.....
"""
_HEART_SWOLLEN = """
    ..777...777..
    .77777.77777.
    7777777777776
    7777777777776
    7777777777776
    6777777777765
    .67777777765.
    ..677777765..
    ...6777765...
    ....67765....
    .....665.....
    ......5......
"""


def _framed(picture: Canvas, box: int) -> Canvas:
    """Outlined, and centred in a box of that height standing on the foot."""
    frame = Canvas(_SIZE, _SIZE)
    frame.paste(picture, (_SIZE - picture.width) // 2, _FOOT[1] - (box + picture.height + 1) // 2)
    frame.outline(0)
    return frame


def draw() -> None:
    face, turning, slim, edge = map(
        Canvas.from_text, (_DOLLAR, _DOLLAR_TURNING, _DOLLAR_NEARLY_EDGE_ON, _DOLLAR_EDGE)
    )
    spin = [_framed(side, 12) for side in (face, turning, slim, edge, slim.mirrored(), face)]
    fill_outlined(spin[0], twinkle(spin[0], 14, 6, 3))
    save_sheet("loot", {"spin": spin}, _FOOT)

    resting, swollen = Canvas.from_text(_HEART), Canvas.from_text(_HEART_SWOLLEN)
    beat = [_framed(size, 14) for size in (resting, swollen, swollen, resting)]
    fill_outlined(beat[2], twinkle(beat[2], 15, 5, 2))
    save_sheet("heart", {"beat": beat}, _FOOT)
