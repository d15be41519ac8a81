"""The shotgun and the rifle, as pickups and as HUD icons."""

from tools.art.drawing.canvas import Canvas
from tools.art.drawing.shapes import fill_outlined, twinkle
from tools.art.drawing.sprite_sheet import save_sheet

_FRAME, _FOOT = (40, 26), (20, 24)
_ICON = (24, 16)
_FLOAT = ((0, 0), (1, 2), (2, 4), (1, 2))  # lift, glint

_PICKUPS = {
    "shotgun": """
        .......7................77
        .......77.7777777777777777
        ........776666666666666667
        .......6776000000000000000
        ....5556776777777777777777
        55555546666666666666666667
        5554444.6..6.45555554...77
        544443...66...444444......
        4443......................
        43........................
    """,
    "rifle": """
        .........77......777..........
        .........777777777767.........
        .........66.5..5.666..........
        ............5..5............7.
        ........5677777777777777777777
        55555555467766555555544.......
        554444444.6.6.................
        54443.....6..6................
        443........66.................
    """,
}
_ICONS = {
    "shotgun": """
        ......7...............7
        ......77.77777777777777
        .......7777777777777777
        ......677..............
        ...66667777777777777777
        66666667777777777777777
        66666..7..7.555555....7
        6666....77.............
        66.....................
    """,
    "rifle": """
        .......77.....77........
        .......777777777........
        .......77.6.6.77........
        ..........6.6.........7.
        ......677777777777777777
        66666667777755555.......
        666666..7.7.............
        6666....7..7............
        66.......77.............
    """,
}


def _floating(gun: Canvas, lift: int, glint: int) -> Canvas:
    frame = Canvas(*_FRAME)
    top = _FOOT[1] - gun.height - 3 - lift
    frame.paste(gun, _FOOT[0] - gun.width // 2, top)
    frame.outline(0)
    if glint:
        fill_outlined(frame, twinkle(frame, _FOOT[0] + 8, top - 1, glint))
    return frame


def draw() -> None:
    for name, grid in _PICKUPS.items():
        save_sheet(
            name, {"ready": [_floating(Canvas.from_text(grid), *at) for at in _FLOAT]}, _FOOT
        )
    icons = {name: [Canvas.from_text(grid).cut(0, -3, *_ICON)] for name, grid in _ICONS.items()}
    save_sheet("gun_icons", icons, (0, 0))
