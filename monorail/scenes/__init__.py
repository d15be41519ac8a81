"""The game's screens, and the way in to them."""

from collections.abc import Callable
from contextlib import ExitStack, closing

from monorail.audio.speaker import Speaker
from monorail.controls import Controls
from monorail.scenes.game import Game
from monorail.scenes.opening import open_file
from monorail.shell import Scene, Stage, run


def launch(first_scene: Callable[[Game], Scene]) -> list[str]:
    """Play until the window closes. Returns what could not be saved, if anything."""
    unsaved: list[str] = []
    with ExitStack() as cleanup:

        def begin(stage: Stage, controls: Controls) -> Scene:
            speaker = cleanup.enter_context(closing(Speaker()))
            return first_scene(Game(stage, controls, speaker, open_file, unsaved=unsaved))

        run(begin)
    return list(dict.fromkeys(unsaved))
