"""Finds the level that a replay was recorded on, wherever the two have got to since."""

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from itertools import chain, islice
from pathlib import Path, PurePosixPath

from monorail import folders
from monorail.rules.level.plan import Level
from monorail.runs.replay.model import Replay, ReplayError
from monorail.tiled import LevelError, load_level
from monorail.tiled.problems import printable

MAX_LEVELS_PER_FOLDER = 200


def find_level(replay: Replay, replay_path: Path | str) -> Path:
    """The level's file, which may have been edited since. Raises ReplayError if there is none."""
    folder = Path(replay_path).resolve().parent
    names = [file_name(location) for location in replay.level_locations]
    recorded = _files(safe_path(location, folder) for location in replay.level_locations)
    namesakes = _files(
        safe_path(name, each.resolve()) for each in (folder, *known_folders()) for name in names
    )
    load = cache(_level_or_none)

    def is_identical(path: Path) -> bool:
        level = load(path)
        return level is not None and level.identity == replay.level_identity

    def is_itself(path: Path) -> bool:
        """Edited or even broken, it is the one that its designer wants to hear about."""
        level = load(path)
        return level is None or printable(level.title) == replay.level_title or is_identical(path)

    neighbours = chain(_levels_in(folder, "*"), *(_levels_in(f, "**/*") for f in known_folders()))
    likeliest_first = chain(
        filter(is_itself, recorded),
        filter(is_identical, chain(namesakes, neighbours)),
        recorded,
        namesakes,
    )
    if found := next(likeliest_first, None):
        return found
    name = printable(names[0]) if names else "the level"
    raise ReplayError(
        f'{replay_path}: cannot find its level, "{replay.level_title}"; '
        f"put {name} beside the replay or in {known_folders()[-1]}"
    )


def _files(paths: Iterable[Path | None]) -> list[Path]:
    files = []
    for path in filter(None, paths):
        with suppress(OSError):
            if path.is_file():
                files.append(path)
    return files


def _levels_in(folder: Path, pattern: str) -> Iterator[Path]:
    with suppress(OSError):
        levels = (path for path in folder.glob(pattern) if path.suffix.lower() == LEVEL_SUFFIX)
        yield from sorted(_files(islice(levels, MAX_LEVELS_PER_FOLDER)))


def _level_or_none(path: Path) -> Level | None:
    try:
        return load_level(path)
    except LevelError:
        return None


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
