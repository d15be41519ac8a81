"""When a replay's assists were on: `"hearts": 5` from the start, `"hearts@90": 3` from tick 90."""

import re
from bisect import bisect_right
from collections.abc import Mapping
from dataclasses import asdict, replace
from typing import Any

from monorail.rules.assists import ASSIST_VALUES, UNASSISTED, Assists
from monorail.rules.level.declarations import Value

_ENTRY = re.compile(r"(\w+)(?:@([0-9]{1,9}))?")


def assist_entries(before: Assists, after: Assists, tick: int) -> dict[str, Value]:
    since = f"@{tick}" if tick else ""
    changed = (item for item in asdict(after).items() if item not in asdict(before).items())
    return {name + since: value for name, value in changed}


class AssistTimeline:
    def __init__(self, entries: Mapping[str, Value]) -> None:
        self.used: list[str] = []
        self.unknown: list[str] = []  # from a later version of the game, or invalid
        changes: dict[int, dict[str, Any]] = {}
        for entry, value in entries.items():
            match = _ENTRY.fullmatch(entry)
            if match and isinstance(value, int) and value in ASSIST_VALUES.get(match[1], ()):
                changes.setdefault(int(match[2] or 0), {})[match[1]] = value
                self.used += [] if match[1] in self.used else [match[1]]
            else:
                self.unknown.append(entry)
        self._ticks, self._assists = sorted(changes), [UNASSISTED]
        for tick in self._ticks:
            self._assists.append(replace(self._assists[-1], **changes[tick]))

    def at(self, tick: int) -> Assists:
        """For the step that starts at this tick."""
        return self._assists[bisect_right(self._ticks, tick)]
