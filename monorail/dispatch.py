"""Parses the command line, runs a command and prints its errors."""

import argparse
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from monorail import commands
from monorail.rules.world import MAX_PLAYERS
from monorail.runs.replay import ReplayError
from monorail.shell import NoDisplayError
from monorail.tiled import LevelError

MAX_SEED = 2**63 - 1


def run_command(argv: Sequence[str] | None) -> int:
    parser = _build_parser()
    options = vars(parser.parse_args(argv))
    command: Callable[..., int] = options.pop("command")
    try:
        return int(command(**options))
    except commands.UsageError as error:
        parser.error(str(error))
    except (LevelError, ReplayError, NoDisplayError) as error:
        print(error, file=sys.stderr)
    except OSError as error:
        named = error.filename and error.strerror
        print(f"{error.filename}: {error.strerror}" if named else error, file=sys.stderr)
    return 1


def _build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="monorail",
        description="A run-and-gun on a runaway train. With no command, it opens the game.",
    )
    parser.set_defaults(command=commands.title)
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND")

    def add_command(run: Callable[..., int]) -> Callable[..., argparse.Action]:
        subparser = subparsers.add_parser(run.__name__, help=run.__doc__, description=run.__doc__)
        subparser.set_defaults(command=run)
        return subparser.add_argument

    seed = {"type": _number_in_range(int, 0, MAX_SEED), "default": 0, "metavar": "N"}

    add_argument = add_command(commands.play)
    add_argument("level", type=Path, metavar="LEVEL")
    add_argument("--watch", action="store_true", help="reload whenever the map or its art is saved")
    add_argument("--keep-open", action="store_true", help="with --watch, show errors in the window")
    add_argument("--car", type=int, metavar="N", help="start on this car; the rearmost is 1")
    add_argument("--car-id", type=int, metavar="ID", help="or on the car that has this id in Tiled")
    add_argument(
        "--players",
        type=_number_in_range(int, 1, MAX_PLAYERS),
        default=1,
        metavar="N",
        help="1 or 2",
    )
    add_argument("--seed", **seed, help="for the bad guys' choices")
    add_argument("--record", type=Path, metavar="FILE", help="write the latest attempt as a replay")

    add_argument = add_command(commands.check)
    add_argument("levels", type=Path, nargs="+", metavar="LEVEL")
    add_argument("--json", action="store_true", help="for scripts")

    add_argument = add_command(commands.prove)
    add_argument("level", type=Path, metavar="LEVEL")
    add_argument("--out", type=Path, metavar="FILE", help="write the winning run as a replay")
    add_argument("--ace", action="store_true", help="seek the fastest run with no hit")
    add_argument(
        "--seconds",
        type=_number_in_range(float, 0, 1e6),
        metavar="N",
        help="give up after this long",
    )
    add_argument("--seed", **seed, help="for the bad guys' choices")
    add_argument(
        "--rides",
        type=_number_in_range(int, 1, 1000),
        metavar="N",
        help="also send a fallible pilot",
    )
    add_argument("--picture", type=Path, metavar="OUT.png", help="draw the route and the deaths")

    add_argument = add_command(commands.replay)
    add_argument("file", type=Path, metavar="FILE")
    add_argument("--verify", action="store_true", help="play it again with no window, and compare")

    add_argument = add_command(commands.picture)
    add_argument("level", type=Path, metavar="LEVEL")
    add_argument("out", type=Path, metavar="OUT.png")
    add_argument("--route", type=Path, metavar="FILE", help="draw this replay's route on it")

    add_argument = add_command(commands.new)
    add_argument("folder", type=Path, metavar="FOLDER")

    add_argument = add_command(commands.add)
    add_argument("folder", type=Path, metavar="FOLDER")
    add_argument("name", metavar="NAME", help="of its map, such as landing or craters/landing")
    add_argument("--route-page", action="store_true", help="a page of the route map, not a train")

    add_argument = add_command(commands.copy)
    add_argument("folder", type=Path, nargs="?", metavar="FOLDER")
    add_argument("asset", nargs="?", metavar="ASSET", help="such as sprites/hero or scenery/snow")
    add_argument("name", nargs="?", metavar="NAME", help="of the copy; without it, it replaces")

    add_argument = add_command(commands.pack)
    add_argument("folder", type=Path, metavar="FOLDER")
    add_argument("out", type=Path, metavar="OUT.zip")

    add_argument = add_command(commands.install)
    add_argument("zip", type=Path, metavar="PACK.zip")

    add_argument = add_command(commands.lounge)
    add_argument("bonus_game", choices=("tag", "wikit"), metavar="GAME", help="tag or wikit")
    add_argument("--wiki", metavar="ADDRESS", help="offer this MediaWiki as the place to play tag")
    return parser


def _number_in_range(
    kind: Callable[[str], float], low: float, high: float
) -> Callable[[str], float]:
    def number(text: str) -> float:
        if not low <= kind(text) <= high:
            raise argparse.ArgumentTypeError(f"must be from {low:.0f} to {high}")
        return kind(text)

    return number
