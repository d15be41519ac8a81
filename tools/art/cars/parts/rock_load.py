"""Heaps of coal or ore."""

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.woodwork import DECK
from tools.art.cars.piece import MIDDLE, TILE
from tools.art.drawing.masks import Mask, shifted


def rock_load(side: CarCanvas, heap: Mask, tone: int) -> None:
    """Broken rock, in a pattern as long as a repeating middle."""
    period = MIDDLE * TILE
    rng = side.rng
    rock = CarCanvas(period * 3, side.height)
    rock.fill(rock.up >= 0, tone - 1)
    for up in range(side.height, DECK, -4):
        for slot in range(0, period, 8):
            x, y, size = (
                slot + rng.randrange(6),
                up + rng.randint(-1, 1),
                rng.randint(3, 4),
            )
            peak, glints = rng.randint(-2, 1), rng.random() < 0.2
            for at in range(x, rock.width, period):
                corners = (at - size, y), (at + peak, y + size), (at + size, y + 1), (at + 1, y - 3)
                lump = rock.shape(*corners)
                rock.emboss(lump, tone)
                rock.fill(lump & ~shifted(lump, -2, -1), tone - 1)
                rock.fill_area(at + peak, y + size - 1, 2 * glints, 1, tone + 3)
    side.tones[heap] = rock.tones[side.y, side.x % period + period][heap]
    side.fill(heap & ~(shifted(heap, 1, 0) & shifted(heap, -1, 0) & shifted(heap, 0, 2)), 0)
