"""Draws the pitch with everyone on it, part of the way through whatever is happening."""

import math
from collections.abc import Callable, Iterator
from functools import partial

import pygame

from monorail.gfx.palette import TONES
from monorail.lounge.wikit import pitch_view
from monorail.lounge.wikit.pitch_view import SQUARE
from monorail.lounge.wikit.rules import Event, Happening, Item, Pitch, Square, Team, distance
from monorail.lounge.wikit.screens.show import Show
from monorail.ui.dimming import dim

AREA = pygame.Rect(30, 44, 29 * SQUARE, 13 * SQUARE)
CHEERLEADER_ROWS = (3, 6, 9)
_PICTURES = {Item.BALL: "ball", Item.FLAG: "flag", Item.POGO_STICK: "pogo"}
_IN_HAND = {Item.BALL: (7, 1), Item.FLAG: (-6, -4), Item.POGO_STICK: (5, 0)}
_BURSTS = (
    Happening.KICKED,
    Happening.BUILT,
    Happening.DEMOLISHED,
    Happening.SWALLOWED,
    Happening.ARRIVED,
)
_ARC = 5  # pixels of height for each square flown

Drawing = tuple[float, Callable[[], None]]  # how far down the screen it stands, and how to draw it


def bounds(pitch: Pitch) -> pygame.Rect:
    return pygame.Rect(0, 0, pitch.width * SQUARE, pitch.height * SQUARE).move_to(
        center=AREA.center
    )


def box(pitch: Pitch, square: Square) -> pygame.Rect:
    left, top = bounds(pitch).topleft
    return pygame.Rect(left + square[0] * SQUARE, top + square[1] * SQUARE, SQUARE, SQUARE)


def square_at(pitch: Pitch, place: tuple[int, int]) -> Square | None:
    area = bounds(pitch)
    if not area.collidepoint(place):
        return None
    return (place[0] - area.left) // SQUARE, (place[1] - area.top) // SQUARE


def draw_ground(canvas: pygame.Surface, pitch: Pitch, clock: int, cheering: bool) -> None:
    area = bounds(pitch)
    pygame.draw.rect(canvas, TONES[2], area.inflate(4, 4), 1)
    pitch_view.draw_ground(canvas, pitch, area.topleft, clock)
    for x in (area.left - SQUARE - 6, area.right + 6):
        for row in CHEERLEADER_ROWS:
            beat = clock * 2 if cheering else clock // 3
            pitch_view.draw_thing(canvas, "cheerleader", x, AREA.top + row * SQUARE, beat)


def draw_empty(canvas: pygame.Surface, pitch: Pitch, clock: int) -> None:
    """Dimmed, to go behind a panel."""
    draw_ground(canvas, pitch, clock, cheering=False)
    for wall in sorted(pitch.walls):
        pitch_view.draw_wall(canvas, *box(pitch, wall).topleft)
    dim(canvas.subsurface(bounds(pitch)), 0.6)


def draw_standing(canvas: pygame.Surface, show: Show, clock: int, interpolation: float) -> None:
    pitch, along = show.match.pitch, show.progress(interpolation)
    drawings = [*_figures(canvas, show, clock, along), *_items(canvas, show, clock, along)]
    for wall in show.walls:
        x, y = box(pitch, wall).topleft
        drawings.append((y - 1, partial(pitch_view.draw_wall, canvas, x, y)))
    for _, draw in sorted(drawings, key=lambda drawing: drawing[0]):
        draw()
    event = show.event
    if event and event.end and event.what in _BURSTS:
        _draw_burst(canvas, box(pitch, event.end).center, along)


def _draw_burst(canvas: pygame.Surface, centre: tuple[int, int], along: float) -> None:
    for angle in range(0, 360, 45):
        spark = centre + pygame.Vector2(6 + 10 * along, 0).rotate(angle)
        canvas.fill(TONES[0], (spark.x - 2, spark.y - 2, 4, 4))
        canvas.fill(TONES[7], (spark.x - 1, spark.y - 1, 2, 2))


def _place(pitch: Pitch, square: Square, journey: Event | None, along: float) -> tuple[int, int]:
    end = journey.end if journey and journey.end and journey.start == square else square
    x, y = pygame.Vector2(box(pitch, square).topleft).lerp(box(pitch, end).topleft, along)
    return round(x), round(y)


def _figures(canvas: pygame.Surface, show: Show, clock: int, along: float) -> Iterator[Drawing]:
    match, event = show.match, show.event
    what = event.what if event else None
    for number, square in show.squares.items():
        player, own = match.players[number], event is not None and event.player == number
        walking = own and what is Happening.MOVED
        kicking = (own and what is Happening.BALL_FLEW and show.age < 10) or (
            event is not None and what is Happening.KICKED and event.start == square
        )
        x, y = _place(match.pitch, square, event if walking else None, along)
        rejoicing = event is not None and what is Happening.GOAL and event.team is player.team
        lift = round(6 * abs(math.sin(show.age / 6))) if rejoicing else 0
        team = player.team.value.lower() if player.team else None
        pose = "step" if walking else "kick" if kicking else "idle"
        facing = show.facing.get(number, -1 if player.team is Team.BLACK else 1)
        beat = min(show.age, 9) if kicking else clock
        figure = partial(pitch_view.draw_figure, canvas, team, player.droid, number, pose, facing)
        yield y, partial(figure, x, y - lift, beat)


def _items(canvas: pygame.Surface, show: Show, clock: int, along: float) -> Iterator[Drawing]:
    pitch, event = show.match.pitch, show.event
    for item, square in show.items:
        journey = event if event and event.start == square else None
        thrown = journey is not None and journey.item is item
        carried = journey is not None and journey.what is Happening.MOVED
        x, y = _place(pitch, square, journey if thrown or carried else None, along)
        depth = y + 0.5
        if thrown and journey and journey.end:
            shadow = pygame.Rect(x + 6, y + 14, 8, 3)
            yield 0, partial(_draw_shadow, canvas, shadow)
            y -= round(_ARC * distance(square, journey.end) * 4 * along * (1 - along))
            depth = math.inf
        elif square in show.squares.values():
            x, y = x + _IN_HAND[item][0], y + _IN_HAND[item][1]
        beat = clock // 3 if item is Item.BALL else clock
        still = item is Item.BALL and not thrown
        yield (
            depth,
            partial(pitch_view.draw_thing, canvas, _PICTURES[item], x, y, 0 if still else beat),
        )


def _draw_shadow(canvas: pygame.Surface, shadow: pygame.Rect) -> None:
    pygame.draw.ellipse(canvas, TONES[1], shadow)
