"""Draws a route map a page at a time: its track, its stations, and the little train."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import pygame

from monorail.gfx.fonts import body_font
from monorail.gfx.palette import BLACK, TONES
from monorail.gfx.sprites import sprite_sheet
from monorail.i18n import _
from monorail.packs import Pack
from monorail.packs.route_map import load_route_map, stock_route_map
from monorail.scenes.menus.route_map.cartouche import draw_cartouche
from monorail.scenes.menus.route_map.little_train import LittleTrain
from monorail.scenes.menus.route_map.panel import TAB_MARGIN
from monorail.scenes.menus.route_map.sheet import PAPER, lay_track, paint_sheet
from monorail.scenes.menus.route_map.stations import is_legible
from monorail.scenes.menus.route_map.tabs import (
    MAX_PAGE_LABEL_WIDTH,
    TAB_TOP,
    PageTab,
    draw_label,
)
from monorail.tiled import LevelError
from monorail.tiled.route.page import (
    PAGE_HEIGHT,
    PAGE_WIDTH,
    STATION_HEIGHT,
    STATION_WIDTH,
    Pixel,
)
from monorail.view.hud.button_prompts import LabelLookup

PIP_SPACING, MIN_PIP_SLOTS = 8, 3
STOP_RADIUS = 6  # of the dot on the line, which is at the top of a station
PAGE_AREA = pygame.Rect(0, 0, PAGE_WIDTH, PAGE_HEIGHT)
STATION_AREA = PAGE_AREA.move_to(height=TAB_TOP)  # the tabs cover the rest
TURN_TICKS = 16
PACK_TITLE_WIDTH, AUTHOR_WIDTH = 260, 130  # on a page with no cartouche


class Place(NamedTuple):
    page: int
    position: int  # an index into that page's line


class PageTurn:
    """The old sheet slides off, and the new one follows it in."""

    def __init__(self, old_sheet: pygame.Surface, way: int) -> None:
        self._old_sheet, self._way, self._ticks_left = old_sheet, way, TURN_TICKS

    def update(self) -> bool:
        """Returns whether it is still going."""
        self._ticks_left -= 1
        return self._ticks_left > 0

    def draw(self, new_page: pygame.Surface) -> None:
        offset = self._way * PAGE_WIDTH * self._ticks_left**2 // TURN_TICKS**2
        new_page.scroll(offset)
        new_page.blit(self._old_sheet, (offset - self._way * PAGE_WIDTH, 0))


class RouteMapView:
    """Stations count from 0, through all the pages."""

    def __init__(self, pack: Pack, station: int) -> None:
        try:
            self._pages, self._is_stand_in = load_route_map(pack), False
        except LevelError:  # `check` lists the errors, and the trains may well be sound
            self._pages, self._is_stand_in = stock_route_map(len(pack.trains)), True
        self._title = pack.title if is_legible(pack.title) else _("Route map")
        self._author = pack.author if is_legible(pack.author) else ""
        self._places = [
            Place(number, position)
            for number, page in enumerate(self._pages)
            for position in page.stations
        ]
        self._page_tab = PageTab([page.title for page in self._pages])
        self.jump_to(station)

    @property
    def arrived(self) -> bool:
        return self._train.arrived

    @property
    def page_count(self) -> int:
        return len(self._pages)

    def station_off_page(self, way: int) -> int:
        """The nearest of the next page for 1, or the page before for -1. It may not exist."""
        return max(self.station_boxes) + 1 if way > 0 else min(self.station_boxes) - 1

    def page_arrows(self) -> dict[int, pygame.Rect]:
        """Where to click for each of those two stations."""
        arrows = {self.station_off_page(way): box for way, box in self._page_tab.arrows.items()}
        return {station: box for station, box in arrows.items() if 0 <= station < len(self._places)}

    def jump_to(self, station: int) -> None:
        self._selected = station
        self._turn: PageTurn | None = None
        self._turn_to(*self._places[station])

    def travel_to(self, station: int) -> None:
        page, position = self._places[station]
        if page != self.page:
            way = 1 if page > self.page else -1
            self._turn = PageTurn(self._painted[1], way) if self._painted else None
            self._turn_to(page, 0 if way > 0 else len(self._pages[page].line) - 1)
        self._selected, self._train.target = station, position

    def update(self) -> None:
        self._train.update()
        if self._turn and not self._turn.update():
            self._turn = None

    def draw(
        self, canvas: pygame.Surface, pips: Callable[[int], Sequence[str]], unlocked_count: int
    ) -> None:
        """`pips` names the icons under a station."""
        canvas.blit(self._background(unlocked_count))
        for station in self.station_boxes:
            stop = self._pages[self.page].line[self._places[station].position]
            is_open = station < unlocked_count
            sprite_sheet("route_station").draw(canvas, *stop, "stop" if is_open else "locked")
            if is_open and station != self._selected:
                self._draw_plate(canvas, station, pips(station))
        self._train.draw(canvas)
        # Last, so that neither the train nor a crowding neighbour hides its number.
        self._draw_plate(canvas, self._selected, pips(self._selected))
        if self._turn:
            self._turn.draw(canvas.subsurface(PAGE_AREA))

    def draw_tabs(self, canvas: pygame.Surface, unlocked_count: int, keys: LabelLookup) -> None:
        """They overlap the panel, so they are drawn after it."""
        if self.page_count > 1:
            self._page_tab.draw(canvas, self.page, self.station_off_page(1) < unlocked_count, keys)
        elif is_legible(title := self._pages[0].title):
            draw_label(canvas, title, MAX_PAGE_LABEL_WIDTH, topleft=(TAB_MARGIN, TAB_TOP))
        if self._is_stand_in:
            notice = _("This pack's own map cannot be shown.")
            draw_label(canvas, notice, PAGE_WIDTH // 2, topright=(PAGE_WIDTH - TAB_MARGIN, 0))

    def _turn_to(self, number: int, position: int) -> None:
        self.page, line = number, self._pages[number].line
        self._train = LittleTrain(line, position)
        self._painted: tuple[int, pygame.Surface] | None = None
        # Where each station of this page is drawn, and can be clicked.
        self.station_boxes = {
            station: pygame.Rect(0, 0, STATION_WIDTH, STATION_HEIGHT)
            .move_to(midtop=line[place.position])
            .move(0, -STOP_RADIUS)
            .clamp(STATION_AREA)
            for station, place in enumerate(self._places)
            if place.page == number
        }

    def _background(self, unlocked_count: int) -> pygame.Surface:
        """Track is laid as far as the last unlocked station."""
        page, last = self._pages[self.page], self._places[unlocked_count - 1]
        laid = last.position if last.page == self.page else len(page.line)
        if self._painted is None or self._painted[0] != laid:
            sheet = paint_sheet(page)
            lay_track(sheet, page.line[:laid])
            if page.show_pack_title:
                self._draw_pack_title(sheet, page.cartouche)
            self._painted = laid, sheet
        return self._painted[1]

    def _draw_pack_title(self, sheet: pygame.Surface, cartouche: Pixel | None) -> None:
        if cartouche:
            draw_cartouche(sheet, cartouche, self._title, self._author)
            return
        title = body_font().shorten(self._title, PACK_TITLE_WIDTH)
        if author := body_font().shorten(self._author, AUTHOR_WIDTH):
            title = _("{title}, by {author}").format(title=title, author=author)
        draw_label(sheet, title, PAGE_WIDTH, topleft=(TAB_MARGIN, 0))

    def _draw_plate(self, canvas: pygame.Surface, station: int, pips: Sequence[str]) -> None:
        box, selected = self.station_boxes[station], station == self._selected
        x, y = box.centerx, box.top + STOP_RADIUS
        strip = pygame.Rect(0, 0, max(len(pips), MIN_PIP_SLOTS) * PIP_SPACING + 5, 11)
        strip.midtop = x, y + 18
        for colour, layer in ((TONES[PAPER], strip.inflate(2, 2)), (BLACK, strip)):
            canvas.fill(colour, layer.inflate(-2, 0))
            canvas.fill(colour, layer.inflate(0, -2))
        sprite_sheet("route_station").draw(canvas, x, y, "chosen" if selected else "open")
        body_font().draw(canvas, str(station + 1), x, y + 8, 7 if selected else 0, align="centre")
        for index, pip in enumerate(pips):
            offset = (2 * index - len(pips) + 1) * PIP_SPACING // 2
            sprite_sheet("route_pips").draw(canvas, x + offset, y + 23, pip)
