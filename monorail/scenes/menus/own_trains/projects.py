"""Makes a project in the player's folder, whatever name he gives it."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path
from xml.etree import ElementTree

from monorail import folders
from monorail.files import WINDOWS_DEVICE, write_atomic
from monorail.i18n import _
from monorail.packs.installation import installed_folder
from monorail.tiled.pack_scope import MANIFEST
from monorail.tiled.read.files import case_key
from monorail.workshop.new_project import new_train


def suggest_name() -> str:
    taken = _taken_names()
    names = _numbered(_("My Train"), " ")
    return next(name for name in names if case_key(_folder_name(name)) not in taken)


def make_project(title: str) -> Path:
    """Returns its folder, which is always a new one. Raises OSError."""
    taken = _taken_names()
    names = _numbered(_folder_name(title), "-")
    folder = folders.own_levels() / next(name for name in names if case_key(name) not in taken)
    _set_titles(new_train(folder), folder / MANIFEST, title)
    return folder


def _numbered(name: str, separator: str) -> Iterator[str]:
    yield name
    yield from (f"{name}{separator}{number}" for number in count(2))


def _taken_names() -> set[str]:
    """Whatever their case, so that the folder can be copied to any system."""
    names = [installed_folder().name]
    with suppress(OSError):
        names += [path.name for path in folders.own_levels().iterdir()]
    return set(map(case_key, names))


def _folder_name(title: str) -> str:
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFC", title).lower().replace("'", ""))
    name = "-".join(words) or "train"
    return f"{name}-train" if WINDOWS_DEVICE.fullmatch(name) else name


def _set_titles(map_path: Path, manifest_path: Path, title: str) -> None:
    """As it was typed, which the folder's name cannot always be."""
    import tomlkit  # slow to import

    manifest = tomlkit.parse(manifest_path.read_bytes())
    manifest["title"] = title
    write_atomic(manifest_path, manifest.as_string().encode())
    root = ElementTree.parse(map_path).getroot()
    for element in root.findall("properties/property[@name='title']"):
        element.set("value", title)
    write_atomic(map_path, ElementTree.tostring(root, "UTF-8", xml_declaration=True))
