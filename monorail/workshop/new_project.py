"""The `new` command: writes a starter train, and a copy of the kit that Tiled needs to edit it."""

import json
import os
import sys
from contextlib import ExitStack
from pathlib import Path
from xml.etree.ElementTree import parse

import monorail
from monorail.folders import BUNDLED, LEVELS
from monorail.workshop.tiled_commands import TiledCommand, tiled_commands

# Where each part of the kit is, in levels/ and in a designer's folder alike.
STARTER = Path("train.tmx")
YARD = Path("yard", "yard.tmx")
PROJECT = Path("monorail.tiled-project")
OBJECT_TYPES = Path("objecttypes.xml")
TILESETS = Path("tilesets")
PALETTE = TILESETS / "things.tsx"
TEMPLATES = Path("templates")

_PALETTE_CELL = 44  # pixels


def new_train(folder: Path, menu: list[TiledCommand] | None = None) -> Path:
    """Returns the map's path. Raises OSError, with nothing written, if any file cannot be made.

    Unless another `menu` is given, Tiled's commands run this installation of Monorail.
    """
    files = {
        folder / name: content for name, content in _kit_files(menu or _default_menu()).items()
    }
    for path in files:
        if os.path.lexists(path):
            raise FileExistsError(f"{path} already exists, so nothing was written.")
    with ExitStack() as undo:
        for path, content in files.items():
            _make_folders(path.parent, undo)
            with path.open("xb") as file:
                undo.callback(path.unlink)
                file.write(content)
        undo.pop_all()
    return folder / STARTER


def _make_folders(folder: Path, undo: ExitStack) -> None:
    for step in (*reversed(folder.parents), folder):
        if not step.is_dir():
            if os.path.lexists(step):
                raise NotADirectoryError(f"{step} is not a folder, so nothing was written.")
            step.mkdir()
            undo.callback(step.rmdir)


def _default_menu() -> list[TiledCommand]:
    if BUNDLED:
        return tiled_commands(sys.executable, "", "%mappath")
    # From the package's own folder, -m finds it whether it is installed or checked out.
    return tiled_commands(sys.executable, "-m monorail", str(Path(monorail.__file__).parent.parent))


def _kit_files(menu: list[TiledCommand]) -> dict[Path, bytes]:
    copied = [LEVELS / STARTER, LEVELS / YARD, LEVELS / OBJECT_TYPES]
    for part in (TILESETS, TEMPLATES):
        copied += sorted(path for path in (LEVELS / part).rglob("*") if path.is_file())
    files = {path.relative_to(LEVELS): path.read_bytes() for path in copied}

    project = json.loads((LEVELS / PROJECT).read_bytes()) | {"commands": menu}
    for path, content in (
        (PROJECT, project),
        (PROJECT.with_suffix(".tiled-session"), _tiled_session()),
    ):
        files[path] = f"{json.dumps(content, indent=4)}\n".encode()
    return files


def _tiled_session() -> dict[str, object]:
    """Has Tiled open both maps, at their rear ends."""
    maps = [STARTER.as_posix(), YARD.as_posix()]
    views = {name: {"scale": 1, "viewCenter": {"x": 340, "y": 112}} for name in maps}
    # Tiled shows every thing as large as the largest, which would leave room for only two or three.
    palette = parse(LEVELS / PALETTE).getroot()
    largest = max(int(palette.attrib[side]) for side in ("tilewidth", "tileheight"))
    return {
        "project": PROJECT.name,
        "expandedProjectPaths": [".", TEMPLATES.as_posix()],
        "openFiles": maps,
        "activeFile": maps[0],
        "fileStates": {**views, PALETTE.as_posix(): {"scaleInDock": _PALETTE_CELL / largest}},
    }
