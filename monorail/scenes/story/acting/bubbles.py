"""Speech bubbles. One or two marks alone, such as "?!", are drawn bold."""

import pygame

from monorail.gfx.fonts import body_font, display_font
from monorail.gfx.palette import BLACK, WHITE

TEXT_WIDTH, MARGIN, TAIL = 170, (14, 10), 7
LONGEST_EMOTE, MAX_LINES = 2, 5
POP = (5, 2, -1, -1)  # pixels down, tick by tick, as it appears


def draw_bubble(
    canvas: pygame.Surface, text: str, head: tuple[int, int], age: int, bounds: pygame.Rect
) -> None:
    """Above the head, or as near to that as it can be within the bounds."""
    font = display_font() if len(text) <= LONGEST_EMOTE else body_font()
    lines = font.wrap(text, TEXT_WIDTH)[:MAX_LINES]
    height = font.cap_height + font.line_height * (len(lines) - 1)
    box = pygame.Rect(0, 0, max(map(font.width, lines)) + MARGIN[0], height + MARGIN[1] + 2)
    box.midbottom = head[0], head[1] - TAIL - 3 + (POP[age] if age < len(POP) else 0)
    box.clamp_ip(bounds.inflate(-8, -8))
    x, y = min(max(head[0], box.left + 7), box.right - 8), box.bottom - 1
    pygame.draw.rect(canvas, BLACK, box.inflate(2, 2), border_radius=6)
    pygame.draw.polygon(canvas, BLACK, [(x - 4, y), (x + 4, y), (x, y + TAIL + 1)])
    pygame.draw.rect(canvas, WHITE, box, border_radius=5)
    pygame.draw.polygon(canvas, WHITE, [(x - 3, y), (x + 3, y), (x, y + TAIL - 1)])
    for row, line in enumerate(lines):
        top = box.top + MARGIN[1] // 2 + 1 + row * font.line_height
        font.draw(canvas, line, box.centerx, top, 0, align="centre")
