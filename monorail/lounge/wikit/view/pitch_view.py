"""Draws the pitch and its contents, depth-sorted and interpolated through the current event."""

import math
from collections.abc import Callable, Iterator
from functools import partial

import pygame

from monorail.gfx.palette import TONES
from monorail.lounge.wikit.rules import (
    Pitch,
    PitchItem,
    Square,
    Team,
    WikitEvent,
    WikitEventKind,
    distance,
)
from monorail.lounge.wikit.view import sprites
from monorail.lounge.wikit.view.event_animation import EventAnimation
from monorail.lounge.wikit.view.sprites import SQUARE
from monorail.ui.dimming import dim

AREA = pygame.Rect(30, 44, 29 * SQUARE, 13 * SQUARE)
CHEERLEADER_ROWS = (3, 6, 9)
_ITEM_SPRITES = {PitchItem.BALL: "ball", PitchItem.FLAG: "flag", PitchItem.POGO_STICK: "pogo"}
_TEAM_SHEETS = {Team.WHITE: "white", Team.BLACK: "black", None: None}
_HELD_OFFSETS = {PitchItem.BALL: (7, 1), PitchItem.FLAG: (-6, -4), PitchItem.POGO_STICK: (5, 0)}
_EVENTS_WITH_SPARKS = (
    WikitEventKind.KICKED,
    WikitEventKind.BUILT,
    WikitEventKind.DEMOLISHED,
    WikitEventKind.SWALLOWED,
    WikitEventKind.ARRIVED,
)
_ARC_HEIGHT = 5  # pixels for each square flown
_KICK_POSE_TICKS = 10

DepthAndDraw = tuple[float, Callable[[], None]]  # the depth is a y on the screen


def bounds(pitch: Pitch) -> pygame.Rect:
    size = pitch.width * SQUARE, pitch.height * SQUARE
    return pygame.Rect((0, 0), size).move_to(center=AREA.center)


def square_rect(pitch: Pitch, square: Square) -> pygame.Rect:
    left, top = bounds(pitch).topleft
    return pygame.Rect(left + square[0] * SQUARE, top + square[1] * SQUARE, SQUARE, SQUARE)


def square_at(pitch: Pitch, position: tuple[int, int]) -> Square | None:
    area = bounds(pitch)
    if not area.collidepoint(position):
        return None
    return (position[0] - area.left) // SQUARE, (position[1] - area.top) // SQUARE


def draw_ground(canvas: pygame.Surface, pitch: Pitch, ticks: int, cheering: bool) -> None:
    area = bounds(pitch)
    pygame.draw.rect(canvas, TONES[2], area.inflate(4, 4), 1)
    sprites.draw_ground(canvas, pitch, area.topleft, ticks)
    for x in (area.left - SQUARE - 6, area.right + 6):
        for row in CHEERLEADER_ROWS:
            frame_ticks = ticks * 2 if cheering else ticks // 3
            sprites.draw_sprite(canvas, "cheerleader", x, AREA.top + row * SQUARE, frame_ticks)


def draw_empty(canvas: pygame.Surface, pitch: Pitch, ticks: int) -> None:
    """Dimmed, to go behind a panel."""
    draw_ground(canvas, pitch, ticks, cheering=False)
    for wall in sorted(pitch.walls):
        sprites.draw_wall(canvas, *square_rect(pitch, wall).topleft)
    dim(canvas.subsurface(bounds(pitch)), 0.6)


def draw_contents(
    canvas: pygame.Surface, animation: EventAnimation, ticks: int, interpolation: float
) -> None:
    pitch, progress = animation.match.pitch, animation.progress(interpolation)
    draws = [
        *_player_draws(canvas, animation, ticks, progress),
        *_item_draws(canvas, animation, ticks, progress),
    ]
    for wall in animation.walls:
        x, y = square_rect(pitch, wall).topleft
        draws.append((y - 1, partial(sprites.draw_wall, canvas, x, y)))
    for _, draw in sorted(draws, key=lambda entry: entry[0]):
        draw()
    event = animation.event
    if event and event.end and event.kind in _EVENTS_WITH_SPARKS:
        _draw_sparks(canvas, square_rect(pitch, event.end).center, progress)


def _draw_sparks(canvas: pygame.Surface, centre: tuple[int, int], progress: float) -> None:
    for angle in range(0, 360, 45):
        spark = centre + pygame.Vector2(6 + 10 * progress, 0).rotate(angle)
        canvas.fill(TONES[0], (spark.x - 2, spark.y - 2, 4, 4))
        canvas.fill(TONES[7], (spark.x - 1, spark.y - 1, 2, 2))


def _interpolate(
    pitch: Pitch, square: Square, event: WikitEvent | None, progress: float
) -> tuple[int, int]:
    end = event.end if event and event.end and event.start == square else square
    start = pygame.Vector2(square_rect(pitch, square).topleft)
    x, y = start.lerp(square_rect(pitch, end).topleft, progress)
    return round(x), round(y)


def _player_draws(
    canvas: pygame.Surface, animation: EventAnimation, ticks: int, progress: float
) -> Iterator[DepthAndDraw]:
    match, event = animation.match, animation.event
    kind = event.kind if event else None
    for number, square in animation.squares.items():
        player, own = match.players[number], event is not None and event.player == number
        walking = own and kind is WikitEventKind.MOVED
        kicks_ball = own and kind is WikitEventKind.BALL_FLEW and animation.age < _KICK_POSE_TICKS
        kicks_player = event is not None and kind is WikitEventKind.KICKED and event.start == square
        kicking = kicks_ball or kicks_player
        x, y = _interpolate(match.pitch, square, event if walking else None, progress)
        celebrating = (
            event is not None and kind is WikitEventKind.GOAL and event.team is player.team
        )
        lift = round(6 * abs(math.sin(animation.age / 6))) if celebrating else 0
        team = _TEAM_SHEETS[player.team]
        pose = "step" if walking else "kick" if kicking else "idle"
        facing = animation.facing.get(number, -1 if player.team is Team.BLACK else 1)
        frame_ticks = min(animation.age, _KICK_POSE_TICKS - 1) if kicking else ticks
        draw = partial(sprites.draw_player, canvas, team, player.droid, number, pose, facing)
        yield y, partial(draw, x, y - lift, frame_ticks)


def _item_draws(
    canvas: pygame.Surface, animation: EventAnimation, ticks: int, progress: float
) -> Iterator[DepthAndDraw]:
    pitch, event = animation.match.pitch, animation.event
    for item, square in animation.items:
        event_here = event if event and event.start == square else None
        thrown = event_here is not None and event_here.item is item
        carried = event_here is not None and event_here.kind is WikitEventKind.MOVED
        x, y = _interpolate(pitch, square, event_here if thrown or carried else None, progress)
        depth = y + 0.5
        if thrown and event_here and event_here.end:
            shadow = pygame.Rect(x + 6, y + 14, 8, 3)
            yield 0, partial(_draw_shadow, canvas, shadow)
            peak = _ARC_HEIGHT * distance(square, event_here.end)
            y -= round(peak * 4 * progress * (1 - progress))
            depth = math.inf
        elif square in animation.squares.values():
            x, y = x + _HELD_OFFSETS[item][0], y + _HELD_OFFSETS[item][1]
        frame_ticks = ticks
        if item is PitchItem.BALL:  # it spins only in flight
            frame_ticks = ticks // 3 if thrown else 0
        yield depth, partial(sprites.draw_sprite, canvas, _ITEM_SPRITES[item], x, y, frame_ticks)


def _draw_shadow(canvas: pygame.Surface, shadow: pygame.Rect) -> None:
    pygame.draw.ellipse(canvas, TONES[1], shadow)
