"""Opens a level or a replay from inside the game, where trouble is shown rather than raised."""

from pathlib import Path

from monorail.runs.replay import ReplayError
from monorail.runs.replay.level_lookup import find_level
from monorail.runs.replay.storage import load_replay
from monorail.scenes.game_context import GameContext
from monorail.scenes.menus.error_notice import ErrorNoticeScene
from monorail.scenes.play.attempt import RideOptions
from monorail.scenes.play.replay_viewer import ReplayScene
from monorail.scenes.play.scene import PlayScene
from monorail.tiled import LevelError, Train, load_train
from monorail.ui.error_panel import error_messages


def try_load_train(game: GameContext, path: Path) -> Train | None:
    """None if it is broken, in which case a notice now says why."""
    try:
        return load_train(path)
    except LevelError as error:
        game.scenes.push(
            ErrorNoticeScene(game, "That train cannot run", error_messages(error.problems))
        )
        return None


def open_level(game: GameContext, path: Path, players: int = 1) -> bool:
    if train := try_load_train(game, path):
        game.scenes.push(PlayScene(game, RideOptions(train, players)))
    return train is not None


def open_file(game: GameContext, path: Path) -> None:
    if path.suffix.lower() != ".replay":
        if open_level(game, path) and path not in game.dropped_levels:
            game.dropped_levels.append(path)
        return
    try:
        replay = load_replay(path)
        game.scenes.push(ReplayScene(game, replay, load_train(find_level(replay, path))))
    except (ReplayError, LevelError) as error:
        game.scenes.push(ErrorNoticeScene(game, "That replay cannot play", str(error).splitlines()))
