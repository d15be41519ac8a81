"""The balloon boss: a patched envelope with a bandit's face, over an iron-bottomed basket."""

from dataclasses import dataclass, replace
from math import cos, sin, tau

import numpy as np

from tools.art.bosses import balloon_pilot
from tools.art.bosses.boss_canvas import IRON, BossCanvas
from tools.art.bosses.leader import light_fuse
from tools.art.drawing.canvas import CLEAR, Canvas
from tools.art.drawing.masks import Mask, grown, shifted
from tools.art.figures.rig.figure_canvas import INK
from tools.art.figures.rig.pose import Pose, Spot
from tools.art.figures.rig.render import render_pose

DOORS_HANG = 10  # below the basket, where a shot can reach them
_EQUATOR, _RADIUS, _MOUTH = 84, 35, 44
_PATCHES = ((-27, 93, 10, 9, 3), (8, 105, 11, 8, 4))
_LATER_PATCHES = ((-14, 104, 9, 8, 5), (25, 92, 8, 8, 3))


@dataclass(frozen=True)
class Look:
    pilot: Pose
    wind: float
    eyes: str = "glare"
    swell: int = 0  # wider and lower, or narrower and taller
    lean: int = 0  # how far the envelope is ahead of the basket
    dip: int = 0  # how far the front of the basket hangs below the level
    hatch: bool = False  # the iron doors hang open under the firebox


def _silk(canvas: BossCanvas, state: Look, torn: bool) -> Mask:
    wide, tall = _RADIUS + 3 + state.swell, 30 - state.swell
    silk = canvas.disc((0, _EQUATOR), wide, tall)
    silk |= canvas.shape([(-9, _MOUTH), (9, _MOUTH), (wide - 8, 66), (8 - wide, 66)])
    across = canvas.ahead / np.maximum(silk.sum(axis=1, keepdims=True) / 2, 1)
    gore = np.floor(np.arcsin(np.clip(across, -1, 1)) * 2.9 + 0.5).astype(int)
    lit = canvas.disc((9, _EQUATOR + 7), wide, tall + 2)
    canvas.fill(grown(silk), INK)
    canvas.tones[silk] = (gore % 2 + lit + canvas.disc((17, _EQUATOR + 17), 15, 10))[silk]
    for back, up, width, height, tone in _PATCHES + _LATER_PATCHES * torn:
        patch = canvas.span(back, back + width, up - height // 2, up + height // 2) & silk
        canvas.emboss(patch, (tone - 1, tone - 1, tone))
        canvas.fill(grown(patch) & ~patch & silk & ((canvas.x + canvas.y) % 3 == 0), 6)
    return silk


def _bandana(canvas: BossCanvas, silk: Mask, wind: float) -> None:
    """It goes right round the envelope, and its knot streams behind."""
    for root, length in ((80, 24), (77, 18)):
        wave = [
            (-36 - n, root - n * (80 - root) / 6 + n / 6 * sin(tau * (n / 20 - wind)))
            for n in range(length)
        ]
        canvas.emboss(canvas.path(*wave[:-6], width=4) | canvas.path(*wave, width=2), (3, 3, 4))
    top = 75 + (canvas.ahead - 6) ** 2 // 330 + np.maximum(3 - abs(canvas.ahead - 8) // 2, 0)
    cloth = silk & (canvas.up <= top) & (canvas.up >= 47 + abs(canvas.ahead - 5) * 0.62)
    canvas.emboss(cloth, (2, 3, 5))
    canvas.fill(cloth & (canvas.tones == 3) & ~canvas.disc((14, 78), 36, 28), 2)
    for fold in ([(-30, 73), (-14, 66), (0, 64)], [(33, 73), (22, 66), (14, 64)]):
        canvas.fill(canvas.path(*fold) & cloth, 1)
    spots = ((canvas.ahead + canvas.up // 6 * 4) % 8 < 2) & (canvas.up % 6 < 2)
    canvas.fill(spots & cloth & shifted(cloth, 0, 2) & shifted(cloth, 0, -2), 6)
    canvas.emboss(canvas.disc((-37, 78), 3.5), (2, 3, 5))


def _eyes(canvas: BossCanvas, eyes: str, torn: bool) -> None:
    for middle, inwards in ((-6, 1), (21, -1)):
        centre = (middle, 88)
        if eyes == "shut" or (torn and inwards > 0 and eyes == "glare"):
            cross = canvas.path((middle - 6, 93), (middle + 6, 83), width=3)
            cross |= canvas.path((middle - 6, 83), (middle + 6, 93), width=3)
            canvas.emboss(cross, (5, 6, 7))
        elif eyes == "wide":
            canvas.emboss(canvas.disc(centre, 8.5, 8.5), (6, 7, 7))
            canvas.fill(canvas.disc((middle + inwards, 85), 2.5), INK)
        else:
            brow = canvas.up < 90 - (canvas.ahead - middle) * inwards * 0.5
            white = canvas.disc(centre, 10, 7.5) & brow
            canvas.emboss(white, (6, 7, 7))
            canvas.fill(white & canvas.disc((middle + 2 * inwards, 85), 3.2), INK)
            canvas.fill(grown(shifted(white, 0, -2)) & ~brow, INK)


def _envelope(state: Look, torn: bool) -> BossCanvas:
    canvas = BossCanvas()
    _bandana(canvas, _silk(canvas, state, torn), state.wind)
    _eyes(canvas, state.eyes, torn)
    canvas.emboss(canvas.span(-10, 10, _MOUTH - 2, _MOUTH), IRON)
    for row in range(canvas.height):
        slide = round(state.lean * (int(canvas.up[row, 0]) - 20) / 80)
        canvas.tones[row] = np.roll(canvas.tones[row], slide)
    return canvas


def _basket(canvas: BossCanvas, state: Look) -> None:
    wicker = canvas.shape([(-17, 5), (17, 5), (20, 19), (-20, 19)])
    canvas.emboss(wicker, (1, 2, 3))
    canvas.fill(wicker & (canvas.up % 2 == 0) & ((canvas.ahead + canvas.up // 2 * 3) % 6 < 4), 3)
    canvas.emboss(canvas.span(-21, 21, 18, 20), (2, 3, 5))
    for side in (-1, 1):
        bag: Spot = (side * 22 - round(1 + sin(tau * state.wind + side)), 10)
        canvas.emboss(canvas.disc(bag, 3.5, 4.5) | canvas.path(bag, (side * 20, 18)), (3, 4, 5))
    if not state.hatch:
        canvas.emboss(canvas.shape([(-15, 1), (15, 1), (19, 7), (-19, 7)]), IRON)
        canvas.fill(canvas.span(0, 0, 1, 7), INK)
        canvas.rivets([(ahead, 4) for ahead in (-13, -8, -3, 4, 9, 14)], 6)
        return
    canvas.emboss(canvas.disc((0, 7), 12.5, 8.5), (5, 7, 7))
    canvas.fill(
        canvas.disc((0, 7), 9, 6) & (canvas.ahead % 4 == 0), 3 + round(state.wind * 4) % 2 * 2
    )
    for side in (-1, 1):
        tip = side * (20 + round(1.5 * cos(tau * state.wind)))
        canvas.emboss(canvas.path((side * 17, 6), (tip, -8), width=4), IRON)


def frame(state: Look, torn: bool, envelope: bool = True) -> Canvas:
    canvas = BossCanvas()
    pilot = replace(state.pilot, wind=state.wind)
    canvas.place(
        light_fuse(render_pose(balloon_pilot.BALLOON_PILOT, pilot), pilot).as_part(), (-2, 3)
    )
    if envelope:
        canvas.paste(_envelope(state, torn), 0, 0)
    basket = BossCanvas()
    _basket(basket, state)
    for column in range(basket.width):
        drop = round(state.dip * int(basket.ahead[0, column]) / 20)
        basket.tones[:, column] = np.roll(basket.tones[:, column], drop)
    canvas.paste(basket, 0, 0)
    canvas.add_rim()
    for side in (-1, 1) if envelope else ():
        rope = canvas.path((side * 20, 21 - side * state.dip), (side * 23 + state.lean // 2, 58))
        canvas.fill(shifted(rope, side, 0) & ~canvas.drawn, 7)
        canvas.fill(rope, INK)
    if torn and envelope:
        canvas.steam((-26 + state.lean, 104), (-24, 14), state.wind)
    return canvas


def animations() -> dict[str, list[Look]]:
    def loop(
        poses: list[Pose],
        state: Look,
        swells: tuple[int, ...],
        dips: tuple[int, ...] = (0,) * 4,
    ) -> list[Look]:
        return [
            replace(state, pilot=poses[n % len(poses)], wind=n / 4, swell=swell, dip=dip)
            for n, (swell, dip) in enumerate(zip(swells, dips, strict=True))
        ]

    pilot_poses = balloon_pilot.animations()
    calm, breathing = Look(pilot_poses["idle"][0], 0), (0, 1, 1, 0)
    return {
        "idle": loop(pilot_poses["idle"], calm, breathing),
        "move": loop(pilot_poses["point"], replace(calm, lean=5), breathing),
        "windup": loop(pilot_poses["windup"], replace(calm, lean=-2), (1, 2, 2, 2), (3, 3, 3, 3)),
        "throw": loop(pilot_poses["throw"], replace(calm, lean=2), (-2, -1, 0, 0), (1, -3, -2, 0)),
        "stoke": loop(pilot_poses["stoke"], replace(calm, eyes="wide", hatch=True), (2, 3, 2, 1)),
        "hurt": loop(
            pilot_poses["hurt"], replace(calm, eyes="shut"), (4, -3, 2, -1), (-4, -1, 4, 1)
        ),
        "burst": loop(
            pilot_poses["hurt"], replace(calm, eyes="wide", hatch=True), (1, 4, 2, 6), (3, 0, -3, 0)
        ),
    }


def sheets() -> dict[str, dict[str, list[Canvas]]]:
    """One sheet for each phase."""
    return {
        name: {
            row: [frame(state, torn) for state in states] for row, states in animations().items()
        }
        for name, torn in (("balloon", False), ("balloon_2", True))
    }


def wreck() -> list[Canvas]:
    """The basket under what is left of the envelope, which is letting out the last of its air."""
    frames: list[Canvas] = []
    for n, pose in enumerate(balloon_pilot.animations()["hurt"] * 2):
        rag = BossCanvas()
        spine = [(7 * sin(tau * (up / 46 - n / 4)) * (up - 40) / 30, up) for up in range(44, 84, 4)]
        silk = np.any([rag.disc(at, 11 - abs(at[1] - 60) / 3, 4) for at in spine], axis=0)
        rag.emboss(silk, (1, 2, 3))
        rag.fill(silk & (rag.up < 58) & (rag.x % 5 < 2) & (rag.y % 4 < 2), 5)
        for side in (-1, 1):
            rag.emboss(rag.disc((spine[5][0] + 4 * side, 64), 3.5), (6, 7, 7))
            rag.fill(rag.disc((spine[5][0] + 4 * side, 64 + side), 1.2), INK)
        rag.add_rim()
        for side in (-1, 1):
            rag.fill(rag.path((side * 20, 21), (side * 5, 44)), INK)
        rag.paste(frame(Look(pose, n / 4, hatch=True), torn=True, envelope=False), 0, 0)
        frames.append(rag)
    return frames


def anchor() -> Canvas:
    """The anchor that the balloon drags along the roofs."""
    canvas = BossCanvas()
    arms = canvas.disc((0, 11), 11.5, 10.5) & ~canvas.disc((0, 13), 9, 9) & (canvas.up < 10)
    for side in (-1, 1):
        arms |= canvas.shape([(side * 12, 14), (side * 6, 8), (side * 12, 6)])
    ring = canvas.disc((0, 22), 3.5) & ~canvas.disc((0, 22), 1.5)
    canvas.emboss(arms | canvas.span(-1, 1, 2, 19) | canvas.span(-6, 6, 16, 17) | ring, (1, 2, 5))
    canvas.add_rim()
    canvas.fill(canvas.up < 0, CLEAR)
    return canvas
