"""The computer at the table: it pauses, points at its link and pauses again, to be followed."""

from dataclasses import replace
from random import Random

from monorail.lounge.tag.computer import choose
from monorail.lounge.tag.rules import Match, Option
from monorail.rules.units import seconds

READING_TICKS, POINTING_TICKS = seconds(0.8), seconds(0.9)


class Automaton:
    """For one move."""

    def __init__(self) -> None:
        self.ticks_left = READING_TICKS
        self.option: Option | None = None
        self._failed: set[str] = set()

    def choose(self, match: Match, chance: Random) -> Option:
        """Passes over the pages that could not be had, for as long as there are others."""
        if all(option.target in self._failed for option in match.legal()):
            return choose(match, chance)
        page, players = match.player.page, list(match.players)
        links = tuple(link for link in page.links if link.target not in self._failed)
        players[match.mover] = replace(match.player, page=page._replace(links=links))
        return choose(replace(match, players=tuple(players)), chance)

    def point_at(self, option: Option) -> None:
        self.option, self.ticks_left = option, POINTING_TICKS

    def think_again(self) -> None:
        if self.option:
            self._failed.add(self.option.target)
        self.option, self.ticks_left = None, READING_TICKS
