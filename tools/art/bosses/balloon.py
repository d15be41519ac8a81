"""The balloon: a patched envelope that wears a bandit's face, over an iron-bottomed basket."""

from dataclasses import dataclass, replace
from math import cos, sin, tau

import numpy as np

from tools.art.bosses import aeronaut
from tools.art.bosses.easel import IRON, Easel
from tools.art.bosses.leader import light_fuse
from tools.art.canvas import CLEAR, Canvas, Mask, grown, shifted
from tools.art.figures.frame import INK
from tools.art.figures.pose import Pose, Spot
from tools.art.figures.rig import dress

DOORS_HANG = 10  # below the basket, where a shot can reach them
_EQUATOR, _RADIUS, _MOUTH = 84, 35, 44
_PATCHES = ((-27, 93, 10, 9, 3), (8, 105, 11, 8, 4))
_LATER_PATCHES = ((-14, 104, 9, 8, 5), (25, 92, 8, 8, 3))


@dataclass(frozen=True)
class _Look:
    pilot: Pose
    wind: float
    eyes: str = "glare"
    swell: int = 0  # wider and lower, or narrower and taller
    lean: int = 0  # how far the envelope is ahead of the basket
    dip: int = 0  # how far the front of the basket hangs below the level
    hatch: bool = False  # the iron doors hang open under the firebox


def _silk(easel: Easel, look: _Look, torn: bool) -> Mask:
    wide, tall = _RADIUS + 3 + look.swell, 30 - look.swell
    silk = easel.disc((0, _EQUATOR), wide, tall)
    silk |= easel.shape([(-9, _MOUTH), (9, _MOUTH), (wide - 8, 66), (8 - wide, 66)])
    across = easel.ahead / np.maximum(silk.sum(axis=1, keepdims=True) / 2, 1)
    gore = np.floor(np.arcsin(np.clip(across, -1, 1)) * 2.9 + 0.5).astype(int)
    lit = easel.disc((9, _EQUATOR + 7), wide, tall + 2)
    easel.fill(grown(silk), INK)
    easel.tones[silk] = (gore % 2 + lit + easel.disc((17, _EQUATOR + 17), 15, 10))[silk]
    for back, up, width, height, tone in _PATCHES + _LATER_PATCHES * torn:
        patch = easel.slab(back, back + width, up - height // 2, up + height // 2) & silk
        easel.mould(patch, (tone - 1, tone - 1, tone))
        easel.fill(grown(patch) & ~patch & silk & ((easel.x + easel.y) % 3 == 0), 6)
    return silk


def _bandana(easel: Easel, silk: Mask, wind: float) -> None:
    """It goes right round the envelope, and its knot streams behind."""
    for root, length in ((80, 24), (77, 18)):
        wave = [
            (-36 - n, root - n * (80 - root) / 6 + n / 6 * sin(tau * (n / 20 - wind)))
            for n in range(length)
        ]
        easel.mould(easel.cord(*wave[:-6], width=4) | easel.cord(*wave, width=2), (3, 3, 4))
    top = 75 + (easel.ahead - 6) ** 2 // 330 + np.maximum(3 - abs(easel.ahead - 8) // 2, 0)
    cloth = silk & (easel.up <= top) & (easel.up >= 47 + abs(easel.ahead - 5) * 0.62)
    easel.mould(cloth, (2, 3, 5))
    easel.fill(cloth & (easel.tones == 3) & ~easel.disc((14, 78), 36, 28), 2)
    for fold in ([(-30, 73), (-14, 66), (0, 64)], [(33, 73), (22, 66), (14, 64)]):
        easel.fill(easel.cord(*fold) & cloth, 1)
    spots = ((easel.ahead + easel.up // 6 * 4) % 8 < 2) & (easel.up % 6 < 2)
    easel.fill(spots & cloth & shifted(cloth, 0, 2) & shifted(cloth, 0, -2), 6)
    easel.mould(easel.disc((-37, 78), 3.5), (2, 3, 5))


def _eyes(easel: Easel, eyes: str, torn: bool) -> None:
    for middle, inwards in ((-6, 1), (21, -1)):
        centre = (middle, 88)
        if eyes == "shut" or (torn and inwards > 0 and eyes == "glare"):
            cross = easel.cord((middle - 6, 93), (middle + 6, 83), width=3)
            cross |= easel.cord((middle - 6, 83), (middle + 6, 93), width=3)
            easel.mould(cross, (5, 6, 7))
        elif eyes == "wide":
            easel.mould(easel.disc(centre, 8.5, 8.5), (6, 7, 7))
            easel.fill(easel.disc((middle + inwards, 85), 2.5), INK)
        else:
            brow = easel.up < 90 - (easel.ahead - middle) * inwards * 0.5
            white = easel.disc(centre, 10, 7.5) & brow
            easel.mould(white, (6, 7, 7))
            easel.fill(white & easel.disc((middle + 2 * inwards, 85), 3.2), INK)
            easel.fill(grown(shifted(white, 0, -2)) & ~brow, INK)


def _envelope(look: _Look, torn: bool) -> Easel:
    easel = Easel()
    _bandana(easel, _silk(easel, look, torn), look.wind)
    _eyes(easel, look.eyes, torn)
    easel.mould(easel.slab(-10, 10, _MOUTH - 2, _MOUTH), IRON)
    for row in range(easel.height):
        slide = round(look.lean * (int(easel.up[row, 0]) - 20) / 80)
        easel.tones[row] = np.roll(easel.tones[row], slide)
    return easel


def _basket(easel: Easel, look: _Look) -> None:
    wicker = easel.shape([(-17, 5), (17, 5), (20, 19), (-20, 19)])
    easel.mould(wicker, (1, 2, 3))
    easel.fill(wicker & (easel.up % 2 == 0) & ((easel.ahead + easel.up // 2 * 3) % 6 < 4), 3)
    easel.mould(easel.slab(-21, 21, 18, 20), (2, 3, 5))
    for side in (-1, 1):
        bag: Spot = (side * 22 - round(1 + sin(tau * look.wind + side)), 10)
        easel.mould(easel.disc(bag, 3.5, 4.5) | easel.cord(bag, (side * 20, 18)), (3, 4, 5))
    if not look.hatch:
        easel.mould(easel.shape([(-15, 1), (15, 1), (19, 7), (-19, 7)]), IRON)
        easel.fill(easel.slab(0, 0, 1, 7), INK)
        easel.stud([(ahead, 4) for ahead in (-13, -8, -3, 4, 9, 14)], 6)
        return
    easel.mould(easel.disc((0, 7), 12.5, 8.5), (5, 7, 7))
    easel.fill(easel.disc((0, 7), 9, 6) & (easel.ahead % 4 == 0), 3 + round(look.wind * 4) % 2 * 2)
    for side in (-1, 1):
        tip = side * (20 + round(1.5 * cos(tau * look.wind)))
        easel.mould(easel.cord((side * 17, 6), (tip, -8), width=4), IRON)


def _frame(look: _Look, torn: bool, envelope: bool = True) -> Canvas:
    easel = Easel()
    pilot = replace(look.pilot, wind=look.wind)
    easel.stand(light_fuse(dress(aeronaut.AERONAUT, pilot), pilot), (-2, 3))
    if envelope:
        easel.paste(_envelope(look, torn), 0, 0)
    basket = Easel()
    _basket(basket, look)
    for column in range(basket.width):
        drop = round(look.dip * int(basket.ahead[0, column]) / 20)
        basket.tones[:, column] = np.roll(basket.tones[:, column], drop)
    easel.paste(basket, 0, 0)
    easel.rim()
    for side in (-1, 1) if envelope else ():
        rope = easel.cord((side * 20, 21 - side * look.dip), (side * 23 + look.lean // 2, 58))
        easel.fill(shifted(rope, side, 0) & ~easel.drawn, 7)
        easel.fill(rope, INK)
    if torn and envelope:
        easel.vent((-26 + look.lean, 104), (-24, 14), look.wind)
    return easel


def _looks() -> dict[str, list[_Look]]:
    def loop(
        poses: list[Pose], look: _Look, swells: tuple[int, ...], dips: tuple[int, ...] = (0,) * 4
    ) -> list[_Look]:
        return [
            replace(look, pilot=poses[n % len(poses)], wind=n / 4, swell=swell, dip=dip)
            for n, (swell, dip) in enumerate(zip(swells, dips, strict=True))
        ]

    moves = aeronaut.moves()
    calm, breathing = _Look(moves["idle"][0], 0), (0, 1, 1, 0)
    return {
        "idle": loop(moves["idle"], calm, breathing),
        "move": loop(moves["point"], replace(calm, lean=5), breathing),
        "windup": loop(moves["windup"], replace(calm, lean=-2), (1, 2, 2, 2), (3, 3, 3, 3)),
        "throw": loop(moves["throw"], replace(calm, lean=2), (-2, -1, 0, 0), (1, -3, -2, 0)),
        "stoke": loop(moves["stoke"], replace(calm, eyes="wide", hatch=True), (2, 3, 2, 1)),
        "hurt": loop(moves["hurt"], replace(calm, eyes="shut"), (4, -3, 2, -1), (-4, -1, 4, 1)),
        "burst": loop(
            moves["hurt"], replace(calm, eyes="wide", hatch=True), (1, 4, 2, 6), (3, 0, -3, 0)
        ),
    }


def sheets() -> dict[str, dict[str, list[Canvas]]]:
    """One for each phase."""
    return {
        name: {row: [_frame(look, torn) for look in looks] for row, looks in _looks().items()}
        for name, torn in (("balloon", False), ("balloon_2", True))
    }


def wreck() -> list[Canvas]:
    """The basket under what is left of the envelope, which is letting out the last of its air."""
    frames: list[Canvas] = []
    for n, pose in enumerate(aeronaut.moves()["hurt"] * 2):
        rag = Easel()
        spine = [(7 * sin(tau * (up / 46 - n / 4)) * (up - 40) / 30, up) for up in range(44, 84, 4)]
        silk = np.any([rag.disc(at, 11 - abs(at[1] - 60) / 3, 4) for at in spine], axis=0)
        rag.mould(silk, (1, 2, 3))
        rag.fill(silk & (rag.up < 58) & (rag.x % 5 < 2) & (rag.y % 4 < 2), 5)
        for side in (-1, 1):
            rag.mould(rag.disc((spine[5][0] + 4 * side, 64), 3.5), (6, 7, 7))
            rag.fill(rag.disc((spine[5][0] + 4 * side, 64 + side), 1.2), INK)
        rag.rim()
        for side in (-1, 1):
            rag.fill(rag.cord((side * 20, 21), (side * 5, 44)), INK)
        rag.paste(_frame(_Look(pose, n / 4, hatch=True), torn=True, envelope=False), 0, 0)
        frames.append(rag)
    return frames


def anchor() -> Canvas:
    """It drags on its crown, flukes up."""
    easel = Easel()
    arms = easel.disc((0, 11), 11.5, 10.5) & ~easel.disc((0, 13), 9, 9) & (easel.up < 10)
    for side in (-1, 1):
        arms |= easel.shape([(side * 12, 14), (side * 6, 8), (side * 12, 6)])
    ring = easel.disc((0, 22), 3.5) & ~easel.disc((0, 22), 1.5)
    easel.mould(arms | easel.slab(-1, 1, 2, 19) | easel.slab(-6, 6, 16, 17) | ring, (1, 2, 5))
    easel.rim()
    easel.fill(easel.up < 0, CLEAR)
    return easel
