"""The tabs round a route map: which page this is, and short labels along its top edge."""

from collections.abc import Sequence

import pygame

from monorail.gfx.fonts import body_font
from monorail.gfx.palette import TONES
from monorail.i18n import _
from monorail.scenes.menus.route_map.panel import PANEL, TAB_HEIGHT, TAB_MARGIN
from monorail.scenes.menus.route_map.stations import is_legible
from monorail.ui.text_box import draw_text_box
from monorail.view.hud.button_prompts import LabelLookup, render_prompt

ARROW_WIDTH, KEYS_WIDTH = 24, 38
MAX_PAGE_LABEL_WIDTH = 204  # which keeps the tab clear of the one for an older record
TAB_TOP = PANEL.top + 10 - TAB_HEIGHT


class PageTab:
    """As wide on every page, so that its arrows stay under the mouse."""

    def __init__(self, titles: Sequence[str]) -> None:
        self._labels = [_page_label(each, n, len(titles)) for n, each in enumerate(titles, 1)]
        width = max(map(body_font().width, self._labels)) + 2 * ARROW_WIDTH
        self._box = pygame.Rect(TAB_MARGIN, TAB_TOP, width, TAB_HEIGHT)
        arrow = self._box.move_to(width=ARROW_WIDTH)
        self.arrows = {-1: arrow, 1: arrow.move_to(right=self._box.right)}

    def draw(self, canvas: pygame.Surface, page: int, may_go_on: bool, keys: LabelLookup) -> None:
        """`page` counts from 0."""
        box = self._box
        draw_text_box(canvas, box.move_to(width=box.width + KEYS_WIDTH))
        body_font().draw(canvas, self._labels[page], box.centerx, box.top + 8, align="centre")
        for way, is_open in ((-1, page > 0), (1, may_go_on)):
            x, y = self.arrows[way].center
            corners = (x - 2 * way, y - 4), (x + 2 * way, y), (x - 2 * way, y + 4)
            pygame.draw.polygon(canvas, TONES[7 if is_open else 2], corners)
        canvas.blit(render_prompt("{down}{up}", keys), (box.right, box.top + 5))


def draw_label(canvas: pygame.Surface, text: str, max_width: int, **place: tuple[int, int]) -> None:
    """`place` is one of a Rect's points, such as `topleft`."""
    text = body_font().shorten(text, max_width)
    box = pygame.Rect(0, 0, body_font().width(text) + 24, TAB_HEIGHT).move_to(**place)
    draw_text_box(canvas, box)
    body_font().draw(canvas, text, box.centerx, box.top + 8, align="centre")


def _page_label(title: str, page: int, count: int) -> str:
    if not is_legible(title):
        return _("Map {page} of {count}").format(page=page, count=count)
    label, font = _("{title} ({page} of {count})"), body_font()
    room = MAX_PAGE_LABEL_WIDTH - font.width(label.format(title="", page=page, count=count))
    return label.format(title=font.shorten(title, room), page=page, count=count)
