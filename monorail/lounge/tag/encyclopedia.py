"""The offline encyclopedia for Tag, parsed from the text files in assets/lounge/encyclopedia.

In each .txt file there, a line `= Title` opens an entry and the lines below it are its text.
Links are written as on a wiki: `[[Target]]`, `[[Target|shown text]]`, or `[[rail]]s`, where the
ending joins the shown text. Case and accents do not matter in a target. `#` opens a comment line.
"""

import io
import re
import unicodedata
from pathlib import Path
from random import Random
from typing import NamedTuple

from monorail.files import cause_of, decode_text
from monorail.folders import ASSETS
from monorail.lounge.tag.page_source import Link, Page, PageSourceError, search_key

FOLDER = ASSETS / "lounge" / "encyclopedia"

_LINK = re.compile(r"\[\[(?P<target>[^\[\]|]+)(?:\|(?P<text>[^\[\]|]+))?\]\](?P<ending>[a-z]*)")
_MARKUP = re.compile(r"[\[\]|]")


class _SourceLine(NamedTuple):
    file: str
    number: int
    text: str

    def error(self, cause: str) -> PageSourceError:
        return PageSourceError(f"{self.file}, line {self.number}: {cause}")


class _RawEntry(NamedTuple):
    heading: _SourceLine
    title: str
    body: list[_SourceLine]


class Encyclopedia:
    """A PageSource that is loaded and validated whole when it is made."""

    name = "The Passenger's Companion"

    def __init__(self, rng: Random | None = None, folder: Path = FOLDER) -> None:
        self._chance = rng or Random()
        entries = _read_folder(folder)
        self._pages = {key: _parse_page(entry, entries) for key, entry in entries.items()}

    def page(self, title: str) -> Page:
        try:
            return self._pages[search_key(title)]
        except KeyError:
            raise PageSourceError(f'{self.name} has no entry called "{title}".') from None

    def search(self, words: str) -> list[str]:
        """Titles that hold every word, in order, with those that begin so at the front."""
        wanted = search_key(words)
        found = [key for key in self._pages if all(word in key for word in wanted.split())]
        found.sort(key=lambda key: (not key.startswith(wanted), key))
        return [self._pages[key].title for key in found]

    def random_titles(self, count: int) -> list[str]:
        titles = self.search("")
        return self._chance.sample(titles, min(count, len(titles)))


def _read_folder(folder: Path) -> dict[str, _RawEntry]:
    entries: dict[str, _RawEntry] = {}
    for path in sorted(folder.glob("*.txt")):
        for entry in _read_file(path):
            first = entries.setdefault(search_key(entry.title), entry)
            if first is not entry:
                place = f"{first.heading.file}, line {first.heading.number}"
                raise entry.heading.error(f'"{entry.title}" already has an entry ({place}).')
    if not entries:
        raise PageSourceError(f"There are no encyclopedia entries in {folder}.")
    return entries


def _read_file(path: Path) -> list[_RawEntry]:
    entries: list[_RawEntry] = []
    for line in _read_lines(path):
        if line.text.startswith("="):
            title = line.text[1:].strip()
            if not title or "=" in title or _MARKUP.search(title):
                raise line.error('a heading is one "=" and then a plain title.')
            entries.append(_RawEntry(line, title, []))
        elif entries:
            entries[-1].body.append(line)
        else:
            raise line.error('this text has no "= Title" line above it.')
    return entries


def _read_lines(path: Path) -> list[_SourceLine]:
    """All but blank lines and comments."""
    try:
        content = unicodedata.normalize("NFC", decode_text(path.read_bytes()))
    except (OSError, ValueError) as error:
        raise PageSourceError(f"{path.name} cannot be read: {cause_of(error)}.") from error
    lines = (
        _SourceLine(path.name, number, " ".join(text.split()))
        for number, text in enumerate(io.StringIO(content, newline=None), start=1)
    )
    return [line for line in lines if line.text and not line.text.startswith("#")]


def _parse_page(entry: _RawEntry, entries: dict[str, _RawEntry]) -> Page:
    shown, links = [], []
    for line in entry.body:
        shown.append(_LINK.sub(_shown_text, line.text))
        if _MARKUP.search(shown[-1]):
            raise line.error("a link is [[Target]] or [[Target|shown text]], all on one line.")
        for match in _LINK.finditer(line.text):
            target = entries.get(search_key(match["target"]))
            if target is None:
                raise line.error(f'there is no entry called "{match["target"]}".')
            if target is entry:
                raise line.error(f'"{entry.title}" links to itself.')
            if not _shown_text(match):
                raise line.error(f'the link to "{target.title}" shows no text.')
            links.append(Link(_shown_text(match), target.title))
    if not links:
        raise entry.heading.error(f'"{entry.title}" needs some text with a link in it.')
    return Page(entry.title, " ".join(shown), tuple(dict.fromkeys(links)))


def _shown_text(link: re.Match[str]) -> str:
    return f"{(link['text'] or link['target']).strip()}{link['ending']}"
