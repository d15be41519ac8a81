"""A pack in a folder: its manifest, its trains in order, and the key of its records."""

import hashlib
import os
import unicodedata
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path, PureWindowsPath

from monorail.files import JUNK_NAME
from monorail.packs import limits
from monorail.packs.manifest import Manifest, read_manifest
from monorail.tiled import LevelError, Problem
from monorail.tiled.limits import FILES
from monorail.tiled.pack_scope import MANIFEST, PackScope, open_scope_around
from monorail.tiled.peek import FileKind, peek_map
from monorail.tiled.problems import FatalReadError, Location, ReadError, quoted
from monorail.tiled.read.context import ReadContext
from monorail.tiled.read.files import case_key
from monorail.tiled.stock_assets import is_stock

MAP_SUFFIXES = (".tmx", ".tmj")

_LIST_ONCE = "List each train once, by its path from the pack's folder."


@dataclass(frozen=True, slots=True)
class Pack:
    folder: Path  # absolute
    manifest: Manifest
    trains: tuple[Path, ...]  # at least one. They have not been read, and may not exist
    before: Mapping[Path, str]  # the manifest's, by the path of the train
    after: Mapping[Path, str]
    warnings: tuple[Problem, ...]
    confined: bool = True  # only `pack` reads files from outside it, to copy them in

    @property
    def scope(self) -> PackScope:
        return PackScope(self.folder, self.confined)

    @property
    def title(self) -> str:
        return " ".join(self.manifest.title.split())

    @property
    def author(self) -> str:
        return " ".join(self.manifest.author.split())

    @property
    def full_name(self) -> str:
        details = ", ".join(filter(None, (self.author, " ".join(self.manifest.version.split()))))
        return f'"{self.title}" ({details})' if details else f'"{self.title}"'

    @property
    def key(self) -> str:
        """The same wherever the pack is, and in its later versions."""
        return short_hash(self.manifest.id.strip() or f"{self.title}\n{self.author}")

    def number_of(self, train: Path) -> int | None:
        """Counting from 0. None if it is not one of its trains."""
        path = Path(os.path.abspath(train))  # noqa: PTH100
        return self.trains.index(path) if path in self.trains else None

    def context(self) -> ReadContext:
        """For reading its files other than trains, under the same bounds and limits."""
        return ReadContext(self.folder / MANIFEST, self.scope)


def short_hash(text: str) -> str:
    """Of the text as any system would spell it."""
    spelling = unicodedata.normalize("NFC", text).casefold()
    return hashlib.sha256(spelling.encode(errors="replace")).hexdigest()[:8]


def is_pack(path: Path) -> bool:
    """Whether it is meant as one: a folder, its pack.toml, or a zip."""
    return os.path.isdir(path) or path.name == MANIFEST or path.suffix.lower() == ".zip"  # noqa: PTH112


def load_pack(path: Path, confined: bool = True) -> Pack:
    """From its folder, the folder round that, or its pack.toml. Raises LevelError."""
    folder = Path(os.path.abspath(path.parent if path.name == MANIFEST else path))  # noqa: PTH100
    folder = _unwrap(folder)
    context = ReadContext(folder / MANIFEST, PackScope(folder, confined))
    with context.report.catching(Location(context.path)):
        if not os.path.lexists(context.path):
            cure = "Name a map, or a pack: a folder or a zip with a pack.toml at its top."
            raise FatalReadError(f"There is no {MANIFEST} here.", cure)
        manifest = read_manifest(context.files.resolve(MANIFEST, context.path), context.report)
        trains = _find_trains(manifest, context)
        before, after = (
            _by_train(scenes, trains, context) for scenes in (manifest.before, manifest.after)
        )
        if not context.report.failed:
            return Pack(folder, manifest, trains, before, after, context.report.problems, confined)
    raise LevelError(context.report.problems)


def pack_around(map_path: Path) -> Pack | None:
    """The pack that lists this map, if there is one and it can be read."""
    if scope := open_scope_around(map_path):
        with suppress(OSError):
            changed = [(scope.folder / name).stat().st_ctime_ns for name in (".", MANIFEST)]
            pack = _cached_pack(scope.folder, *changed)
            if pack and pack.number_of(map_path) is not None:
                return pack
    return None


@lru_cache(maxsize=64)
def _cached_pack(folder: Path, *_changed: int) -> Pack | None:
    with suppress(LevelError):
        return load_pack(folder)
    return None


def _unwrap(folder: Path) -> Path:
    """Unzipping by hand often makes a folder round the pack's own."""
    with suppress(OSError):
        if not os.path.lexists(folder / MANIFEST):
            inner = [each.parent for each in folder.glob(f"*/{MANIFEST}")]
            return inner[0] if len(inner) == 1 else folder
    return folder


def _find_trains(manifest: Manifest, context: ReadContext) -> tuple[Path, ...]:
    names = manifest.trains
    if names is None:
        listing = context.files.list_folder(context.path.parent)
        pages = {case_key(PureWindowsPath(page.strip()).as_posix()) for page in manifest.route_map}
        names = tuple(
            name for key, name in listing.items() if key not in pages and _is_map(name, context)
        )
    if not names:
        raise FatalReadError("It has no trains.", 'List them: trains = ["first.tmx"].')
    limits.TRAINS.check(len(names))
    trains: list[Path] = []
    for name in names:
        with context.report.catching(Location(context.path)):
            path = context.files.resolve(name, context.path)
            if path in trains:
                raise ReadError(f"The train {quoted(name)} is listed twice.", _LIST_ONCE)
            if is_stock(path):
                raise ReadError(f"The train {quoted(name)} is outside the pack.", _LIST_ONCE)
            trains.append(path)
    return tuple(trains)


def _is_map(name: str, context: ReadContext) -> bool:
    """Only its content tells a map in JSON from a sheet's index or a tileset."""
    path = context.path.with_name(name)
    if path.suffix.lower() == ".json" and not JUNK_NAME.fullmatch(name):
        context.counter.add(FILES)
        return peek_map(path, context.files.scope)[0] is FileKind.MAP
    return path.suffix.lower() in MAP_SUFFIXES and not JUNK_NAME.fullmatch(name)


def _by_train(
    scenes: Mapping[str, str], trains: tuple[Path, ...], context: ReadContext
) -> dict[Path, str]:
    limits.TRAINS.check(len(scenes))
    found = {}
    for name, scene in scenes.items():
        with context.report.catching(Location(context.path)):
            path = context.files.resolve(name, context.path)
            if path not in trains:
                raise ReadError(
                    f"A scene is set before or after {quoted(name)}, which is not in its trains.",
                    "Write the train's file as it is in the list, in quotes.",
                )
            found[path] = scene
    return found
