"""What `play` opens for a page of a route map, as when F5 is pressed in Tiled."""

import os
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from monorail.packs import Pack
from monorail.packs.route_map import check_route_map, load_route_map
from monorail.scenes.game_context import GameContext
from monorail.scenes.menus.campaign_map import CampaignMapScene
from monorail.tiled import LevelError
from monorail.tiled.problems import Location, ProblemReport


def page_preview(pack: Pack, path: Path, players: int) -> Callable[[GameContext], CampaignMapScene]:
    """The pack's map at that page, with every train open and no opening. Raises LevelError."""
    problems = check_route_map(pack)
    if any(problem.severity == "error" for problem in problems):
        raise LevelError(problems)
    station = _first_station_on(Path(os.path.abspath(path)), pack)  # noqa: PTH100
    unlocked = replace(pack, manifest=replace(pack.manifest, unlocked=True, opening=""))

    def open_map(game: GameContext) -> CampaignMapScene:
        game.controls.seats.set_players(players)
        scene = CampaignMapScene(game, unlocked)
        scene.jump_to(station)
        return scene

    return open_map


def _first_station_on(path: Path, pack: Pack) -> int:
    station = 0
    for page in load_route_map(pack):
        if page.path == path:
            return station
        station += len(page.stations)
    report = ProblemReport()
    cure = "Add a train, or take a station off an earlier page."
    report.error(Location(path), "The pack's trains end before this page.", cure)
    raise LevelError(report.problems)
