"""Lines of dialogue, each on a slim title card that keeps out of the heroes' way."""

from collections import deque

import pygame

from monorail.gfx.nine_slice import nine_slice
from monorail.rules.events import Event, EventKind
from monorail.rules.rails import rails_at
from monorail.rules.units import SUBPIXELS, VIEW_HEIGHT, VIEW_WIDTH, px, seconds
from monorail.rules.world import World
from monorail.view.hud.button_prompts import LabelLookup, render_prompt

TEXT_WIDTH = 364  # any wider, and under the top bar it would cover the gauge
MARGIN = (44, 12)  # both sides together: across, and down
# It lies on the ballast, or else hangs under the top bar.
LOWEST, HIGHEST = VIEW_HEIGHT - 3, 38
CLEARANCE = (80, 40)  # round a hero, both sides together
LEAST_TICKS, TICKS_PER_CHARACTER, MOST_TICKS = seconds(1.5), 4, seconds(12)
OPENING_TICKS = 6
WHEELS = 20  # pixels above the rails, which it may cover
MAX_WAITING = 3
MAX_LINES = 3  # with more, its own line breaks are dropped


def as_shown(text: str) -> str:
    return text if text.count("\n") < MAX_LINES else " ".join(text.split())


class Dialogue:
    def __init__(self, labels: LabelLookup) -> None:
        self._labels = labels
        self._waiting: deque[str] = deque(maxlen=MAX_WAITING)
        self._text = ""
        self._openness = self._ticks_left = 0
        self._is_low = True
        self.lowest = LOWEST  # a screen with a bar along the bottom raises it

    @property
    def lines(self) -> tuple[str, ...]:
        """The one on show, and those that wait."""
        return (self._text, *self._waiting) if self._ticks_left > 0 else tuple(self._waiting)

    def repeat(self, lines: tuple[str, ...]) -> None:
        self._waiting.extend(lines)

    def update(self, world: World, events: list[Event]) -> None:
        if any(event.what is EventKind.SPOKE for event in events):
            self._waiting.append(as_shown(world.dialogue))
        self._ticks_left -= bool(self._waiting)  # the next line hurries this one
        if world.outcome:
            self._waiting.clear()
            self._ticks_left = 0
        if self._ticks_left <= 0 and not self._openness and self._waiting:
            self._text, self._is_low = self._waiting.popleft(), True
            self._ticks_left = min(LEAST_TICKS + TICKS_PER_CHARACTER * len(self._text), MOST_TICKS)
        if self._ticks_left > 0 and not self._is_in_the_way(world):
            self._openness = min(self._openness + 1, OPENING_TICKS)
            self._ticks_left -= 1
        elif self._openness:
            self._openness -= 1
        else:  # it tries the other place, and its time waits until one is free
            self._is_low = not self._is_low

    def draw(self, canvas: pygame.Surface) -> None:
        """It opens from its middle, and closes the same way."""
        if not self._openness:
            return
        box, words = self._box(), self._words()
        canvas.set_clip(box.scale_by(1, self._openness / OPENING_TICKS))
        canvas.blit(nine_slice("caption", box.size), box)
        canvas.blit(words, words.get_rect(center=box.center))
        canvas.set_clip(None)

    def _words(self) -> pygame.Surface:
        return render_prompt(self._text, self._labels, width=TEXT_WIDTH)

    def _box(self) -> pygame.Rect:
        box = self._words().get_rect().inflate(MARGIN)
        box.midtop = VIEW_WIDTH // 2, self.lowest - box.height if self._is_low else HIGHEST
        return box

    def _is_in_the_way(self, world: World) -> bool:
        """Of a hero, or when it is low, of the train or a boss's health bar."""
        camera = world.camera
        box = self._box().move(camera.left // SUBPIXELS, camera.top // SUBPIXELS)
        decks = rails_at(world, px(box.centerx)) // SUBPIXELS - WHEELS
        covers_train = decks > box.top and not world.level.underside  # there, either place does
        if self._is_low and (world.boss or covers_train):
            return True
        area = box.inflate(CLEARANCE)
        return any(
            area.clipline(hero.x, hero.y, hero.x, hero.y - hero.height // SUBPIXELS)
            for hero in world.living_heroes
        )
