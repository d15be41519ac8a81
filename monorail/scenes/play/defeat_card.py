"""The cards that end a ride that was lost."""

from collections.abc import Sequence

import pygame

from monorail.gfx.fonts import body_font, display_font
from monorail.gfx.palette import TONES
from monorail.rules.bosses.boss import bosses
from monorail.rules.outcome import Outcome
from monorail.rules.world import World
from monorail.scenes.play.records import cars_reached
from monorail.ui.card import Card
from monorail.ui.headline import draw_headline
from monorail.ui.menu import Menu
from monorail.view.hud.button_prompts import LabelLookup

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
BOSS_ADVICE = {
    "gatling": "Shoot while the gun cools. When shots no longer tell, run past and cut it loose.",
    "balloon": "Hold {up} to shoot up into the firebox when it opens.",
    "leader": "Shots glance off him, except as he reloads or lands.",
}
DEFEAT_DELAY, CRASH_DELAY = 18, 40
FIGURES_HEIGHT, COLUMN_WIDTH = 52, 170


def defeat_card(world: World, outcome: Outcome, menu: Menu, labels: LabelLookup) -> Card:
    cause, advice = EPITAPHS[outcome]
    if world.arena and bosses(world) and outcome not in (Outcome.FELL, Outcome.SWEPT):
        advice = BOSS_ADVICE.get(bosses(world)[0].kind, advice)
    lines = [advice, f"Car {cars_reached(world)} of {len(world.level.cars)}"]
    delay = CRASH_DELAY if outcome is Outcome.CRASHED else DEFEAT_DELAY
    return Card(cause, lines, menu, labels, delay)


class EndlessResultCard(Card):
    """The endless train always wins in the end: what matters is how far, and for how much."""

    def __init__(
        self, world: World, seed: int, bests: Sequence[str], menu: Menu, labels: LabelLookup
    ) -> None:
        assert world.outcome
        lines = [*bests, f"Dare a friend to ride No. {seed:08}"]
        super().__init__(EPITAPHS[world.outcome][0], lines, menu, labels, DEFEAT_DELAY)
        self._figures = {"Cars": cars_reached(world), "Score": world.score}

    def body_size(self) -> tuple[int, int]:
        width, height = super().body_size()
        return max(width, 2 * COLUMN_WIDTH), FIGURES_HEIGHT + height + 4

    def draw_body(self, canvas: pygame.Surface, middle: int, top: int) -> None:
        canvas.fill(TONES[2], (middle, top + 4, 1, FIGURES_HEIGHT - 12))
        for side, (name, figure) in zip((-1, 1), self._figures.items(), strict=True):
            x = middle + side * COLUMN_WIDTH // 2
            body_font().draw(canvas, name, x, top + 3, 5, align="centre")
            draw_headline(canvas, display_font(), str(figure), x, top + 15)
        super().draw_body(canvas, middle, top + FIGURES_HEIGHT)
