"""The Gatling gun: barrels that ride up and down a post, behind a plate that lifts to cool them."""

from dataclasses import dataclass, replace
from math import sin, tau

import numpy as np

from tools.art.bosses import gatling_gunner
from tools.art.bosses.boss_canvas import IRON, ORIGIN, BossCanvas
from tools.art.drawing.canvas import CLEAR, Canvas
from tools.art.drawing.masks import grown
from tools.art.drawing.shapes import fill_outlined, towards, twinkle
from tools.art.drawing.sprite_part import SpritePart
from tools.art.figures.rig.figure_canvas import INK
from tools.art.figures.rig.pose import Pose
from tools.art.figures.rig.render import render_pose

HIGH, LOW = 21, 8  # the barrels' heights
WHOLE, BATTERED, BARE = range(3)
_RAISED = 31
_WHITE_HOT = (5, 6, 7)
_SKULL = SpritePart.from_text(5, 5, """
    ..5666677..
    .566666777.
    56666667777
    50006670007
    50006670007
    .566606777.
    ..5600077..
    ..5666677..
    ..5.6.6.7..
""")  # fmt: skip


@dataclass(frozen=True)
class _GatlingState:
    gunner: Pose
    gun_up: int = HIGH
    spin: float = 0  # 0 to 1, from one barrel's position to the next
    recoil: int = 0
    plate_up: int = 0
    brass: float | None = None  # how far through its loop, when the gun is firing
    steam: float | None = None  # how far through its loop, when the gun is too hot
    tilt: int = 0  # degrees upward
    whirl: int | None = None  # degrees round the crank, once it has run away with him


def wheel(canvas: BossCanvas) -> None:
    hub = (1, 19)
    for degrees in range(15, 375, 30):
        canvas.emboss(canvas.path(hub, towards(hub, degrees, 16)), (3, 3, 3))
    canvas.emboss(canvas.disc(hub, 18.5) & ~canvas.disc(hub, 15), (1, 2, 3))


def _carriage(canvas: BossCanvas) -> None:
    wheel(canvas)
    canvas.emboss(canvas.span(-1, 3, 2, 44), IRON)
    canvas.fill(canvas.span(0, 3, 4, 42) & (canvas.up % 3 == 0), INK)
    canvas.emboss(canvas.shape([(-16, 1), (-12, 4), (14, 4), (18, 1)]), IRON)


def _gun(canvas: BossCanvas, state: _GatlingState) -> None:
    up, back, hot = state.gun_up, -state.recoil, state.steam is not None
    gun = BossCanvas()
    gun.emboss(gun.span(back + 8, back + 44, up - 4, up + 4), (INK, INK, INK))
    for barrel in range(3):
        turn = (barrel + state.spin) / 3
        height = up + round(4 * sin(tau * (turn - 0.5) / 2))
        gun.fill(gun.span(back + 8, back + 47, height - 1, height), 6 if hot else 3)
        gun.fill(gun.span(back + 8, back + 47, height, height), 7 if hot else 5 + (barrel == 2))
    for band in (14, 41):
        gun.emboss(gun.span(back + band, back + band + 2, up - 5, up + 5), (3, 4, 6))
    drum = (back - 1, up + 13)
    gun.emboss(gun.disc(drum, 8.5), _WHITE_HOT if hot else (2, 3, 5))
    for degrees in range(0, 360, 60):
        gun.fill(gun.disc(towards(drum, degrees + 60 * state.spin, 5), 1.3), 4 if hot else INK)
    gun.fill(gun.disc(drum, 1.5), 7)
    breech = gun.span(back - 9, back + 8, up - 6, up + 6) | gun.disc((back - 9, up), 4, 6)
    gun.emboss(breech, _WHITE_HOT if hot else (2, 3, 5))
    gun.fill(gun.span(back - 8, back + 6, up + 3, up + 3), 7 if hot else 6)
    gun.rivets([(back + ahead, up - 2) for ahead in (-6, -1, 4)], 6)
    if hot:
        for column in range(gun.width):
            droop = max(int(gun.ahead[0, column]) - 14, 0) ** 2 // 150
            gun.tones[:, column] = np.roll(gun.tones[:, column], droop)
    canvas.paste(gun.turned((1, up), state.tilt), 0, 0)


def plate(damage: int) -> BossCanvas:
    """Seen at a slant, with a skull on it."""
    armour = BossCanvas()
    if damage == BARE:
        armour.emboss(armour.shape([(16, 1), (17, 5), (21, 3), (25, 6), (29, 2), (34, 1)]), IRON)
        return armour
    for ahead in (15, 22, 29) if damage == WHOLE else (15,):
        armour.emboss(armour.shape([(ahead - 2, 62), (ahead, 72), (ahead + 2, 62)]), (3, 4, 6))
    iron = armour.shape([(16, 1), (13, 44), (11, 64), (31, 64), (35, 48), (35, 12), (38, 1)])
    if damage == BATTERED:
        iron &= ~armour.shape([(18, 66), (22, 58), (26, 61), (28, 54), (40, 50), (40, 66)])
    armour.emboss(iron, IRON)
    armour.fill(iron & (armour.ahead < 21 - armour.up // 16) & (armour.tones == 2), 1)
    for seam in (33, 55):
        armour.fill(iron & (armour.up == seam), INK)
        armour.fill(iron & (armour.up == seam - 1), 3)
    armour.rivets([(ahead, up) for ahead in (17, 22, 27, 32) for up in (30, 58)])
    armour.rivets([(19, up) for up in range(5, 28, 6)])
    armour.place(_SKULL, (24, 43))
    armour.emboss(armour.span(27, 32, 3, 27), (INK, INK, INK))
    if damage == BATTERED:
        armour.fill(armour.path((28, 55), (24, 49), (26, 44), (21, 38), (23, 33), (20, 27)), INK)
        for hole in ((17, 50), (31, 37), (22, 20), (23, 9)):
            armour.fill(armour.disc(hole, 2.4), 5)
            armour.fill(armour.disc(hole, 1.5), INK)
    return armour


def _spent_cases(canvas: BossCanvas, gun_up: int, turn: float) -> None:
    """A fountain of spent cases, back over the gunner's head."""
    for n in range(5):
        age = (n + turn) / 5
        at = (-4 - 56 * age, gun_up + 22 + (112 - gun_up) * age - 92 * age * age)
        canvas.emboss(canvas.path(at, towards(at, 500 * age, 3), width=2), _WHITE_HOT)


def _frame(state: _GatlingState, damage: int) -> Canvas:
    canvas, gun = BossCanvas(), BossCanvas()
    _carriage(canvas)
    if damage != BARE:
        canvas.emboss(canvas.span(22, 25, 1, 40), IRON)
    _gun(gun, state)
    canvas.paste(gun, 0, 0)
    pose = replace(state.gunner, torso="torso_undone" if damage else "torso")
    gunner = BossCanvas()
    gunner.place(render_pose(gatling_gunner.GUNNER, pose).as_part(), (-28, 0))
    canvas.paste(gunner.turned((-8, 30), state.whirl or 0), 0, 0)
    canvas.paste(plate(damage), 0, -state.plate_up * (damage != BARE))
    gun.fill(gun.ahead < 28, CLEAR)
    canvas.paste(gun, 0, 0)
    canvas.add_rim()
    canvas.fill(grown(canvas.up < 0) & (not state.tilt), CLEAR)
    if state.brass is not None:
        _spent_cases(canvas, state.gun_up, state.brass)
    if state.steam is not None:
        canvas.steam((-2, state.gun_up + 22), (-12, 30), state.steam)
        canvas.steam((44, state.gun_up), (8, 30), (state.steam + 0.5) % 1)
    return canvas


def _animations() -> dict[str, list[_GatlingState]]:
    resting = gatling_gunner.cranking(HIGH, 0.4, roaring=False)
    rows = {
        "idle": [
            _GatlingState(replace(resting, hip=(0, 9 - sag), head_offset=(3, -2 - head_offset)))
            for sag, head_offset in ((0, 0), (1, 0), (1, 1), (0, 1))
        ]
    }
    for name, up in (("high", HIGH), ("low", LOW)):
        rows[f"aim_{name}"] = [
            _GatlingState(gatling_gunner.cranking(up, n / 4, roaring=False), up, n / 4)
            for n in range(4)
        ]
        rows[f"fire_{name}"] = [
            _GatlingState(
                gatling_gunner.cranking(up, n / 4, roaring=True),
                up,
                n % 2 / 2,
                kick,
                kick // 3,
                n / 4,
            )
            for n, kick in enumerate((6, 1, 4, 0))
        ]
    rows["overheat"] = [
        _GatlingState(gatling_gunner.fanning(n), plate_up=_RAISED, steam=n / 4) for n in range(4)
    ]
    rows["close"] = [_GatlingState(resting, plate_up=up) for up in (27, 18, 6, 0, 2, 0)]
    rows["hurt"] = [
        _GatlingState(gatling_gunner.flailing(n), recoil=2 * (n % 2), plate_up=n % 2)
        for n in range(4)
    ]
    return rows | _on_a_lift(rows)


def _on_a_lift(rows: dict[str, list[_GatlingState]]) -> dict[str, list[_GatlingState]]:
    heights = zip(rows["fire_high"], (LOW, HIGH, 35, HIGH), strict=True)
    more = {"rake": [replace(state, gun_up=up) for state, up in heights]}
    for number, tilt in enumerate((-18, -36, -58), 1):
        more[f"warn_{number}"] = [replace(state, tilt=tilt) for state in rows["aim_high"][::2]]
        more[f"sweep_{number}"] = [replace(state, tilt=tilt) for state in rows["fire_high"][:2]]
    more["whirl"] = [
        _GatlingState(
            gatling_gunner.flailing(n % 4), spin=n % 2 / 2, brass=n % 3 / 3, whirl=-60 * n
        )
        for n in range(6)
    ]
    return more


def captured() -> dict[str, list[Canvas]]:
    """The gun alone, as a mounted gun. Until it is manned it points the way that he left it."""

    def gun(tilt: int = 0, recoil: int = 0, glint: int = 0) -> BossCanvas:
        canvas = BossCanvas()
        _carriage(canvas)
        _gun(canvas, _GatlingState(gatling_gunner.STANDING, 17, recoil / 8, recoil, tilt=tilt))
        canvas.add_rim()
        canvas.fill(grown(canvas.up < 0), CLEAR)
        if glint:
            fill_outlined(canvas, twinkle(canvas, ORIGIN[0] + 42, ORIGIN[1] - 23, glint))
        return canvas

    return {
        "unused": [gun(glint=glint).mirrored() for glint in (0, 0, 0, 3, 6, 3)],
        "manned": [gun()],
        "manned_fire": [gun(recoil=4)],
        "manned_up": [gun(45)],
        "manned_up_fire": [gun(45, 4)],
    }


def sheets() -> dict[str, dict[str, list[Canvas]]]:
    """One sheet for each phase."""
    names = {"gatling": WHOLE, "gatling_2": BATTERED, "gatling_3": BARE}
    return {
        name: {
            row: [_frame(state, damage) for state in states]
            for row, states in _animations().items()
        }
        for name, damage in names.items()
    }
