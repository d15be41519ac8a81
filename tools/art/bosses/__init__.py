"""The three bosses. Each has a sheet for every phase: NAME, NAME_2 and so on, with like rows."""

from dataclasses import replace
from math import sin, tau

from tools.art.bosses import balloon, easel, gatling, leader, leader_moves
from tools.art.canvas import Canvas
from tools.art.figures import frame
from tools.art.figures.rig import dress
from tools.art.sheet import save_sheet


def draw() -> None:
    for name, rows in (gatling.sheets() | balloon.sheets()).items():
        save_sheet(name, rows, easel.ORIGIN)
    phases = (
        ("leader", leader.LEADER, "hat"),
        ("leader_2", leader.RAGGED, "hat"),
        ("leader_3", leader.RAGGED, None),
    )
    for name, outfit, hat in phases:
        rows = {
            move: [dress(outfit, replace(pose, hat=hat)) for pose in poses]
            for move, poses in leader_moves.moves().items()
        }
        save_sheet(name, rows, frame.ORIGIN)
    save_sheet("boss_parts", _parts(), easel.ORIGIN)


def _parts() -> dict[str, list[Canvas]]:
    """What is dragged, shot off or left behind."""
    hat = leader.PARTS["hat"]
    hat = replace(hat, y=hat.picture.height // 2)
    return {
        "plate": [_centred(picture) for picture in gatling.flying_plate()],
        "anchor": [balloon.anchor()],
        "wreck": balloon.wreck(),
        "hat": [_centred(hat.turned(45 * n).picture, rim=True) for n in range(8)],
        "leader": [_centred(dress(leader.RAGGED, pose)) for pose in leader_moves.blown_away()],
        "boots": [_boots(n / 6) for n in range(6)],
    }


def _centred(picture: Canvas, rim: bool = False) -> Canvas:
    part = easel.Easel()
    part.paste(picture, easel.ORIGIN[0] - picture.width // 2, 0)
    if rim:
        part.rim()
    return part


def _boots(turn: float) -> Canvas:
    boots = easel.Easel()
    for ahead in (6, -7):
        boots.mould(boots.slab(ahead - 1, ahead + 2, 4, 10), (1, 2, 3))
        boots.put(leader.PARTS["boot"], (ahead, 4))
    boots.rim()
    for ahead, length in ((7, 22), (-6, 16)):
        wisp = [(ahead - n / 3 + n / 7 * sin(tau * (n / 13 - turn)), 13 + n) for n in range(length)]
        boots.fill(boots.cord(*wisp) | boots.cord(*wisp[:-6], width=2), 2)
    return boots
