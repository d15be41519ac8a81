"""The left of the screen of records: a row for each train, with its dare."""

from typing import NamedTuple

import pygame

from monorail.gfx.fonts import body_font
from monorail.gfx.palette import TONES
from monorail.gfx.sprites import sprite_sheet
from monorail.i18n import _, ngettext
from monorail.profile.progress import Medal
from monorail.scenes.extras.collection import Collection
from monorail.scenes.menus.record_text import NOT_KNOWN_YET, describe_older_record
from monorail.scenes.menus.route_map.stations import Stations
from monorail.view.hud.time_format import format_target_time, format_time

FIRST_ROW, ROWS = pygame.Rect(6, 25, 414, 13), 20
HEADINGS_Y = 11
# The left of the first three kinds of column, and the right of the figures.
TITLE_X, MEDALS_X, PASSENGERS_X, DARE_X = 28, 166, 218, 338
NUMBER_RIGHT, TIME_RIGHT, SCORE_RIGHT, DARE_TIME_RIGHT = 22, 284, 328, 416
PIP_SPACING = 9


class _Best(NamedTuple):
    time: str = ""
    score: str = ""
    older: str = ""


class TrainTable:
    def __init__(self, collection: Collection) -> None:
        self._collection, self._trains = collection, collection.trains
        self._reached = self._trains.unlocked_count
        self._bests: dict[int, tuple[_Best, _Best]] = {}
        self.boxes = {n: FIRST_ROW.move(0, n * FIRST_ROW.height) for n in self._numbers()}
        for number in self.boxes:
            self.refresh(number, may_load=False)

    def refresh(self, number: int, may_load: bool) -> None:
        dares = self._collection.dares if self._collection.is_dare_open(number) else None
        self._bests[number] = _best(self._trains, number, may_load), _best(dares, number, may_load)

    def draw(self, canvas: pygame.Surface, selected: int | None) -> None:
        font = body_font()
        for text, x in ((_("Train"), TITLE_X), (_("Medals"), MEDALS_X), (_("Dare"), DARE_X)):
            font.draw(canvas, text, x, HEADINGS_Y, 4)
        sprite_sheet("hud").draw(canvas, PASSENGERS_X + 4, HEADINGS_Y - 6, "umbrella", -1)
        for text, x in ((_("Time"), TIME_RIGHT), (_("Score"), SCORE_RIGHT)):
            font.draw(canvas, text, x, HEADINGS_Y, 4, align="right")
        for number, box in self.boxes.items():
            canvas.fill(TONES[2 if number == selected else 1 - number // 5 % 2], box)
            self._draw_row(canvas, number, box.top + 3)

    def describe(self, number: int) -> tuple[str, str, str]:
        """A heading, a remark beside it, and a line."""
        if number >= self._reached:
            return _("Train {number}").format(number=number + 1), "", _("It is further on.")
        left = self._left_to_do(number)
        text = _("Still to do: {things}.").format(things=", ".join(left))
        remark = self._bests[number][0].older
        return (
            self._trains.title(number),
            remark,
            text if left else _("Nothing is left to do here."),
        )

    def _numbers(self) -> range:
        return range(min(self._collection.train_count, ROWS))

    def _draw_row(self, canvas: pygame.Surface, number: int, y: int) -> None:
        font, trains, (best, dare) = body_font(), self._trains, self._bests[number]
        font.draw(canvas, str(number + 1), NUMBER_RIGHT, y, 4, align="right")
        if number >= self._reached:
            font.draw(canvas, "· · ·", TITLE_X, y, 3)
            return
        font.draw(canvas, font.shorten(trains.title(number), MEDALS_X - TITLE_X - 4), TITLE_X, y)
        _draw_pips(canvas, trains.pips(number), MEDALS_X, y)
        saved = [Medal.PASSENGERS if each else "wanted" for each in trains.rescued(number)]
        _draw_pips(canvas, saved, PASSENGERS_X, y)
        for text, x in ((best.time, TIME_RIGHT), (best.score, SCORE_RIGHT)):
            font.draw(canvas, text, x, y, 6, align="right")
        if self._collection.dares and self._collection.is_dare_open(number):
            _draw_pips(canvas, self._collection.dares.pips(number), DARE_X, y)
            font.draw(canvas, dare.time, DARE_TIME_RIGHT, y, 6, align="right")

    def _left_to_do(self, number: int) -> list[str]:
        summary, collection = self._trains.summary(number), self._collection
        rescued = self._trains.rescued(number)
        missing = [str(n) for n, saved in enumerate(rescued, 1) if not saved]
        rescue = ngettext("rescue passenger {numbers}", "rescue passengers {numbers}", len(missing))
        tasks = {
            Medal.FINISH: _("save it"),
            Medal.UNHURT: _("win unhurt"),
            Medal.PAR: _("beat {time}").format(time=format_target_time(summary.par)),
            Medal.PASSENGERS: rescue.format(numbers="+".join(missing))
            if missing
            else _("win it once more"),
            Medal.ACE: _("ace it in {time}").format(time=format_target_time(summary.ace)),
        }
        left = [tasks[medal] for medal, won in self._trains.medals(number).items() if not won]
        has_dare = number < collection.dare_count and not collection.is_dare_won(number)
        return left + [_("win its dare")] * has_dare


def _best(stations: Stations | None, number: int, may_load: bool) -> _Best:
    record, assisted = stations.record(number) if stations else (None, False)
    if not (stations and record):
        return _Best()
    if not (identity := stations.identity(number, may_load)):
        return _Best(NOT_KNOWN_YET)
    older = describe_older_record(record, identity, 0)
    if best := record.on_version(identity):
        return _Best("℧" * assisted + format_time(best.ticks), str(best.score), older)
    return _Best("—", "", older)


def _draw_pips(canvas: pygame.Surface, pips: list[str], left: int, y: int) -> None:
    for n, pip in enumerate(pips):
        sprite_sheet("route_pips").draw(canvas, left + 3 + n * PIP_SPACING, y + 3, pip)
