"""The scene stack: the top scene is the screen that the player is on."""

from collections.abc import Callable
from contextlib import ExitStack

import pygame

from monorail.controls import Input
from monorail.shell.scene import Scene


class SceneStack:
    """Changes take effect at once, and a scene may make them from `update` or its hooks."""

    def __init__(self) -> None:
        self._scenes: list[Scene] = []
        self._quitting = False
        # Called every frame. True if it has changed the scenes at another program's request.
        self.take_outside_request: Callable[[], bool] = lambda: False

    @property
    def running(self) -> bool:
        return bool(self._scenes) and not self._quitting

    @property
    def top(self) -> Scene:
        return self._scenes[-1]

    def push(self, scene: Scene) -> None:
        self._scenes.append(scene)
        scene.on_enter()

    def pop(self) -> None:
        """Goes back to the scene below. With none there, the game ends."""
        self._scenes.pop().on_close()
        if self._scenes:
            self.top.on_enter()

    def replace(self, scene: Scene) -> None:
        """Swaps the top scene. The one below gets no `on_enter`."""
        self._scenes.pop().on_close()
        self.push(scene)

    def close_from(self, is_stale: Callable[[Scene], bool]) -> None:
        """Closes the lowest such scene and all above it. Push another at once."""
        while any(map(is_stale, self._scenes)):
            self._scenes.pop().on_close()

    def reset(self, scene: Scene) -> None:
        """Closes every scene and starts afresh with this one."""
        self.clear()
        self.push(scene)

    def quit(self) -> None:
        """Asks the loop to end. It only sets a flag, and so is safe at any moment."""
        self._quitting = True

    def clear(self) -> None:
        """Closes every scene from the top down, even if one of them raises."""
        scenes, self._scenes = self._scenes, []
        with ExitStack() as cleanup:
            for scene in scenes:
                cleanup.callback(scene.on_close)

    def update(self, input: Input) -> None:
        if self.running:
            self.top.update(input)

    def draw(self, canvas: pygame.Surface, interpolation: float) -> None:
        lowest = len(self._scenes) - 1
        while lowest > 0 and self._scenes[lowest].is_overlay:
            lowest -= 1
        for scene in self._scenes[lowest:]:
            scene.draw(canvas, interpolation if scene is self.top else 1.0)
