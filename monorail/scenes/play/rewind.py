"""The rewind assist: a ring buffer of the last ten seconds' worlds, and its overlay."""

from collections import deque

import pygame

from monorail.gfx.fonts import body_font, display_font
from monorail.gfx.palette import BLACK, TONES
from monorail.i18n import _
from monorail.rules.units import TICKS_PER_SECOND, VIEW_HEIGHT, VIEW_WIDTH, seconds
from monorail.rules.world import World
from monorail.ui.text_box import draw_text_box
from monorail.view.hud.top_bar import HEIGHT as HUD_HEIGHT
from monorail.view.hud.top_bar import TAB_HEIGHT

BUFFER_TICKS = seconds(10)
REWIND_SPEED = 2  # ticks undone in one
FILM_EDGE_WIDTH, SPROCKET_SPACING = 18, 24
TEXT_BOX = pygame.Rect(VIEW_WIDTH // 2 - 90, 34, 180, 46)


class RewindBuffer:
    """Each snapshot is a copy of the world, and whether a hero had been hurt by then."""

    def __init__(self) -> None:
        self._snapshots: deque[tuple[World, bool]] = deque(maxlen=BUFFER_TICKS)

    def __len__(self) -> int:
        return len(self._snapshots)

    def push(self, world: World, hurt: bool) -> None:
        """Call it just before each step. Ticks ridden with the assist off can never be undone."""
        if world.assists.rewind:
            self._snapshots.append((world.copy(), hurt))
        else:
            self._snapshots.clear()

    def pop(self) -> tuple[World, bool]:
        """The snapshot of REWIND_SPEED ticks ago, or the oldest. The later ones are dropped."""
        for _skipped in range(min(REWIND_SPEED, len(self)) - 1):
            self._snapshots.pop()
        return self._snapshots.pop()


def draw_rewind_overlay(
    canvas: pygame.Surface, buffer: RewindBuffer, rewinding: bool, clock: int
) -> None:
    """While Rewind is held, and afterwards until the next press."""
    if rewinding:
        _draw_film_edges(canvas, clock)
        time_left = f"{len(buffer) / TICKS_PER_SECOND:.1f}"
        heading, line = _("Rewinding"), _("◀◀  {seconds} s left").format(seconds=time_left)
    else:
        heading, line = _("Rewound"), _("It starts when you do.")
    draw_text_box(canvas, TEXT_BOX)
    display_font().draw(canvas, heading, TEXT_BOX.centerx, TEXT_BOX.top + 10, align="centre")
    body_font().draw(canvas, line, TEXT_BOX.centerx, TEXT_BOX.top + 29, 6, align="centre")


def _draw_film_edges(canvas: pygame.Surface, clock: int) -> None:
    """Black strips with moving sprocket holes, down both sides below the HUD."""
    first_hole = HUD_HEIGHT + TAB_HEIGHT + 2 * clock % SPROCKET_SPACING
    for x, top in ((0, HUD_HEIGHT), (VIEW_WIDTH - FILM_EDGE_WIDTH, HUD_HEIGHT + TAB_HEIGHT)):
        canvas.fill(BLACK, (x, top, FILM_EDGE_WIDTH, VIEW_HEIGHT))
        for y in range(first_hole, VIEW_HEIGHT, SPROCKET_SPACING):
            pygame.draw.rect(canvas, TONES[4], (x + 5, y, 8, 11), border_radius=2)
