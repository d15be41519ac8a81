"""Reads Wikit's pitch from a Tiled map, where a tile's class says what stands on its square."""

from pathlib import Path

from monorail.folders import LEVELS
from monorail.lounge.wikit.pitch_view import SQUARE
from monorail.lounge.wikit.rules.pitch import Pitch, Square
from monorail.tiled.board import BoardMap, load_board
from monorail.tiled.problems import LevelError, Location, ProblemReport, quoted

PITCH = LEVELS / "lounge" / "pitch.tmx"
CLASSES = ("wall", "hole", "pogo", "flag")
# Two end zones and the home square, with grass between; and as much as the screen can show.
WIDTHS, HEIGHTS = range(13, 30, 2), range(5, 14, 2)


def load_pitch(path: Path = PITCH) -> Pitch:
    """Raises LevelError, and nothing else."""
    board, report = load_board(path, SQUARE), ProblemReport()
    if board.width not in WIDTHS or board.height not in HEIGHTS:
        report.error(
            Location(path),
            f"The pitch is {board.width}x{board.height} squares.",
            f"Resize the map to odd numbers, from {WIDTHS[0]}x{HEIGHTS[0]}"
            f" to {WIDTHS[-1]}x{HEIGHTS[-1]}, so that it has a centre and fits the screen.",
        )
    standing = _standing(board, report)
    if report.failed:
        raise LevelError(report.problems)
    walls, holes, pogo_sticks, flags = (
        sorted(square for square in standing if standing[square] == kind) for kind in CLASSES
    )
    return Pitch(
        board.width,
        board.height,
        frozenset(walls),
        frozenset(holes),
        tuple(pogo_sticks),
        flags[0] if flags else None,
    )


def _standing(board: BoardMap, report: ProblemReport) -> dict[Square, str]:
    standing: dict[Square, str] = {}
    for kind, square, place in board.tiles:
        if kind not in CLASSES:
            cure = f"Use one of {', '.join(CLASSES)}, or none."
            report.error(place, f"A pitch has no class {quoted(kind)}.", cure)
        elif square[0] >= board.width or square[1] >= board.height:
            report.error(place, f"A {kind} is off the pitch.", "Erase it, or enlarge the map.")
        elif square == (board.width // 2, board.height // 2):
            report.error(place, f"A {kind} is on the centre spot.", "Leave it free for the ball.")
        elif standing.get(square, kind) != kind:
            cause = f"A {kind} shares its square with a {standing[square]}."
            report.error(place, cause, "Erase one of them.")
        elif kind == "flag" and square not in standing and kind in standing.values():
            report.error(place, "This is a second flag.", "Keep one flag at most.")
        else:
            standing[square] = kind
    return standing
