"""The balloon's pilot: goggles, a waxed moustache and a long scarf. The basket hides his legs."""

from dataclasses import replace

from tools.art.bosses import leader
from tools.art.drawing.sprite_part import SpritePart
from tools.art.figures.rig.cloth import ribbon, wave_path
from tools.art.figures.rig.figure_canvas import FigureCanvas
from tools.art.figures.rig.pose import HIDDEN, Limb, Pose, Spot
from tools.art.figures.rig.render import LimbStyle, Rig

_PARTS = {
    "face": SpritePart.from_text(5, 9, """
        ...122233.....
        ..11222223....
        .1155505550...
        1005770577....
        1105700570....
        112566556666..
        11455555566..0
        1.400000500000
        1.45077705....
        ...455555.....
    """),
    "face_scared": SpritePart.from_text(5, 9, """
        ...122233...
        ..177727773.
        .1177727773.
        10070707073.
        1107770777..
        112556556666
        1145000050..
        1.40500050..
        1.40502050..
        ...455555...
    """),
    "torso": SpritePart.from_text(5, 8, """
        ..3445555..
        .112344422.
        11122222223
        11122262223
        .111222222.
        .111226222.
        .111222222.
        .111226222.
        .111222222.
    """),
    "hand": SpritePart.from_text(1, 1, """
        455
        445
        .4.
    """),
    "palm": SpritePart.from_text(2, 3, """
        .5.5.
        .4555
        4455.
        .344.
    """),
    "stick": leader.PARTS["stick"],
}  # fmt: skip


def _scarf(frame: FigureCanvas, pose: Pose, neck: Spot) -> None:
    frame.add_layer(ribbon(wave_path((neck[0] - 3, neck[1]), 15, 2.5, pose), (1, 1.4, 1), (5, 4)))


BALLOON_PILOT = Rig(
    parts=_PARTS,
    arm=LimbStyle(12, (1.9, 1.5, 1.3), near=(3, 2), far=(2, 1)),
    leg=LimbStyle(0, (0, 0, 0), near=(1, 1), far=(1, 1)),
    shoulders=(4, 2),
    hips=0,
    cloth=_scarf,
)

_STAND = Pose((0, 16), HIDDEN, HIDDEN, Limb(-8, 19, "hand"), Limb(10, 19, "hand"), hat=None)


def animations() -> dict[str, list[Pose]]:
    scared = replace(_STAND, face="face_scared")
    return {
        "idle": [
            _STAND,
            _STAND,
            replace(_STAND, head_offset=(0, -1)),
            replace(_STAND, head_offset=(0, -1)),
        ],
        "point": [replace(_STAND, lean=4, far_arm=Limb(17 + n, 24, "hand")) for n in (0, 1)],
        "windup": [
            replace(_STAND, hip=(9, 18), lean=4, far_arm=Limb(26, 24 + n, "stick")) for n in (0, 2)
        ],
        "throw": [
            replace(_STAND, hip=(8, up), lean=6, far_arm=Limb(26, up + 2, "palm", turn=-90))
            for up in (13, 13, 14, 15)
        ],
        "stoke": [
            replace(scared, hip=(0, up), lean=2, far_arm=Limb(11, 2 * up - 5, "hand"))
            for up in (16, 14, 12, 14)
        ],
        "hurt": [
            replace(
                scared,
                lean=way,
                near_arm=Limb(-12, 29 + 2 * way, "palm", bend=-1),
                far_arm=Limb(13, 29 - 2 * way, "palm"),
            )
            for way in (-2, 2)
        ],
    }
