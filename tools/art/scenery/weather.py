"""The things that blow past the train, and the lightning."""

from random import Random

import numpy as np

from tools.art.canvas import Canvas, Mask, Point, grown, shifted
from tools.art.scenery.strip import lens
from tools.art.sheet import save_sheet

_MOTE = 28
_WISP = (220, 16)
_BOLT = (200, 236)

_SPECKS = {
    "dust": ("5555", "44.444", "55.5", "4444444"),
    "grit": ("33", "2", "444", "3.3"),
    "needle": ("2...\n.22.\n...2", "2\n2\n2", "...2\n.22.\n2...", "2222"),
    "splash": ("6", "6.6\n.5.", "5...5\n.....\n.5.5.", "."),
    "powder": ("66", "6\n5", "66\n54"),
    "flake": (".66\n664\n44.", ".6.\n664\n.4.", "..6\n664\n4.."),
    "soot": ("2", "22", "3\n2", "33"),
    "paper": (
        "..66666666\n.66444466.\n.66666666.\n66444446..\n66666666..\n33333333..",
        "66........\n6666......\n.646666...\n..36446666\n....366663\n......333.",
        ".....6666.\n.66666553.\n6655333...\n333.......",
        "...666.\n..66466\n.664663\n664663.\n36663..\n.333...",
    ),
}


def draw() -> None:
    chance = Random(61)
    motes = {name: [Canvas.typed(grid) for grid in grids] for name, grids in _SPECKS.items()}
    motes["drizzle"] = [_raindrop(length, 5) for length in (7, 9, 12)]
    motes["rain"] = [_raindrop(length, 6) for length in (15, 19, 24)]
    motes["tumbleweed"] = [_tumbleweed(-turn * np.pi / 4) for turn in range(8)]
    centred = {name: [_centred(mote) for mote in row] for name, row in motes.items()}
    save_sheet("motes", centred, (_MOTE // 2, _MOTE // 2))
    wisps = {
        name: [_wisp(chance, tone) for _ in range(4)] for name, tone in (("mist", 5), ("cloud", 6))
    }
    save_sheet("wisps", wisps, (_WISP[0] // 2, _WISP[1] // 2))
    strikes, afterglows = zip(*(_bolt(chance) for _ in range(5)), strict=True)
    save_sheet("bolts", {"strike": strikes, "afterglow": afterglows}, (_BOLT[0] // 2, 0))


def _centred(mote: Canvas) -> Canvas:
    return mote.cut((mote.width - _MOTE) // 2, (mote.height - _MOTE) // 2, _MOTE, _MOTE)


def _raindrop(length: int, tone: int) -> Canvas:
    c = Canvas(length, length)
    c.fill(c.line((length * 2 // 3, 0), (0, length - 1)), tone)
    return c


def _tumbleweed(turn: float) -> Canvas:
    """The same tangle of hoops in every frame, rolled a little further."""
    chance = Random(62)
    c = Canvas(_MOTE, _MOTE)
    for tone in (2, 3, 3, 4, 3, 4, 5, 4, 5):
        lean, girth = turn + chance.uniform(0, 2 * np.pi), chance.uniform(3, 10)
        arc = np.linspace(0, chance.uniform(3.5, 5.5), 12)
        hoop = (chance.uniform(8, 11) * np.cos(arc) + 1j * girth * np.sin(arc)) * np.exp(1j * lean)
        for twig in (hoop, *((knot * 0.4, knot * 1.15 * np.exp(0.5j)) for knot in hoop[1::5])):
            c.fill(c.line(*((_MOTE / 2 + p.real, _MOTE / 2 + p.imag) for p in twig)), tone)
    return c


def _wisp(chance: Random, tone: int) -> Canvas:
    c = Canvas(*_WISP)
    for y in range(1, c.height - 3, 3):
        length = chance.randint(50, 150)
        streak = lens(length, chance.randint(1, 3), tone)
        c.paste(streak, min(c.width - length, y * 5 + chance.randint(0, 50)), y)
    return c


def _bolt(chance: Random) -> tuple[Canvas, Canvas]:
    """As it strikes, and as it fades."""
    strike, afterglow = Canvas(*_BOLT), Canvas(*_BOLT)
    path = _jagged(chance, (strike.width / 2, 40), 0, strike.height)
    forks: Mask = strike.box(0, 0, 0, 0)
    for number, start in enumerate(path[2:-6:3]):
        side = 1 if number % 2 else -1
        fork = _jagged(chance, start, side * 6, start[1] + chance.randint(40, 80))
        twig = _jagged(chance, fork[2], side * 10, fork[2][1] + 20)
        forks |= strike.line(*fork) | strike.line(*twig)
    thread = strike.line(*path)
    trunk = thread | shifted(thread, 1, 0) | grown(thread) & (strike.y < 150)
    strike.fill(grown(trunk), 6)
    strike.fill(trunk | forks, 7)
    afterglow.fill(forks, 6)
    afterglow.fill(thread, 7)
    return strike, afterglow


def _jagged(chance: Random, start: Point, lean: float, foot: float) -> list[Point]:
    path = [start]
    while path[-1][1] < foot:
        x, y = path[-1]
        zigzag = chance.uniform(-2, 9) * (-1) ** len(path)
        path.append((x + lean + zigzag, y + chance.uniform(5, 14)))
    return path
