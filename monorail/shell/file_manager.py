"""Shows a folder in the system's file manager."""

from contextlib import suppress
from pathlib import Path

from monorail.controls import sdl


def show_folder(folder: Path) -> bool:
    """Whether the system took the request, which is no promise that a window opens."""
    with suppress(OSError):
        return folder.is_dir() and open_url(folder.absolute().as_uri())
    return False


def open_url(url: str) -> bool:
    return bool(sdl.library().SDL_OpenURL(url.encode()) == 0)
