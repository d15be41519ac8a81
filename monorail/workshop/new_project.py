"""The `new` command: writes a pack of one starter train, and the kit that Tiled needs."""

import json
import os
import re
import secrets
import sys
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path
from xml.etree.ElementTree import parse

import monorail
from monorail.folders import BUNDLED, LEVELS
from monorail.packs.manifest import MAX_LINE_LENGTH, PACK_FORMAT
from monorail.tiled.pack_scope import MANIFEST
from monorail.tiled.problems import printable
from monorail.workshop.tiled_commands import TiledCommand, tiled_commands

# Where each part of the kit is, in levels/ and in a designer's folder alike.
STARTER = Path("train.tmx")
YARD = Path("yard", "yard.tmx")
PROJECT = Path("monorail.tiled-project")
OBJECT_TYPES = Path("objecttypes.xml")
TILESETS = Path("tilesets")
PALETTE = TILESETS / "things.tsx"
TEMPLATES = Path("templates")
EXTENSIONS = Path("extensions")

_PALETTE_CELL = 44  # pixels
_MANIFEST = """\
# This folder is a pack: a campaign of your own. docs/packs.md explains every key.

format = {format}
title = {title}
author = ""
about = ""

# Players' records are kept under this, so leave it as it is in later versions.
# If you copy this folder to start another pack, change it there.
id = "{id}"

# In the order in which they are ridden. `monorail add FOLDER NAME` adds one.
trains = [
{trains}]
"""


def new_train(folder: Path, menu: list[TiledCommand] | None = None, has_id: bool = True) -> Path:
    """Returns the map's path. Raises OSError, with nothing written, if any file cannot be made.

    Unless another `menu` is given, Tiled's commands run this installation of Monorail.
    A project that is to be handed to many designers must have no id, or their packs would share it.
    """
    manifest = manifest_text(folder, [STARTER.as_posix()], has_id)
    files = kit_files(menu) | {Path(MANIFEST): manifest.encode()}
    with writing_new_files({folder / name: content for name, content in files.items()}):
        return folder / STARTER


def manifest_text(folder: Path, trains: list[str], has_id: bool = True) -> str:
    import tomlkit  # slow to import

    name = printable(Path(os.path.abspath(folder)).name)[:MAX_LINE_LENGTH]  # noqa: PTH100, for ".."
    return _MANIFEST.format(
        format=PACK_FORMAT,
        title=tomlkit.string(re.sub("[-_ ]+", " ", name).strip().title() or "My Pack").as_string(),
        id=secrets.token_hex(8) * has_id,
        trains="".join(f"    {tomlkit.string(train).as_string()},\n" for train in trains),
    )


@contextmanager
def writing_new_files(files: Mapping[Path, bytes]) -> Iterator[None]:
    """Writes them all, over nothing. They are removed again if that or the block fails."""
    for path in files:
        if os.path.lexists(path):
            raise FileExistsError(f"{path} already exists, so nothing was written.")
    with ExitStack() as undo:
        for path, content in files.items():
            _make_folders(path.parent, undo)
            with path.open("xb") as file:
                undo.callback(path.unlink)
                file.write(content)
        yield
        undo.pop_all()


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


def kit_files(menu: list[TiledCommand] | None = None) -> dict[Path, bytes]:
    copied = [LEVELS / STARTER, LEVELS / OBJECT_TYPES]
    for part in (YARD.parent, TILESETS, TEMPLATES, EXTENSIONS):
        copied += sorted(path for path in (LEVELS / part).rglob("*") if path.is_file())
    files = {path.relative_to(LEVELS): path.read_bytes() for path in copied}

    project = json.loads((LEVELS / PROJECT).read_bytes()) | {"commands": menu or _default_menu()}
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
