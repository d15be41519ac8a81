"""The springboard, and the hook with the bracket that its rope hangs from."""

from tools.art.drawing.canvas import Canvas
from tools.art.drawing.shapes import bar, fill_outlined, towards, twinkle
from tools.art.drawing.sprite_part import SpritePart
from tools.art.drawing.sprite_sheet import save_sheet

_BOARD_SIZE, _BOARD_FOOT = (36, 28), (18, 28)
_PLANK = """
    7777777777777777777777777777
    6666166666666116666666616666
    5551115555551111555555111555
    .33333333333333333333333333.
"""
_BASE = """
    .44555555555555555555544.
    3363333333333333333333633
"""

_HOOK_SIZE, _HOOK_FOOT = 48, (24, 32)
_HOOK = SpritePart.from_text(7, 8, """
    .....4665.....
    ....456776....
    ....451176....
    ....451176....
    ....456776....
    .....2222.....
    ......677.....
    .....6777.....
    ....6777......
    ...6776.....7.
    ..5776.....77.
    ..5775.....77.
    ..5776....676.
    ..45777..6775.
    ...457777775..
    ....4556655...
""")  # fmt: skip
_BRACKET = """
    4555666666666554
    3633333333333363
    .11123444432111.
    ....23455432....
    .....345543.....
    .....350053.....
    .....350053.....
    ......3443......
"""
_HOOK_TILTS = range(-75, 76, 15)  # degrees, for the frames of the row "tilted"


def _springboard(height: int, glint: int = 0) -> Canvas:
    """`height` is that of the plank's top. The coils keep their number of turns."""
    frame = Canvas(*_BOARD_SIZE)
    top, bottom = frame.height - height + 4, frame.height - 2
    turns = 2 if height < 13 else 3
    for middle in (10, 25):
        ys = [top + (bottom - top) * n / (2 * turns) for n in range(2 * turns + 1)]
        for n in (*range(1, 2 * turns, 2), *range(0, 2 * turns, 2)):  # the far side first
            side = 1 if n % 2 else -1
            wire = frame.line((middle + 3 * side, ys[n]), (middle - 3 * side, ys[n + 1]))
            frame.fill(wire, 3 if n % 2 else 7)
    frame.paste(Canvas.from_text(_BASE), 5, bottom)
    frame.paste(Canvas.from_text(_PLANK), 4, top - 4)
    frame.outline(0)
    if glint:  # an arrow that rises off it
        y = top - 6 - 2 * glint
        fill_outlined(
            frame, (abs(frame.x - 17.5) < 4) & (abs(frame.y - y - abs(frame.x - 17.5) + 2) < 1)
        )
    return frame


def _hook(degrees: float = 0, glint: int = 0) -> Canvas:
    """Turned about the middle of its hitbox, where the hero's hand is."""
    frame = Canvas(_HOOK_SIZE, _HOOK_SIZE)
    _HOOK.rotated(degrees).paste_on(frame, _HOOK_FOOT[0], _HOOK_FOOT[1] - 8)
    frame.outline(0)
    frame.outline(1)
    if glint:
        fill_outlined(frame, twinkle(frame, 30, 24, glint))
    return frame


def _trolley(turn: int) -> Canvas:
    """A sheave that runs on the cable, placed by the pivot that hangs below it."""
    frame, (x, y) = Canvas(_HOOK_SIZE, _HOOK_SIZE), _HOOK_FOOT
    hub = x, y - 24
    frame.fill(frame.ellipse(*hub, 7), 5)
    frame.fill(frame.ellipse(*hub, 5), 1)
    for degrees in range(-30 * turn, 360 - 30 * turn, 90):
        frame.fill(bar(frame, hub, towards(hub, degrees, 5), 0.8), 6)
    frame.outline(0)
    fill_outlined(
        frame, frame.polygon([(x - 1, y - 24), (x, y - 24), (x + 3, y - 6), (x - 4, y - 6)]), 3
    )
    frame.fill(frame.ellipse(*hub, 1.5), 6)
    return frame


def draw() -> None:
    springboard = {
        "unused": [_springboard(10, glint) for glint in (0, 1, 2, 3, 4, 0)],
        "sprung": [_springboard(height) for height in (7, 20, 24, 16, 8, 13, 9, 10)],
    }
    save_sheet("springboard", springboard, _BOARD_FOOT)
    bracket = Canvas(_HOOK_SIZE, _HOOK_SIZE)
    bracket.paste(Canvas.from_text(_BRACKET), _HOOK_FOOT[0] - 8, _HOOK_FOOT[1] - 6)
    bracket.outline(0)
    hook = {
        "unused": [_hook(0, glint) for glint in (0, 0, 0, 2, 4, 2)],
        "tilted": [  # placed by its middle
            _hook(degrees).cut(0, -8, _HOOK_SIZE, _HOOK_SIZE) for degrees in _HOOK_TILTS
        ],
        "bracket": [bracket],
        "trolley": [_trolley(turn) for turn in range(3)],
    }
    save_sheet("hook", hook, _HOOK_FOOT)
