"""Unpacks a pack's zip, however it was made. Its names and sizes are untrusted input."""

import io
import json
import re
import stat
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from itertools import islice
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from monorail.files import JUNK_NAME, UNPORTABLE_NAME, cause_of
from monorail.packs import limits
from monorail.packs.pack import Pack, load_pack
from monorail.packs.zip_names import guess_encoding, name_of
from monorail.tiled import LevelError, Problem
from monorail.tiled.limits import LimitCounter
from monorail.tiled.pack_scope import MANIFEST
from monorail.tiled.problems import FatalReadError, Location, ProblemReport, quoted
from monorail.tiled.read.files import LevelFiles, case_key

# A pack holds data only. Anything else in a zip, such as Tiled's scripts, is left in the zip.
DATA_SUFFIXES = {
    *(".tmx", ".tmj", ".tsx", ".tsj", ".tx", ".tj", ".xml", ".json", ".tiled-project"),
    *(".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp"),
    *(".ogg", ".oga", ".opus", ".mp3", ".flac", ".wav"),
    *(".toml", ".replay", ".txt", ".md"),
}
NOTE_NAME = re.compile(r"(readme|licen[cs]e|copying|credits)(\.txt|\.md)?", re.IGNORECASE)

_ENTRY_SIGNATURE = b"PK\x01\x02"
_ENCRYPTED = 0x1  # a flag bit
# Python unpacks the other kinds whole before it compares their size with the stated one.
_METHODS = ZIP_STORED, ZIP_DEFLATED
_ZIP_AGAIN = "Make the zip again with `monorail pack`, or fetch it again."


def is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and not path.is_dir()


@contextmanager
def opened(path: Path) -> Iterator[Pack]:
    """A folder's pack, or a zip's in a temporary folder. Raises LevelError."""
    if not is_zip(path):
        yield load_pack(path)
        return
    temporary = TemporaryDirectory(prefix="monorail-", ignore_cleanup_errors=True)
    with temporary as folder, errors_named_after(path, Path(folder)):
        unpack(path, Path(folder))
        yield load_pack(Path(folder))


@contextmanager
def errors_named_after(source: Path, folder: Path) -> Iterator[None]:
    """Has a LevelError name the source, rather than the folder that it was unpacked in."""
    try:
        yield
    except LevelError as error:
        raise LevelError(named_after(source, folder, each) for each in error.problems) from None


def named_after(source: Path, folder: Path, problem: Problem) -> Problem:
    file = problem.file
    return replace(
        problem,
        file=source / file.relative_to(folder) if file.is_relative_to(folder) else file,
        cause=problem.cause.replace(str(folder), str(source)),
    )


def unpack(path: Path, folder: Path) -> None:
    """Into an empty folder, with pack.toml at its top. Raises LevelError or OSError."""
    report = ProblemReport()
    with report.catching(Location(path)):
        data = LevelFiles(LimitCounter()).read(path, "zip", limits.ZIP_BYTES)
        # Counted first, since it takes ZipFile seconds to list a million.
        limits.ZIP_ENTRIES.check(data.count(_ENTRY_SIGNATURE))
        with _damage_reported():
            archive = ZipFile(io.BytesIO(data))
        limits.UNPACKED_BYTES.check(sum(entry.file_size for entry in archive.infolist()))
        for name, entry in _data_entries(archive).items():
            with _damage_reported(), archive.open(entry) as file:
                content = file.read(entry.file_size + 1)  # so a false size unpacks no further
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(without_commands(name, content))
    if report.failed:
        raise LevelError(report.problems)


def is_data(name: PurePosixPath) -> bool:
    return name.suffix.lower() in DATA_SUFFIXES or bool(NOTE_NAME.fullmatch(name.name))


def without_commands(name: PurePosixPath, content: bytes) -> bytes:
    """A Tiled project can name programs and scripts to run. Only its classes are kept."""
    if name.suffix.lower() != ".tiled-project":
        return content
    with suppress(ValueError, TypeError, RecursionError):
        project = json.loads(content)
        kept = {key: project[key] for key in ("propertyTypes", "objectTypesFile") if key in project}
        return json.dumps({"folders": ["."], **kept}, indent=4).encode()
    return b"{}"


@contextmanager
def _damage_reported() -> Iterator[None]:
    try:
        yield
    except (
        BadZipFile,
        zlib.error,
        EOFError,
        NotImplementedError,
        OverflowError,
        ValueError,
    ) as error:
        cause = f"It is not a zip, or it is damaged or cut short: {cause_of(error)[:200]}."
        raise FatalReadError(cause, _ZIP_AGAIN) from None


def _data_entries(archive: ZipFile) -> dict[PurePosixPath, ZipInfo]:
    """By their paths from pack.toml's folder."""
    with _damage_reported():
        encoding = guess_encoding(archive, list(filter(_is_readable, archive.infolist())))
    files = [
        (name, entry)
        for entry in archive.infolist()
        if (name := _path_of(entry, encoding)) and not any(map(JUNK_NAME.fullmatch, name.parts))
    ]
    top = _find_top([name for name, _ in files])
    kept = [
        (name.relative_to(top), entry)
        for name, entry in files
        if name.is_relative_to(top) and is_data(name)
    ]
    _check_distinct([name for name, _ in kept])
    for name, entry in kept:
        _check_kind(name, entry)
    return {_lower_manifest(name): entry for name, entry in kept}


def _path_of(entry: ZipInfo, encoding: str) -> PurePosixPath | None:
    """None for a folder."""
    name = name_of(entry, encoding)
    limits.NAME_LENGTH.check(len(name))
    path = PurePosixPath(name)
    if path.is_absolute() or ".." in path.parts or re.match("[A-Za-z]:", name):
        raise FatalReadError(f"The name {quoted(name)} leads out of the pack.", _ZIP_AGAIN)
    return None if name.endswith("/") or not path.parts else path


def _find_top(names: list[PurePosixPath]) -> PurePosixPath:
    """The zip's own top, or the one folder in it that has a pack.toml."""
    for depth in (1, 2):
        tops = [n.parent for n in names if len(n.parts) == depth and n.name.lower() == MANIFEST]
        if len(set(tops)) > 1:
            raise FatalReadError("It holds more than one pack.", "Zip each pack by itself.")
        if tops:
            return tops[0]
    near = (n for n in names if n.name.lower().startswith(MANIFEST) or n.suffix.lower() == ".zip")
    hint = "".join(f" It has {quoted(str(name))}." for name in islice(near, 1))
    raise FatalReadError(
        f"There is no {MANIFEST} at its top, or in a folder at its top.{hint}",
        "Zip the folder that holds pack.toml, or use `monorail pack`.",
    )


def _check_distinct(names: list[PurePosixPath]) -> None:
    """Windows and macOS would write one over the other."""
    taken = {case_key(str(folder)) for name in names for folder in name.parents}
    for name in names:
        if case_key(str(name)) in taken:
            raise FatalReadError(f"It holds two things called {quoted(str(name))}.", "Rename one.")
        taken.add(case_key(str(name)))


def _is_readable(entry: ZipInfo) -> bool:
    return entry.compress_type in _METHODS and not entry.flag_bits & _ENCRYPTED


def _check_kind(name: PurePosixPath, entry: ZipInfo) -> None:
    if any(map(UNPORTABLE_NAME.search, name.parts)):
        raise FatalReadError(f"Windows allows no file called {quoted(str(name))}.", "Rename it.")
    if stat.S_ISLNK(entry.external_attr >> 16):
        raise FatalReadError(f"{quoted(str(name))} is a link.", "Zip the file itself.")
    if entry.flag_bits & _ENCRYPTED:
        raise FatalReadError("It needs a password.", "Zip it again without one.")
    if entry.compress_type not in _METHODS:
        raise FatalReadError("It is compressed by another method than Deflate.", _ZIP_AGAIN)


def _lower_manifest(name: PurePosixPath) -> PurePosixPath:
    return PurePosixPath(MANIFEST) if str(name).lower() == MANIFEST else name
