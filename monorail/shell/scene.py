"""One screen of the game, as the loop sees it."""

from abc import ABC, abstractmethod
from pathlib import Path
from typing import ClassVar

import pygame

from monorail.controls import Input
from monorail.shell.screen_settings import EVERYWHERE


class Scene(ABC):
    """Only the top scene is ticked or hears news. The hooks do nothing unless overridden."""

    see_through: ClassVar[bool] = False  # if so the scene below is drawn first, standing still

    @abstractmethod
    def tick(self, input: Input, /) -> None:
        """Move on by a sixtieth of a second."""

    @abstractmethod
    def draw(self, canvas: pygame.Surface, blend: float, /) -> None:
        """Paint the moment `blend` of the way from the tick before last (0) to the last (1).

        It may be called before the first tick.
        """

    def in_motion(self) -> pygame.Rect:
        """The part of the picture that time alone has changed since it was drawn.

        If that is NOWHERE, the scene is not drawn again until something happens.
        """
        return EVERYWHERE

    def entered(self) -> None:
        """The scene has come to the top, for the first time or because the one above has gone."""
        return

    def interrupted(self) -> None:
        """The window has lost the focus or been minimised, or a pad has been pulled out."""
        return

    def dropped(self, path: Path, /) -> None:
        """A file has been dropped on the window."""
        return

    def closed(self) -> None:
        """The scene has left the stack, perhaps because the game is ending."""
        return
