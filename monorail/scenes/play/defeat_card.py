"""The game-over cards: one for a lost ride, and one with the result of an endless ride."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame

from monorail.appearance import appearance_of
from monorail.gfx.fonts import body_font, display_font
from monorail.gfx.palette import TONES
from monorail.i18n import N_, _
from monorail.rules.events import EventKind
from monorail.rules.outcome import Outcome
from monorail.rules.props.arena import arena_bosses
from monorail.rules.world import World
from monorail.scenes.play.records import cars_reached
from monorail.ui.card import Card
from monorail.ui.headline import draw_headline
from monorail.ui.menu import Menu
from monorail.view.hud.button_prompts import LabelLookup


class DefeatText(NamedTuple):
    cause: str
    advice: str


DEFEAT_TEXTS = {
    Outcome.SHOT: DefeatText(
        N_("Shot down"), N_("A gunman cocks before he fires. Jump the shot, or draw first.")
    ),
    Outcome.BEATEN: DefeatText(
        N_("Beaten senseless"), N_("Brawlers outrun you. Turn and fire, or cut them loose.")
    ),
    Outcome.BLOWN_UP: DefeatText(
        N_("Blown sky-high"), N_("Keep clear of a lit fuse. A stick can be shot in the air.")
    ),
    Outcome.STRUCK: DefeatText(
        N_("Struck from the roof"), N_("Duck a beam, jump a spout, and get down for a tunnel.")
    ),
    Outcome.CRUSHED: DefeatText(
        N_("Pressed flat"), N_("What moves has the right of way. Let it go by first.")
    ),
    Outcome.FELL: DefeatText(N_("Fell off the train"), N_("Hold {jump} to jump further.")),
    Outcome.SWEPT: DefeatText(
        N_("Swept away"), N_("When the coupling ahead sparks, that car is about to go.")
    ),
    Outcome.CRASHED: DefeatText(
        N_("Crashed"), N_("The line ran out before you reached the brake.")
    ),
}
DOWN_SHOT_ADVICE = N_("Falling short? Press {jump} again in mid-air: the down-shot lifts you.")
FELL_WITH_THE_FLOOR = DefeatText(
    N_("Went down with it"), N_("A floor shudders before it goes. Be off it by then.")
)
DEFEAT_DELAY, CRASH_DELAY = 18, 40
STATS_HEIGHT, COLUMN_WIDTH = 52, 170


def defeat_card(
    world: World, outcome: Outcome, notes: Sequence[str], menu: Menu, labels: LabelLookup
) -> Card:
    cause, advice = _defeat_text(world, outcome)
    car = _("Car {number} of {total}").format(
        number=cars_reached(world), total=len(world.level.cars)
    )
    delay = CRASH_DELAY if outcome is Outcome.CRASHED else DEFEAT_DELAY
    return Card(_(cause), [_(advice), car, *notes], menu, labels, delay)


def _defeat_text(world: World, outcome: Outcome) -> DefeatText:
    """Call it in the tick of the defeat, whose events say who was lost last and to whom."""
    cause, advice = DEFEAT_TEXTS[outcome]
    latest = {event.what: event for event in world.events}
    if outcome is Outcome.FELL:
        fallen = latest.get(EventKind.HERO_DOWN)
        if fallen and world.heroes[fallen.player].on_ground:
            return FELL_WITH_THE_FLOOR
        return DefeatText(cause, DOWN_SHOT_ADVICE if world.level.down_shot else advice)
    if (bosses := arena_bosses(world)) and outcome is not Outcome.SWEPT:
        advice = appearance_of(bosses[0].kind).advice.text or advice
    if (hit := latest.get(EventKind.HERO_HIT)) and hit.cause is outcome and hit.source:
        attacker = appearance_of(hit.source)
        return DefeatText(attacker.defeat_heading.text or cause, attacker.advice.text or advice)
    return DefeatText(cause, advice)


class EndlessResultCard(Card):
    """An endless ride is always lost, so this shows the cars and the score instead of advice."""

    def __init__(
        self, world: World, seed: int, notes: Sequence[str], menu: Menu, labels: LabelLookup
    ) -> None:
        assert world.outcome
        lines = [*notes, _("Dare a friend to ride No. {number}").format(number=f"{seed:08}")]
        super().__init__(
            _(_defeat_text(world, world.outcome).cause), lines, menu, labels, DEFEAT_DELAY
        )
        self._stats = (_("Cars"), cars_reached(world)), (_("Score"), world.score)

    def body_size(self) -> tuple[int, int]:
        width, height = super().body_size()
        return max(width, 2 * COLUMN_WIDTH), STATS_HEIGHT + height + 4

    def draw_body(self, canvas: pygame.Surface, middle: int, top: int) -> None:
        canvas.fill(TONES[2], (middle, top + 4, 1, STATS_HEIGHT - 12))
        for side, (name, value) in zip((-1, 1), self._stats, strict=True):
            x = middle + side * COLUMN_WIDTH // 2
            body_font().draw(canvas, name, x, top + 3, 5, align="centre")
            draw_headline(canvas, display_font(), str(value), x, top + 15)
        super().draw_body(canvas, middle, top + STATS_HEIGHT)
