"""The drum that holds one digit of an endless ride's seed."""

from tools.art.drawing.canvas import Canvas
from tools.art.drawing.masks import grown, inner_edge
from tools.art.drawing.sprite_sheet import save_sheet


def draw() -> None:
    save_sheet("drum", {"still": [_drum(False)], "turning": [_drum(True)]}, origin=(10, 19))


def _drum(turning: bool) -> Canvas:
    drum = Canvas(20, 52)
    for inset, tone in enumerate((3, 4, 5, 6, 7) if turning else (0, 1, 1, 2, 2)):
        drum.rect(0, 11 + 3 * inset // 2, 20, 30 - 2 * (3 * inset // 2), tone)
    drum.fill(inner_edge(grown(drum.drawn) & drum.box(0, 10, 20, 32)), 3)
    drum.fill(drum.box(0, 10, 20, 32) & ((drum.x == 0) | (drum.x == 19)), 3)
    if turning:
        from_the_end = 25.5 - abs(drum.y - 25.5)
        drum.fill((abs(drum.x - 9.5) < from_the_end - 1) & (from_the_end < 7), 7)
    return drum
