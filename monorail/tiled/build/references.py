"""Finds the objects that a property refers to, by id or by name."""

import re
from collections import defaultdict
from collections.abc import Sequence

from monorail.tiled.parsed_map import REFERENCE, ParsedObject
from monorail.tiled.problems import ReadError, quoted
from monorail.tiled.properties import closest_match
from monorail.tiled.read.attributes import normalize_name

_MAX_SUGGESTIONS = 10  # each is a search of every name


class ObjectIndex:
    """An object's number is its index in `objects`. Names ignore letter case and outer spaces."""

    def __init__(self, objects: Sequence[ParsedObject], is_complete: bool) -> None:
        self.objects = objects
        self._is_complete = is_complete
        self._suggestions = 0
        self._by_id: dict[str, list[int]] = defaultdict(list)
        self._by_name: dict[str, list[int]] = defaultdict(list)
        for number, one in enumerate(objects):
            if one.location.object_id:
                self._by_id[str(one.location.object_id)].append(number)
            if name := normalize_name(one.name):
                self._by_name[name].append(number)

    def split(self, text: str) -> list[str]:
        """The names in a list. One object's whole name is no list, even if it has a comma."""
        if normalize_name(text) in self._by_name:
            return [text]
        return list(dict.fromkeys(filter(None, map(str.strip, re.split("[,\n]", text)))))

    def find(self, what: str, text: str) -> list[int]:
        """All that have one id or name. Empty only if it may be an object that was unreadable."""
        name = normalize_name(text)
        # A script may write an id as a plain number.
        found = self._by_name.get(name) or self._by_id.get(name.removeprefix(REFERENCE))
        if found or not self._is_complete:
            return found or []
        if name.startswith(REFERENCE):
            cause = f"Its {what} is {describe(text)}, which is not in this map."
            raise ReadError(cause, f"Choose another {what}, or remove the property.")
        cause = f"Its {what} is {quoted(text)}, but no object has that name{self._hint(name)}"
        raise ReadError(cause, f"Put that name in the Name field of the {what}.")

    def _hint(self, name: str) -> str:
        self._suggestions += 1
        meant = self._suggestions <= _MAX_SUGGESTIONS and closest_match(name, tuple(self._by_name))
        return f": did you mean {quoted(meant)}?" if meant else "."


def describe(text: str) -> str:
    """A reference or a name, for a message."""
    return f"object {text[1:20]}" if text.startswith(REFERENCE) else quoted(text)
