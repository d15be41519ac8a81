"""The bosses. Most have a sheet per phase (NAME, NAME_2...), all with the same rows."""

from tools.art.bosses import (
    balloon,
    balloon_swollen,
    boss_canvas,
    creditor,
    debris,
    gatling,
    leader,
    leader_animations,
    leader_rail,
)
from tools.art.drawing.sprite_sheet import save_sheet


def draw() -> None:
    for name, rows in gatling.sheets().items():
        save_sheet(name, rows, boss_canvas.ORIGIN)
    for name, rows in balloon.sheets().items():
        save_sheet(name, rows, (boss_canvas.ORIGIN[0], boss_canvas.ORIGIN[1] + balloon.DOORS_HANG))
    balloon_swollen.draw()
    for name, animations in leader_animations.sheets().items():
        save_sheet(name, animations, leader.ORIGIN)
    leader_rail.draw()
    creditor.draw()
    parts = {"anchor": [balloon.anchor()], "wreck": balloon.wreck()}
    save_sheet("boss_parts", parts, boss_canvas.ORIGIN)
    save_sheet("boss_scraps", debris.scraps(), (debris.SIZE // 2, debris.SIZE // 2))
