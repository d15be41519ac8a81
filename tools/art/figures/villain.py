"""Lucius Crake: long and dark, with a stovepipe hat, a monocle, a ledger and a black umbrella."""

from dataclasses import replace

from tools.art.drawing.sprite_part import SpritePart
from tools.art.figures.passengers import facing_left, umbrella
from tools.art.figures.rig.figure_canvas import FigureCanvas
from tools.art.figures.rig.pose import Limb, Pose
from tools.art.figures.rig.render import LimbStyle, Rig, render_pose

_PARTS = {
    "hat": SpritePart.from_text(7, 23, """
        ...111223221...
        ...111223221...
        ....1122321....
        ....1122321....
        ....1122321....
        ....1122321....
        ....1122321....
        ....1122321....
        ....1122321....
        ....1122321....
        ....4556665....
        1...4556665...2
        .1111222233322.
    """),
    "face": SpritePart.from_text(4, 10, """
        44556666....
        45500600....
        455607076...
        4456677666..
        .44566466666
        .4456646666.
        ..5116411..1
        ..45611111..
        ...456006...
        ...45666....
        .....566....
    """),
    "face_smiling": SpritePart.from_text(4, 10, """
        44556666....
        45506660....
        455600076...
        4456677666..
        .44566466666
        .4456646666.
        ..5116411..1
        ..40111111..
        ...407770...
        ...45000....
        .....566....
    """),
    "torso": SpritePart.from_text(7, 13, """
        .....16777....
        ...11126072...
        ..1112267722..
        ..1122227322..
        ..1122224322..
        ..1122223432..
        ...112223342..
        ...112226632..
        ...11222336...
        ...11222333...
        ..111222122...
        ..11122.122...
        .111122.122...
        .11122...22...
        11.122........
        1..12.........
        ...1..........
    """),
    "hand": SpritePart.from_text(1, 1, """
        566
        566
        .5.
    """),
    "pen": SpritePart.from_text(3, 5, """
        7......
        77.....
        677....
        .67....
        ..566..
        ..566..
        ...5.0.
    """),
    "ledger": SpritePart.from_text(5, 4, """
        ........777
        .....777473
        ..777474773
        774747773..
        333356633..
        ....566....
    """),
    "shut_ledger": SpritePart.from_text(3, 2, """
        3333333
        3356633
        3356633
        3444443
        3333333
        .777776
    """),
    "shoe": SpritePart.from_text(1, 1, """
        666...
        112321
    """),
}  # fmt: skip

# No white rim, since he cannot act. A grey one parts him from a dark cab.
RIG = Rig(
    parts=_PARTS,
    arm=LimbStyle(12, (1.6, 1.3, 1.2), near=(2, 1), far=(2, 1)),
    leg=LimbStyle(12, (1.8, 1.4, 1.2), near=(3, 2), far=(2, 1)),
    shoulders=(3, 3),
    hips=1,
    rim=4,
    blank=lambda: FigureCanvas((64, 86), (32, 82)),
)
STANDING = Pose(
    hip=(0, 14),
    near_leg=Limb(-3, 2, "shoe", bend=0),
    far_leg=Limb(2, 2, "shoe", bend=0),
    near_arm=Limb(-7, 16, "shut_ledger"),
    far_arm=Limb(8, 16, "hand"),
)


def writing() -> list[FigureCanvas]:
    pose = replace(STANDING, far_arm=Limb(12, 19, "ledger"), lean=1)
    strokes = [replace(pose, near_arm=Limb(x, up, "pen")) for x, up in ((8, 23), (10, 24)) * 3]
    pleased = replace(pose, near_arm=Limb(-8, 26, "pen"), face="face_smiling", lean=-1)
    return [render_pose(RIG, each) for each in (*strokes, pleased, pleased)]


def under_umbrella(pose: Pose, half_width: int, height: int, sway: int = 0) -> FigureCanvas:
    canopy = umbrella(half_width, height, shaft=22, tones=(1, 2, 2, 3))
    frame = RIG.blank()
    frame.add_part(canopy.sheared_x(-0.2).sheared_y(sway / 20), pose.far_arm.spot)
    frame.add_rim(4)
    frame.paste(render_pose(RIG, pose), 0, 0)
    return frame


def leaving() -> list[FigureCanvas]:
    """He lifts his hat while the umbrella opens."""
    pose = replace(STANDING, face="face_smiling", on_floor=False)
    return [
        under_umbrella(
            replace(
                pose,
                near_arm=Limb(-9, 36 + lift, "hand", bend=-1),
                far_arm=Limb(12, hand, "hand"),
                hat_lift=lift,
                hat_tip=lift / 14,
            ),
            *canopy,
        )
        for lift, hand, canopy in (
            (0, 28, (2, 14)),
            (3, 33, (9, 13)),
            (4, 37, (18, 7)),
            (4, 36, (15, 11)),
            (3, 36, (16, 10)),
            (1, 36, (16, 10)),
        )
    ]


def drifting() -> list[FigureCanvas]:
    swing = (0, 1, 2, 1, 0, -1, -2, -1)
    return [
        under_umbrella(
            replace(
                STANDING,
                hip=(sway, 14),
                lean=-sway,
                face="face_smiling",
                near_leg=Limb(sway + swing[n - 1] + 1, 3, "shoe", turn=-30),
                far_leg=Limb(sway + swing[n - 1] - 1, 2, "shoe", bend=0, turn=-30),
                far_arm=Limb(12, 36, "hand"),
                on_floor=False,
            ),
            16,
            10,
            sway,
        )
        for n, sway in enumerate(swing)
    ]


def rows() -> dict[str, list[FigureCanvas]]:
    """Facing left, as the passengers do."""
    actions = {"unused": writing, "jump": leaving, "umbrella": drifting}
    return {name: [facing_left(frame) for frame in action()] for name, action in actions.items()}
