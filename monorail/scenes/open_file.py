"""Opens a level or a replay from inside the game, where an error is shown rather than raised."""

from pathlib import Path

from monorail.i18n import _
from monorail.runs.replay import ReplayError
from monorail.runs.replay.level_lookup import find_level
from monorail.runs.replay.storage import load_replay
from monorail.scenes.game_context import GameContext
from monorail.scenes.menus.error_notice import ErrorNoticeScene, try_load_train
from monorail.scenes.menus.practice import first_scene_of_ride
from monorail.scenes.play.attempt import RideOptions
from monorail.scenes.play.replay_viewer import ReplayScene
from monorail.tiled import LevelError, load_train


def open_level(game: GameContext, path: Path) -> bool:
    """Returns whether it could be played."""
    if train := try_load_train(game, path):
        game.scenes.push(first_scene_of_ride(game, RideOptions(train, game.controls.seats.players)))
    return train is not None


def open_file(game: GameContext, path: Path) -> None:
    """For a file that has been dropped on the window."""
    if path.suffix.lower() == ".replay":
        _open_replay(game, path)
    elif open_level(game, path) and path not in game.dropped_levels:
        game.dropped_levels.append(path)


def _open_replay(game: GameContext, path: Path) -> None:
    try:
        replay = load_replay(path)
        game.scenes.push(ReplayScene(game, replay, load_train(find_level(replay, path))))
    except (ReplayError, LevelError) as error:
        messages = str(error).splitlines()
        game.scenes.push(ErrorNoticeScene(game, _("That replay cannot play"), messages))
