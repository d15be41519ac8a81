"""What `play` opens for a page of a route map, as when F5 is pressed in Tiled."""

import os
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import pygame

from monorail.controls import Input
from monorail.i18n import _
from monorail.packs import Pack, load_pack
from monorail.packs.route_map import load_route_map, read_route_map
from monorail.scenes.game_context import GameContext
from monorail.scenes.menus.campaign_map import CampaignMapScene
from monorail.tiled import LevelError, Problem
from monorail.tiled.pack_scope import MANIFEST
from monorail.tiled.problems import Location, ReadError
from monorail.ui.error_panel import draw_error_panel, error_messages
from monorail.workshop.hot_reload import FileWatcher


class PageReading(NamedTuple):
    problems: tuple[Problem, ...]  # errors first
    files: tuple[Path, ...]  # all that were read or looked for
    pack: Pack | None = None  # None if there is any error
    station: int = 0  # the page's first


class PagePreviewScene(CampaignMapScene):
    """The pack's map at one page, with every train open and no opening."""

    def __init__(
        self, game: GameContext, reading: PageReading, watcher: FileWatcher[PageReading] | None
    ) -> None:
        assert reading.pack
        manifest = replace(reading.pack.manifest, unlocked=True, opening="")
        super().__init__(game, replace(reading.pack, manifest=manifest))
        self.jump_to(reading.station)
        self._watcher = watcher
        self.errors: list[str] = []  # in the route map as it was last saved

    def update(self, input: Input) -> None:
        if self._watcher and (reading := self._watcher.poll()):
            if reading.pack:
                self.game.scenes.replace(PagePreviewScene(self.game, reading, self._watcher))
                return
            self.errors = error_messages(reading.problems)
        super().update(input)

    def draw(self, canvas: pygame.Surface, interpolation: float) -> None:
        super().draw(canvas, interpolation)
        if self.errors:
            draw_error_panel(canvas, _("That save cannot be played"), self.errors)


def read_page_of(folder: Path, page: Path) -> PageReading:
    """`folder` is the pack's. Never raises, whatever the files hold."""
    page = Path(os.path.abspath(page))  # noqa: PTH100
    files: tuple[Path, ...] = (page, folder / MANIFEST)
    try:
        pack = load_pack(folder)
    except LevelError as error:
        return PageReading(error.problems, files)
    context, station = pack.context(), None
    with suppress(LevelError), context.report.catching(Location(context.path)):
        read_route_map(pack, context)
        context.images.try_decoding()
    if not context.report.failed:
        with suppress(LevelError), context.report.catching(Location(page)):
            station = _first_station_on(page, pack)
    problems, files = context.report.problems, (*files, *context.files.requested)
    return PageReading(problems, files, None if station is None else pack, station or 0)


def _first_station_on(path: Path, pack: Pack) -> int:
    station = 0
    for page in load_route_map(pack):
        if page.path == path:
            return station
        station += len(page.stations)
    cure = "Add a train, or take a station off an earlier page."
    raise ReadError("The pack's trains end before this page.", cure)
