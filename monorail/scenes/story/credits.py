"""The credits, rolling up the screen."""

from collections.abc import Sequence

import pygame

from monorail.controls import Input, UiCommand
from monorail.gfx.fonts import body_font, display_font
from monorail.gfx.sprites import sprite_sheet
from monorail.rules.buttons import Buttons
from monorail.rules.units import VIEW_HEIGHT, VIEW_WIDTH
from monorail.scenes.game_context import GameContext, GameScene
from monorail.scenes.story.title_card import draw_film_grain
from monorail.ui.dimming import dim

MIDDLE = VIEW_WIDTH // 2
WINDOW = pygame.Rect(0, 52, VIEW_WIDTH, VIEW_HEIGHT - 98)  # inside the frame
EDGE_FADE, BAND = (0.15, 0.3, 0.45, 0.6, 0.8), 4  # the lines sink into the dark at either end
TICKS_A_PIXEL, HURRY, WHEEL_TICKS = 2, 8, 6
LOGO_HEIGHT, CAST_HEIGHT, CAST_PITCH = 176, 84, 84
HEADING_HEIGHT, LINE_HEIGHT, GAP = 24, 13, 40

# Each player's sheet, pose and name.
CAST = (
    (("hero", "idle", "The hero"), ("partner", "idle", "The partner")),
    (
        ("gunman", "idle", "Gunman"),
        ("brawler", "idle", "Brawler"),
        ("dynamiter", "idle", "Dynamiter"),
        ("shieldman", "idle", "Shieldman"),
        ("saboteur", "idle", "Saboteur"),
    ),
    (("lurker", "gloat", "Lurker"), ("leader", "idle", "The leader")),
)
CREDITS = {
    "Made by": ("AI models, who designed, drew, composed and wrote it",),
    "The idea": (
        "comes from Monorail,",
        "an entry to Mini Ludum Dare #6 in 2009",
    ),
    "The lounge car": (
        "Wikipedian Tag is a game by Jeremy P. Bushnell",
        "Wikit is a game by the WikiNomic players",
    ),
    "Built with": ("pygame-ce  ·  pytmx  ·  NumPy  ·  Tiled",),
    "Licences": (
        "Code: GNU General Public License, version 3",
        "Art, sound and levels: Creative Commons BY-SA 4.0",
    ),
    "Thank you for riding": ("No horse was harmed. Several trains were.",),
}


class CreditsScene(GameScene):
    def __init__(self, game: GameContext, tune: str = "title") -> None:
        super().__init__(game)
        self._tune = tune
        self._clock = self._rolled = 0
        self._starts: list[int] = []
        y = LOGO_HEIGHT + len(CAST) * CAST_HEIGHT + GAP // 2
        for lines in CREDITS.values():
            self._starts.append(y)
            y += HEADING_HEIGHT + len(lines) * LINE_HEIGHT + GAP
        self._starts[-1] += WINDOW.height // 3  # the last word has the screen to itself

    def on_enter(self) -> None:
        self.game.play_music(self._tune)

    def update(self, input: Input) -> None:
        self._clock += 1
        way = bool(input.solo & Buttons.DOWN) - bool(input.solo & Buttons.UP)
        way += WHEEL_TICKS * input.pointer.wheel
        end = (self._starts[-1] - WINDOW.height // 2 + HEADING_HEIGHT) * TICKS_A_PIXEL
        self._rolled = min(max(self._rolled + (way * HURRY or self._clock > 60), 0), end)
        leaving = input.commands & {UiCommand.CONFIRM, UiCommand.BACK, UiCommand.PAUSE}
        if leaving or input.pointer.clicked:
            self.game.mixer.play("menu_back")
            self.game.scenes.pop()

    def draw(self, canvas: pygame.Surface, interpolation: float) -> None:
        draw_film_grain(canvas, self._clock)
        top = WINDOW.top - self._rolled // TICKS_A_PIXEL
        canvas.set_clip(WINDOW)
        sprite_sheet("logo").draw(canvas, MIDDLE, top + LOGO_HEIGHT // 2 + 4, "still")
        for row, players in enumerate(CAST):
            self._draw_players(canvas, players, top + LOGO_HEIGHT + row * CAST_HEIGHT)
        for start, (heading, lines) in zip(self._starts, CREDITS.items(), strict=True):
            display_font().draw(canvas, heading, MIDDLE, top + start, align="centre")
            for row, line in enumerate(lines):
                y = top + start + HEADING_HEIGHT + row * LINE_HEIGHT
                body_font().draw(canvas, line, MIDDLE, y, 6, align="centre")
        canvas.set_clip(None)
        for band, share in enumerate(EDGE_FADE):
            for y in (WINDOW.top + band * BAND, WINDOW.bottom - (band + 1) * BAND):
                dim(canvas.subsurface(0, y, VIEW_WIDTH, BAND), share)
        sprite_sheet("film_frame").draw(canvas, 0, 0, "frame")

    def _draw_players(
        self, canvas: pygame.Surface, players: Sequence[tuple[str, str, str]], top: int
    ) -> None:
        for place, (figure, pose, name) in enumerate(players):
            x = MIDDLE + (2 * place - len(players) + 1) * CAST_PITCH // 2
            sprite_sheet("cameo").draw(canvas, x, top + 27, "oval")
            sprite_sheet(figure).draw(canvas, x, top + 45, pose, self._clock // 7 + place)
            body_font().draw(canvas, name, x, top + 57, 6, align="centre")
