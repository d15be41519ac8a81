"""Tells an installed pack from the player's own projects, and removes it. Its records stay."""

import re
import shutil
from pathlib import Path

from monorail.packs.installation import LOCK_SECONDS, installed_folder
from monorail.packs.pack import Pack

_INSTALLED_NAME = re.compile(r"[a-z0-9-]+-([0-9a-f]{8})(\.new)?")


def installed_key(folder: Path, pack: Pack | None) -> str | None:
    """None unless `install` made this folder. `pack` is what it holds, or None if it is broken."""
    name = _INSTALLED_NAME.fullmatch(folder.name)
    if name and folder.parent == installed_folder() and not folder.is_symlink():
        return name[1] if pack is None or pack.key == name[1] else None
    return None


def uninstall(key: str) -> None:
    """Every copy, as a killed install can leave two. Raises OSError."""
    from filelock import FileLock  # slow to import

    parent = installed_folder()
    trash = parent / ".removed"
    with FileLock(parent / ".lock", timeout=LOCK_SECONDS):
        for folder in sorted(parent.iterdir()):
            if installed_key(folder, None) == key:
                shutil.rmtree(trash, ignore_errors=True)  # a killed removal's
                folder.rename(trash)  # first, so that a failure leaves no half of a pack in sight
                shutil.rmtree(trash, ignore_errors=True)
