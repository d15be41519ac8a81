"""How a replay says where its level is, and which of those sayings are safe to follow."""

import os
import re
from contextlib import suppress
from pathlib import Path, PurePosixPath

from monorail import folders
from monorail.runs.replay import Replay

LEVEL_SUFFIX = ".tmx"

# Merely looking at a share can hand the player's credentials to its host, and a device can hang.
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)\w) *(\..*)?", re.I)
_UNIX_DEVICES_AND_SHARES = {"dev", "proc", "sys", "net", "network", "afs", "smb", "nfs"}
_DRIVE = re.compile(r"^[A-Za-z]:/")


def known_folders() -> tuple[Path, ...]:
    return folders.CAMPAIGN, folders.home() / "levels"


def locations_for(replay: Replay, folder: Path) -> tuple[str, ...]:
    """What to write in a replay that is saved in `folder`.

    An absolute path tells on its owner, so it is only kept for a level that could not be found
    without it once the replay has moved.
    """
    if not replay.level_locations or not Path(replay.level_locations[0]).is_absolute():
        return replay.level_locations
    level = Path(replay.level_locations[0])
    locations = []
    with suppress(ValueError):  # there is no relative path to another drive
        locations.append(Path(os.path.relpath(level, folder)).as_posix())
    if not any(level.is_relative_to(each.resolve()) for each in (folder, *known_folders())):
        locations.append(level.as_posix())
    return tuple(locations) or (level.name,)


def safe_path(location: str, folder: Path) -> Path | None:
    """Where a stranger's location leads from `folder`, judged without touching the disk."""
    location = location.replace("\\", "/")
    rest = _DRIVE.sub("", location)
    if (
        location.startswith(("//", "/?"))
        or ":" in rest
        or not location.isprintable()
        or not location.lower().endswith(LEVEL_SUFFIX)
        or any(_WINDOWS_DEVICE.fullmatch(part) for part in rest.split("/"))
    ):
        return None
    path = Path(os.path.normpath(folder / location))
    top = path.parts[1]
    if top.lower() in _UNIX_DEVICES_AND_SHARES and folder.parts[1:2] != (top,):
        return None
    return path


def file_name(location: str) -> str:
    return PurePosixPath(location.replace("\\", "/")).name
