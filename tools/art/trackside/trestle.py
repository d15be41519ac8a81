"""The trestle that carries raised track, in timber and in iron. Each frame is one bay of a storey.

The game lays the deck along any curve, stands it on `bay`, and throws `timbers` when it falls.
"""

from random import Random

from monorail.view.track.trestle import BAY, DECK_DEPTH, STOREY
from tools.art.drawing.canvas import Canvas
from tools.art.drawing.masks import Mask, grown, shifted
from tools.art.scenery.common.track import SLEEPER_SPACING

POST = BAY // 2  # the column of a post's middle
TROLLEY_ORIGIN = (20, 14)  # on top of the rail
DISTANT = {0: 2, 1: 3, 2: 3, 3: 4, 4: 4, 5: 4, 6: 5}  # paled by the air, behind the fight
DISTANT_DECK = {0: 1, 1: 2, 2: 3, 3: 4, 6: 5}


def rows(iron: bool) -> dict[str, list[Canvas]]:
    deck, post, girt = _deck(iron), _post(iron), _girt()
    braces = [_brace(iron, rising) for rising in (True, False)]
    # Braces run from post to post, and so across the edge of a frame.
    standing = braces if iron else braces[:1]
    bay = _stacked(*(_rolled(each) for each in (*standing, girt)), post, _joint(iron))
    return {
        "deck": [deck],
        "bay": [bay],
        "far_side": [_far_side()],
        "footing": [_footing()],
        "timbers": [
            _snapped(each, n).recoloured(DISTANT) for n, each in enumerate((post, girt, *braces))
        ],
        "broken_deck": [
            _snapped(deck.cut(16, 0, 96, STOREY), 4),
            _snapped(deck.cut(40, 0, 48, STOREY), 5),
        ],
        "thrown": [each.recoloured(DISTANT) for each in _thrown(iron)],
        "distant_deck": [deck.recoloured(DISTANT_DECK)],
        "distant_bay": [_stacked(_rolled(girt), post).recoloured(DISTANT)],
    }


def _deck(iron: bool) -> Canvas:
    """Row 0 is the top of the rail."""
    c = Canvas(BAY, STOREY)
    for y, tone in enumerate((6, 3, 0, 1, 0)):
        c.rect(0, y, BAY, 1, tone)
    c.rect(0, 5, BAY, 6, 1)
    for x in range(8, BAY, SLEEPER_SPACING):
        c.rect(x - 2, 5, 20, 7, 0)
        c.rect(x, 5, 16, 6, 2)
        c.rect(x, 5, 16, 1, 3)
        c.rect(x + 2 + x % 5, 7 + x % 3, 7, 1, 1)
        c.rect(x + 5, 3, 6, 2, 2)
    c.rect(0, 11, BAY, 6, 0)
    c.rect(0, 12, BAY, 4, 1)
    if iron:
        c.rect(0, 12, BAY, 1, 2)
        c.fill((c.y == 14) & (c.x % SLEEPER_SPACING < 2), 3)
    else:
        for x, y, length in ((4, 12, 26), (38, 13, 18), (62, 12, 22), (94, 13, 25)):
            c.rect(x, y, length, 1, 2)
    c.rect(POST - 13, 16, 27, DECK_DEPTH - 16, 0)
    c.rect(POST - 12, 17, 25, DECK_DEPTH - 18, 2)
    for bolt in (-8, 7):
        c.rect(POST + bolt, 18, 2, 1, 5)
    return c


def _post(iron: bool) -> Canvas:
    c = Canvas(BAY, STOREY)
    _paint(c, c.box(POST - 3, 0, 7, STOREY), 1)
    if iron:  # two channels, laced together
        c.fill(c.box(POST - 2, 0, 5, STOREY), 0)
        c.fill(c.box(POST - 2, 0, 5, STOREY) & (abs(c.y % 8 - 4) == c.x - POST + 2), 2)
    else:
        for x, y, length in ((-2, 14, 17), (0, 36, 21), (1, 10, 9)):
            c.rect(POST + x, y, 1, length, 0 if x < 0 else 2)
    return c


def _girt() -> Canvas:
    c = Canvas(BAY, STOREY)
    _paint(c, c.box(0, 2, BAY, 3), 1)
    return c


def _brace(iron: bool, rising: bool) -> Canvas:
    """Thin: a wall of thicker ones, going by at speed, is over the limit on flashes."""
    c, ends = Canvas(BAY, STOREY), (STOREY - 4, 9) if rising else (9, STOREY - 4)
    c.fill(c.line((1, ends[0]), (BAY - 2, ends[1]), width=2), 1 if iron else 2)
    return c


def _joint(iron: bool) -> Canvas:
    """The plate that bolts a storey to the one above."""
    c = Canvas(BAY, STOREY)
    half = 10 if iron else 7
    c.rect(POST - half, 0, 2 * half + 1, 10, 0)
    c.rect(POST - half + 1, 1, 2 * half - 1, 8, 2 if iron else 1)
    c.rect(POST - half + 1, 1, 2 * half - 1, 1, 3)
    for x in (POST - half + 3, POST + half - 3):
        c.fill((c.x == x) & ((c.y == 3) | (c.y == 6)), 4)
    return c


def _thrown(iron: bool) -> list[Canvas]:
    """What flies up behind the fight is slender, so that none of it is taken for a keg or a man."""
    pieces = []
    for seed, (length, girth) in enumerate(((70, 6), (26, 5), (48, 4), (34, 6))):
        c = Canvas(BAY, STOREY)
        _paint(c, c.box(1, 4, length, girth - 2 * iron), 1)
        c.rect(8, 6, length // 3, 1, 2)
        pieces.append(_snapped(c, seed))
    rail = Canvas(BAY, STOREY)
    _paint(rail, rail.line((2, 20), (24, 8), (44, 4), (62, 7), (74, 15), width=2), 2)
    return [*pieces, rail]


def _far_side() -> Canvas:
    c = Canvas(BAY, STOREY)
    c.rect(POST - 2, 0, 3, STOREY, 3)
    return c


def _footing() -> Canvas:
    """Dressed stone, standing on the bottom of the frame."""
    c = Canvas(BAY, STOREY)
    top = STOREY - 16
    stone = c.polygon([(POST - 9, top), (POST + 9, top), (POST + 13, STOREY), (POST - 13, STOREY)])
    _paint(c, stone, 3)
    c.fill(stone & ((c.y == top + 7) | (c.x == POST + 5 - 9 * (c.y > top + 7))), 2)
    return c


def _paint(c: Canvas, shape: Mask, tone: int) -> None:
    """Lit from the upper right."""
    c.fill(grown(shape), 0)
    c.fill(shape, tone)
    c.fill(shape & (shifted(~shape, -1, 0) | shifted(~shape, 0, 1)), tone + 1)


def _snapped(piece: Canvas, seed: int) -> Canvas:
    """With both ends splintered, and pale where the wood is fresh."""
    rng, c = Random(seed), piece.cut(0, 0, BAY, STOREY)
    is_upright = c.drawn.any(axis=0).sum() < c.drawn.any(axis=1).sum()
    along, across = (c.y, c.x) if is_upright else (c.x, c.y)
    first, last = along[c.drawn].min(), along[c.drawn].max()
    kept = c.drawn
    for line in range(0, BAY, 2):
        ends = (along < first + rng.randint(1, 7)) | (along > last - rng.randint(1, 7))
        kept &= ~(ends & (across // 2 == line // 2))
    fresh = kept & grown(grown(c.drawn & ~kept))
    broken = Canvas(BAY, STOREY)
    broken.tones[kept] = c.tones[kept]
    broken.fill(fresh, 5)
    broken.fill(grown(fresh) & ~kept, 0)
    return broken


def _rolled(piece: Canvas) -> Canvas:
    c = piece.cut(POST, 0, BAY, STOREY)
    c.paste(piece, POST, 0)
    return c


def _stacked(*pieces: Canvas) -> Canvas:
    c = Canvas(BAY, STOREY)
    for piece in pieces:
        c.paste(piece, 0, 0)
    return c


def trolley(frame: int) -> Canvas:
    """Two wheels that run on an overhead rail, and the yoke that a rod hangs from."""
    c, (middle, rail) = Canvas(40, 44), TROLLEY_ORIGIN
    for x in (middle - 10, middle + 11):
        _paint(c, c.ellipse(x, rail - 7, 6), 2)
        c.fill(c.ellipse(x, rail - 7, 4), 1)
        dx, dy = ((4, 0), (3, 3), (0, 4), (-3, 3))[frame]
        c.fill(c.line((x - dx, rail - 7 - dy), (x + dx, rail - 7 + dy)), 4)
    fork = [(middle - 10, rail - 7), (middle, rail + 20), (middle + 10, rail - 7)]
    _paint(c, c.line(*fork, width=3) | c.ellipse(middle + 0.5, rail + 22, 5), 2)
    c.rect(middle, rail + 21, 2, 2, 5)
    return c.recoloured({0: 3, 1: 4, 2: 4, 3: 5, 4: 5})  # paler than the floor that it carries
