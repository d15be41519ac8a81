"""The city's middle layers: mills with smoking stacks, and tenements."""

from random import Random

from tools.art.drawing.canvas import Canvas
from tools.art.drawing.masks import shifted
from tools.art.scenery.common.clouds import CloudTones, smoke_trail
from tools.art.scenery.common.lattice import cable, tower
from tools.art.scenery.strip import TilingStrip

# None stands in front of the bridge.
_STACKS = (90, 122, 560, 880, 915, 950, 1200, 2440, 2475, 2830, 3150, 3185, 3620, 3900, 3935, 4150)


def mills() -> Canvas:
    rng = Random(104)
    street = 226
    strip = TilingStrip(4370, street + 40)
    for x in _STACKS:
        height = rng.randint(118, 164)
        plume = smoke_trail(rng, rng.randint(150, 240), CloudTones(5, 4, 4))
        strip.place(plume, x + 14 - plume.width, street - height + 2)
        strip.place(_stack(height), x, street)
    for x in _STACKS:
        strip.place(_mill(rng), x - rng.randint(20, 70), street)
    strip.fill(strip.y >= street - 10, 4)
    return strip


def _stack(height: int) -> Canvas:
    c = Canvas(17, height)
    brick = c.polygon([(5, 0), (11, 0), (14, height), (2, height)])
    brick |= c.box(3, 2, 11, 3) | c.box(4, 9, 9, 2)
    c.fill(brick, 4)
    c.fill(brick & ~shifted(brick, 3, 0) & shifted(brick, 1, 0) & (c.y % 22 > 1), 5)
    c.fill(brick & ((c.y < 2) | (c.y == 5) | (c.y == 11)), 3)
    return c


def _mill(rng: Random) -> Canvas:
    """Under a saw-toothed roof."""
    c = Canvas(rng.randint(4, 7) * 18, rng.randint(36, 56))
    c.fill(c.y > c.x % 18 // 2, 4)
    c.fill((c.x % 18 == 1) & (c.y > 2) & (c.y < 9), 5)
    return c


def tenements() -> Canvas:
    """In blocks, with open ground between that leaves the landmarks in view."""
    rng = Random(105)
    street = 126
    strip = TilingStrip(7910, street + 40)
    for x in strip.spaced_columns(rng, 20, 44):
        strip.place(_terrace(rng), x, street)
    for left, houses in ((-60, 4), (900, 5), (1750, 6), (2300, 2), (4200, 7), (5500, 4), (7200, 6)):
        x = left
        for _ in range(houses):
            house = _tenement(rng)
            strip.place(house, x, street)
            x += house.width - 2
            if rng.random() < 0.4:
                strip.place(_washing(rng), x - 2, street - rng.randint(44, 54))
                x += 32
    strip.fill(strip.y >= street - 2, 4)
    return strip


def _terrace(rng: Random) -> Canvas:
    c = Canvas(rng.randint(24, 40), rng.randint(24, 36))
    c.fill(c.box(0, 12, c.width, c.height) | c.box(rng.randint(4, 16), 0, 4, 8), 4)
    c.fill(c.polygon([(0, 12), (5, 5), (c.width - 6, 5), (c.width - 1, 12)]), 5)
    return c


def _tenement(rng: Random) -> Canvas:
    bays, roof = rng.randint(3, 5), 28
    c = Canvas(bays * 11 + 10, roof + rng.randint(6, 8) * 12)
    c.rect(2, roof, c.width - 4, c.height, 4)
    c.rect(2, roof, 1, c.height, 5)
    c.rect(0, roof - 2, c.width, 3, 4)
    c.rect(3, roof + 1, c.width - 5, 1, 3)
    # Only a few windows are lit, high up: lower down they would be mistaken for shots.
    for y in range(roof + 6, roof + 30, 12):
        for x in range(7, c.width - 10, 11):
            c.rect(x, y, 4, 6, rng.choice((4, 4, 5)))
    x = rng.randint(10, c.width - 24)
    if rng.random() < 0.5:
        c.fill(tower(c, x + 6, (18, roof), (8, 10), leg=1) | c.box(x, 7, 13, 12), 4)
        c.fill(c.polygon([(x - 1, 7), (x + 6, 2), (x + 13, 7)]), 4)
        c.fill(c.box(x + 1, 8, 3, 10) & (c.y % 4 > 0), 5)
    else:
        c.fill(c.box(x, 19, 11, 8) | c.box(x + 1, 15, 10, 4) & ((c.x - x) % 3 > 0), 4)
    return c


def _washing(rng: Random) -> Canvas:
    c = Canvas(38, 14)
    c.fill(cable(c, (0, 0), (37, 1), 3), 4)
    for x in range(5, 32, 7):
        c.rect(x, 4, rng.randint(3, 5), rng.randint(4, 8), 5)
    return c
