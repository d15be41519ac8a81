"""The window, the loop and the stack of scenes: all that a game needs but the game."""

from monorail.shell.loop import run
from monorail.shell.scene import Scene
from monorail.shell.scene_stack import SceneStack
from monorail.shell.video_driver import NoDisplayError
from monorail.shell.window import Window

__all__ = ["NoDisplayError", "Scene", "SceneStack", "Window", "run"]
