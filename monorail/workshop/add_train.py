"""The `add` command: writes another starter train in a project, and lists it in its pack.toml."""

import errno
import os
from pathlib import Path, PurePosixPath
from xml.etree import ElementTree

import tomlkit

from monorail.files import JUNK_NAME, UNPORTABLE_NAME, decode_text, write_atomic
from monorail.folders import LEVELS
from monorail.packs import limits, load_pack
from monorail.packs.pack import MAP_SUFFIXES
from monorail.profile.level_summary import title_from_file_name
from monorail.tiled.pack_scope import MANIFEST, MAX_FOLDERS_UP
from monorail.tiled.problems import printable
from monorail.tiled.read.files import case_key
from monorail.typed_toml import as_strict_toml
from monorail.workshop.new_project import (
    STARTER,
    TILESETS,
    kit_files,
    manifest_text,
    writing_new_files,
)


def add_train(folder: Path, name: str, original: Path | None = None) -> Path:
    """Returns the map's path. Raises LevelError or OSError, and then nothing has changed.

    A map of that name that is there already, but not listed, is listed as it is.
    Otherwise it is a copy of the `original`, from the campaign, or of the starter.
    """
    relative = map_name(name)
    if os.path.lexists(folder / MANIFEST) or not _maps_in(folder):
        pack = load_pack(folder)
        folder, text = pack.folder, decode_text((pack.folder / MANIFEST).read_bytes())
        listed = [path.relative_to(folder).as_posix() for path in pack.trains]
    else:  # a project from before packs
        listed = _maps_in(folder)
        text = manifest_text(folder, listed)
    path = folder / relative
    if case_key(str(relative)) in map(case_key, listed):
        raise FileExistsError(f"{path} is already one of its trains, so nothing was written.")
    if len(listed) >= limits.TRAINS.maximum:
        raise OSError(f"{folder}: {limits.TRAINS.error()} {limits.TRAINS.cure}")

    files = {} if path.is_file() and not original else {path: _copy(original, relative)}
    if files and not (folder / TILESETS).exists():
        kit = {folder / each: content for each, content in kit_files().items() if each != STARTER}
        files |= {each: content for each, content in kit.items() if not os.path.lexists(each)}
    with writing_new_files(files):
        write_atomic(folder / MANIFEST, with_listed(text, "trains", listed, str(relative)).encode())
    return path


def map_name(name: str) -> PurePosixPath:
    path = PurePosixPath(name.strip().replace("\\", "/"))
    is_odd = any(JUNK_NAME.fullmatch(part) or UNPORTABLE_NAME.search(part) for part in path.parts)
    if is_odd or path.is_absolute() or not 0 < len(path.parts) <= MAX_FOLDERS_UP:
        cause = 'name a train inside the project, as in "landing" or "craters/landing"'
        raise OSError(errno.EINVAL, cause, printable(name) or '""')
    return path if path.suffix.lower() in MAP_SUFFIXES else path.with_name(f"{path.name}.tmx")


def _maps_in(folder: Path) -> list[str]:
    maps = (path for path in folder.glob("*") if path.suffix.lower() in MAP_SUFFIXES)
    return sorted(path.name for path in maps if not JUNK_NAME.fullmatch(path.name))


def _copy(original: Path | None, relative: PurePosixPath) -> bytes:
    """Under its own title, and naming the tilesets from its own folder."""
    root = ElementTree.parse(original or LEVELS / STARTER).getroot()
    for title in root.iterfind("properties/property[@name='title']"):
        title.set("value", title_from_file_name(Path(relative)))
    for element in root.iter():
        for key in element.attrib.keys() & {"source", "template"}:
            element.set(
                key, "../" * (len(relative.parts) - 1) + element.attrib[key].removeprefix("../")
            )
    return bytes(ElementTree.tostring(root, encoding="utf-8", xml_declaration=True))


def with_listed(text: str, wanted_key: str, listed: list[str], name: str) -> str:
    """pack.toml with one more name in a list. The designer's comments and layout are kept."""
    document = tomlkit.parse(as_strict_toml(text))
    key = next((key for key in document if key.strip().lower() == wanted_key), wanted_key)
    if not isinstance(document.get(key), list):
        document[key] = listed
    document[key].append(name)
    return tomlkit.dumps(document)
