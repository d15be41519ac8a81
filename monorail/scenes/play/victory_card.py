"""The card that ends a win: it counts up the score, and then stamps on the medals."""

import pygame

from monorail.controls import Input, UiCommand
from monorail.gfx.fonts import body_font, display_font
from monorail.gfx.palette import TONES
from monorail.profile.progress import Medal, available_medals
from monorail.rules.world import World
from monorail.scenes.game_context import GameContext
from monorail.scenes.play.records import ASSISTED, WinResult
from monorail.ui.card import Card
from monorail.ui.medals import draw_medal, stamp_medal
from monorail.ui.menu import Menu
from monorail.view.actors.heroes import HAULING_TICKS
from monorail.view.hud.time_format import format_time

ROW_HEIGHT = 11
TALLY_WIDTH, MEDALS_WIDTH, GUTTER, HEIGHT = 140, 180, 32, 98
TICKS_A_ROW, TICKS_A_MEDAL = 14, 26


class VictoryCard(Card):
    def __init__(self, game: GameContext, world: World, winnings: WinResult, menu: Menu) -> None:
        super().__init__(
            "The train is saved!", [winnings.note], menu, game.controls.label, HAULING_TICKS
        )
        tally, par = world.tally, world.level.par
        self._mixer, self._time = game.mixer, format_time(world.tick)
        self._time += f"   {ASSISTED}" * winnings.assisted
        self._rows = [
            ("Bad guys", tally.bad_guys),
            ("Last-second leaps", tally.leaps),
            ("Cars cut loose", tally.pins),
            ("Silver dollars", tally.loot),
            ("Hearts kept", tally.hearts),
            ("Line to spare", tally.time),
        ]
        names = {Medal.FINISH: "Finished", Medal.UNHURT: "Unhurt", Medal.PAR: _under(par)}
        self._captions = {medal: names[medal] for medal in available_medals(par)}
        counted = len(self._rows) * TICKS_A_ROW
        won = [medal for medal in Medal if medal in winnings.medals]
        self._stamped_at = {medal: counted + n * TICKS_A_MEDAL for n, medal in enumerate(won, 1)}
        self._over_at = max(self._stamped_at.values(), default=counted)
        self._flash = not game.settings.accessibility.reduced_flashing
        self._shown = 0  # ticks of the ceremony

    def update(self, input: Input) -> None:
        before, counted = self._shown, sum(self._counted())
        if self.age >= 0:
            self._shown += 1
        pressed = UiCommand.CONFIRM in input.commands or input.pointer.clicked
        if before < self._shown < self._over_at and pressed:
            self._shown = self._over_at  # the first press only hurries it, so no medal goes unseen
        else:
            super().update(input)
        if before == 0 < self._shown:
            self._mixer.play("win")
        if sum(self._counted()) > counted and self._shown % 3 == 0:
            self._mixer.play("tally", pitch=min(self._shown // TICKS_A_ROW, len(self._rows)))
        for number, tick in enumerate(self._stamped_at.values()):
            if before < tick <= self._shown:
                self._mixer.play("medal", pitch=2 * number)

    def body_size(self) -> tuple[int, int]:
        return TALLY_WIDTH + GUTTER + MEDALS_WIDTH, HEIGHT

    def draw_body(self, canvas: pygame.Surface, middle: int, top: int) -> None:
        left = middle - self.body_size()[0] // 2
        self._draw_tally(canvas, left, top + 3)
        canvas.fill(TONES[2], (left + TALLY_WIDTH + GUTTER // 2, top + 3, 1, HEIGHT - 14))
        self._draw_medals(canvas, left + TALLY_WIDTH + GUTTER + MEDALS_WIDTH // 2, top + 1)

    def _draw_tally(self, canvas: pygame.Surface, left: int, top: int) -> None:
        counted, right = self._counted(), left + TALLY_WIDTH
        for number, (name, _) in enumerate(self._rows):
            y, reached = top + number * ROW_HEIGHT, self._shown > number * TICKS_A_ROW
            body_font().draw(canvas, name, left, y, 5 if reached else 2)
            if reached:
                body_font().draw(canvas, str(counted[number]), right, y, align="right")
        y = top + len(self._rows) * ROW_HEIGHT
        canvas.fill(TONES[3], (left, y, TALLY_WIDTH, 1))
        body_font().draw(canvas, "Score", left, y + 11)
        display_font().draw(canvas, str(sum(counted)), right, y + 4, align="right")

    def _draw_medals(self, canvas: pygame.Surface, middle: int, top: int) -> None:
        for number, (medal, caption) in enumerate(self._captions.items()):
            x = middle + (2 * number - len(self._captions) + 1) * MEDALS_WIDTH // 6
            stamped = medal in self._stamped_at and self._shown >= self._stamped_at[medal]
            body_font().draw(canvas, caption, x, top + 50, 7 if stamped else 3, align="centre")
            if medal in self._stamped_at:
                stamp_medal(
                    canvas, medal, x, top, self._shown - self._stamped_at[medal], self._flash
                )
            else:
                draw_medal(canvas, medal, x, top, False, 0)
        body_font().draw(canvas, f"Time {self._time}", middle, top + 67, align="centre")
        body_font().draw(canvas, self.lines[0], middle, top + 79, 5, align="centre")

    def _counted(self) -> list[int]:
        return [
            points * min(max(self._shown - number * TICKS_A_ROW, 0), TICKS_A_ROW) // TICKS_A_ROW
            for number, (_, points) in enumerate(self._rows)
        ]


def _under(par: int) -> str:
    return f"Under {format_time(par).removesuffix('.00')}"
