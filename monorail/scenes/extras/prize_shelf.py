"""The right of the screen of records: each feat's prize, a silhouette until it has been earned."""

import pygame

from monorail.gfx.fonts import body_font
from monorail.gfx.palette import TONES
from monorail.gfx.sprites import sprite_sheet
from monorail.i18n import _
from monorail.profile.wardrobe import PRIZES
from monorail.scenes.extras.awards import AWARDS
from monorail.scenes.extras.collection import Collection

COLUMNS = 6
FIRST_CELL = pygame.Rect(432, 25, 32, 36)
HEADING_Y = 11


class PrizeShelf:
    def __init__(self, collection: Collection) -> None:
        self._prizes = collection.prizes()
        self.boxes = {
            n: FIRST_CELL.move(n % COLUMNS * 33, n // COLUMNS * 37) for n in range(len(AWARDS))
        }

    def draw(self, canvas: pygame.Surface, selected: int | None) -> None:
        body_font().draw(canvas, _("Feats"), FIRST_CELL.left + 2, HEADING_Y, 4)
        icons = sprite_sheet("prizes")
        for number, box in self.boxes.items():
            prize = AWARDS[number].prize
            is_won = prize in self._prizes
            canvas.fill(TONES[3 if is_won else 1], box)
            if is_won:
                icons.draw(canvas, *box.center, prize)
            else:
                shadow = pygame.mask.from_surface(icons.frame(prize))
                corner = icons.top_left(*box.center)
                shadow.to_surface(canvas, setcolor=TONES[0], unsetcolor=None, dest=corner)
            if number == selected:
                pygame.draw.rect(canvas, TONES[7], box.inflate(2, 2), 2)

    def describe(self, number: int) -> tuple[str, str, str]:
        """A heading, a remark beside it, and a line."""
        award = AWARDS[number]
        remark = _("Earned: {prize}") if award.prize in self._prizes else _("For: {prize}")
        return _(award.title), remark.format(prize=_(PRIZES[award.prize])), _(award.hint)
