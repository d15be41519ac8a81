"""Measure Tag's computer player on the built-in encyclopedia: python -m tools.tag_figures"""

import argparse
from collections.abc import Callable, Sequence
from itertools import product
from random import Random

from monorail.lounge.tag import computer_player
from monorail.lounge.tag.encyclopedia import Encyclopedia
from monorail.lounge.tag.rules import LinkOption, Role, SameStartError, TagMatch, TagPlayer

TURNS = (5, 10, 20)

Chooser = Callable[[TagMatch, Random], LinkOption]


def at_random(match: TagMatch, rng: Random) -> LinkOption:
    """Any legal link, except that it takes a tag that is offered and never walks into one."""
    held = {match.players[index].page.title for index in match.playing(match.side.other)}
    wants_to_meet = match.side is Role.CHASER
    legal = match.legal()
    return rng.choice([way for way in legal if (way.target in held) == wants_to_meet] or legal)


def play(book: Encyclopedia, chaser: Chooser, runner: Chooser, rng: Random) -> TagMatch:
    """Both sides start where the computer would, so that only their moves differ."""
    while True:
        players = [TagPlayer(r.name, r, computer_player.choose_start(r, book, rng)) for r in Role]
        try:
            match = TagMatch.begin(players)
            break
        except SameStartError:
            continue
    while match.winner is None:
        option = (chaser if match.side is Role.CHASER else runner)(match, rng)
        match = match.move(option, book.page(option.target))
    return match


def series(chaser: Chooser, runner: Chooser, matches: int, seed: int) -> list[TagMatch]:
    rng = Random(seed)
    book = Encyclopedia(rng)
    return [play(book, chaser, runner, rng) for _ in range(matches)]


def summary(matches: Sequence[TagMatch]) -> str:
    tags = [match.turn for match in matches if match.winner is Role.CHASER]
    shares = (f"{sum(turn <= by for turn in tags) / len(matches):.0%} by turn {by}" for by in TURNS)
    return f"the chaser has won {', '.join(shares)}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=500, help="for each pairing")
    parser.add_argument("--seed", type=int, default=1)
    asked = parser.parse_args()
    choosers: dict[str, Chooser] = {"random": at_random, "computer": computer_player.choose_link}
    for chaser, runner in product(choosers, repeat=2):
        matches = series(choosers[chaser], choosers[runner], asked.matches, asked.seed)
        print(f"{chaser} chasing {runner}: {summary(matches)}")


if __name__ == "__main__":
    main()
