"""The steed: the railway's replacement horse, in a porter's cap or in somebody's washing."""

from math import sin, tau

from tools.art.drawing.sprite_part import SpritePart
from tools.art.figures import horse
from tools.art.figures.rig.figure_canvas import INK, FigureCanvas
from tools.art.figures.rig.pose import Spot

_CAP = SpritePart.from_text(4, 6, """
    11222223....
    .1122223....
    .1166223....
    .5555555....
    .11111112233
""")  # fmt: skip
_BONNET = SpritePart.from_text(8, 8, """
    ..........777.
    .....666.77767
    ...66777677767
    ..667777377677
    .6677777377677
    .667777737767.
    .66777737767..
    ..667773776...
    ...6663676....
    ....663.6.....
    ......3.......
    ......33......
    .....3.33.....
""")  # fmt: skip
_EYE = SpritePart.from_text(0, 0, "777\n770\n770")
_WIDE_EYE = SpritePart.from_text(1, 2, ".777.\n77777\n77707\n77777\n.777.")
_WATCH = SpritePart.from_text(4, 0, """
    ....6....
    ....6....
    ....6....
    ...666...
    ..67776..
    .6770776.
    .6770006.
    .6777776.
    ..67776..
    ...666...
""")  # fmt: skip
_PALER = {4: 5, 5: 6}  # than a stray horse, so that she shows against grass


def _streamer(root: Spot, length: int, rise: float, step: int) -> list[tuple[float, float]]:
    return [
        (root[0] - n, root[1] + n * rise + n * 0.14 * sin(tau * (n / 22 - step / horse.STRIDE)))
        for n in range(0, length, 2)
    ]


def _bloomers(frame: FigureCanvas, poll: Spot, step: int) -> None:
    """She wears the waist, and the legs stand up like a hare's ears."""
    root = poll[0], poll[1] + 6
    for lag, (back, up) in enumerate(((-4, 11), (8, 8))):
        layer, flap = frame.blank(), sin(tau * (step / horse.STRIDE + lag / 3))
        knee = root[0] - back * 0.6, root[1] + up * 0.6
        cuff = root[0] - back + flap, root[1] + up + flap
        layer.fill(layer.stroke([root, knee, cuff], (3.4, 3.8, 2)), 6)
        layer.fill(layer.drawn & (layer.x % 3 == 0) & ((layer.y + layer.x) % 4 == 0), 3)
        layer.fill(layer.disc(cuff, 2.6), 7)
        frame.add_layer(layer, seamless=frame.disc(root, 4) & bool(lag))


def _nightcap(frame: FigureCanvas, poll: Spot, step: int) -> None:
    layer = frame.blank()
    path = _streamer((poll[0], poll[1] + 6), 16, 0.55, step)
    cap = layer.stroke(path, [4.2 - 0.45 * n for n in range(len(path))])
    layer.fill(cap, 7)
    layer.fill(cap & (layer.x // 3 % 2 == 0), 3)
    layer.fill(layer.disc(path[-1], 2.4), 7)
    frame.add_layer(layer)


def _dressed(outfit: str, row: str, step: int, stance: tuple[int, int, int, int]) -> FigureCanvas:
    frame = horse.assemble(step, *stance, lands=row != "jump")
    frame.tones[:] = frame.recoloured(_PALER).tones
    poll = horse.poll_of(stance[1])
    frame.place(_WIDE_EYE if row == "balk" else _EYE, (poll[0], poll[1] + 1))
    if row == "sit":
        frame.add_part(_WATCH, (poll[0] + 9 + step % 2, poll[1] - 8))
    if outfit == "bloomers_":
        _bloomers(frame, poll, step)
    elif outfit == "nightcap_":
        _nightcap(frame, poll, step)
    elif outfit == "bonnet_":
        frame.add_part(_BONNET, (poll[0] - 2, poll[1] + 4))
    else:
        frame.add_part(_CAP, (poll[0] + 1, poll[1] + 2 + 5 * (row == "balk") + step // 4 % 2))
    frame.add_rim(INK)
    return frame if row == "jump" else frame.clipped_to_floor()


def rows() -> dict[str, list[FigureCanvas]]:
    stances = {
        "gallop": [horse.stance(step) for step in range(horse.STRIDE)],
        "jump": list(horse.JUMP),
        "balk": [horse.BALK] * 2,
        "sit": [horse.SIT] * 2,
    }
    return {
        outfit + row: [_dressed(outfit, row, step, stance) for step, stance in enumerate(each)]
        for outfit in ("", "bonnet_", "bloomers_", "nightcap_")
        for row, each in stances.items()
    }
