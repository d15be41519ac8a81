"""The SDL library that pygame has loaded, for the few calls that pygame does not wrap."""

import ctypes
import sys
from functools import cache
from pathlib import Path

import pygame.base


@cache
def library() -> ctypes.CDLL:
    """Raises OSError where it cannot be found."""
    module = Path(pygame.base.__file__)
    # Except on Windows, a library's symbols include those of the libraries that it links to.
    return ctypes.CDLL(str(module.with_name("SDL2.dll") if sys.platform == "win32" else module))
