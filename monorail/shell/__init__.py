"""The window, the fixed-timestep loop and the scene stack. It holds no screen of the game."""

from monorail.shell.main_loop import run
from monorail.shell.scene import Scene
from monorail.shell.scene_stack import SceneStack
from monorail.shell.video_driver import NoDisplayError
from monorail.shell.window import Window

__all__ = ["NoDisplayError", "Scene", "SceneStack", "Window", "run"]
