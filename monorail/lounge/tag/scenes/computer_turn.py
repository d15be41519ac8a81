"""The pacing of one computer move: pause, select a link, pause again, so that people can follow."""

from dataclasses import replace
from random import Random

from monorail.lounge.tag.computer_player import choose_link
from monorail.lounge.tag.rules import LinkOption, TagMatch
from monorail.rules.units import seconds

THINKING_TICKS, SELECTED_TICKS = seconds(0.8), seconds(0.9)


class ComputerTurn:
    def __init__(self) -> None:
        self.ticks_left = THINKING_TICKS
        self.option: LinkOption | None = None
        self._failed: set[str] = set()

    def choose(self, match: TagMatch, rng: Random) -> LinkOption:
        """Skips the pages that failed to load, for as long as there are others."""
        if all(option.target in self._failed for option in match.legal()):
            return choose_link(match, rng)
        page, players = match.player.page, list(match.players)
        links = tuple(link for link in page.links if link.target not in self._failed)
        players[match.mover] = replace(match.player, page=page._replace(links=links))
        return choose_link(replace(match, players=tuple(players)), rng)

    def select(self, option: LinkOption) -> None:
        self.option, self.ticks_left = option, SELECTED_TICKS

    def restart(self) -> None:
        """Counts the selected link, if there is one, as having failed."""
        if self.option:
            self._failed.add(self.option.target)
        self.option, self.ticks_left = None, THINKING_TICKS
