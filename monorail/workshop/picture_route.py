"""The route, its down-shots and the deaths that are drawn over a train's picture."""

from collections.abc import Iterable
from itertools import pairwise
from pathlib import Path

import pygame

from monorail.gfx.palette import BLACK, WHITE
from monorail.rules.events import EventKind
from monorail.rules.level.plan import Level
from monorail.runs.replay import Replay, ReplayError
from monorail.runs.replay.model import track_point_of
from monorail.runs.replay.playback import Playback
from monorail.runs.replay.storage import load_replay
from monorail.tiled.geometry import Point
from monorail.workshop.debug_draw import Line, Lines

# In pixels, from the map's origin. The far corner of a map and an hour's ride come to less.
MAX_ROUTE_LENGTH = 5_000_000


def load_route(path: Path) -> list[Point]:
    """The first player's track in a replay. Raises ReplayError."""
    route: list[Point] = [(step.x, step.y) for step in load_replay(path).track[0]]
    steps = pairwise([(0, 0), *route])
    if sum(max(abs(x2 - x1), abs(y2 - y1)) for (x1, y1), (x2, y2) in steps) > MAX_ROUTE_LENGTH:
        raise ReplayError(f"{path}: its route is past the limit of {MAX_ROUTE_LENGTH:,} pixels")
    return route


def down_shot_hits(replay: Replay, level: Level) -> list[Line]:
    """A line down to a diamond for each, as far as the replay still keeps to its track."""
    if not level.down_shot:
        return []
    playback = Playback(replay, level)
    lines: list[Line] = []
    while not playback.finished and not playback.world.outcome:
        events, hero = playback.step(), playback.world.heroes[0]
        if track_point_of(hero) != playback.track_points[0]:
            break
        for event in events:
            if event.what is EventKind.DOWN_SHOT_HIT and event.player == hero.player:
                x, y = event.x, event.y
                diamond = [(x, y - 6), (x + 6, y), (x, y + 6), (x - 6, y), (x, y - 6)]
                lines += pairwise([(round(hero.x), round(hero.y)), *diamond])
    return lines


class RouteOverlay:
    def __init__(
        self, route: Iterable[Point], deaths: Iterable[Point], hits: Iterable[Line]
    ) -> None:
        self._hits = Lines(hits)
        self._strokes = Lines(pairwise(_rounded(route)))
        self._crosses = Lines(
            ((x - 5, y - slant), (x + 5, y + slant))
            for x, y in _rounded(deaths)
            for slant in (5, -5)
        )

    def draw(self, canvas: pygame.Surface, chunk: pygame.Rect) -> None:
        """`chunk` is the part of the map that the canvas shows."""
        # Each has the other's tone as a border, to tell them apart where they meet.
        self._strokes.draw(canvas, chunk, BLACK, 5)
        self._strokes.draw(canvas, chunk, WHITE, 2)
        self._hits.draw(canvas, chunk, WHITE, 5)
        self._hits.draw(canvas, chunk, BLACK, 3)
        self._crosses.draw(canvas, chunk, WHITE, 5)
        self._crosses.draw(canvas, chunk, BLACK, 3)


def _rounded(points: Iterable[Point]) -> list[tuple[int, int]]:
    return [(round(x), round(y)) for x, y in points]
