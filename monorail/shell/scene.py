"""The base class of every screen of the game."""

from abc import ABC, abstractmethod
from pathlib import Path
from typing import ClassVar

import pygame

from monorail.controls import Input
from monorail.shell.viewport import WHOLE_CANVAS


class Scene(ABC):
    """Only the top scene is updated or gets events. The hooks do nothing unless overridden."""

    is_overlay: ClassVar[bool] = False  # if so the scene below is drawn first, frozen

    @abstractmethod
    def update(self, input: Input, /) -> None:
        """Advances by one tick, a sixtieth of a second."""

    @abstractmethod
    def draw(self, canvas: pygame.Surface, interpolation: float, /) -> None:
        """`interpolation` runs from 0, the tick before last, to 1, the last tick.

        It may be called before the first `update`.
        """

    def dirty_rect(self) -> pygame.Rect:
        """The part of the canvas that has changed since the last `draw`, without any input.

        If it is EMPTY_RECT, the scene is not drawn again until there is input.
        """
        return WHOLE_CANVAS

    def on_enter(self) -> None:
        """The scene has come to the top, for the first time or because the one above has gone."""
        return

    def on_interrupt(self) -> None:
        """The window has lost the focus or been minimised, or a pad has been unplugged."""
        return

    def on_focus(self) -> None:
        """The window has the focus again. Files may have been changed meanwhile."""
        return

    def on_file_drop(self, path: Path, /) -> None:
        """A file has been dropped on the window."""
        return

    def on_close(self) -> None:
        """The scene has left the stack, perhaps because the game is ending."""
        return
