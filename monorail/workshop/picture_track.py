"""Draws the track in a train's picture, with the train at rest."""

from itertools import product

import pygame

from monorail.gfx.palette import TONES
from monorail.rules.level.plan import Level, Track
from monorail.rules.units import VIEW_HEIGHT, VIEW_WIDTH
from monorail.view.track import layout
from monorail.view.track.profile import Span
from monorail.view.track.tracks import OVERHEAD_SHEET
from monorail.view.track.trestle import DECK_DEPTH, Trestle
from monorail.workshop.debug_marks import carriers_at_rest

SLEEPER_SPACING = 24


class PictureTrack:
    def __init__(self, level: Level, sheet: str) -> None:
        self._ground, self._sheet = level.rails, sheet
        self._underside = level.underside
        self._main, self._distant, self._overhead = map(_Spans, _spans_of(level))

    def draw(self, canvas: pygame.Surface, chunk: pygame.Rect) -> None:
        """`chunk` is the part of the map that the canvas shows."""
        rails = self._ground - chunk.y
        if self._underside:
            pygame.draw.rect(
                canvas, TONES[2], (0, rails - self._underside, canvas.width, DECK_DEPTH)
            )
            return
        pygame.draw.rect(canvas, TONES[4], (0, rails, canvas.width, canvas.height - rails))
        for x in range(-(chunk.x % SLEEPER_SPACING), canvas.width, SLEEPER_SPACING):
            pygame.draw.rect(canvas, TONES[2], (x, rails + 3, 10, 4))
        pygame.draw.rect(canvas, TONES[1], (0, rails, canvas.width, 3))
        # A trestle is drawn a screen at a time.
        for x, y in product(range(0, chunk.width, VIEW_WIDTH), range(0, chunk.height, VIEW_HEIGHT)):
            part = canvas.get_rect().clip(x, y, VIEW_WIDTH, VIEW_HEIGHT)
            area, screen = part.move(chunk.topleft), canvas.subsurface(part)
            trestle = Trestle(screen, self._sheet, area.x, self._ground - area.y, True, 1)
            if spans := self._distant.within(area):
                trestle.draw_distant(spans)
            if spans := self._main.within(area):
                trestle.draw_legs(spans)
                trestle.draw_deck(spans)
            if spans := self._overhead.within(area):
                Trestle(screen, OVERHEAD_SHEET, area.x, 0, False).draw_deck(spans)


class _Spans:
    def __init__(self, spans: list[Span]) -> None:
        self._spans = spans
        self._columns = [pygame.Rect(span.left, 0, span.right - span.left, 1) for span in spans]

    def within(self, area: pygame.Rect) -> list[Span]:
        """From its corner."""
        near = pygame.Rect(area.x - DECK_DEPTH, 0, area.width + 2 * DECK_DEPTH, 1)
        found = (self._spans[index] for index in near.collidelistall(self._columns))
        return [Span(a - area.x, b - area.x, c - area.y, d - area.y) for a, b, c, d in found]


def _spans_of(level: Level) -> tuple[list[Span], list[Span], list[Span]]:
    """On the map: the main line where it is raised, other lines, and what is overhead."""
    if level.classic or level.underside:
        return [], [], []
    cars = [(car, layout.rest_stretch(car)) for car in level.cars]
    exits = {Track.BELOW: level.rails, Track.ABOVE: layout.ceiling(level)}
    main = layout.main_line(layout.parted(cars, level), Track.BELOW, level.rails)
    others = {
        Track.BELOW: [],
        Track.ABOVE: [*layout.main_line(cars, Track.ABOVE, exits[Track.ABOVE])],
    }
    for line in layout.other_lines(level):
        track = level.movers[line[0]].track
        stretches = [layout.rest_stretch(level.movers[index]) for index in line]
        others[track] += layout.branch_line(stretches, exits[track])
    for _, number, plan, x, y in carriers_at_rest(enumerate(level.cars), ()):
        if number and plan.track.is_rails:
            row = layout.rest_stretch(plan).y + y - plan.y
            others[Track.ABOVE].append(
                Span(plan.span[0] + x - plan.x, plan.span[1] + x - plan.x, row, row)
            )
    raised = [span for span in main if min(span.start_y, span.end_y) < level.rails]
    return raised, others[Track.BELOW], others[Track.ABOVE]
