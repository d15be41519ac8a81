"""The lion's cage, and the one that is set for him: a carved frame, and a grille that slides."""

from dataclasses import replace

from tools.art.circus import lion
from tools.art.circus.lion_poses import SITTING
from tools.art.drawing.masks import grown, shifted
from tools.art.drawing.sprite_part import SpritePart
from tools.art.figures.rig.figure_canvas import FigureCanvas

_SIZE, ORIGIN = (128, 136), (64, 132)
_HALF, _OPENING, _RAISED = 44, 58, 54
_BONE = SpritePart.from_text(6, 4, """
    77.......77
    67777777776
    .666666666.
    66.......66
""")  # fmt: skip


def _frame(like: FigureCanvas) -> FigureCanvas:
    """Its posts and cornice, and straw. The country shows through it."""
    c = like.blank()
    straw = c.span(-_HALF, _HALF, 1, 4) & (c.ahead * 7 % 11 >= 3 * c.up - 3)
    c.fill(straw, 5)
    c.fill(straw & (c.ahead % 3 == 0), 3)
    posts = (abs(abs(c.ahead) - _HALF - 3) <= 3) & (c.up >= 1) & (c.up <= _OPENING)
    cornice = c.span(-_HALF - 8, _HALF + 8, _OPENING + 1, _OPENING + 9)
    crest = (c.ahead**2 / 26**2 + (c.up - _OPENING - 8) ** 2 / 12**2 <= 1) & (c.up > _OPENING)
    knobs = c.disc((-_HALF - 3, _OPENING + 13), 3.5) | c.disc((_HALF + 3, _OPENING + 13), 3.5)
    for part in (posts, knobs, crest, cornice):
        c.fill(grown(part), 0)
        c.fill(part, 2)
        c.fill(part & ~shifted(part, 0, 1), 4)
        c.fill(part & ~shifted(part, -1, -1), 1)
        if part is crest:
            rays = c.ahead / (c.up - _OPENING - 4.5) // 0.6 % 2 == 0
            c.fill(part & shifted(part, 0, 2) & rays, 6)
    c.fill(posts & ((c.ahead + c.up) % 8 < 3), 6)
    c.fill(cornice & (abs(c.ahead % 8 - 4) + abs(c.up - _OPENING - 5) <= 2), 6)
    return c.clipped_to_floor()


def _grille(like: FigureCanvas, lift: int = 0) -> FigureCanvas:
    c = like.blank()
    whole = c.span(-_HALF, _HALF, 1 + lift, _OPENING + lift)
    c.fill(whole & ((c.ahead + 1) % 11 < 3), 0)
    c.fill(whole & (c.ahead % 11 == 0), 4)
    for up in (4 + lift, _OPENING - 2 + lift):
        c.fill(c.span(-_HALF, _HALF, up - 1, up + 1), 0)
        c.fill(c.span(-_HALF, _HALF, up, up), 5)
    return c


def _stacked(like: FigureCanvas, *layers: FigureCanvas) -> FigureCanvas:
    c = like.blank()
    for layer in layers:
        c.place(layer.as_part(), (0, 0))
    return c.clipped_to_floor()


def caged_rows() -> dict[str, list[FigureCanvas]]:
    """For the lion's own sheet: he dozes behind the grille, and leaves the frame behind."""
    like = FigureCanvas(lion.SIZE, lion.ORIGIN)
    dozing = [
        replace(SITTING, eyes="shut" if n < 3 else "fierce", tail=(200, -14 - abs(n - 3) * 2))
        for n in range(6)
    ]
    empty = _frame(like)
    empty.add_part(_BONE, (-24, 3))
    return {
        "idle": [_stacked(like, lion.render(pose), _grille(like)) for pose in dozing],
        "cage": [empty],
        "grille": [_grille(like)],
    }


def trap_rows() -> dict[str, list[FigureCanvas]]:
    like = FigureCanvas(_SIZE, ORIGIN)
    frame, bait = _frame(like), like.blank()
    bait.fill(bait.span(0, 0, 44, _OPENING), 0)
    bait.add_part(_BONE, (0, 40))
    squashed = lion.LionPose(
        hip=(6, 30),
        shoulder=(19, 20),
        head=(29, 24),
        paws=((-9, 30), (-11, 38), (33, 3), (26, 3)),
        eyes="crossed",
        jaws="tongue",
        tail=(120, 6),
        stream=-2,
    )
    dazed = replace(SITTING, eyes="crossed", jaws="tongue")
    sulking = [replace(SITTING, tail=(200, -14 - 3 * n)) for n in (0, 1, 2, 1)]
    poses = [squashed] * 4 + [dazed] * 4 + sulking
    lifts = [30, 0, 5] + [0] * 9
    return {
        "unused": [_stacked(like, bait, _grille(like, _RAISED), frame)],
        "shut": [
            _stacked(like, lion.render(pose), _grille(like, lift), frame)
            for pose, lift in zip(poses, lifts, strict=True)
        ],
    }
