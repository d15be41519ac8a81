"""The menu of custom levels: those in the player's folder, and those dropped on the window."""

from collections import Counter
from functools import partial
from itertools import islice

import pygame

from monorail import folders
from monorail.controls import Input
from monorail.gfx.fonts import body_font
from monorail.gfx.sprites import sprite_sheet
from monorail.i18n import N_, _
from monorail.profile.own_levels import OwnLevel, scan_own_levels
from monorail.profile.progress import TrainRecord
from monorail.scenes.game_context import GameContext
from monorail.scenes.menus.attract_mode import AttractMode
from monorail.scenes.menus.menu_scene import MIDDLE, MenuScene, draw_menu_panel
from monorail.scenes.menus.record_text import NOT_KNOWN_YET, REST_TICKS, describe_older_record
from monorail.scenes.open_file import open_level
from monorail.scenes.play.records import ASSISTED_LABEL
from monorail.ui.menu import ROW_HEIGHT, Choice, Menu
from monorail.view.hud.time_format import format_time

WIDTH, MAX_ROWS, DETAILS_HEIGHT = 400, 10, 42
FIRST_BATCHES = 4  # read before the list appears
HELP = N_(
    "“monorail new FOLDER” starts a train for you to build on in Tiled.\n"
    "Drop its map on this window, or put it in {folder}"
)


class OwnTrainsScene(MenuScene):
    def __init__(self, game: GameContext, attract: AttractMode) -> None:
        super().__init__(game, attract)
        self.menu = Menu(game.mixer, [], back=game.scenes.pop)
        self.levels: list[OwnLevel] = []
        self._identities: dict[OwnLevel, str | None] = {}  # of those with records or rescues
        self._rest_ticks = 0  # since the cursor moved

    def on_enter(self) -> None:
        super().on_enter()
        self._scan = scan_own_levels(self.game.dropped_levels)
        self._scanned: list[OwnLevel] = []
        self._identities.clear()
        for batch in islice(self._scan, FIRST_BATCHES):
            self._scanned += batch
        self._continue_scan()
        self._list_levels()

    def handle_input(self, input: Input) -> None:
        index = self.menu.cursor.index
        self._continue_scan()
        if self._rest_ticks % REST_TICKS == REST_TICKS - 1:
            self._load_an_identity()
        self.menu.update(input)
        self._rest_ticks = self._rest_ticks + 1 if index == self.menu.cursor.index else 0

    @property
    def details(self) -> list[str]:
        """Where the selected train's map is, and its records on older versions."""
        if self.menu.cursor.index == len(self.levels):
            return []
        level = self.levels[self.menu.cursor.index]
        record, identity = self._record(level)[0], self._identities.get(level)
        return [level.location, describe_older_record(record, identity, self._rest_ticks)]

    def draw_foreground(self, canvas: pygame.Surface) -> None:
        font, rows = body_font(), min(len(self.menu.choices), MAX_ROWS)
        help_lines = font.wrap(_(HELP).format(folder=folders.own_levels()), WIDTH - 64)
        details_height = DETAILS_HEIGHT if self.levels else 0
        height = 68 + rows * ROW_HEIGHT + details_height + len(help_lines) * font.line_height
        box = draw_menu_panel(canvas, _("Your own trains"), (WIDTH, height))
        column = pygame.Rect(box.left + 46, box.top + 42, box.width - 80, rows * ROW_HEIGHT)
        self.menu.draw_column(canvas, column)
        if self.levels:
            sprite_sheet("film_rule").draw(canvas, MIDDLE, column.bottom + 8, "rule")
        for row, line in enumerate(self.details):
            y = column.bottom + 19 + row * font.line_height
            font.draw(canvas, _shorten_start(line, WIDTH - 64), MIDDLE, y, 6, align="centre")
        for row, line in enumerate(help_lines):
            y = column.bottom + details_height + 10 + row * font.line_height
            font.draw(canvas, line, MIDDLE, y, 4, align="centre")

    def _continue_scan(self) -> None:
        """After a ride, the old list stays until the scan has caught up, to keep the cursor."""
        batch = next(self._scan, None)
        self._scanned += batch or []
        caught_up = batch is None or len(self._scanned) > len(self.levels)
        if caught_up and self._scanned != self.levels:
            self.levels = self._scanned.copy()
            self._list_levels()

    def _load_an_identity(self) -> None:
        """Of one train on screen, the nearest to the cursor. Loading takes too long for more."""
        index = self.menu.cursor.index
        rows = sorted({index, *self.menu.boxes}, key=lambda row: abs(row - index))
        for level in (self.levels[row] for row in rows if row < len(self.levels)):
            if level in self._identities and self._identities[level] is None:
                self._identities[level] = self.game.identities.get_or_load(level.path)
                self._list_levels()
                return

    def _list_levels(self) -> None:
        titles = Counter(level.title for level in self.levels)
        choices = [self._choice(level, titles[level.title] > 1) for level in self.levels]
        self.menu.choices = [*choices, Choice(_("Back"), self.game.scenes.pop)]
        self.menu.cursor.index = min(self.menu.cursor.index, len(choices))

    def _choice(self, level: OwnLevel, shares_title: bool) -> Choice:
        name = level.title
        if shares_title:
            name = _("{title} ({file})").format(title=name, file=level.location)
        return Choice(name, partial(open_level, self.game, level.path), self._note(level))

    def _record(self, level: OwnLevel) -> tuple[TrainRecord | None, bool]:
        progress = self.game.progress_store.progress
        return progress.record_to_show(level.save_name, bool(self.game.settings.assists))

    def _note(self, level: OwnLevel) -> str:
        """Its rescues and its best time."""
        progress, identities = self.game.progress_store.progress, self.game.identities
        if not (self._record(level)[0] or level.save_name in progress.passengers):
            return ""
        if level not in self._identities:
            self._identities[level] = identities.get(level.path)
        if (identity := self._identities[level]) is None:
            return NOT_KNOWN_YET
        parts = [self._best_time(level, identity)]
        if total := identities.passenger_count(level.path):
            count = sum(progress.rescued(level.save_name, total))
            parts.insert(0, _("Rescued {count}/{total}").format(count=count, total=total))
        return "   ".join(filter(None, parts))

    def _best_time(self, level: OwnLevel, identity: str) -> str:
        record, assisted = self._record(level)
        if record is None:
            return ""
        if best := record.on_version(identity):
            time = format_time(best.ticks)
        else:
            time = _("Older version: {time}").format(time=format_time(record.ticks))
        return f"{_(ASSISTED_LABEL)}  {time}" if assisted else time


def _shorten_start(text: str, width: int) -> str:
    """It is the end of a long path that tells it from others."""
    return (
        text if body_font().width(text) <= width else body_font().shorten(text[::-1], width)[::-1]
    )
