"""One screen of the game, as the loop sees it."""

from abc import ABC, abstractmethod
from pathlib import Path
from typing import ClassVar

import pygame

from monorail.controls import Input
from monorail.shell.screen_settings import WHOLE_CANVAS


class Scene(ABC):
    """Only the top scene is ticked or hears news. The hooks do nothing unless overridden."""

    is_overlay: ClassVar[bool] = False  # if so the scene below is drawn first, standing still

    @abstractmethod
    def update(self, input: Input, /) -> None:
        """Move on by a sixtieth of a second."""

    @abstractmethod
    def draw(self, canvas: pygame.Surface, interpolation: float, /) -> None:
        """`interpolation` runs from 0, the tick before last, to 1, the last tick.

        It may be called before the first tick.
        """

    def dirty_rect(self) -> pygame.Rect:
        """The part of the picture that time alone has changed since it was drawn.

        If that is NOWHERE, the scene is not drawn again until something happens.
        """
        return WHOLE_CANVAS

    def on_enter(self) -> None:
        """The scene has come to the top, for the first time or because the one above has gone."""
        return

    def on_interrupt(self) -> None:
        """The window has lost the focus or been minimised, or a pad has been pulled out."""
        return

    def on_file_drop(self, path: Path, /) -> None:
        """A file has been dropped on the window."""
        return

    def on_close(self) -> None:
        """The scene has left the stack, perhaps because the game is ending."""
        return
