"""The three bosses. Each has a sheet for every phase: NAME, NAME_2 and so on, with like rows."""

from tools.art.bosses import balloon, easel, gatling, leader, leader_moves, remains
from tools.art.sheet import save_sheet


def draw() -> None:
    for name, rows in gatling.sheets().items():
        save_sheet(name, rows, easel.ORIGIN)
    for name, rows in balloon.sheets().items():
        save_sheet(name, rows, (easel.ORIGIN[0], easel.ORIGIN[1] + balloon.DOORS_HANG))
    for name, moves in leader_moves.sheets().items():
        save_sheet(name, moves, leader.ORIGIN)
    parts = {"anchor": [balloon.anchor()], "wreck": balloon.wreck(), "boots": remains.boots()}
    save_sheet("boss_parts", parts, easel.ORIGIN)
    save_sheet("boss_scraps", remains.scraps(), (remains.SIZE // 2, remains.SIZE // 2))
