"""The goods: as wreckage in the air, and on the ticket that marks a car as ammunition."""

from collections.abc import Callable

from monorail.rules.bosses.pursuer.wreckage import SORTS
from monorail.rules.props.ammunition import Goods
from tools.art.bosses.boss_canvas import BossCanvas
from tools.art.bosses.creditor.ironwork import ARMOUR, BRASS, IRON, STEEL, wheel
from tools.art.drawing.sprite_sheet import save_sheet

SIZE, ORIGIN = (76, 76), (38, 58)
TICKET_SIZE, TICKET_ORIGIN = (48, 64), (24, 60)
WHITE = (5, 7, 7)


def anvil(c: BossCanvas) -> None:
    face = [(-13, 18), (17, 18), (13, 14), (6, 12), (4, 7), (10, 3), (10, 1), (-11, 1), (-11, 3)]
    c.emboss(c.shape([*face, (-5, 7), (-6, 12), (-13, 13)]), ARMOUR)
    c.fill(c.span(-12, 14, 17, 18), 5)


def dish(c: BossCanvas) -> None:
    c.emboss(c.disc((0, 6), 11, 4.5), ARMOUR)
    c.fill(c.disc((0, 7), 8.5, 2.6), 7)
    c.fill(c.disc((0, 7), 4, 1.2), 3)


def teapot(c: BossCanvas) -> None:
    c.emboss(c.disc((-10, 10), 5) & ~c.disc((-10, 10), 3), IRON)
    c.emboss(c.path((6, 6), (12, 9), (14, 15), width=3), IRON)
    c.emboss(c.disc((0, 18), 2) | c.disc((0, 9), 9, 8) | c.span(-5, 5, 1, 2), ARMOUR)
    c.fill(c.span(-7, 7, 13, 13) | c.disc((0, 8), 2.5), 6)


def cask(c: BossCanvas) -> None:
    body = c.disc((0, 11), 10, 14) & c.span(-10, 10, 1, 21)
    c.emboss(body, (1, 2, 3))
    c.fill(body & (c.ahead % 4 == 0), 1)
    c.fill(body & ((c.up == 5) | (c.up == 17)), 5)
    c.fill(body & (c.up > 18 - (c.ahead * 7 % 5) * 2), 0)


def keg(c: BossCanvas) -> None:
    c.emboss(c.disc((0, 10), 9.5) | c.span(-2, 2, 18, 21), ARMOUR)
    c.fill(c.disc((3, 13), 2), 6)
    c.fill(c.path((0, 22), (3, 25), (6, 24)), 0)
    c.emboss(c.disc((7, 25), 2), WHITE)


def feather(c: BossCanvas) -> None:
    vane = c.stroke([(-6, 5), (-1, 13), (9, 22)], [2, 6, 1.5])
    c.emboss(vane, WHITE)
    c.fill(c.path((-10, 1), (-2, 11), (6, 19)), 1)
    c.fill(c.path((-6, 14), (-3, 12)) | c.path((4, 11), (1, 12)), 1)


def piano(c: BossCanvas) -> None:
    for x in (-23, 20):
        c.emboss(c.span(x, x + 3, 1, 18), ARMOUR)
    c.emboss(c.span(-22, 22, 3, 38), ARMOUR)
    c.emboss(c.span(-24, 24, 38, 40), IRON)
    c.fill(c.span(-17, 17, 27, 35) & ~c.span(-16, 16, 28, 34), 3)
    c.fill(c.span(-17, 17, 6, 14) & ~c.span(-16, 16, 7, 13), 2)
    c.emboss(c.span(-26, 26, 16, 24), ARMOUR)
    c.fill(c.span(-24, 24, 18, 23), 7)
    c.fill(c.span(-24, 24, 18, 23) & (c.ahead % 3 == 0), 4)
    c.fill(c.span(-24, 24, 21, 23) & (c.ahead % 3 == 0) & (c.ahead % 21 % 12 != 0), 0)
    for x in (-4, 3):
        c.fill(c.span(x, x + 1, 2, 4), 5)


def note(c: BossCanvas) -> None:
    stems = c.span(-3, -2, 5, 19) | c.span(8, 9, 7, 21) | c.path((-3, 18), (9, 20), width=4)
    c.fill(c.disc((-6, 5), 4.5, 3.5) | c.disc((5, 7), 4.5, 3.5) | stems, 0)


def _wheel(c: BossCanvas) -> None:
    wheel(c, 0, 11, 0)


def _writ(c: BossCanvas) -> None:
    """Folded into a dart, and edged in black."""
    c.emboss(c.shape([(-10, 12), (11, 3), (-11, 2), (-7, 6)]), ARMOUR)
    c.fill(c.shape([(-6, 9), (4, 5), (-4, 6)]), 7)


def chair(c: BossCanvas) -> None:
    frame = c.span(-7, -6, 1, 22) | c.span(6, 7, 1, 9) | c.span(-7, 7, 8, 10) | c.span(-7, 7, 4, 4)
    c.emboss(frame | c.span(-8, -4, 14, 21), IRON)


Painter = Callable[[BossCanvas], None]
# Each with the degrees that it is turned by, frame by frame.
_TUMBLES, _ROCKS, _SKIMS = range(0, -360, -45), (0, 8, 14, 8, 0, -8, -14, -8), (0, 6, 0, -6)
_PIECES: dict[str, tuple[Painter, range | tuple[int, ...]]] = {
    Goods.ANVILS: (anvil, _ROCKS),
    Goods.CROCKERY: (dish, _SKIMS),
    Goods.MOLASSES: (cask, _TUMBLES),
    Goods.POWDER: (keg, _TUMBLES),
    Goods.PIANOS: (piano, _ROCKS),
    "wheel": (_wheel, _TUMBLES),
    "writ": (_writ, _SKIMS),
    "chair": (chair, _TUMBLES),
}
_EMBLEMS: dict[str, Painter] = {
    Goods.ANVILS: anvil,
    Goods.CROCKERY: teapot,
    Goods.MOLASSES: cask,
    Goods.FEATHERS: feather,
    Goods.POWDER: keg,
    Goods.PIANOS: note,
}


def draw() -> None:
    rows = {
        f"{name}_idle": [_turned(paint, SORTS[name].height, each) for each in degrees]
        for name, (paint, degrees) in _PIECES.items()
    }
    rows["feathers_idle"] = [_turned(feather, 22, each) for each in _TUMBLES]
    save_sheet("wreckage", rows, ORIGIN)
    tickets = {f"{name}_unused": [_ticket(paint)] for name, paint in _EMBLEMS.items()}
    save_sheet("ammunition", tickets, TICKET_ORIGIN)


def _turned(paint: Painter, height: int, degrees: int) -> BossCanvas:
    c = BossCanvas(SIZE, ORIGIN)
    paint(c)
    c = c.turned((0, height / 2), degrees)
    c.add_rim()
    c.outline(0)
    return c


def _ticket(paint: Painter) -> BossCanvas:
    """An auctioneer's, tied to a stake."""
    c = BossCanvas(TICKET_SIZE, TICKET_ORIGIN)
    c.emboss(c.span(-1, 0, 1, 20), BRASS)
    card = c.shape([(-18, 14), (18, 14), (18, 42), (9, 51), (-9, 51), (-18, 42)])
    c.emboss(card, STEEL)
    c.fill(c.disc((0, 47), 1.8), 0)
    emblem = BossCanvas(TICKET_SIZE, (TICKET_ORIGIN[0] - 1, TICKET_ORIGIN[1] - 17))
    paint(emblem)
    c.paste(emblem, 0, 0)
    return c
