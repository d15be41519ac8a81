"""The game's screens, and `launch`, which creates what they share and runs the loop."""

import sys
from collections.abc import Callable
from contextlib import ExitStack, closing
from pathlib import Path

from monorail.audio.mixer import Mixer
from monorail.controls import Controls
from monorail.profile.crash_reporter import CrashReporter
from monorail.profile.settings.store import SettingsStore
from monorail.profile.startup_check import check_user_folder
from monorail.scenes.game_context import GameContext
from monorail.shell import Scene, SceneStack, run
from monorail.shell.garbage_collection import deferred_garbage_collection


def launch(first_scene: Callable[[GameContext], Scene], crash_reporter: CrashReporter) -> list[str]:
    """Play until the window closes. Returns what could not be saved, if anything."""
    save_errors: list[str] = []
    settings_store = SettingsStore()
    with deferred_garbage_collection(), ExitStack() as cleanup:

        def start(scenes: SceneStack, controls: Controls) -> Scene:
            mixer = cleanup.enter_context(closing(Mixer()))
            game = GameContext(
                scenes,
                controls,
                mixer,
                _open_file,
                save_errors=save_errors,
                crash_reporter=crash_reporter,
                settings_store=settings_store,
            )
            cleanup.callback(game.save_settings)  # F11 works outside the options too
            game.notices.extend(
                [*settings_store.notices, *game.progress_store.file.notices, *check_user_folder()]
            )
            for notice in game.notices:  # `play` and `replay` never reach the title screen
                print(notice, file=sys.stderr)
            return first_scene(game)

        run(start, settings_store.settings)
    return list(dict.fromkeys(save_errors))


def _open_file(game: GameContext, path: Path) -> None:
    from monorail.scenes.open_file import open_file  # slow to import

    open_file(game, path)
