"""Announces each thing that a ride unlocks: a prize for the wardrobe, or a dare."""

from typing import NamedTuple

import pygame

from monorail.gfx.fonts import body_font, display_font
from monorail.gfx.palette import TONES
from monorail.gfx.sprites import sprite_sheet
from monorail.i18n import _
from monorail.profile.wardrobe import PRIZES
from monorail.rules.units import VIEW_HEIGHT, VIEW_WIDTH, seconds
from monorail.scenes.game_context import GameContext
from monorail.ui.text_box import draw_text_box

NOTICE_TICKS, SLIDE_TICKS = seconds(3.5), 10
NOTICE_HEIGHT, ICON_WIDTH = 40, 46


class Notice(NamedTuple):
    heading: str
    line: str
    icon: str  # a row of the sheet prizes


def prize_notice(title: str, prize: str) -> Notice:
    return Notice(_(title), _("In the wardrobe: {prize}").format(prize=_(PRIZES[prize])), prize)


class PrizeNotices:
    """One at a time slides up at the bottom right, where it covers only ballast."""

    def __init__(self, game: GameContext) -> None:
        self._mixer = game.mixer
        self.queue: list[Notice] = []
        self._age = 0

    def update(self) -> None:
        if not self.queue:
            return
        if not self._age:
            self._mixer.play("prize")
        self._age = (self._age + 1) % NOTICE_TICKS
        if not self._age:
            del self.queue[0]

    def draw(self, canvas: pygame.Surface) -> None:
        if not self._age:
            return
        heading, line, icon = self.queue[0]
        width = ICON_WIDTH + max(display_font().width(heading), body_font().width(line)) + 12
        shown = min(self._age, NOTICE_TICKS - self._age, SLIDE_TICKS)
        top = VIEW_HEIGHT - (NOTICE_HEIGHT + 2) * shown // SLIDE_TICKS
        box = pygame.Rect(VIEW_WIDTH - width - 4, top, width, NOTICE_HEIGHT)
        draw_text_box(canvas, box)
        pygame.draw.circle(canvas, TONES[3], (box.left + 24, box.centery), 15)
        sprite_sheet("prizes").draw(canvas, box.left + 24, box.centery, icon)
        display_font().draw(canvas, heading, box.left + ICON_WIDTH, box.top + 7)
        body_font().draw(canvas, line, box.left + ICON_WIDTH, box.top + 25, 5)
