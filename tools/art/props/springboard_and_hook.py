"""The springboard, and the hook with the bracket that its rope hangs from."""

from tools.art.drawing.canvas import Canvas
from tools.art.drawing.shapes import bar, fill_outlined, towards, twinkle
from tools.art.drawing.sprite_part import SpritePart
from tools.art.drawing.sprite_sheet import save_sheet

_BOARD_SIZE, _BOARD_FOOT = (44, 56), (22, 56)
_PLANK = """
    777777777777777777777777777777777777
    777777777777777777777777777777777777
    777777777777777777777777777777777777
    551555555555555555555555555555555155
    000000000000000000000000000000000000
"""
_RESTING = 14  # the height of the plank's top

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


def _springboard(height: int, arrow: int | None = None) -> Canvas:
    """`height` is that of the plank's top, and `arrow` how far an arrow has risen off it."""
    frame, middle = Canvas(*_BOARD_SIZE), _BOARD_FOOT[0]
    top, bottom = frame.height - height + 4, frame.height - 2
    frame.rect(middle - 13, top, 26, bottom - top, 0)  # the coils are white, and need it behind
    frame.rect(middle - 16, bottom, 32, 2, 1)
    for x in (middle - 7, middle + 6):
        coil = [(x + (4 if n % 2 else -4), top + (bottom - top - 1) * n / 4) for n in range(5)]
        frame.fill(frame.line(*coil), 7)
    frame.paste(Canvas.from_text(_PLANK), middle - 18, top - 4)
    if arrow is not None:
        down, across = frame.y - (top - 28 - arrow), abs(frame.x + 0.5 - middle)
        head = (across < down + 1) & (down < 9)
        frame.fill(head | (across < 3) & (down >= 9) & (down < 17), 7)
    frame.outline(0)
    frame.outline(0)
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
        "unused": [_springboard(_RESTING)],  # its icon in Tiled
        "pointing": [_springboard(_RESTING, arrow) for arrow in (0, 4, 7, 8, 6, 2)],
        "sprung": [_springboard(height) for height in (9, 24, 28, 20, 11, 17, 13, _RESTING)],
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
