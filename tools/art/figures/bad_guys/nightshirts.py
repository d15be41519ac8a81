"""The gunman and the brawler in striped nightshirts, nightcaps and bare feet."""

from dataclasses import replace

from tools.art.drawing.sprite_part import SpritePart
from tools.art.figures.bad_guys import brawler, gunman
from tools.art.figures.rig.figure_canvas import FigureCanvas

NIGHTCAP = SpritePart.from_text(12, 13, """
    .......114411.....
    .....4411441144...
    ....144114411441..
    ...11..1144114411.
    ..44...1144114411.
    .777...1144114411.
    .777..566666666666
    .777..455555555555
""")  # fmt: skip
_FEET = {
    "boot": SpritePart.from_text(1, 0, "445...\n445556\n445555"),
    "boot_toe": SpritePart.from_text(2, 1, "445\n445\n.45\n.55"),
    "boot_trailing": SpritePart.from_text(2, 1, "445\n445\n.45\n.55"),
}
_THIN_SHIRT = SpritePart.from_text(6, 8, """
    ....15551....
    ..141156141..
    ..141141141..
    ..141146141..
    ..141141141..
    ..141146141..
    ..141141141..
    ..141141141..
    ..141141141..
    .1141141141..
    .11411411411.
    411411411411.
    411411411411.
    555555555555.
""")  # fmt: skip
_STOUT_SHIRT = SpritePart.from_text(8, 14, """
    .....1555551.....
    ...41141561141...
    ..1411411411411..
    .114114116114114.
    .114114114114114.
    41141141161141141
    41141141141141141
    41141141161141141
    41141141141141141
    41141141141141141
    41141141141141141
    .114114114114114.
    .114114114114114.
    .114114114114114.
    .114114114114114.
    41141141141141141
    41141141141141141
    55555555555555555
""")  # fmt: skip


def sheets() -> dict[str, dict[str, list[FigureCanvas]]]:
    thin, stout = gunman.GUNMAN, brawler.BRAWLER
    low_cap = replace(NIGHTCAP, x=11, y=12)
    thin = replace(
        thin,
        parts={**thin.parts, **_FEET, "hat": low_cap, "torso": _THIN_SHIRT},
        leg=replace(thin.leg, near=(5, 4), far=(4, 3)),
        cloth=None,
    )
    stout = replace(
        stout,
        parts={**stout.parts, **_FEET, "hat": replace(NIGHTCAP, x=11), "torso": _STOUT_SHIRT},
        arm=replace(stout.arm, near=(2, 1), far=(1, 1)),
        leg=replace(stout.leg, near=(5, 4), far=(4, 3)),
    )
    return {"nightshirt_gunman": gunman.rows(thin), "nightshirt_brawler": brawler.rows(stout)}
