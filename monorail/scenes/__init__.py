"""The game's screens, and the way in to them."""

import sys
from collections.abc import Callable
from contextlib import ExitStack, closing

from monorail.audio.mixer import Mixer
from monorail.controls import Controls
from monorail.profile.crash_reporter import CrashReporter
from monorail.profile.settings.store import SettingsStore
from monorail.profile.startup_check import inspect_home
from monorail.scenes.game import Game
from monorail.scenes.open_file import open_file
from monorail.shell import Scene, SceneStack, run
from monorail.shell.garbage_collection import collector_held_back


def launch(first_scene: Callable[[Game], Scene], black_box: CrashReporter) -> list[str]:
    """Play until the window closes. Returns what could not be saved, if anything."""
    unsaved: list[str] = []
    settings_file = SettingsStore()
    with collector_held_back(), ExitStack() as cleanup:

        def begin(stage: SceneStack, controls: Controls) -> Scene:
            speaker = cleanup.enter_context(closing(Mixer()))
            game = Game(
                stage,
                controls,
                speaker,
                open_file,
                unsaved=unsaved,
                black_box=black_box,
                settings_file=settings_file,
            )
            cleanup.callback(game.save_settings)  # F11 works outside the options too
            game.notices.extend(
                [*settings_file.notices, *game.ledger.file.notices, *inspect_home()]
            )
            for notice in game.notices:  # `play` and `replay` never reach the title screen
                print(notice, file=sys.stderr)
            return first_scene(game)

        run(begin, settings_file.settings)
    return list(dict.fromkeys(unsaved))
