"""The last ten seconds of a ride, kept so that they can be undone."""

from collections import deque

import pygame

from monorail.gfx.fonts import body_font, display_font
from monorail.gfx.palette import BLACK, TONES
from monorail.rules.units import TICKS_PER_SECOND, VIEW_HEIGHT, VIEW_WIDTH, seconds
from monorail.rules.world import World
from monorail.ui.text_box import draw_text_box
from monorail.view.hud.top_bar import HEIGHT as HUD_HEIGHT
from monorail.view.hud.top_bar import TAB_HEIGHT

LENGTH = seconds(10)
SPEED = 2  # ticks undone in one
MARGIN, HOLE_PITCH = 18, 24  # of the film's edges
PLAQUE = pygame.Rect(VIEW_WIDTH // 2 - 90, 34, 180, 46)


class RewindBuffer:
    def __init__(self) -> None:
        self._frames: deque[tuple[World, bool]] = deque(maxlen=LENGTH)

    def __len__(self) -> int:
        return len(self._frames)

    def keep(self, world: World, hurt: bool) -> None:
        """Just before each step. Ticks ridden with the assist off can never be undone."""
        if world.assists.rewind:
            self._frames.append((world.copy(), hurt))
        else:
            self._frames.clear()

    def wind_back(self) -> tuple[World, bool]:
        return [self._frames.pop() for _ in range(min(SPEED, len(self)))][-1]


def draw_rewinding(
    canvas: pygame.Surface, footage: RewindBuffer, winding: bool, clock: int
) -> None:
    """The film's sprocket holes show while it runs backwards."""
    for x in (0, VIEW_WIDTH - MARGIN) if winding else ():
        top = HUD_HEIGHT + (TAB_HEIGHT if x else 0)
        canvas.fill(BLACK, (x, top, MARGIN, VIEW_HEIGHT))
        for y in range(HUD_HEIGHT + TAB_HEIGHT + 2 * clock % HOLE_PITCH, VIEW_HEIGHT, HOLE_PITCH):
            pygame.draw.rect(canvas, TONES[4], (x + 5, y, 8, 11), border_radius=2)
    draw_text_box(canvas, PLAQUE)
    heading, line = "Rewound", "It starts when you do."
    if winding:
        heading, line = "Rewinding", f"◀◀  {len(footage) / TICKS_PER_SECOND:.1f} s left"
    display_font().draw(canvas, heading, PLAQUE.centerx, PLAQUE.top + 10, align="centre")
    body_font().draw(canvas, line, PLAQUE.centerx, PLAQUE.top + 29, 6, align="centre")
