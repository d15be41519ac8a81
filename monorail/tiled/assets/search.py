"""Where a name is looked for, and the reading of the small data files beside pictures."""

import json
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from monorail.files import JUNK_NAME, cause_of, decode_text
from monorail.tiled.assets import limits
from monorail.tiled.pack_scope import ASSETS_FOLDER, MANIFEST
from monorail.tiled.problems import ReadError, printable, quoted
from monorail.tiled.properties import closest_match
from monorail.tiled.read.context import ReadContext
from monorail.tiled.read.files import case_key
from monorail.typed_toml import DataFileError, parse_toml

SEE_MANUAL = "Correct it. docs/pack-art.md lists the keys."


def places(context: ReadContext, kind: str, text: str, origin: Path) -> Iterator[Path]:
    """What the text may name: from `origin`, from the pack's folder, and in its assets/KIND."""
    files, scope = context.files, context.files.scope
    yield files.resolve(text, origin)
    if scope and ".." not in text:
        for start in (".", f"{ASSETS_FOLDER}/{kind}"):
            yield files.resolve(f"./{start}/{text}", scope.folder / MANIFEST)


def search(
    context: ReadContext, kind: str, text: str, origin: Path, suffixes: Sequence[str]
) -> Path | None:
    """The first file in those places. The text may leave out its suffix."""
    paths = places(context, kind, text, origin)
    return next(filter(None, (_with_any_suffix(context, path, suffixes) for path in paths)), None)


def beside(context: ReadContext, folder: Path, name: str) -> Path | None:
    """That file of the folder, in any letter case."""
    found = context.files.list_folder(folder).get(case_key(name))
    context.files.watch(folder / (found or name))
    return folder / found if found else None


def pack_assets(context: ReadContext, kind: str, suffixes: Sequence[str]) -> dict[str, Path]:
    """The files in the pack's assets/KIND, by their names in lower case with no suffix."""
    if not (folder := _assets_folder(context, kind)):
        return {}
    names = context.files.list_folder(folder).values()
    paths = [folder / name for name in names if not JUNK_NAME.fullmatch(name)]
    return {
        case_key(path.stem): path
        for suffix in reversed(suffixes)
        for path in paths
        if path.suffix.lower() == suffix
    }


def read_table(context: ReadContext, path: Path) -> dict[str, Any]:
    """A TOML or JSON file."""
    data = context.files.read(path, "file", limits.DATA_BYTES)
    with mistakes_reported(path):
        if path.suffix.lower() == ".toml":
            return parse_toml(data, path)
        try:
            table = json.loads(decode_text(data))
        except (ValueError, RecursionError) as error:
            raise DataFileError(path, "", cause_of(error)) from None
        if not isinstance(table, dict):
            raise DataFileError(path, "", "it must begin with {")
        return table


def unknown_name(
    context: ReadContext, kind: str, text: str, stock: Sequence[str], other: str
) -> ReadError:
    """For the properties that are called after their folders of assets/."""
    names = [*stock, *_own_names(context, kind)]
    cause = f"The property {kind} is {quoted(text)}{_guess(text, names)}"
    return ReadError(cause, f"Make {kind} {' or '.join(stock)}, or name {other} in assets/{kind}.")


def missing_file(
    context: ReadContext, kind: str, what: str, text: str, stock: Sequence[str]
) -> ReadError:
    names = [*stock, *_own_names(context, kind)]
    cause = f"There is no {what} called {quoted(text)}{_guess(text, names)}"
    return ReadError(cause, f"Put it in assets/{kind}, or name one that `monorail copy` lists.")


def _own_names(context: ReadContext, kind: str) -> set[str]:
    folder = _assets_folder(context, kind)
    return {Path(name).stem for name in context.files.list_folder(folder)} if folder else set()


def _assets_folder(context: ReadContext, kind: str) -> Path | None:
    scope = context.files.scope
    assets = scope and beside(context, scope.folder, ASSETS_FOLDER)
    return assets and beside(context, assets, kind)


def _guess(text: str, stock: Iterable[str]) -> str:
    meant = closest_match(text.strip().lower(), tuple(sorted(stock)))
    return f": did you mean {meant}?" if meant else "."


@contextmanager
def mistakes_reported(path: Path) -> Iterator[None]:
    try:
        yield
    except DataFileError as error:
        name = quoted(f"{path.parent.name}/{path.name}")
        raise ReadError(f"In {name}, {printable(error.detail)[:300]}.", SEE_MANUAL) from None


def _with_any_suffix(context: ReadContext, path: Path, suffixes: Sequence[str]) -> Path | None:
    has_suffix = path.suffix.lower() in suffixes
    names = [path.name] if has_suffix else [path.name + suffix for suffix in suffixes]
    return next(filter(None, (beside(context, path.parent, name) for name in names)), None)
