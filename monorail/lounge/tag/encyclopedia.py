"""The railway encyclopedia on which Tag is played offline, read from assets/lounge/encyclopedia.

In each .txt file there, a line `= Title` opens an entry and the lines below it are its text.
Links are written as on a wiki: `[[Target]]`, `[[Target|shown text]]`, or `[[rail]]s`, where the
ending joins the shown text. Case and accents do not matter in a target. `#` opens a comment line.
"""

import re
import unicodedata
from pathlib import Path
from random import Random
from typing import NamedTuple

from monorail.folders import ASSETS
from monorail.lounge.tag.pages import LibraryError, Link, Page

FOLDER = ASSETS / "lounge" / "encyclopedia"

_LINK = re.compile(r"\[\[(?P<target>[^\[\]|]+)(?:\|(?P<text>[^\[\]|]+))?\]\](?P<ending>[a-z]*)")
_MARKUP = re.compile(r"[\[\]|]")


class _Line(NamedTuple):
    file: str
    number: int
    text: str

    def fault(self, what: str) -> LibraryError:
        return LibraryError(f"{self.file}, line {self.number}: {what}")


class _Entry(NamedTuple):
    heading: _Line
    title: str
    body: list[_Line]


class Encyclopedia:
    """A Library that is read and checked whole when it is made."""

    name = "The Passenger's Companion"

    def __init__(self, chance: Random | None = None, folder: Path = FOLDER) -> None:
        self._chance = chance or Random()
        entries = _read_folder(folder)
        self._pages = {key: _page(entry, entries) for key, entry in entries.items()}

    def page(self, title: str) -> Page:
        try:
            return self._pages[_folded(title)]
        except KeyError:
            raise LibraryError(f'{self.name} has no entry called "{title}".') from None

    def search(self, words: str) -> list[str]:
        """Titles that hold every word, in order, with those that begin so at the front."""
        wanted = _folded(words)
        found = [key for key in self._pages if all(word in key for word in wanted.split())]
        found.sort(key=lambda key: (not key.startswith(wanted), key))
        return [self._pages[key].title for key in found]

    def random_titles(self, count: int) -> list[str]:
        titles = self.search("")
        return self._chance.sample(titles, min(count, len(titles)))


def _folded(text: str) -> str:
    """Without case, accents or spare spaces."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return " ".join("".join(c for c in letters if not unicodedata.combining(c)).split())


def _read_folder(folder: Path) -> dict[str, _Entry]:
    entries: dict[str, _Entry] = {}
    for path in sorted(folder.glob("*.txt")):
        for entry in _read_file(path):
            first = entries.setdefault(_folded(entry.title), entry)
            if first is not entry:
                place = f"{first.heading.file}, line {first.heading.number}"
                raise entry.heading.fault(f'"{entry.title}" already has an entry ({place}).')
    if not entries:
        raise LibraryError(f"There are no encyclopedia entries in {folder}.")
    return entries


def _read_file(path: Path) -> list[_Entry]:
    entries: list[_Entry] = []
    for line in _lines(path):
        if line.text.startswith("="):
            title = line.text[1:].strip()
            if not title or "=" in title or _MARKUP.search(title):
                raise line.fault('a heading is one "=" and then a plain title.')
            entries.append(_Entry(line, title, []))
        elif entries:
            entries[-1].body.append(line)
        else:
            raise line.fault('this text has no "= Title" line above it.')
    return entries


def _lines(path: Path) -> list[_Line]:
    """All but blank lines and comments."""
    try:
        content = path.read_bytes()
    except OSError as error:
        raise LibraryError(f"{path.name} cannot be read: {error.strerror}.") from error
    lines = []
    for number, raw in enumerate(content.splitlines(), start=1):
        try:
            text = " ".join(unicodedata.normalize("NFC", raw.decode("utf-8-sig")).split())
        except UnicodeDecodeError:
            raise _Line(path.name, number, "").fault("this is not UTF-8 text.") from None
        if text and not text.startswith("#"):
            lines.append(_Line(path.name, number, text))
    return lines


def _page(entry: _Entry, entries: dict[str, _Entry]) -> Page:
    shown, links = [], []
    for line in entry.body:
        shown.append(_LINK.sub(_shown_text, line.text))
        if _MARKUP.search(shown[-1]):
            raise line.fault("a link is [[Target]] or [[Target|shown text]], all on one line.")
        for match in _LINK.finditer(line.text):
            target = entries.get(_folded(match["target"]))
            if target is None:
                raise line.fault(f'there is no entry called "{match["target"]}".')
            if target is entry:
                raise line.fault(f'"{entry.title}" links to itself.')
            if not _shown_text(match):
                raise line.fault(f'the link to "{target.title}" shows no text.')
            links.append(Link(_shown_text(match), target.title))
    if not links:
        raise entry.heading.fault(f'"{entry.title}" needs some text with a link in it.')
    return Page(entry.title, " ".join(shown), tuple(dict.fromkeys(links)))


def _shown_text(link: re.Match[str]) -> str:
    return f"{(link['text'] or link['target']).strip()}{link['ending']}"
