"""Finds the level that a replay was recorded on, even if either file has been moved or renamed."""

import glob
import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from itertools import chain, islice
from pathlib import Path, PurePosixPath

from monorail import folders
from monorail.files import WINDOWS_DEVICE
from monorail.i18n import _
from monorail.rules.level.plan import Level
from monorail.runs.replay.model import Replay, ReplayError
from monorail.tiled import LevelError, load_level
from monorail.tiled.peek import FileKind, peek_map
from monorail.tiled.problems import printable

_MAP_SUFFIXES = (".tmx", ".tmj")  # under any other name, only its content shows a file to be a map
_SEARCHED_SUFFIXES = (*_MAP_SUFFIXES, ".json", ".xml")
MAX_LEVELS_PER_FOLDER = 200

# Even a stat of a network share can send the player's credentials to it, and a device can hang.
_UNIX_DEVICES_AND_SHARES = {"dev", "proc", "sys", "net", "network", "afs", "smb", "nfs"}
_CONTROL_CHARACTER = re.compile(r"[\x00-\x1f\x7f-\x9f]")
_DRIVE = re.compile(r"^[A-Za-z]:/")


def find_level(replay: Replay, replay_path: Path | str, others: Iterable[Path] = ()) -> Path:
    """The level's file, which may have been edited since. Raises ReplayError if there is none."""
    folder = Path(replay_path).resolve().parent
    names = [file_name(location) for location in replay.level_locations]
    recorded = _existing_maps(safe_path(location, folder) for location in replay.level_locations)
    same_name = _existing_maps(
        safe_path(name, each.resolve()) for each in (folder, *known_folders()) for name in names
    )
    load = cache(_try_load)

    def is_identical(path: Path) -> bool:
        level = load(path)
        return level is not None and level.identity == replay.level_identity

    def is_original(path: Path) -> bool:
        """An edited or broken level counts too: its designer wants the report to be about it."""
        level = load(path)
        return level is None or printable(level.title) == replay.level_title or is_identical(path)

    neighbours = chain(_levels_in(folder, "*"), *(_levels_in(f, "**/*") for f in known_folders()))
    # However many maps there are, one of the right name is tried, and before any other is loaded.
    namesakes = (
        path
        for name in dict.fromkeys(names)
        if name.lower().endswith(_MAP_SUFFIXES)
        for each in reversed(known_folders())
        for path in _levels_in(each, f"**/{glob.escape(name)}")
    )
    likeliest_first = chain(
        filter(is_original, recorded),
        filter(is_identical, chain(same_name, others, namesakes, neighbours)),
        recorded,
        same_name,
    )
    if found := next(likeliest_first, None):
        return found
    if names:
        message = _(
            '{path}: cannot find its level, "{title}"; put {file} beside the replay or in {folder}'
        )
    else:
        message = _(
            '{path}: cannot find its level, "{title}"; '
            "put the level beside the replay or in {folder}"
        )
    file, own_levels = printable(names[0]) if names else "", known_folders()[-1]
    raise ReplayError(
        message.format(path=replay_path, title=replay.level_title, file=file, folder=own_levels)
    )


def _existing_maps(paths: Iterable[Path | None]) -> list[Path]:
    return [path for path in filter(None, paths) if _is_map(path)]


def _is_map(path: Path) -> bool:
    with suppress(OSError):
        named_so = path.suffix.lower() in _MAP_SUFFIXES
        return path.is_file() and (named_so or peek_map(path)[0] is FileKind.MAP)
    return False


def _levels_in(folder: Path, pattern: str) -> Iterator[Path]:
    """Each suffix is counted apart, so that a folder full of other JSON cannot hide a map."""
    with suppress(OSError):
        for suffix in _SEARCHED_SUFFIXES:
            named = (path for path in folder.glob(pattern) if path.suffix.lower() == suffix)
            yield from filter(_is_map, sorted(islice(named, MAX_LEVELS_PER_FOLDER)))


def _try_load(path: Path) -> Level | None:
    try:
        return load_level(path)
    except LevelError:
        return None


def known_folders() -> tuple[Path, ...]:
    stock = folders.LEVELS
    return folders.CAMPAIGN, stock / "practice", stock / "samples", folders.own_levels()


def locations_for(replay: Replay, folder: Path) -> tuple[str, ...]:
    """What to write in a replay that is saved in `folder`.

    An absolute path can reveal the player's name, so it is only kept for a level that could not
    be found without it once the replay has moved.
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
    """Resolve an untrusted location from `folder`, without touching the disk. None if unsafe."""
    location = location.replace("\\", "/")
    rest = _DRIVE.sub("", location)
    if (
        location.startswith(("//", "/?"))
        or ":" in rest
        or _CONTROL_CHARACTER.search(location)
        or any(WINDOWS_DEVICE.fullmatch(part) for part in rest.split("/"))
    ):
        return None
    path = Path(os.path.normpath(folder / location))
    top = "".join(path.parts[1:2])
    if top.lower() in _UNIX_DEVICES_AND_SHARES and folder.parts[1:2] != (top,):
        return None
    return path


def file_name(location: str) -> str:
    return PurePosixPath(location.replace("\\", "/")).name
