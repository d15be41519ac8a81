"""Weather sprites: rain, snow, dust, tumbleweed, mist and lightning."""

from random import Random

import numpy as np

from tools.art.drawing.canvas import Canvas, Point
from tools.art.drawing.masks import Mask, grown, shifted
from tools.art.drawing.shapes import lens
from tools.art.drawing.sprite_sheet import save_sheet

_PARTICLE_SIZE = 28
_WISP = (220, 16)
_BOLT = (200, 236)

_PARTICLES = {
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
    rng = Random(61)
    particles = {
        name: [Canvas.from_text(grid) for grid in grids] for name, grids in _PARTICLES.items()
    }
    particles["drizzle"] = [_raindrop(length, 5) for length in (7, 9, 12)]
    particles["rain"] = [_raindrop(length, 6) for length in (15, 19, 24)]
    particles["tumbleweed"] = [_tumbleweed(-turn * np.pi / 4) for turn in range(8)]
    centred = {
        name: [particle.centred_in(_PARTICLE_SIZE) for particle in row]
        for name, row in particles.items()
    }
    save_sheet("motes", centred, (_PARTICLE_SIZE // 2, _PARTICLE_SIZE // 2))
    wisps = {
        name: [_wisp(rng, tone) for _ in range(4)] for name, tone in (("mist", 5), ("cloud", 6))
    }
    save_sheet("wisps", wisps, (_WISP[0] // 2, _WISP[1] // 2))
    strikes, afterglows = zip(*(_bolt(rng) for _ in range(5)), strict=True)
    save_sheet("bolts", {"strike": strikes, "afterglow": afterglows}, (_BOLT[0] // 2, 0))


def _raindrop(length: int, tone: int) -> Canvas:
    c = Canvas(length, length)
    c.fill(c.line((length * 2 // 3, 0), (0, length - 1)), tone)
    return c


def _tumbleweed(turn: float) -> Canvas:
    """The same tangle of hoops in every frame, rolled a little further."""
    rng = Random(62)
    c = Canvas(_PARTICLE_SIZE, _PARTICLE_SIZE)
    for tone in (2, 3, 3, 4, 3, 4, 5, 4, 5):
        lean, girth = turn + rng.uniform(0, 2 * np.pi), rng.uniform(3, 10)
        arc = np.linspace(0, rng.uniform(3.5, 5.5), 12)
        hoop = (rng.uniform(8, 11) * np.cos(arc) + 1j * girth * np.sin(arc)) * np.exp(1j * lean)
        for twig in (hoop, *((knot * 0.4, knot * 1.15 * np.exp(0.5j)) for knot in hoop[1::5])):
            c.fill(
                c.line(*((_PARTICLE_SIZE / 2 + p.real, _PARTICLE_SIZE / 2 + p.imag) for p in twig)),
                tone,
            )
    return c


def _wisp(rng: Random, tone: int) -> Canvas:
    c = Canvas(*_WISP)
    for y in range(1, c.height - 3, 3):
        length = rng.randint(50, 150)
        streak = lens(length, rng.randint(1, 3), tone)
        c.paste(streak, min(c.width - length, y * 5 + rng.randint(0, 50)), y)
    return c


def _bolt(rng: Random) -> tuple[Canvas, Canvas]:
    """As it strikes, and as it fades."""
    strike, afterglow = Canvas(*_BOLT), Canvas(*_BOLT)
    path = _jagged(rng, (strike.width / 2, 40), 0, strike.height)
    forks: Mask = strike.box(0, 0, 0, 0)
    for number, start in enumerate(path[2:-6:3]):
        side = 1 if number % 2 else -1
        fork = _jagged(rng, start, side * 6, start[1] + rng.randint(40, 80))
        twig = _jagged(rng, fork[2], side * 10, fork[2][1] + 20)
        forks |= strike.line(*fork) | strike.line(*twig)
    thread = strike.line(*path)
    trunk = thread | shifted(thread, 1, 0) | grown(thread) & (strike.y < 150)
    strike.fill(grown(trunk), 6)
    strike.fill(trunk | forks, 7)
    afterglow.fill(forks, 6)
    afterglow.fill(thread, 7)
    return strike, afterglow


def _jagged(rng: Random, start: Point, lean: float, foot: float) -> list[Point]:
    path = [start]
    while path[-1][1] < foot:
        x, y = path[-1]
        zigzag = rng.uniform(-2, 9) * (-1) ** len(path)
        path.append((x + lean + zigzag, y + rng.uniform(5, 14)))
    return path
