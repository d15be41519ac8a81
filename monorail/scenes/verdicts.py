"""The cards that end a ride."""

import pygame

from monorail.audio.speaker import Speaker
from monorail.controls import Input
from monorail.rules.outcome import Outcome
from monorail.rules.world import World
from monorail.ui.card import Card
from monorail.ui.menu import Menu
from monorail.view.font import body, display
from monorail.view.heroes import HAULING_TICKS
from monorail.view.prompts import Labels, draw_prompt

# The cause, and what to do about it.
EPITAPHS = {
    Outcome.SHOT: ("Shot down", "A gunman cocks before he fires. Jump the shot, or draw first."),
    Outcome.BEATEN: ("Beaten senseless", "Brawlers outrun you. Turn and fire, or cut them loose."),
    Outcome.BLOWN_UP: (
        "Blown sky-high",
        "Keep clear of a lit fuse. A stick can be shot in the air.",
    ),
    Outcome.STRUCK: (
        "Struck from the roof",
        "Duck a beam, jump a spout, and get down for a tunnel.",
    ),
    Outcome.FELL: ("Fell off the train", "Hold {jump} to jump further."),
    Outcome.SWEPT: ("Swept away", "When the coupling ahead sparks, that car is about to go."),
    Outcome.CRASHED: ("Crashed", "The line ran out before you reached the brake."),
}
DEFEAT_DELAY, CRASH_DELAY = 18, 40

ROW_HEIGHT = 12
COLUMN_WIDTH, GUTTER = 116, 24
TICKS_A_ROW = 14


def defeat_card(world: World, outcome: Outcome, menu: Menu, labels: Labels) -> Card:
    cause, advice = EPITAPHS[outcome]
    reached = max(hero.car for hero in world.heroes) + 1
    lines = [advice, f"Car {reached} of {len(world.level.cars)}"]
    delay = CRASH_DELAY if outcome is Outcome.CRASHED else DEFEAT_DELAY
    return Card(cause, lines, menu, labels, delay)


class VictoryCard(Card):
    """Counts up the score, one kind of points after another."""

    def __init__(self, world: World, note: str, menu: Menu, labels: Labels, speaker: Speaker):
        super().__init__("The train is saved!", [note], menu, labels, HAULING_TICKS)
        tally = world.tally
        self._speaker = speaker
        self._rows = [
            ("Bad guys", tally.bad_guys),
            ("Last-second leaps", tally.leaps),
            ("Cars cut loose", tally.pins),
            ("Silver dollars", tally.loot),
            ("Hearts kept", tally.hearts),
            ("Line to spare", tally.time),
        ]

    def tick(self, input: Input) -> None:
        counted = sum(self._counted())
        super().tick(input)
        if self.age == 0:
            self._speaker.play("win")
        if sum(self._counted()) > counted and self.age % 3 == 0:
            self._speaker.play("tally", pitch=self.age // TICKS_A_ROW)

    def body_size(self) -> tuple[int, int]:
        return max(super().body_size()[0], 2 * COLUMN_WIDTH + GUTTER), 3 * ROW_HEIGHT + 36

    def draw_body(self, canvas: pygame.Surface, middle: int, top: int) -> None:
        counted = self._counted()
        for number, (name, _) in enumerate(self._rows):
            column, row = divmod(number, 3)
            x = middle + (GUTTER // 2 if column else -GUTTER // 2 - COLUMN_WIDTH)
            y = top + 2 + row * ROW_HEIGHT
            body().draw(canvas, name, x, y, 5)
            if self.age > number * TICKS_A_ROW:
                body().draw(canvas, str(counted[number]), x + COLUMN_WIDTH, y, align="right")
        y = top + 3 * ROW_HEIGHT + 5
        display().draw(canvas, str(sum(counted)), middle, y, align="centre")
        draw_prompt(canvas, self.lines[0], self._labels, middle, y + 16, 6)

    def _counted(self) -> list[int]:
        return [
            points * min(max(self.age - number * TICKS_A_ROW, 0), TICKS_A_ROW) // TICKS_A_ROW
            for number, (_, points) in enumerate(self._rows)
        ]
