"""The stack of scenes."""

from contextlib import ExitStack

import pygame

from monorail.controls import Input
from monorail.shell.scene import Scene


class SceneStack:
    """Changes take effect at once, and a scene may make them from its tick or its hooks."""

    def __init__(self) -> None:
        self._scenes: list[Scene] = []
        self._quitting = False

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
        """Go back to the scene below. With none there, the game ends."""
        self._scenes.pop().on_close()
        if self._scenes:
            self.top.on_enter()

    def replace(self, scene: Scene) -> None:
        """Swap the top scene, without the one below noticing."""
        self._scenes.pop().on_close()
        self.push(scene)

    def reset(self, scene: Scene) -> None:
        """Close every scene and start afresh with this one."""
        self.clear()
        self.push(scene)

    def quit(self) -> None:
        """Ask the loop to end. It only sets a flag, and so is safe at any moment."""
        self._quitting = True

    def clear(self) -> None:
        """Close every scene from the top down, even if one of them raises."""
        scenes, self._scenes = self._scenes, []
        with ExitStack() as closing:
            for scene in scenes:
                closing.callback(scene.on_close)

    def update(self, input: Input) -> None:
        if self.running:
            self.top.update(input)

    def draw(self, canvas: pygame.Surface, interpolation: float) -> None:
        lowest = len(self._scenes) - 1
        while lowest > 0 and self._scenes[lowest].is_overlay:
            lowest -= 1
        for scene in self._scenes[lowest:]:
            scene.draw(canvas, interpolation if scene is self.top else 1.0)
