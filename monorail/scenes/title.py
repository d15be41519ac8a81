"""The title screen, and the list of trains behind it."""

from functools import partial
from pathlib import Path

import pygame

from monorail.controls import Input
from monorail.profile import shelf
from monorail.profile.best_runs import best_run
from monorail.rules.units import VIEW_WIDTH
from monorail.scenes.attract import Attract
from monorail.scenes.game import Game, GameScene
from monorail.scenes.opening import open_level
from monorail.ui.clock import stopwatch
from monorail.ui.menu import ROW_HEIGHT, Choice, Menu
from monorail.view.font import body, display
from monorail.view.frames import framed
from monorail.view.sprites import sheet

MIDDLE = VIEW_WIDTH // 2
LOGO_Y, MENU_Y = 78, 338
SHINE_EVERY = 200
LIST_WIDTH, LIST_ROWS = 400, 11


class TitleScene(GameScene):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.attract = Attract()
        self._clock = 0
        self.menu = Menu(
            game.speaker,
            [
                Choice("Ride", partial(self._ride, 1)),
                Choice("Two players", partial(self._ride, 2)),
                Choice("Trains", lambda: game.stage.push(TrainsScene(game, self.attract))),
                Choice("Quit", game.stage.quit),
            ],
        )

    def entered(self) -> None:
        _settle(self.game)

    def tick(self, input: Input) -> None:
        self._clock += 1
        self.attract.tick()
        self.menu.tick(input)

    def draw(self, canvas: pygame.Surface, blend: float) -> None:
        self.attract.draw(canvas, blend)
        logo, glint = sheet("logo"), (self._clock - 50) % SHINE_EVERY // 3
        logo.draw(
            canvas, MIDDLE, LOGO_Y, "shine" if glint < logo.lengths["shine"] else "still", glint
        )
        self.menu.draw_row(canvas, MIDDLE, MENU_Y, display())

    def _ride(self, players: int) -> None:
        for first in shelf.campaign()[:1]:
            open_level(self.game, first, players)


class TrainsScene(GameScene):
    def __init__(self, game: Game, attract: Attract) -> None:
        super().__init__(game)
        self._attract = attract
        self.menu = Menu(game.speaker, [], back=game.stage.pop)

    def entered(self) -> None:
        _settle(self.game)
        paths = dict.fromkeys(shelf.campaign() + shelf.own_levels() + self.game.dropped_levels)
        self.menu.choices = [*map(self._choice, paths), Choice("Back", self.game.stage.pop)]
        self.menu.at = min(self.menu.at, len(self.menu.choices) - 1)

    def tick(self, input: Input) -> None:
        self._attract.tick()
        self.menu.tick(input)

    def draw(self, canvas: pygame.Surface, blend: float) -> None:
        self._attract.draw(canvas, blend)
        font, rows = body(), min(len(self.menu.choices), LIST_ROWS)
        where = f"Drop a Tiled map on this window, or put it in {shelf.own_levels_folder()}"
        hint = font.wrap(where, LIST_WIDTH - 48)
        panel = framed("panel", (LIST_WIDTH, 68 + rows * ROW_HEIGHT + len(hint) * font.line_height))
        box = canvas.blit(panel, panel.get_rect(midtop=(MIDDLE, 34)))
        display().draw(canvas, "Trains", MIDDLE, box.top + 18, align="centre")
        column = pygame.Rect(box.left + 46, box.top + 42, box.width - 80, rows * ROW_HEIGHT)
        self.menu.draw_column(canvas, column)
        for row, line in enumerate(hint):
            y = column.bottom + 10 + row * font.line_height
            font.draw(canvas, line, MIDDLE, y, 3, align="centre")

    def _choice(self, path: Path) -> Choice:
        """Named by its file, since opening every map would make a long list slow to appear."""
        name = path.stem.replace("-", " ").replace("_", " ")
        if path.parent.parent == shelf.own_levels_folder():
            name = f"{path.parent.name} / {name}"
        best = best_run(path)
        note = stopwatch(best.ticks) if best else ""
        return Choice(name.title(), partial(open_level, self.game, path), note)


def _settle(game: Game) -> None:
    game.speaker.muffle(False)
    game.speaker.rumble(0.4)
    game.speaker.music("title")
