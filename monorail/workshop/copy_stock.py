"""The `copy` command: copies a stock sheet, scenery, sound, tune or train into a pack."""

import errno
import re
import textwrap
from pathlib import Path

from monorail.appearance.scenery import FILE_NAME
from monorail.files import JUNK_NAME, UNPORTABLE_NAME
from monorail.folders import ASSETS, CAMPAIGN
from monorail.packs import load_pack
from monorail.profile.level_catalog import campaign
from monorail.tiled.pack_scope import ASSETS_FOLDER
from monorail.tiled.problems import printable
from monorail.tiled.properties import closest_match
from monorail.tiled.stock_assets import scenery_names, sheet_names, sound_names, tune_names
from monorail.workshop.add_train import add_train
from monorail.workshop.new_project import writing_new_files

_SUFFIXES = {"sprites": (".png", ".json"), "sounds": (".flac",), "music": (".ogg",)}
_STOCK_ONLY_KEYS = re.compile(r"^(#|endless_order).*\n+", re.MULTILINE)


def stock_listing() -> str:
    return "\n".join(
        textwrap.fill(
            " ".join(names),
            79,
            initial_indent=f"{kind}/ ",
            break_on_hyphens=False,
            subsequent_indent="    ",
        )
        for kind, names in _stock().items()
    )


def copy_stock(folder: Path, asset: str, new_name: str | None) -> list[Path]:
    """Returns the files. Raises LevelError or OSError, and then nothing has been written."""
    kind, name = _find(asset)
    new_name = new_name or name
    if kind == "trains":
        return [add_train(folder, new_name, CAMPAIGN / f"{name}.tmx")]
    if JUNK_NAME.fullmatch(new_name) or UNPORTABLE_NAME.search(new_name) or {*new_name} & {*"/\\"}:
        raise OSError(errno.EINVAL, "give the copy a plain name", printable(new_name))
    source, target = ASSETS / kind, load_pack(folder).folder / ASSETS_FOLDER / kind
    if kind == "scenery":
        files = {target / new_name / it.name: _content(it) for it in (source / name).iterdir()}
    else:
        files = {
            target / f"{new_name}{suffix}": (source / f"{name}{suffix}").read_bytes()
            for suffix in _SUFFIXES[kind]
        }
    with writing_new_files(files):
        return sorted(files)


def _stock() -> dict[str, list[str]]:
    return {
        "sprites": sorted(sheet_names()),
        "scenery": sorted(scenery_names()),
        "sounds": sorted(sound_names()),
        "music": sorted(tune_names()),
        "trains": [path.stem for path in campaign()],
    }


def _find(asset: str) -> tuple[str, str]:
    wanted = re.sub(r"\.\w+$", "", asset.strip().lower().replace("\\", "/")).strip("/")
    known = tuple(f"{kind}/{name}" for kind, names in _stock().items() for name in names)
    if wanted not in known:
        meant = " or ".join(it for it in known if it.endswith(f"/{wanted}"))
        meant = meant or closest_match(wanted, known) or ""
        hint = f"did you mean {meant}?" if meant else "`monorail copy` by itself lists them"
        raise OSError(errno.ENOENT, f"the game has no such asset: {hint}", printable(asset) or '""')
    kind, name = wanted.split("/")
    return kind, name


def _content(path: Path) -> bytes:
    if path.name != FILE_NAME:
        return path.read_bytes()
    kept = _STOCK_ONLY_KEYS.sub("", path.read_text(encoding="utf-8"))
    return f"# Its night, weather and sound. docs/art.md explains the keys.\n\n{kept}".encode()
