"""The gunman and the brawler in striped nightshirts, nightcaps and bare feet."""

from dataclasses import replace

from tools.art.drawing.sprite_part import SpritePart
from tools.art.figures.bad_guys import brawler, gunman
from tools.art.figures.rig.figure_canvas import FigureCanvas

NIGHTCAP = SpritePart.from_text(12, 13, """
    .......002200.....
    .....2200220022...
    ....022002200220..
    ...00..0022002200.
    ..22...0022002200.
    .777...0022002200.
    .777..566666666666
    .777..255555555555
""")  # fmt: skip
_FEET = {
    "boot": SpritePart.from_text(1, 0, "445...\n445556\n445555"),
    "boot_toe": SpritePart.from_text(2, 1, "445\n445\n.45\n.55"),
    "boot_trailing": SpritePart.from_text(2, 1, "445\n445\n.45\n.55"),
}
# Dark on dark: a stripe in the tone of the wallpaper would break up his shape.
_THIN_SHIRT = SpritePart.from_text(6, 8, """
    ....05550....
    ..020056020..
    ..020020020..
    ..020026020..
    ..020020020..
    ..020026020..
    ..020020020..
    ..020020020..
    ..020020020..
    .0020020020..
    .00200200200.
    200200200200.
    200200200200.
    555555555555.
""")  # fmt: skip
_STOUT_SHIRT = SpritePart.from_text(8, 14, """
    .....0555550.....
    ...20020560020...
    ..0200200200200..
    .002002006002002.
    .002002002002002.
    20020020060020020
    20020020020020020
    20020020060020020
    20020020020020020
    20020020020020020
    20020020020020020
    .002002002002002.
    .002002002002002.
    .002002002002002.
    .002002002002002.
    20020020020020020
    20020020020020020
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
