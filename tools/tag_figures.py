"""Measure Tag's computer player on the built-in encyclopedia: python -m tools.tag_figures"""

import argparse
from collections.abc import Callable, Sequence
from itertools import product
from random import Random

from monorail.lounge.tag import computer
from monorail.lounge.tag.encyclopedia import Encyclopedia
from monorail.lounge.tag.rules import Match, Option, Player, Role, SameStartError

TURNS = (5, 10, 20)

Chooser = Callable[[Match, Random], Option]


def at_random(match: Match, chance: Random) -> Option:
    """Any legal link, except that it takes a tag that is offered and never walks into one."""
    other = Role.RUNNER if match.side is Role.CHASER else Role.CHASER
    held = {match.players[index].page.title for index in match.playing(other)}
    wants_to_meet = match.side is Role.CHASER
    legal = match.legal()
    return chance.choice([way for way in legal if (way.target in held) == wants_to_meet] or legal)


def play(book: Encyclopedia, chaser: Chooser, runner: Chooser, chance: Random) -> Match:
    """Both sides start where the computer would, so that only their moves differ."""
    while True:
        players = [Player(r.value, r, computer.choose_start(r, book, chance)) for r in Role]
        try:
            match = Match.begin(players)
            break
        except SameStartError:
            continue
    while match.winner is None:
        option = (chaser if match.side is Role.CHASER else runner)(match, chance)
        match = match.move(option, book.page(option.target))
    return match


def series(chaser: Chooser, runner: Chooser, matches: int, seed: int) -> list[Match]:
    chance = Random(seed)
    book = Encyclopedia(chance)
    return [play(book, chaser, runner, chance) for _ in range(matches)]


def summary(matches: Sequence[Match]) -> str:
    tags = [match.turn for match in matches if match.winner is Role.CHASER]
    shares = (f"{sum(turn <= by for turn in tags) / len(matches):.0%} by turn {by}" for by in TURNS)
    return f"the chaser has won {', '.join(shares)}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=500, help="for each pairing")
    parser.add_argument("--seed", type=int, default=1)
    asked = parser.parse_args()
    choosers: dict[str, Chooser] = {"random": at_random, "computer": computer.choose}
    for chaser, runner in product(choosers, repeat=2):
        matches = series(choosers[chaser], choosers[runner], asked.matches, asked.seed)
        print(f"{chaser} chasing {runner}: {summary(matches)}")


if __name__ == "__main__":
    main()
