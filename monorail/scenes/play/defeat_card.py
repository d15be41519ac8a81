"""The game-over cards: one for a lost ride, and one with the result of an endless ride."""

from collections.abc import Sequence

import pygame

from monorail.gfx.fonts import body_font, display_font
from monorail.gfx.palette import TONES
from monorail.i18n import _
from monorail.rules.outcome import Outcome
from monorail.rules.world import World
from monorail.scenes.play.defeat_text import DefeatText
from monorail.scenes.play.records import cars_reached
from monorail.ui.card import Card
from monorail.ui.headline import draw_headline
from monorail.ui.menu import Menu
from monorail.view.hud.button_prompts import LabelLookup

DEFEAT_DELAY, CRASH_DELAY = 18, 40
STATS_HEIGHT, COLUMN_WIDTH = 52, 170


def defeat_card(
    world: World, text: DefeatText, notes: Sequence[str], menu: Menu, labels: LabelLookup
) -> Card:
    car = _("Car {number} of {total}").format(
        number=cars_reached(world), total=len(world.level.cars)
    )
    delay = CRASH_DELAY if world.outcome is Outcome.CRASHED else DEFEAT_DELAY
    return Card(_(text.cause), [_(text.advice), car, *notes], menu, labels, delay)


class EndlessResultCard(Card):
    """An endless ride is always lost, so this shows the cars and the score instead of advice."""

    def __init__(
        self,
        world: World,
        cause: str,
        seed: int,
        notes: Sequence[str],
        menu: Menu,
        labels: LabelLookup,
    ) -> None:
        lines = [*notes, _("Dare a friend to ride No. {number}").format(number=f"{seed:08}")]
        super().__init__(_(cause), lines, menu, labels, DEFEAT_DELAY)
        self._stats = (_("Cars"), cars_reached(world)), (_("Score"), world.score)

    def body_size(self) -> tuple[int, int]:
        width, height = super().body_size()
        return max(width, 2 * COLUMN_WIDTH), STATS_HEIGHT + height + 4

    def draw_body(self, canvas: pygame.Surface, middle: int, top: int) -> None:
        canvas.fill(TONES[2], (middle, top + 4, 1, STATS_HEIGHT - 12))
        for side, (name, value) in zip((-1, 1), self._stats, strict=True):
            x = middle + side * COLUMN_WIDTH // 2
            body_font().draw(canvas, name, x, top + 3, 5, align="centre")
            draw_headline(canvas, display_font(), str(value), x, top + 15)
        super().draw_body(canvas, middle, top + STATS_HEIGHT)
