"""The panel below the route map, with the chosen train's title, records and medals."""

import pygame

from monorail.gfx.fonts import body_font, display_font
from monorail.gfx.nine_slice import nine_slice
from monorail.i18n import _
from monorail.profile.level_summary import LevelSummary
from monorail.profile.progress import Medal
from monorail.rules.units import VIEW_HEIGHT, VIEW_WIDTH
from monorail.scenes.menus.record_text import (
    NOT_KNOWN_YET,
    describe_medal_times,
    describe_older_record,
)
from monorail.scenes.menus.route_map.stations import Stations
from monorail.scenes.play.records import ASSISTED_LABEL
from monorail.scenes.story.pack_story import PackStory
from monorail.tiled.route.page import PAGE_HEIGHT
from monorail.ui.hint_bar import Hint, HintBar
from monorail.ui.medals import draw_medal, medal_x
from monorail.ui.text_box import draw_text_box
from monorail.view.hud.passenger_count import draw_umbrellas, umbrellas_width
from monorail.view.hud.time_format import format_time

PANEL = pygame.Rect(0, PAGE_HEIGHT, VIEW_WIDTH, VIEW_HEIGHT - PAGE_HEIGHT)
TITLE_X, STATS_X, STATS_WIDTH = 34, 350, 106
TAB_HEIGHT, TAB_MARGIN = 23, 22


class TrainPanel:
    def __init__(self, stations: Stations, story: PackStory, hint_bar: HintBar) -> None:
        self._stations, self._story, self._hint_bar = stations, story, hint_bar

    def draw(
        self,
        canvas: pygame.Surface,
        station: int,
        identity: str | None,
        rest_ticks: int,
        clock: int,
    ) -> None:
        """`identity` is the train's, once it is known. The cursor has rested for `rest_ticks`."""
        canvas.blit(nine_slice("panel", PANEL.size), PANEL)
        _draw_title(canvas, f"{station + 1}. {self._stations.title(station)}")
        summary = self._stations.summary(station)
        hints = [
            Hint("confirm", _("see why") if summary.is_broken else _("all aboard")),
            Hint("left right", _("choose")),
            Hint("back", _("back")),
        ]
        if self._story.has_scenes_at(station):  # the line has no room for a fourth hint
            hints[1] = Hint("retry", _("story"))
        self._hint_bar.draw(canvas, hints, TITLE_X, PANEL.top + 39, centred=False)
        if summary.can_be_won:
            self._draw_records(canvas, station, identity, rest_ticks)
            _draw_medals(canvas, self._stations.medals(station), clock)
        else:
            _draw_why_not_won(canvas, summary, is_last=station + 1 == len(self._stations.names))
        if identity and (rescued := self._stations.rescued(station)):
            _draw_passengers(canvas, rescued)

    def _draw_records(
        self, canvas: pygame.Surface, station: int, identity: str | None, rest_ticks: int
    ) -> None:
        record, assisted = self._stations.record(station)
        font, summary = body_font(), self._stations.summary(station)
        if assisted:
            font.draw(canvas, _(ASSISTED_LABEL), STATS_X - 14, PANEL.top + 43, 6, align="right")
        best = record.on_version(identity) if record and identity else None
        blank = NOT_KNOWN_YET if record and not identity else "—"
        stats = [
            describe_medal_times(summary),
            (_("Best time"), format_time(best.ticks) if best else blank),
            (_("Best score"), str(best.score) if best else blank),
        ]
        for row, (name, value) in enumerate(stats):
            y = PANEL.top + 17 + 13 * row
            font.draw(canvas, name, STATS_X, y, 4)
            font.draw(canvas, value, STATS_X + STATS_WIDTH, y, align="right")
        if older := describe_older_record(record, identity, rest_ticks):
            box = pygame.Rect(0, 0, font.width(older) + 24, TAB_HEIGHT)
            box.midbottom = STATS_X + STATS_WIDTH // 2, PANEL.top + 10
            draw_text_box(canvas, box)
            font.draw(canvas, older, box.centerx, box.top + 8, 6, align="centre")


def _draw_title(canvas: pygame.Surface, title: str) -> None:
    """In small letters, on two lines, if it is too long for large ones."""
    large, small, width = display_font(), body_font(), STATS_X - TITLE_X - 10
    if large.width(title) <= width and len(large.missing(title)) <= len(small.missing(title)):
        large.draw(canvas, title, TITLE_X, PANEL.top + 17)
        return
    first, *rest = small.wrap(title, width)
    small.draw(canvas, first, TITLE_X, PANEL.top + (15 if rest else 21))
    small.draw(canvas, small.shorten(" ".join(rest), width), TITLE_X, PANEL.top + 26)


def _draw_medals(canvas: pygame.Surface, medals: dict[Medal, bool], clock: int) -> None:
    for column, (medal, won) in enumerate(medals.items()):
        draw_medal(canvas, medal, medal_x(column, len(medals)), PANEL.top + 12, won, clock)


def _draw_why_not_won(canvas: pygame.Surface, summary: LevelSummary, is_last: bool) -> None:
    lines = [
        _("This train cannot run.")
        if summary.is_broken
        else _("This train is endless: see how far you get.")
    ]
    if not is_last:
        lines.append(_("The next one is open without it."))
    for row, line in enumerate(lines):
        y = PANEL.top + 36 - 6 * len(lines) + 13 * row
        body_font().draw(canvas, line, STATS_X, y, 5 if row else 7)


def _draw_passengers(canvas: pygame.Surface, rescued: list[bool]) -> None:
    """On a tab above the medals."""
    box = pygame.Rect(0, 0, umbrellas_width(rescued) + 20, TAB_HEIGHT + 2)
    box.bottomright = VIEW_WIDTH - TAB_MARGIN, PANEL.top + 8
    draw_text_box(canvas, box)
    draw_umbrellas(canvas, box.left + 10, box.top + 6, rescued)
