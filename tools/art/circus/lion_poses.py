"""The lion's animations. He gallops as a cat does, by folding his spine and flinging it out."""

from dataclasses import replace
from math import cos, sin, tau

from tools.art.circus.lion import LionPose, render
from tools.art.drawing.sprite_part import SpritePart
from tools.art.figures.rig.figure_canvas import FigureCanvas

_STRIDE = 8
# While he can hurt a hero he is dark in a white rim, as a bad guy is. Otherwise he has neither.
_ATTACKS = ("crouch", "pounce")
_ATTACKING = {1: 0, 2: 1, 3: 1, 4: 2, 5: 3, 6: 3}  # any blacker, and he hides shots
_HARMLESS = {0: 1, 1: 2, 2: 3, 3: 4, 6: 5, 7: 5}
# From the moment that the paw lands.
_HIND_PAW = ((-5, 3), (-16, 3), (-28, 3), (-37, 10), (-35, 16), (-26, 14), (-13, 9), (-2, 7))
_FORE_PAW = ((21, 3), (10, 3), (-1, 3), (-6, 8), (4, 10), (18, 13), (29, 16), (29, 9))
_HELMET = SpritePart.from_text(11, 9, """
    ........6777776........
    .....5667777777776.....
    ...55667777277777776...
    ..5566777722277777776..
    .556677722222227777776.
    .556677772222277777776.
    55666777722722777777776
    55666677777777777777776
    22222222222222222222222
""")  # fmt: skip

STANDING = LionPose()
SITTING = LionPose(
    hip=(-11, 8),
    shoulder=(3, 22),
    head=(8, 35),
    paws=((-1, 3), (-5, 3), (13, 3), (6, 3)),
    arch=1,
    tail=(200, -14),
    stream=1,
)
_STRETCHED = LionPose(
    hip=(-20, 19),
    shoulder=(6, 17),
    head=(19, 22),
    paws=((-39, 13), (-42, 18), (35, 14), (31, 8)),
    jaws="open",
    tail=(170, 2),
    stream=6,
    claws=True,
)


def _gallop(step: int) -> LionPose:
    turn = tau * step / _STRIDE
    fold = cos(turn + 0.5)  # 1 when he is gathered, and -1 at full stretch
    return LionPose(
        hip=(-16 + 3 * fold, 22 - 2.5 * sin(turn + 0.6)),
        shoulder=(7 - fold, 22 + 2.5 * sin(turn - 0.3)),
        head=(20 - fold, 29 + 2 * sin(turn - 0.9)),
        paws=(_HIND_PAW[step], _HIND_PAW[step - 1], _FORE_PAW[step - 4], _FORE_PAW[step - 5]),
        arch=2.5 * fold,
        jaws="tongue" if step in (6, 7) else "shut",
        tail=(172 + 22 * sin(turn), -7 * sin(turn + 1) - 2),
        wind=step / _STRIDE,
        stream=4,
    )


def _walk(step: int) -> LionPose:
    def paw(under: float, phase: float) -> tuple[float, float]:
        turn = tau * (step / _STRIDE + phase)
        return under + 8 * cos(turn), 3 + 4 * max(-sin(turn), 0)

    sway = sin(2 * tau * step / _STRIDE)
    return LionPose(
        shoulder=(7, 21.5 + 0.7 * sway),
        head=(20, 27 - 0.6 * sway),
        paws=(paw(-17, 0), paw(-17, 0.5), paw(9, 0.75), paw(9, 0.25)),
        tail=(215, -15 + 4 * sin(tau * step / _STRIDE)),
        wind=step / _STRIDE,
    )


def _crouch() -> list[LionPose]:
    """He throws up his head and roars, then sinks, and his rump wriggles."""
    roar = replace(STANDING, jaws="open", head=(19, 36), shoulder=(6, 23), hip=(-17, 18), stream=0)
    low = LionPose(
        hip=(-18, 20),
        shoulder=(3, 11),
        head=(17, 17),
        paws=((-12, 3), (-18, 3), (27, 3), (19, 3)),
        stream=0,
        bristle=2,
        claws=True,
    )
    return [
        replace(STANDING, head=(15, 32), eyes="shut", tail=(160, -10)),
        *(replace(roar, bristle=4 + n % 2, wind=n / 3, tail=(120, -4 + 6 * n)) for n in range(4)),
        replace(low, jaws="open", shoulder=(4, 16), head=(18, 24), tail=(120, 0)),
        *(
            replace(low, hip=(-18 - n % 2, 19 + n % 2 * 3), tail=(105, 9 * (n % 3 - 1)), wind=n / 5)
            for n in range(5)
        ),
        replace(low, hip=(-19, 12), shoulder=(0, 11), head=(13, 17), arch=3, tail=(170, 0)),
    ]


def _pounce() -> list[LionPose]:
    """One long bound, with a moment on the roof between it and the next."""
    gathered = replace(_gallop(0), jaws="open", head=(19, 23), shoulder=(6, 18), stream=6)
    driving = replace(_STRETCHED, hip=(-18, 16), paws=((-30, 3), (-35, 4), (31, 17), (27, 11)))
    landing = replace(_STRETCHED, hip=(-18, 23), paws=((-33, 20), (-36, 24), (27, 4), (20, 3)))
    poses = driving, _STRETCHED, replace(_STRETCHED, hip=(-20, 21)), landing, gathered
    return [replace(pose, wind=n / len(poses)) for n, pose in enumerate(poses)]


def _rear(step: int) -> LionPose:
    """On his hind legs, batting at whoever is overhead."""
    turn = tau * step / 6
    return LionPose(
        hip=(-8, 17),
        shoulder=(1, 37 + sin(turn)),
        head=(1, 51 + sin(turn)),
        paws=(
            (-1, 3),
            (-11, 3),
            (21 + 3 * sin(turn), 50 + 8 * cos(turn)),
            (20 - 3 * sin(turn), 38 - 7 * cos(turn)),
        ),
        eyes="wide",
        jaws="open" if step < 2 else "tongue",
        tail=(215, -14 + 5 * sin(turn)),
        wind=step / 6,
        claws=True,
    )


def animations() -> dict[str, list[LionPose]]:
    skid = LionPose(
        hip=(-14, 9),
        shoulder=(4, 20),
        head=(11, 33),
        paws=((3, 3), (-2, 3), (26, 3), (20, 3)),
        eyes="wide",
        tail=(130, 4),
        stream=-3,
    )
    flat = replace(
        _STRETCHED,
        hip=(-20, 6),
        shoulder=(5, 7),
        head=(19, 12),
        paws=((-36, 3), (-41, 3), (40, 3), (34, 3)),
        eyes="crossed",
        jaws="tongue",
        stream=0,
        claws=False,
    )
    rise = replace(_STRETCHED, hip=(-17, 17), shoulder=(6, 26), head=(18, 35), jaws="shut")
    fall = replace(rise, hip=(-17, 28), shoulder=(7, 20), head=(20, 26), tail=(140, 3))
    return {
        "stand": [
            replace(STANDING, wind=n / 6, tail=(215, -15 + 4 * sin(tau * n / 6))) for n in range(6)
        ],
        "walk": [_walk(step) for step in range(_STRIDE)],
        "run": [_gallop(step) for step in range(_STRIDE)],
        "rise": [replace(rise, paws=((-31, 3), (-35, 6), (30, 23), (25, 17)), claws=False)],
        "fall": [replace(fall, paws=((-34, 26), (-37, 31), (24, 5), (18, 3)), claws=False)],
        "crouch": _crouch(),
        "pounce": _pounce(),
        "skid": [replace(skid, wind=n / 2, head=(11, 33 - n)) for n in range(2)],
        "shake": [
            replace(STANDING, head=(19 + 2 * way, 29), eyes="shut", stream=4 * way, bristle=2)
            for way in (1, 0, -1, 0)
        ],
        "flat": [replace(flat, tail=(150, 8 * way)) for way in (1, -1)],
        "rear": [_rear(step) for step in range(6)],
        "escape": [replace(SITTING, eyes="wide"), replace(STANDING, eyes="wide"), STANDING],
        "sit": [
            replace(SITTING, eyes="shut", jaws=jaws, tail=(200, -14 - 2 * n), wind=n / 4)
            for n, jaws in enumerate(("shut", "tongue", "tongue", "shut"))
        ],
    }


def _fired(step: int) -> FigureCanvas:
    """In a borrowed helmet."""
    pose = replace(_STRETCHED, eyes="wide", wind=step / 3, stream=8, tail=(175, 4 - 4 * step))
    frame = render(pose)
    frame.add_part(_HELMET, (round(pose.head[0]) + 1, round(pose.head[1]) + 9))
    return frame


def rows() -> dict[str, list[FigureCanvas]]:
    frames = {name: list(map(render, poses)) for name, poses in animations().items()}
    frames["fired"] = [_fired(step) for step in range(3)]
    for name, row in frames.items():
        for frame in row:
            if name in _ATTACKS:
                frame.tones[:] = frame.recoloured(_ATTACKING).tones
                frame.add_rim()
                frame.outline(7)
                frame.outline(0)
            else:
                frame.tones[:] = frame.recoloured(_HARMLESS).tones
                frame.outline(2)
            frame.clipped_to_floor()
    return frames
