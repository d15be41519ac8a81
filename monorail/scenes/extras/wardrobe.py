"""The wardrobe: each hero before a mirror, with a choice of the hats and outfits that are won."""

from dataclasses import replace
from functools import cache, partial

import pygame

from monorail.controls import Input, UiCommand
from monorail.gfx import images
from monorail.gfx.fonts import body_font, display_font
from monorail.gfx.nine_slice import nine_slice
from monorail.gfx.palette import TONES
from monorail.gfx.sprites import SpriteSheet, sprite_sheet
from monorail.i18n import _
from monorail.profile.settings.schema import SETTING_FIELDS, SettingField
from monorail.profile.wardrobe import HATS, MEDALS_PRIZE, OUTFITS, PRIZES
from monorail.scenes.extras.collection import Collection
from monorail.scenes.game_context import GameContext, GameScene
from monorail.scenes.menus.route_map.panel import PANEL, TITLE_X
from monorail.scenes.play.costumes import WARDROBE, hat_sheet, outfit_sheet
from monorail.ui.cursor import Cursor, hovered_item
from monorail.ui.hint_bar import Hint, HintBar
from monorail.ui.menu import CURSOR_FRAME_TICKS
from monorail.ui.menu_input import horizontal_step, vertical_step
from monorail.ui.option_rows import SelectorRow, value_area
from monorail.ui.text_box import draw_text_box
from monorail.view.actors.umbrella import draw_umbrella
from monorail.view.hud.button_prompts import render_prompt

FEET = ((104, 262), (536, 262))  # of each hero
ZOOM, FIGURE = 3, pygame.Rect(0, 0, 64, 72)
FIRST_ROW, ROW_PITCH = pygame.Rect(204, 76, 236, 22), 26
SHOW_OFF_TICKS = 72


class WardrobeScene(GameScene):
    def __init__(self, game: GameContext, collection: Collection) -> None:
        super().__init__(game)
        self._prizes = collection.prizes()
        self.cursor, self.hint_bar = Cursor(game.mixer), HintBar(game.controls.label)
        self._sheet = cache(partial(SpriteSheet.load, folder=WARDROBE))
        self._clock = 0
        self._changed_at = [-SHOW_OFF_TICKS, -SHOW_OFF_TICKS]

    def rows(self) -> list[SelectorRow]:
        more = _("Feats earn more. Records lists them.")
        rows = [
            self._row(name, more, SETTING_FIELDS[field], captions, player)
            for name, field, captions, player in (
                (_("Otis's hat"), "hat_1", HATS, 0),
                (_("Otis's clothes"), "outfit_1", OUTFITS, 0),
                (_("Hattie's hat"), "hat_2", HATS, 1),
                (_("Hattie's clothes"), "outfit_2", OUTFITS, 1),
            )
        ]
        assists = self.game.settings.assists
        if MEDALS_PRIZE in self._prizes or assists.umbrella:
            about = _("Hold {jump} as you fall, and float. Such rides are kept apart, as assisted.")
            captions = [_("In the stand"), _("In hand")]
            toggle, name = self._toggle_umbrella, _(PRIZES[MEDALS_PRIZE])
            rows.append(
                SelectorRow(name, about, toggle, captions, assists.umbrella, lambda _n: toggle())
            )
        return rows

    def on_close(self) -> None:
        self.game.save_settings()

    def update(self, input: Input) -> None:
        self._clock += 1
        input, rows = self.hint_bar.handle_input(input), self.rows()
        boxes = {number: _box_of(number) for number in range(len(rows))}
        hovered = hovered_item(input.pointer, boxes)
        self.cursor.move(vertical_step(input), len(rows), hovered)
        row = rows[self.cursor.index]
        if UiCommand.BACK in input.commands:
            self.game.mixer.play("menu_back")
            self.game.scenes.pop()
        elif hovered is not None:
            row.handle_pointer(input.pointer, value_area(boxes[hovered]))
        elif step := horizontal_step(input) or UiCommand.CONFIRM in input.commands:
            row.adjust(step)

    def draw(self, canvas: pygame.Surface, interpolation: float) -> None:
        sprite_sheet("dressing_room").draw(canvas, 0, 0, "room")
        for player in range(len(FEET)):
            self._draw_hero(canvas, player)
        rows, font = self.rows(), body_font()
        self.cursor.index = min(self.cursor.index, len(rows) - 1)
        box = pygame.Rect(186, 40, 268, 46 + ROW_PITCH * len(rows))
        draw_text_box(canvas, box)
        display_font().draw(canvas, _("Wardrobe"), box.centerx, box.top + 13, align="centre")
        for number, row in enumerate(rows):
            area, selected = _box_of(number), number == self.cursor.index
            if selected:
                canvas.fill(TONES[1], area)
                frame = self._clock // CURSOR_FRAME_TICKS
                sprite_sheet("hud").draw(canvas, area.left - 13, area.top + 2, "pointer", frame)
            font.draw(canvas, row.name, area.left + 6, area.top + 6, 7 if selected else 4)
            row.draw_value(canvas, value_area(area), selected)
        canvas.blit(nine_slice("panel", PANEL.size), PANEL)
        about = render_prompt(rows[self.cursor.index].description, self.game.controls.label)
        canvas.blit(about, (TITLE_X, PANEL.top + 18))
        hints = [Hint("left right", _("change")), Hint("back", _("back"))]
        self.hint_bar.draw(canvas, hints, TITLE_X, PANEL.top + 39, centred=False)

    def _row(
        self, name: str, about: str, field: SettingField, captions: dict[str, str], player: int
    ) -> SelectorRow:
        worn = str(field.get(self.game.settings))
        choices = [each for each in captions if each in self._prizes or each == worn]

        def wear(index: int) -> None:
            field.set(self.game.settings, choices[index])
            self._changed_at[player] = self._clock
            self.game.mixer.play("menu_move" if len(choices) > 1 else "menu_back")

        texts, index = [_(captions[each]) for each in choices], choices.index(worn)
        return SelectorRow(name, about, lambda: None, texts, index, wear)

    def _toggle_umbrella(self) -> None:
        assists = self.game.settings.assists
        self.game.settings.assists = replace(assists, umbrella=not assists.umbrella)
        self.game.mixer.play("menu_move")

    def _draw_hero(self, canvas: pygame.Surface, player: int) -> None:
        """He runs on the spot to show off what he has just put on."""
        costume, facing = self.game.settings.wardrobe.costumes[player], 1 - 2 * player
        shows_off = self._clock - self._changed_at[player] < SHOW_OFF_TICKS
        pose = ("run", self._clock // 4) if shows_off else ("idle", self._clock // 6)
        figure, (x, y) = images.transparent_surface(FIGURE.size), FIGURE.midbottom
        if self.game.settings.assists.umbrella:
            draw_umbrella(figure, x, y, facing, self._clock + SHOW_OFF_TICKS)
        for name in (outfit_sheet(player, costume.outfit), hat_sheet(player, costume.hat)):
            self._sheet(name).draw(figure, x, y, *pose, facing)
        large = pygame.transform.scale_by(figure, ZOOM)
        canvas.blit(large, large.get_rect(midbottom=FEET[player]))


def _box_of(row: int) -> pygame.Rect:
    return FIRST_ROW.move(0, row * ROW_PITCH)
