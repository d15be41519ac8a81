"""The three bosses. Each has a sheet for every phase: NAME, NAME_2 and so on, with like rows."""

from dataclasses import replace

from tools.art.bosses import balloon, easel, gatling, leader, leader_moves, remains
from tools.art.figures import frame
from tools.art.figures.rig import dress
from tools.art.sheet import save_sheet


def draw() -> None:
    for name, rows in gatling.sheets().items():
        save_sheet(name, rows, easel.ORIGIN)
    for name, rows in balloon.sheets().items():
        save_sheet(name, rows, (easel.ORIGIN[0], easel.ORIGIN[1] + balloon.DOORS_HANG))
    phases = (
        ("leader", leader.LEADER, "hat"),
        ("leader_2", leader.RAGGED, "hat"),
        ("leader_3", leader.RAGGED, None),
    )
    for name, outfit, hat in phases:
        rows = {
            move: [leader.light_fuse(dress(outfit, replace(pose, hat=hat)), pose) for pose in poses]
            for move, poses in leader_moves.moves().items()
        }
        save_sheet(name, rows, frame.ORIGIN)
    parts = {"anchor": [balloon.anchor()], "wreck": balloon.wreck(), "boots": remains.boots()}
    save_sheet("boss_parts", parts, easel.ORIGIN)
    save_sheet("boss_scraps", remains.scraps(), (remains.SIZE // 2, remains.SIZE // 2))
