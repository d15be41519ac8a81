"""Numbered doors, the folding berth, an ambush's curtained bunk, a snore, and the lift."""

from monorail.gfx.fonts import display_font
from monorail.rules.rides.door import NUMBER
from tools.art.drawing.canvas import Canvas
from tools.art.drawing.masks import inner_edge
from tools.art.drawing.shapes import fill_outlined, towards
from tools.art.drawing.sprite_part import SpritePart
from tools.art.drawing.sprite_sheet import save_sheet
from tools.art.drawing.text import font_mask, text_mask

_DOOR_SIZE, _BERTH_SIZE = (64, 58), (48, 52)
_HINGE = (39, 44)
_SWING = (-17, -21, -21, -17, -6, 9, 18)  # the leaf's width, which is negative past its hinges

_ARROW = Canvas.from_text("""
    ....6....
    ...666...
    ..66666..
    .6666666.
    666666666
    ...666...
    ...666...
    ...666...
""")
_BED = SpritePart.from_text(30, 6, """
    6......................67776...
    6.666666666666666666..6777776..
    6677777777777777777777666666677
    6565656565656565656565656565656
    6555555555555555555555555555555
    6000000000000000000000000000000
    6222322232223222322232223222322
""")  # fmt: skip
_SLEEPER = Canvas.from_text("""
    ......................56.......
    ..........33333......4556.1313.
    .5.5....333131333...455501313131
    .555...31313131313..450055131.13
    .455.331313131313133405555311..3
    .44331313131313131314455443...77
    ..3131313131313131313.........77
""")
_EYES = Canvas.from_text("77..77\n70..70")


def _door(number: int, leaf: int = 20, locked: bool = False) -> Canvas:
    door = Canvas(*_DOOR_SIZE)
    fill_outlined(door, door.box(19, 17, 26, 41), 3 if locked else 6)
    door.rect(21, 19, 22, 39, 0)
    left = 22 + min(leaf, 0)
    fill_outlined(door, door.box(left, 20, abs(leaf), 38), 3)
    for top, height in ((23, 17), (43, 12)):
        door.fill(door.box(left + 3, top, abs(leaf) - 6, height), 2)
        door.fill(door.box(left + 3, top + height, abs(leaf) - 6, 1), 4)
    door.rect(22 + leaf - (3 if leaf > 0 else -1), 40, 2, 2, 7)
    if locked:
        for rise in (-8, 8):
            fill_outlined(door, door.line((19, 38 + rise), (44, 38 - rise), width=4), 3)
    elif leaf == 20:
        door.paste(_ARROW, 28, 27)
    fill_outlined(door, door.ellipse(32, 10, 10.5, 9), 3 if locked else 7)
    door.fill(font_mask(door, display_font(), str(number), 32, 3), 0)
    return door


def _berth(degrees: int, snore: int | None = None) -> Canvas:
    """Raised so far about its hinge."""
    frame, bed = Canvas(*_BERTH_SIZE), Canvas(*_BERTH_SIZE)
    fill_outlined(frame, frame.box(40, 16, 3, 36) | frame.ellipse(41.5, 14, 3), 2)
    if not degrees:
        coil = frame.line(*[(20 + 6 * (n % 2), 45 + 2 * n) for n in range(4)])
        fill_outlined(frame, frame.box(9, 44, 2, 8) | coil, 6)
    (_BED.rotated(-degrees) if degrees else _BED).paste_on(bed, *_HINGE)
    if snore is not None:
        bed.paste(_SLEEPER, 9, 34 - (snore in (1, 2)))
    bed.outline(0)
    frame.paste(bed, 0, 0)
    for puff in range(snore or 0):
        fill_outlined(frame, text_mask(frame, "Z", 29 - 5 * puff, 25 - 6 * puff))
    return frame


def curtain(size: tuple[int, int], parted: int, sway: int = 0) -> Canvas:
    bunk = Canvas(*size)
    middle, top = size[0] // 2, size[1] - 38
    fill_outlined(bunk, bunk.box(middle - 17, top, 34, 38), 0)
    across = bunk.x - middle + sway * (bunk.y - top) // 16
    cloth = bunk.box(middle - 16, top, 32, 36) & ~bunk.ellipse(middle, top + 28, parted, 26)
    bunk.fill(cloth, 2)
    bunk.fill(cloth & (across % 5 == 0), 1)
    bunk.fill(cloth & (across % 5 == 2), 3)
    bunk.fill(cloth & (bunk.y == top + 33), 5)
    fill_outlined(bunk, bunk.box(middle - 18, top, 36, 2), 5)
    if parted < 10:
        bunk.paste(_EYES, middle - 3, top + 18)
    return bunk


def _lift() -> dict[str, list[Canvas]]:
    floor, chains = Canvas(96, 44), Canvas(96, 44)
    fill_outlined(floor, floor.polygon([(9, 33), (86, 33), (80, 39), (15, 39)]), 2)
    floor.rect(9, 33, 78, 1, 5)
    floor.fill(floor.box(16, 36, 66, 1) & (floor.x % 6 == 0), 5)
    for x in (9, 84):
        chains.rect(x - 1, 0, 5, 32, 0)
        chains.fill(chains.box(x, 0, 3, 32) & ((chains.x == x + 1) == (chains.y % 8 < 3)), 5)
    return {"floor": [floor], "chains": [chains]}


def _snore(radius: float, lift: int = 0) -> Canvas:
    """A puff of cloud with a Z in it."""
    frame = Canvas(40, 40)
    puff = frame.ellipse(20, 20 - lift, radius * 0.85)
    for degrees in range(20, 380, 60):
        puff |= frame.ellipse(*towards((20, 20 - lift), degrees, radius * 0.6), radius * 0.45)
    fill_outlined(frame, puff, 6)
    if radius > 9:
        frame.fill(font_mask(frame, display_font(), "Z", 20, 13 - lift), 1)
    return frame


def _snores() -> dict[str, list[Canvas]]:
    bursts = [Canvas(40, 40) for _ in range(3)]
    for n, frame in enumerate(bursts):
        for degrees in range(30, 390, 72):
            x, y = towards((20, 18), degrees, 8 + 4 * n)
            fill_outlined(frame, text_mask(frame, "Z", round(x), round(y)), 6 - n)
    gone = Canvas(40, 40)
    gone.fill(inner_edge(_snore(12).drawn) & ((gone.x // 2 + gone.y // 2) % 2 == 0), 4)
    return {
        "unused": [_snore(12 + lift / 2, lift) for lift in (0, 0, 1, 2, 2, 1)],
        "hit": bursts,
        "gone": [gone],
        "return": [_snore(radius) for radius in (4, 7, 10, 13)],
    }


def draw() -> None:
    doors = {}
    for number in range(int(NUMBER.low), int(NUMBER.high) + 1):
        doors[f"{number}_unused"] = [_door(number)]
        doors[f"{number}_open"] = [_door(number, leaf) for leaf in _SWING]
        doors[f"{number}_locked"] = [_door(number, locked=True)]
    save_sheet("door", doors, (_DOOR_SIZE[0] // 2, _DOOR_SIZE[1]))
    berths = {
        "unused": [_berth(0)],
        "asleep": [_berth(0, snore) for snore in range(4)],
        "sprung": [_berth(degrees) for degrees in (50, 90, 80, 90, 90, 60, 25)],
        "folded": [_berth(90)],
        "lowering": [_berth(60)],
        "lowered": [_berth(25)],
    }
    save_sheet("berth", berths, (_BERTH_SIZE[0] // 2, _BERTH_SIZE[1]))
    save_sheet("lift", _lift(), (48, 32))
    save_sheet("snore", _snores(), (20, 30))
