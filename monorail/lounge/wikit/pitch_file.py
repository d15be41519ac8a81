"""Reads Wikit's pitch from a Tiled map, where a tile's class says what stands on its square."""

from pathlib import Path

from monorail.folders import LEVELS
from monorail.lounge.wikit.rules.pitch import Pitch, Square
from monorail.lounge.wikit.view.sprites import SQUARE
from monorail.tiled.board import BoardMap, load_board
from monorail.tiled.problems import LevelError, Location, ProblemReport, quoted

PITCH_PATH = LEVELS / "lounge" / "pitch.tmx"
CLASSES = ("wall", "hole", "pogo", "flag")
# Two end zones and the home square, with grass between; and as much as the screen can show.
WIDTHS, HEIGHTS = range(13, 30, 2), range(5, 14, 2)


def load_pitch(path: Path = PITCH_PATH) -> Pitch:
    """Raises LevelError, and nothing else."""
    board, report = load_board(path, SQUARE), ProblemReport()
    if board.width not in WIDTHS or board.height not in HEIGHTS:
        report.error(
            Location(path),
            f"The pitch is {board.width}x{board.height} squares.",
            f"Resize the map to odd numbers, from {WIDTHS[0]}x{HEIGHTS[0]}"
            f" to {WIDTHS[-1]}x{HEIGHTS[-1]}, so that it has a centre and fits the screen.",
        )
    classes = _classes_by_square(board, report)
    if report.failed:
        raise LevelError(report.problems)
    walls, holes, pogo_sticks, flags = (
        sorted(square for square in classes if classes[square] == kind) for kind in CLASSES
    )
    return Pitch(
        board.width,
        board.height,
        frozenset(walls),
        frozenset(holes),
        tuple(pogo_sticks),
        flags[0] if flags else None,
    )


def _classes_by_square(board: BoardMap, report: ProblemReport) -> dict[Square, str]:
    classes: dict[Square, str] = {}
    for kind, square, location in board.tiles:
        if kind not in CLASSES:
            fix = f"Use one of {', '.join(CLASSES)}, or none."
            report.error(location, f"A pitch has no class {quoted(kind)}.", fix)
        elif square[0] >= board.width or square[1] >= board.height:
            report.error(location, f"A {kind} is off the pitch.", "Erase it, or enlarge the map.")
        elif square == (board.width // 2, board.height // 2):
            report.error(
                location, f"A {kind} is on the centre spot.", "Leave it free for the ball."
            )
        elif classes.get(square, kind) != kind:
            cause = f"A {kind} shares its square with a {classes[square]}."
            report.error(location, cause, "Erase one of them.")
        elif kind == "flag" and square not in classes and kind in classes.values():
            report.error(location, "This is a second flag.", "Keep one flag at most.")
        else:
            classes[square] = kind
    return classes
