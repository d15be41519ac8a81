"""Lists every string to be translated, with Babel, as a gettext template.

python -m tools.extract_messages > monorail.pot
"""

import sys
import tomllib
from collections.abc import Iterator, Mapping
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import write_po

from monorail.packs import Pack, load_pack
from monorail.packs.story.reader import read_story_part, story_sources
from monorail.tiled import LevelError
from monorail.tiled.pack_scope import MANIFEST

ROOT = Path(__file__).resolve().parent.parent


def extract_messages() -> Catalog:
    """What is marked in the source, each `text` in the assets' TOML files, and our stories."""
    catalog = Catalog(project="Monorail")
    for path in sorted((ROOT / "monorail").rglob("*.py")):
        if b"i18n" in path.read_bytes():
            name = path.relative_to(ROOT).as_posix()
            for line, message, _comments, context in extract_from_file("python", path):
                catalog.add(message, locations=[(name, line)], context=context)
    for path in sorted((ROOT / "assets").rglob("*.toml")):
        for text in _texts(tomllib.loads(path.read_text(encoding="utf-8"))):
            catalog.add(text, locations=[(path.relative_to(ROOT).as_posix(), 0)])
    for path in sorted((ROOT / "levels").glob(f"*/{MANIFEST}")):
        for text in _story_texts(load_pack(path)):
            catalog.add(text, locations=[(path.relative_to(ROOT).as_posix(), 0)])
    return catalog


def _story_texts(pack: Pack) -> Iterator[str]:
    for source in story_sources(pack):
        reading = read_story_part(pack, source.strip())
        if reading.script is None:
            raise LevelError(reading.problems)
        for shot in reading.script.shots:
            yield from shot.words


def _texts(table: Mapping[str, object]) -> Iterator[str]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from _texts(value)
        elif isinstance(value, list):
            yield from (text for each in value if isinstance(each, dict) for text in _texts(each))
        elif key == "text" and isinstance(value, str):
            yield value


if __name__ == "__main__":
    write_po(sys.stdout.buffer, extract_messages())
