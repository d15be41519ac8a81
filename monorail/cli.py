"""The command line: it parses, hands on, and turns a bad file into a message."""

import argparse
import io
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from monorail import commands
from monorail.rules.world import MAX_PLAYERS
from monorail.runs.replay import ReplayError
from monorail.shell import NoDisplayError
from monorail.tiled import LevelError

INTERRUPTED = 130
LARGEST_SEED = 2**63 - 1


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # a level's title may not fit the console's code
            stream.reconfigure(errors="backslashreplace")
    parser = _parser()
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
    except KeyboardInterrupt:
        return INTERRUPTED
    return 1


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="monorail",
        description="A run-and-gun on a runaway train. With no command, it opens the game.",
    )
    parser.set_defaults(command=commands.title)
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND")

    def command(run: Callable[..., int]) -> Callable[..., argparse.Action]:
        subparser = subparsers.add_parser(run.__name__, help=run.__doc__, description=run.__doc__)
        subparser.set_defaults(command=run)
        return subparser.add_argument

    seed = {"type": _within(int, 0, LARGEST_SEED), "default": 0, "metavar": "N"}

    option = command(commands.play)
    option("level", type=Path, metavar="LEVEL")
    option("--watch", action="store_true", help="reload whenever the map or its art is saved")
    option("--car", type=int, metavar="N", help="start on this car; the rearmost is 1")
    option("--players", type=_within(int, 1, MAX_PLAYERS), default=1, metavar="N", help="1 or 2")
    option("--seed", **seed, help="for the bad guys' choices")
    option("--record", type=Path, metavar="FILE", help="write the latest attempt as a replay")

    option = command(commands.check)
    option("levels", type=Path, nargs="+", metavar="LEVEL")
    option("--json", action="store_true", help="for scripts")

    option = command(commands.prove)
    option("level", type=Path, metavar="LEVEL")
    option("--out", type=Path, metavar="FILE", help="write the winning run as a replay")
    option("--seconds", type=_within(float, 0, 1e6), metavar="N", help="give up after this long")
    option("--seed", **seed, help="for the bad guys' choices")
    option("--rides", type=_within(int, 1, 1000), metavar="N", help="also send a fallible pilot")
    option("--picture", type=Path, metavar="OUT.png", help="draw the route and the deaths")

    option = command(commands.replay)
    option("file", type=Path, metavar="FILE")
    option("--verify", action="store_true", help="play it again with no window, and compare")

    option = command(commands.picture)
    option("level", type=Path, metavar="LEVEL")
    option("out", type=Path, metavar="OUT.png")
    option("--route", type=Path, metavar="FILE", help="draw this replay's route on it")

    option = command(commands.new)
    option("folder", type=Path, metavar="FOLDER")

    option = command(commands.lounge)
    option("parlour_game", choices=("tag", "wikit"), metavar="GAME", help="tag or wikit")
    option("--wiki", metavar="ADDRESS", help="offer this MediaWiki as the place to play tag")
    return parser


def _within(kind: Callable[[str], float], low: float, high: float) -> Callable[[str], float]:
    def number(text: str) -> float:
        if not low <= kind(text) <= high:
            raise argparse.ArgumentTypeError(f"must be from {low:.0f} to {high}")
        return kind(text)

    return number
