"""The tab under the top bar with an umbrella for each passenger: open once he is rescued."""

from collections.abc import Sequence

import pygame

from monorail.gfx.fonts import body_font
from monorail.gfx.palette import BLACK
from monorail.gfx.sprites import sprite_sheet
from monorail.rules.props.passenger import passengers_of
from monorail.rules.state import Place
from monorail.rules.world import World
from monorail.view.actors.outline import hollow_outline

LEFT = 28  # under the hearts: further right it would cover a hero who leaps at full steam
HEIGHT, SPACING = 16, 15
MAX_UMBRELLAS = 5  # for more, there is one and a number
OPENING_FRAME_TICKS = 5


class PassengerCount:
    def __init__(self, world: World, rescued_before: frozenset[Place] = frozenset()) -> None:
        # In the order in which they are met, so that a furled umbrella shows which was missed.
        self._places = passengers_of(world.level)
        self._rescued_before = rescued_before
        self._rescued = world.rescued_from
        self._age = 1 << 30  # of the latest rescue

    def update(self, world: World) -> None:
        self._age = 0 if world.rescued > len(self._rescued) else self._age + 1
        self._rescued = world.rescued_from

    def draw(self, canvas: pygame.Surface, top: int) -> None:
        total, rescued = len(self._places), len(self._rescued)
        if 0 < total <= MAX_UMBRELLAS:
            _draw_tab(canvas, top, SPACING * total)
            for number, place in enumerate(self._places):
                age = self._age if self._rescued[-1:] == (place,) else None
                x, is_open = LEFT + SPACING * number, place in self._rescued
                if place in self._rescued_before and not is_open:
                    _draw_hollow_umbrella(canvas, x, top)
                else:
                    _draw_umbrella(canvas, x, top, is_open, age)
        elif total or rescued:  # an endless train has no total
            text = f"{rescued}/{total}" if total else str(rescued)
            _draw_tab(canvas, top, SPACING + 3 + body_font().width(text))
            _draw_umbrella(canvas, LEFT, top, bool(rescued), self._age)
            body_font().draw(canvas, text, LEFT + SPACING + 2, top + 3)


def umbrellas_width(rescued: Sequence[bool]) -> int:
    if len(rescued) <= MAX_UMBRELLAS:
        return SPACING * len(rescued)
    return SPACING + 3 + body_font().width(f"{sum(rescued)}/{len(rescued)}")


def draw_umbrellas(canvas: pygame.Surface, left: int, top: int, rescued: Sequence[bool]) -> None:
    """The same row, for a menu or a card."""
    if len(rescued) <= MAX_UMBRELLAS:
        for number, is_open in enumerate(rescued):
            _draw_umbrella(canvas, left + SPACING * number, top, is_open, None)
    else:
        _draw_umbrella(canvas, left, top, any(rescued), None)
        body_font().draw(canvas, f"{sum(rescued)}/{len(rescued)}", left + SPACING + 2, top + 3)


def _draw_hollow_umbrella(canvas: pygame.Surface, x: int, top: int) -> None:
    hud = sprite_sheet("hud")
    canvas.blit(hollow_outline(hud.frame("umbrella", -1)), hud.top_left(x, top - 2))


def _draw_tab(canvas: pygame.Surface, top: int, width: int) -> None:
    tab = LEFT - 3, top, width + 6, HEIGHT
    pygame.draw.rect(canvas, BLACK, tab, border_bottom_left_radius=4, border_bottom_right_radius=4)


def _draw_umbrella(
    canvas: pygame.Surface, x: int, top: int, is_open: bool, age: int | None
) -> None:
    hud = sprite_sheet("hud")
    last = hud.frame_counts["umbrella"] - 1
    frame = last if age is None else min(age // OPENING_FRAME_TICKS, last)
    hud.draw(canvas, x, top - 2, *(("umbrella", frame) if is_open else ("umbrella_furled", 0)))
