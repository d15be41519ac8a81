"""Installs a pack among the player's own trains, in place of any other version of it."""

import re
import shutil
import unicodedata
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from monorail import folders
from monorail.packs.archive import errors_named_after, unpack
from monorail.packs.contents import read_contents
from monorail.packs.pack import Pack, load_pack
from monorail.tiled import LevelError

LOCK_SECONDS = 60
_MAX_SLUG_LENGTH = 40


class Installed(NamedTuple):
    pack: Pack
    replaced: str  # the full name of the version that was there, if any


def installed_folder() -> Path:
    """Apart from the player's own projects, so that installing never replaces one of those."""
    return folders.own_levels() / "installed"


def install(zip_path: Path) -> Installed:
    """Raises LevelError or OSError, and then any older version is as it was."""
    from filelock import FileLock  # slow to import

    parent = installed_folder()
    parent.mkdir(parents=True, exist_ok=True)
    # Hidden, so that nothing lists them. The lock lets every install use the same two.
    staging, trash = parent / ".unpacking", parent / ".replaced"
    with FileLock(parent / ".lock", timeout=LOCK_SECONDS):
        try:
            _remove(staging, trash)  # a killed install's
            staging.mkdir()
            with errors_named_after(zip_path, staging):
                unpack(zip_path, staging)
                pack = load_pack(staging)
                read_contents(pack).raise_errors()
            older = sorted(parent.glob(f"[!.]*-{pack.key}")) + sorted(
                parent.glob(f"*-{pack.key}.new")
            )
            replaced = _full_name(older[0]) if older else ""
            # An update keeps its folder, where an open game and saved replays expect it.
            name = (
                older[0].name.removesuffix(".new") if older else f"{_slug(pack.title)}-{pack.key}"
            )
            target = parent / name
            _swap_in(staging, target, older, trash)
        finally:
            _remove(staging, trash)
    return Installed(load_pack(target), replaced)


def _full_name(folder: Path) -> str:
    with suppress(LevelError):
        return load_pack(folder).full_name
    return folder.name


def _swap_in(staging: Path, target: Path, older: list[Path], trash: Path) -> None:
    """No system swaps two folders at once. At every step here, a whole version is in sight."""
    trash.mkdir()
    spare = target.with_name(f"{target.name}.new")
    if spare in older:  # a killed install left it, and it may be the only version
        if target in older:
            spare.rename(trash / spare.name)
        else:
            spare.rename(target)
        older = sorted({*older, target} - {spare})
    staging.rename(spare)
    try:
        for folder in older:
            folder.rename(trash / folder.name)
        spare.rename(target)
    except OSError:  # as on Windows, while a program has one of the old files open
        with suppress(OSError):  # if the old cannot be put back, the new stays
            for folder in older:
                if not folder.exists():
                    (trash / folder.name).rename(folder)
            spare.rename(staging)
        raise


def _remove(*hidden: Path) -> None:
    for folder in hidden:
        shutil.rmtree(folder, ignore_errors=True)


def _slug(title: str) -> str:
    letters = unicodedata.normalize("NFKD", title).encode("ascii", "ignore").decode().lower()
    return "-".join(re.findall("[a-z0-9]+", letters[:_MAX_SLUG_LENGTH])) or "pack"
