"""The results card after a win: it counts up the score, and then awards the medals."""

from collections.abc import Sequence

import pygame

from monorail.controls import Input, UiCommand
from monorail.gfx.fonts import body_font, display_font
from monorail.gfx.palette import TONES
from monorail.i18n import _
from monorail.profile.progress import Medal, available_medals
from monorail.rules.level.plan import Level
from monorail.rules.world import World
from monorail.scenes.game_context import GameContext
from monorail.scenes.play.passengers import describe_rescues
from monorail.scenes.play.records import ASSISTED_LABEL, WinResult
from monorail.ui.card import Card
from monorail.ui.mash_guard import READING_TICKS
from monorail.ui.medals import draw_medal, draw_medal_award
from monorail.ui.menu import Menu
from monorail.view.actors.heroes import HAULING_TICKS
from monorail.view.hud.passenger_count import draw_umbrellas, umbrellas_width
from monorail.view.hud.time_format import format_target_time, format_time

ROW_HEIGHT, NOTE_HEIGHT, PASSENGERS_HEIGHT = 11, 12, 20
SCORE_WIDTH, MEDALS_WIDTH, GUTTER, HEIGHT = 140, 180, 32, 98
MEDAL_SPACING = 60
TICKS_PER_ROW, TICKS_PER_MEDAL = 14, 26


class VictoryCard(Card):
    def __init__(
        self,
        game: GameContext,
        world: World,
        result: WinResult,
        rescued: Sequence[bool],
        menu: Menu,
    ) -> None:
        """`rescued` is for each passenger, over all rides."""
        score, level = world.score_breakdown, world.level
        self._mixer, self._rescued = game.mixer, rescued
        self._time = _("Time {time}").format(time=format_time(world.tick))
        if result.assisted:
            self._time += "   " + _(ASSISTED_LABEL)
        self._score_rows = [
            (_("Bad guys"), score.bad_guys),
            (_("Last-second leaps"), score.leaps),
            (_("Cars cut loose"), score.pins),
            (_("Dollars and rescues") if rescued else _("Silver dollars"), score.loot),
            (_("Hearts kept"), score.hearts),
            (_("Line to spare"), score.time),
        ]
        offered = available_medals(level.par, level.ace, len(rescued))
        self._captions = {medal: _medal_caption(medal, level) for medal in offered}
        self._medals_width = max(MEDALS_WIDTH, MEDAL_SPACING * len(offered))
        counting_ticks = len(self._score_rows) * TICKS_PER_ROW
        won = [medal for medal in Medal if medal in result.medals]
        self._award_ticks = {
            medal: counting_ticks + number * TICKS_PER_MEDAL for number, medal in enumerate(won, 1)
        }
        self._end_tick = max(self._award_ticks.values(), default=counting_ticks)
        self._flash = not game.settings.accessibility.reduced_flashing
        self._clock = 0  # ticks of the animation
        super().__init__(
            _("The train is saved!"),
            [result.note, *filter(None, [result.older_note])],
            menu,
            game.controls.label,
            HAULING_TICKS,
            self._end_tick + READING_TICKS,
        )

    def update(self, input: Input) -> None:
        before, points_before = self._clock, sum(self._points_shown())
        if self.age >= 0:
            self._clock += 1
        super().update(input)
        if before == 0 < self._clock:
            self._mixer.play("win")
        if sum(self._points_shown()) > points_before and self._clock % 3 == 0:
            row = min(self._clock // TICKS_PER_ROW, len(self._score_rows))
            self._mixer.play("tally", pitch=row)
        for index, tick in enumerate(self._award_ticks.values()):
            if before < tick <= self._clock:
                self._mixer.play("medal", pitch=2 * index)

    def handle_input(self, input: Input) -> None:
        pressed = UiCommand.CONFIRM in input.commands or input.pointer.clicked
        if self._clock < self._end_tick and pressed:
            self._clock = self._end_tick  # the first press only skips, so no medal goes unseen
        else:
            super().handle_input(input)

    def body_size(self) -> tuple[int, int]:
        height = HEIGHT + NOTE_HEIGHT * (len(self.lines) - 1)
        width = SCORE_WIDTH + GUTTER + self._medals_width
        return width, height + PASSENGERS_HEIGHT * bool(self._rescued)

    def draw_body(self, canvas: pygame.Surface, middle: int, top: int) -> None:
        width, height = self.body_size()
        left = middle - width // 2
        if self._rescued:
            height -= PASSENGERS_HEIGHT
            self._draw_passengers(canvas, middle, top + height - 3)
        self._draw_score(canvas, left, top + 3)
        canvas.fill(TONES[2], (left + SCORE_WIDTH + GUTTER // 2, top + 3, 1, height - 14))
        self._draw_medals(canvas, left + SCORE_WIDTH + GUTTER + self._medals_width // 2, top + 1)

    def _draw_passengers(self, canvas: pygame.Surface, middle: int, top: int) -> None:
        text, width = describe_rescues(self._rescued), umbrellas_width(self._rescued) + 6
        left = middle - (width + body_font().width(text)) // 2
        draw_umbrellas(canvas, left, top, self._rescued)
        body_font().draw(canvas, text, left + width, top + 3, 7 if all(self._rescued) else 5)

    def _draw_score(self, canvas: pygame.Surface, left: int, top: int) -> None:
        shown, right = self._points_shown(), left + SCORE_WIDTH
        for row, (name, _points) in enumerate(self._score_rows):
            y, reached = top + row * ROW_HEIGHT, self._clock > row * TICKS_PER_ROW
            body_font().draw(canvas, name, left, y, 5 if reached else 2)
            if reached:
                body_font().draw(canvas, str(shown[row]), right, y, align="right")
        y = top + len(self._score_rows) * ROW_HEIGHT
        canvas.fill(TONES[3], (left, y, SCORE_WIDTH, 1))
        body_font().draw(canvas, _("Score"), left, y + 11)
        display_font().draw(canvas, str(sum(shown)), right, y + 4, align="right")

    def _draw_medals(self, canvas: pygame.Surface, middle: int, top: int) -> None:
        for index, (medal, caption) in enumerate(self._captions.items()):
            x = middle + (2 * index - len(self._captions) + 1) * MEDAL_SPACING // 2
            award_tick = self._award_ticks.get(medal)
            awarded = award_tick is not None and self._clock >= award_tick
            body_font().draw(canvas, caption, x, top + 50, 7 if awarded else 3, align="centre")
            if award_tick is None:
                draw_medal(canvas, medal, x, top, False, 0)
            else:
                draw_medal_award(canvas, medal, x, top, self._clock - award_tick, self._flash)
        body_font().draw(canvas, self._time, middle, top + 67, align="centre")
        for row, line in enumerate(self.lines):
            y = top + 79 + row * NOTE_HEIGHT
            body_font().draw(canvas, line, middle, y, 5 - row, align="centre")

    def _points_shown(self) -> list[int]:
        """Each row counts up from 0 in turn."""
        return [
            points * min(max(self._clock - row * TICKS_PER_ROW, 0), TICKS_PER_ROW) // TICKS_PER_ROW
            for row, (_name, points) in enumerate(self._score_rows)
        ]


def _medal_caption(medal: Medal, level: Level) -> str:
    return {
        Medal.FINISH: _("Finished"),
        Medal.UNHURT: _("Unhurt"),
        Medal.PAR: _("Under {time}").format(time=format_target_time(level.par)),
        Medal.PASSENGERS: _("All saved"),
        Medal.ACE: _("Ace {time}").format(time=format_target_time(level.ace)),
    }[medal]
