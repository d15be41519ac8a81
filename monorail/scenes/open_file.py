"""Opens a level, a pack or a replay from inside the game, where errors are shown, not raised."""

from collections.abc import Sequence
from concurrent.futures import Future
from functools import partial
from pathlib import Path

from monorail.i18n import _
from monorail.packs import is_pack, load_pack
from monorail.packs.archive import is_zip
from monorail.packs.installation import Installed, installed_folder
from monorail.runs.replay import ReplayError
from monorail.runs.replay.level_lookup import find_level
from monorail.runs.replay.storage import load_replay
from monorail.scenes.game_context import GameContext, describe_save_error
from monorail.scenes.menus.campaign_map import CampaignMapScene
from monorail.scenes.menus.error_notice import ErrorNoticeScene, try_load_train
from monorail.scenes.menus.installing import InstallingScene
from monorail.scenes.menus.practice import first_scene_of_ride
from monorail.scenes.play.attempt import RideOptions
from monorail.scenes.play.replay_viewer import ReplayScene
from monorail.tiled import LevelError, load_train
from monorail.tiled.pack_scope import PackScope
from monorail.ui.error_panel import error_messages


def open_level(game: GameContext, path: Path, scope: PackScope | None = None) -> bool:
    """Returns whether it could be played."""
    if train := try_load_train(game, path, scope):
        game.scenes.push(first_scene_of_ride(game, RideOptions(train, game.controls.seats.players)))
    return train is not None


def open_pack(game: GameContext, path: Path) -> bool:
    """From its folder. Returns whether it could be opened."""
    try:
        pack = load_pack(path)
    except LevelError as error:
        _show_pack_errors(game, error_messages(error.problems))
        return False
    game.scenes.push(CampaignMapScene(game, pack))
    return True


def install_pack(game: GameContext, zip_path: Path) -> None:
    """And then open it."""
    game.scenes.push(InstallingScene(game, zip_path, partial(_open_installed, game)))


def _open_installed(game: GameContext, outcome: Future[Installed]) -> None:
    try:
        installed = outcome.result()
    except LevelError as error:
        _show_pack_errors(game, error_messages(error.problems))
    except OSError as error:
        _show_pack_errors(game, [describe_save_error(installed_folder(), error)])
    else:
        pack = installed.pack
        game.scenes.close_from(
            lambda scene: isinstance(scene, CampaignMapScene) and scene.pack.folder == pack.folder
        )
        game.scenes.push(CampaignMapScene(game, pack))


def open_file(game: GameContext, path: Path) -> None:
    """For a file that has been dropped on the window."""
    if path.suffix.lower() == ".replay":
        _open_replay(game, path)
    elif is_zip(path):
        install_pack(game, path)
    else:
        is_open = open_pack(game, path) if is_pack(path) else open_level(game, path)
        if is_open and path not in game.dropped_levels:
            game.dropped_levels.append(path)


def _show_pack_errors(game: GameContext, messages: Sequence[str]) -> None:
    game.scenes.push(ErrorNoticeScene(game, _("That pack cannot be used"), messages))


def _open_replay(game: GameContext, path: Path) -> None:
    try:
        replay = load_replay(path)
        game.scenes.push(ReplayScene(game, replay, load_train(find_level(replay, path))))
    except (ReplayError, LevelError) as error:
        messages = str(error).splitlines()
        game.scenes.push(ErrorNoticeScene(game, _("That replay cannot play"), messages))
