"""The scrolling credits."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame

from monorail.controls import Input, UiCommand
from monorail.gfx.fonts import body_font, display_font
from monorail.gfx.sprites import sprite_sheet
from monorail.i18n import N_, _
from monorail.rules.buttons import Buttons
from monorail.rules.units import VIEW_HEIGHT, VIEW_WIDTH
from monorail.scenes.game_context import GameContext, GameScene
from monorail.scenes.story.title_card import draw_film_grain
from monorail.ui.dimming import dim
from monorail.ui.mash_guard import MashGuard

MIDDLE = VIEW_WIDTH // 2
VIEWPORT = pygame.Rect(0, 52, VIEW_WIDTH, VIEW_HEIGHT - 98)  # inside the frame
# The text fades out at the top and bottom, through bands of this brightness.
FADE_BANDS, BAND_HEIGHT = (0.15, 0.3, 0.45, 0.6, 0.8), 4
SCROLL_DELAY, TICKS_PER_PIXEL = 60, 2
FAST_SCROLL, WHEEL_TICKS = 8, 6  # times the usual speed; and ticks at that speed to a notch
LOGO_HEIGHT, CAST_ROW_HEIGHT, CAST_SPACING = 176, 84, 84
HEADING_HEIGHT, LINE_HEIGHT, GAP = 24, 13, 40


class CastMember(NamedTuple):
    sheet: str
    name: str
    animation: str = "idle"


CAST = (
    (CastMember("hero", N_("The hero")), CastMember("partner", N_("The partner"))),
    (
        CastMember("gunman", N_("Gunman")),
        CastMember("brawler", N_("Brawler")),
        CastMember("dynamiter", N_("Dynamiter")),
        CastMember("shieldman", N_("Shieldman")),
        CastMember("saboteur", N_("Saboteur")),
    ),
    (CastMember("lurker", N_("Lurker"), "gloat"), CastMember("leader", N_("The leader"))),
)
# The first line of each section is its heading.
SECTIONS = (
    N_("Made by\nAI models, who designed, drew, composed and wrote it"),
    N_("The idea\ncomes from Monorail,\nan entry to Mini Ludum Dare #6 in 2009"),
    N_(
        "The lounge car\n"
        "Wikipedian Tag is a game by Jeremy P. Bushnell\n"
        "Wikit is a game by the WikiNomic players"
    ),
    N_("Built with\npygame-ce  ·  pytmx  ·  NumPy  ·  Tiled"),
    N_(
        "Licences\n"
        "Code: GNU General Public License, version 3\n"
        "Art, sound and levels: Creative Commons BY-SA 4.0"
    ),
    N_("Thank you for riding\nNo horse was harmed. Several trains were."),
)


class CreditsScene(GameScene):
    def __init__(self, game: GameContext, after_ending: bool = False) -> None:
        super().__init__(game)
        self._tune = "ending" if after_ending else "title"
        self._mash_guard = MashGuard(mashing=after_ending)
        self._clock = self._scroll_ticks = 0
        self._sections = [_(section).splitlines() for section in SECTIONS]
        self._section_tops: list[int] = []
        y = LOGO_HEIGHT + len(CAST) * CAST_ROW_HEIGHT + GAP // 2
        for _heading, *lines in self._sections:
            self._section_tops.append(y)
            y += HEADING_HEIGHT + len(lines) * LINE_HEIGHT + GAP
        self._section_tops[-1] += VIEWPORT.height // 3  # so that it ends up alone on screen

    def on_enter(self) -> None:
        self.game.play_music(self._tune)

    def update(self, input: Input) -> None:
        self._clock += 1
        manual = bool(input.solo & Buttons.DOWN) - bool(input.solo & Buttons.UP)
        manual += WHEEL_TICKS * input.pointer.wheel
        automatic = 1 if self._clock > SCROLL_DELAY else 0
        speed = manual * FAST_SCROLL or automatic
        end = (self._section_tops[-1] - VIEWPORT.height // 2 + HEADING_HEIGHT) * TICKS_PER_PIXEL
        self._scroll_ticks = min(max(self._scroll_ticks + speed, 0), end)
        leaving = input.commands & {UiCommand.CONFIRM, UiCommand.BACK, UiCommand.PAUSE}
        blocked = self._mash_guard.blocks(input)
        if (leaving and not blocked) or input.pointer.clicked:
            self.game.mixer.play("menu_back")
            self.game.scenes.pop()

    def draw(self, canvas: pygame.Surface, interpolation: float) -> None:
        draw_film_grain(canvas, self._clock)
        top = VIEWPORT.top - self._scroll_ticks // TICKS_PER_PIXEL
        canvas.set_clip(VIEWPORT)
        sprite_sheet("logo").draw(canvas, MIDDLE, top + LOGO_HEIGHT // 2 + 4, "still")
        for row, members in enumerate(CAST):
            self._draw_cast_row(canvas, members, top + LOGO_HEIGHT + row * CAST_ROW_HEIGHT)
        for offset, (heading, *lines) in zip(self._section_tops, self._sections, strict=True):
            display_font().draw(canvas, heading, MIDDLE, top + offset, align="centre")
            for row, line in enumerate(lines):
                y = top + offset + HEADING_HEIGHT + row * LINE_HEIGHT
                body_font().draw(canvas, line, MIDDLE, y, 6, align="centre")
        canvas.set_clip(None)
        for band, brightness in enumerate(FADE_BANDS):
            inset = band * BAND_HEIGHT
            for y in (VIEWPORT.top + inset, VIEWPORT.bottom - inset - BAND_HEIGHT):
                dim(canvas.subsurface(0, y, VIEW_WIDTH, BAND_HEIGHT), brightness)
        sprite_sheet("film_frame").draw(canvas, 0, 0, "frame")

    def _draw_cast_row(
        self, canvas: pygame.Surface, members: Sequence[CastMember], top: int
    ) -> None:
        for index, member in enumerate(members):
            x = MIDDLE + (2 * index - len(members) + 1) * CAST_SPACING // 2
            sprite_sheet("cameo").draw(canvas, x, top + 27, "oval")
            sprite_sheet(member.sheet).draw(
                canvas, x, top + 45, member.animation, self._clock // 7 + index
            )
            body_font().draw(canvas, _(member.name), x, top + 57, 6, align="centre")
