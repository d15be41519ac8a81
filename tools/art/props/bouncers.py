"""The bouncer's looks: a bell, a lamp and so on. Each is pale, like all that helps."""

from tools.art.drawing.canvas import Canvas
from tools.art.drawing.masks import inner_edge, shifted
from tools.art.drawing.shapes import bar, fill_outlined, spike, towards, twinkle
from tools.art.drawing.sprite_part import SpritePart
from tools.art.drawing.sprite_sheet import save_sheet

_SIZE = 48
_FOOT = (24, 34)
_TOP = (24, 13)  # it hangs from here
_MIDDLE = (24, 24)

_BELL = SpritePart.from_text(10, 0, """
    ........5665........
    ........5..5........
    .......456654.......
    ......56777765......
    .....5677777765.....
    ....456777777665....
    ....456677777665....
    ....456677777665....
    ....456677777665....
    ....233344444332....
    ....456677777665....
    ...44566777776655...
    ...45566777777665...
    ..4456667777776655..
    .445566777777776655.
    23333444455554444332
    45566677777777776665
    .111111111111111111.
    ........5775........
    ........4664........
""")  # fmt: skip
_LAMP = SpritePart.from_text(9, 0, """
    .......5665.......
    .......5..5.......
    ......245542......
    .....12344321.....
    ...223345554332...
    .2233444555544332.
    455666777777766654
    .1111111111111111.
    ..26627777772662..
    ..27727777772772..
    ..27727757772772..
    ..27727744772772..
    ...272745547272...
    ...272747747272...
    ...262774477262...
    ....2626226262....
    ....1111111111....
    ...455667776654...
    .....12233221.....
    ........55........
""")  # fmt: skip
_BLOCK = SpritePart.from_text(9, 0, """
    .......5665.......
    .......5..5.......
    ......456654......
    ....5677447765....
    ...567774477765...
    ..56777744777765..
    .4677555445557764.
    .4675333443335764.
    .4675347777435764.
    .4675347007435764.
    .4675347777435764.
    .4675333443335764.
    .4667555445557664.
    ..45667744776654..
    ...455664466554...
    .....44566544.....
    ........66........
    ....6...5675......
    ....76...675......
    .....677775.......
""")  # fmt: skip
_WREATH = SpritePart.from_text(10, 0, """
    .......457654.......
    ....5774577547754...
    ...477764554677764..
    ..4577545..4557754..
    .5765434....3454575.
    .77745........47777.
    457754........457754
    45543..........45543
    57754..........57745
    77774..........77774
    57754..........57754
    .4554..........4554.
    .457754......457754.
    ..777745....577774..
    ..457754122145775...
    ....4541222214543...
    ......11211211......
    ......122..221......
    .....122....221.....
    .....12......21.....
""")  # fmt: skip
_HEN = """
    ..............33.3...
    .............33333...
    77...........67777...
    777..........777077..
    6777.........77777444
    67777.......6777733..
    .6777777777777777.3..
    .66777777777777777...
    ..6777777777777777...
    ..6677777777777776...
    ...66777777777776....
    ....566677777665.....
    ......55666655.......
    .......4...4.........
    .....44..44..........
"""
_WINGS = (
    ("7.7.7....\n7777777..\n.6777777.\n..677777.\n..5677777\n...566777\n....55667", -1),
    (".........\n777777775\n.5777775.\n..55555..", 5),
    ("..5555555\n..5777775\n.5777775.\n.577775..\n577775...\n7.7.7....", 8),
)
_MAILBAG = SpritePart.from_text(9, 0, """
    .......5665.......
    .......5..5.......
    ....6776776775....
    .....67767765.....
    ......222222......
    .....67777765.....
    ...677777777765...
    ..67777777777765..
    .6777777777777665.
    .6771111111111665.
    677712777777216655
    677717277772716655
    677717722227716655
    677717777777716655
    677711111111116655
    677777777777766655
    333333333333333222
    677777777776666555
    .6777776666666555.
    ..55555555555554..
""")  # fmt: skip
_FLAME_LEANING = """
    7757
    7447
    4554
"""


def _hanging(part: SpritePart, degrees: float = 0, glint: int = 0) -> Canvas:
    frame = Canvas(_SIZE, _SIZE)
    (part.rotated(degrees) if abs(degrees) > 8 else part.sheared_x(-degrees / 57)).paste_on(
        frame, *_TOP
    )
    frame.outline(0)
    frame.outline(1)  # a heavy line, since it hangs against the pale sky
    if glint:
        fill_outlined(frame, twinkle(frame, 30, 18, glint))
    return frame


def _struck(part: SpritePart) -> list[Canvas]:
    """It swings hard, with strokes to each side."""
    frames = [_hanging(part, degrees) for degrees in (38, -30, 20, -10)]
    for age, frame in enumerate(frames[:3]):
        for degrees in (-25, 0, 25, 155, 180, 205):
            start = towards(_MIDDLE, degrees, 15 + 2 * age)
            fill_outlined(frame, bar(frame, start, towards(start, degrees, 3 - age), 0.9))
    return frames


def _toy_balloon(sway: int = 0, size: float = 1, squash: float = 1) -> Canvas:
    """Striped from pole to pole, so that it is taken for neither a coin nor a shot."""
    frame, knot = Canvas(_SIZE, _SIZE), _FOOT[1]
    wide, tall = 9 * size / squash, 10 * size * squash
    x, y = _FOOT[0], knot - tall - 1
    skin = frame.ellipse(x, y, wide, tall) | frame.polygon(
        [
            (x - wide * 0.6, y + tall * 0.6),
            (x + wide * 0.6 - 1, y + tall * 0.6),
            (x - 0.5, knot - 1),
        ]
    )
    frame.fill(skin, 7)
    shade = skin & ~frame.ellipse(x + 2, y - 2, wide, tall)
    frame.fill(shade, 5)
    stripes = frame.ellipse(x, y, wide * 0.68, tall * 1.1) & ~frame.ellipse(x, y, wide * 0.28, 14)
    frame.fill(skin & stripes, 3)
    frame.fill(shade & stripes, 2)
    frame.fill(stripes & frame.ellipse(x + wide * 0.45, y - tall * 0.45, 2, 3), 5)
    frame.rect(x - 2, knot, 4, 1, 6)
    frame.outline(0)
    frame.outline(1)
    string = frame.line(
        (x, knot + 2), (x - 1, knot + 5), (x - 4 + sway, knot + 8), (x - 8, 45 + sway)
    )
    frame.fill(shifted(string, 1, 0), 6)
    frame.fill(string, 0)
    return frame


def _buoy(turn: int) -> Canvas:
    """An air buoy: the lamp, held up by a rotor."""
    frame = _hanging(_LAMP)
    x, y = _TOP
    reach = (15, 10, 4, 10)[turn % 4]
    frame.fill(frame.box(x - 15, y - 3, 30, 1) & (frame.x % 2 == 0), 2)
    fill_outlined(frame, frame.box(x - reach, y - 4, 2 * reach, 2) | frame.box(x - 1, y - 6, 2, 6))
    return frame


def _popped() -> list[Canvas]:
    frames = [_toy_balloon(squash=0.7)]
    for distance, length, radius in ((12, 8, 3), (17, 5, 2), (20, 2, 1.2)):
        frames.append(frame := Canvas(_SIZE, _SIZE))
        for n, degrees in enumerate(range(10, 370, 45)):
            scrap = spike(frame, towards(_MIDDLE, degrees, distance), degrees + 160, length, radius)
            fill_outlined(frame, scrap, 3 if n % 2 else 7)
    return frames


def _rocket(beat: int = 0, bob: int = 0) -> Canvas:
    """A firework that keeps pace with the train."""
    frame, y = Canvas(_SIZE, _SIZE), _MIDDLE[1] - bob
    for degrees, length in ((180, 14), (158, 8), (202, 8)):
        fill_outlined(frame, spike(frame, (15, y), degrees, length - beat % 2 * 3, 2.6), 7, 2)
    fill_outlined(frame, frame.line((4, y + 8), (24, y + 6)), 5)
    tube = frame.box(15, y - 5, 17, 10)
    fill_outlined(frame, tube)
    frame.fill(tube & ((frame.x + frame.y + beat) % 8 < 3), 3)
    fill_outlined(frame, frame.polygon([(31, y - 8), (42, y - 1), (42, y), (31, y + 7)]), 6)
    return frame


def _starburst() -> list[Canvas]:
    frames = [Canvas(_SIZE, _SIZE) for _ in range(4)]
    for age, frame in enumerate(frames):
        for degrees in range(0, 360, 36):
            tip = towards(_MIDDLE, degrees, 12 + 3 * age)
            fill_outlined(frame, spike(frame, tip, degrees + 180, 11 - 2 * age, 1.8))
    return frames


def _hen(wing: int, up: int = 0) -> Canvas:
    """She flaps hard, and gets nowhere."""
    frame, (grid, drop) = Canvas(_SIZE, _SIZE), _WINGS[wing]
    frame.paste(Canvas.from_text(_HEN), 14, 17 - up)
    frame.paste(Canvas.from_text(grid), 18, 17 - up + drop)
    frame.outline(0)
    frame.outline(1)
    return frame


def _dotted(whole: Canvas) -> Canvas:
    """Its outline alone, which shows where it will come back."""
    frame = Canvas(_SIZE, _SIZE)
    edge = inner_edge(whole.drawn & (whole.y <= _FOOT[1]))
    frame.fill(edge, 5)
    frame.fill(edge & ((frame.x // 2 + frame.y // 2) % 2 == 0), 2)
    return frame


def _filling(whole: Canvas, share: float) -> Canvas:
    frame = _dotted(whole)
    top = round(_FOOT[1] - 22 * share)
    frame.paste(whole.cut(0, top, _SIZE, _SIZE), 0, top)
    return frame


def _hung_rows(part: SpritePart, other: SpritePart) -> dict[str, list[Canvas]]:
    still = _hanging(part)
    sways = ((0, 0), (-4, 0), (-7, 0), (-4, 0), (0, 0), (4, 2), (7, 4), (4, 2))
    return {
        "unused": [_hanging(other if n % 2 else part, *at) for n, at in enumerate(sways)],
        "hit": _struck(part),
        "gone": [_dotted(still)],
        "return": [*(_filling(still, share) for share in (0.3, 0.6, 0.85)), _hanging(part, 0, 5)],
    }


def draw() -> None:
    flickering = SpritePart(_LAMP.picture.copy(), _LAMP.x, _LAMP.y)
    flickering.picture.paste(Canvas.from_text(_FLAME_LEANING), 7, 10)
    bobs = ((0, 0), (1, 0), (2, 1), (1, 1), (0, 1), (-1, 0))
    looks = {
        "": _hung_rows(_BELL, _BELL),
        "lamp_": _hung_rows(_LAMP, flickering),
        "rocket_": {
            "unused": [_rocket(beat, bob) for beat, bob in enumerate((0, 0, 1, 2, 2, 2, 1, 0))],
            "hit": _starburst(),
            "gone": [_dotted(_rocket())],
            "return": [_filling(_rocket(), share) for share in (0.3, 0.5, 0.7, 1)],
        },
        "pulley_": _hung_rows(_BLOCK, _BLOCK),
        "wreath_": _hung_rows(_WREATH, _WREATH),
        "hen_": {
            "unused": [_hen(wing, up) for wing, up in ((0, 0), (1, 1), (2, 2), (1, 1))],
            "hit": [_hen(0, -3), *_popped()[1:]],
            "gone": [_dotted(_hen(1))],
            "return": [*(_filling(_hen(1), share) for share in (0.3, 0.6, 0.85)), _hen(0)],
        },
        "mailbag_": _hung_rows(_MAILBAG, _MAILBAG),
        "buoy_": _hung_rows(_LAMP, _LAMP) | {"unused": [_buoy(turn) for turn in range(4)]},
        "balloon_": {
            "unused": [_toy_balloon(sway).cut(0, up, _SIZE, _SIZE) for sway, up in bobs],
            "hit": _popped(),
            "gone": [_dotted(_toy_balloon())],
            "return": [_toy_balloon(size=size) for size in (0.35, 0.6, 0.85, 1.1)],
        },
    }
    rows = {look + state: row for look, states in looks.items() for state, row in states.items()}
    save_sheet("bouncer", rows, _FOOT)
