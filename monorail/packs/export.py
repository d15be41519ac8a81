"""Writes a pack as one zip: the files that it uses, with copies of those from outside it."""

import io
import os
import posixpath
from collections.abc import Iterable
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from monorail.files import JUNK_NAME
from monorail.outputs import PACK, check_output, write_output
from monorail.packs.archive import (
    NOTE_NAME,
    errors_named_after,
    is_data,
    opened,
    without_commands,
)
from monorail.packs.contents import PackContents, read_contents
from monorail.packs.pack import Pack
from monorail.packs.relinking import relink
from monorail.runs.replay.storage import proof_path
from monorail.tiled import LevelError
from monorail.tiled.pack_scope import MANIFEST
from monorail.tiled.problems import Location, ProblemReport
from monorail.tiled.read.files import case_key
from monorail.tiled.stock_assets import is_stock, stock_name

COPIES = PurePosixPath("copied")  # the folder in the zip for files from outside the pack

_ORDINARY_FILE = 0o100644 << 16


class Exported(NamedTuple):
    file_count: int
    copied: list[Path]  # from outside the pack


def export(pack: Pack, contents: PackContents, out: Path) -> Exported:
    """`contents` are read unconfined, and have no errors. Raises LevelError or OSError.

    The same files always make the same zip.
    """
    used = {path for path in contents.files if not is_stock(path) and path.is_file()}
    check_output(out, PACK, used)
    names = _names_in_zip(pack, contents, used | set(_extras(pack)))
    files = sorted(
        (path for path in names if path.is_file()), key=lambda path: path.name != MANIFEST
    )
    _check_names({path: names[path] for path in files})
    data = io.BytesIO()
    with ZipFile(data, "w") as archive:
        for path in files:
            entry = ZipInfo(str(names[path]))
            entry.external_attr = _ORDINARY_FILE
            content = relink(path, _new_references(path, contents, names))
            archive.writestr(entry, without_commands(names[path], content), ZIP_DEFLATED)
    _try_opening(data.getvalue(), out)
    write_output(out, PACK, data.getvalue())
    return Exported(len(files), [path for path in files if not pack.scope.contains(path)])


def _extras(pack: Pack) -> Iterable[Path]:
    """What the game does not need to run it: the trains' proofs, a README and a licence."""
    proofs = [proof_path(train, ace) for train in pack.trains for ace in (False, True)]
    notes = [path for path in pack.folder.iterdir() if NOTE_NAME.fullmatch(path.name)]
    return (path for path in proofs + notes if path.is_file() and not pack.scope.forbids(path))


def _names_in_zip(
    pack: Pack, contents: PackContents, files: set[Path]
) -> dict[Path, PurePosixPath]:
    """For those files, and for what a map names by its folder or with no suffix.

    Files from outside keep their places among themselves, as a sheet does beside its index.
    """
    named = {path for by_text in contents.references.values() for path in by_text.values()}
    paths = files | (named & {it for path in files for it in (path.with_suffix(""), *path.parents)})
    outside = [path for path in paths if not pack.scope.contains(path)]
    names = {}
    for path in sorted(paths):
        if path not in outside:
            names[path] = PurePosixPath(path.relative_to(pack.folder).as_posix())
        elif path.suffix.lower() == ".tiled-project":  # a map finds it only by looking upward
            names[path] = PurePosixPath(path.name)
        else:
            top = os.path.commonpath([each.parent for each in outside if each.drive == path.drive])
            names[path] = COPIES / path.drive.strip(":") / path.relative_to(top).as_posix()
    return names


def _new_references(
    path: Path, contents: PackContents, names: dict[Path, PurePosixPath]
) -> dict[str, str]:
    """The paths in this file that would lead nowhere from its place in the zip, and their cures."""
    changed, here = {}, names[path].parent
    for text, target in contents.references.get(path, {}).items():
        # A stock file is named outside the pack, so that none of the pack's can be taken for it.
        name = PurePosixPath("..", stock_name(target)) if is_stock(target) else names.get(target)
        leads_to = posixpath.normpath(here / text.strip().replace("\\", "/"))
        if name and case_key(leads_to) != case_key(str(name)):
            changed[text.strip()] = posixpath.join("../" * len(here.parts), name)
    return changed


def _check_names(names: dict[Path, PurePosixPath]) -> None:
    report = ProblemReport()
    for path, name in names.items():
        if not is_data(name) or any(map(JUNK_NAME.fullmatch, name.parts)):
            cause = "A file with this name, or in this folder, is never unpacked from a zip."
            cure = "Give it the usual suffix for its kind, and begin no name with a dot."
            report.error(Location(path), cause, cure)
    if report.failed:
        raise LevelError(report.problems)


def _try_opening(data: bytes, out: Path) -> None:
    """As a player's game will, with nothing outside it to fall back on."""
    with TemporaryDirectory(prefix="monorail-") as folder:
        trial = Path(folder, "trial.zip")
        trial.write_bytes(data)
        with errors_named_after(out, trial), opened(trial) as pack:
            read_contents(pack).raise_errors()
