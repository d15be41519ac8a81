"""The Gatling's gunner: a deacon, all belly, whiskers and cigar, in a shovel hat and bands."""

from dataclasses import replace
from math import cos, sin, tau

from tools.art.drawing.canvas import Canvas
from tools.art.drawing.masks import shifted
from tools.art.drawing.sprite_part import SpritePart
from tools.art.figures.rig.pose import Limb, Pose
from tools.art.figures.rig.render import LimbStyle, Rig


def _belly(undone: bool) -> SpritePart:
    """A tunic with two rows of buttons, which bursts open over his vest."""
    torso = Canvas(33, 24)
    body = torso.ellipse(17, 14.5, 15.5, 9.5) | torso.ellipse(15, 8, 11.5, 8)
    torso.fill(body, 1)
    torso.fill(body & torso.ellipse(21, 9, 14, 10), 2)
    torso.fill(body & ~shifted(body, -1, 1), 3)
    sag = torso.y - 20 + (torso.x - 20) ** 2 // 70
    if undone:
        vest = body & torso.ellipse(24, 12, 7, 11)
        torso.fill(vest, 4)
        torso.fill(vest & torso.ellipse(26, 10, 6, 8), 5)
        torso.rect(26, 14, 2, 1, 2)
    else:
        for x, y in ((19, 5), (21, 9), (22, 13), (24, 5), (27, 9), (29, 13)):
            torso.rect(x, y, 2, 2, 4)
            torso.rect(x + 1, y, 1, 1, 7)
    torso.fill(body & (abs(sag + 1) <= 1), 0)
    torso.paste(Canvas.from_text("66666\n60406\n55555"), 23, 18)
    torso.paste(Canvas.from_text("6777777\n..77077\n..77077\n..77077\n..66066"), 19, 3)
    return SpritePart(torso, 15, 22)


_PARTS = {
    "torso": _belly(undone=False),
    "torso_undone": _belly(undone=True),
    "hat": SpritePart.from_text(13, 15, """
        ..........1223333..........
        .........112222233.........
        ........11122222223........
        23......11122222223......33
        112233334444455555533333332
        .1111111111111112222222222.
    """),
    "face": SpritePart.from_text(7, 9, """
        ...344444555.......
        ..34000445500......
        ..34470004007......
        .563477045507......
        566644445666655....
        5666644455666......
        566666666444666....
        .56666600070002226.
        .556663407070.....7
        ..5553344444.......
        ....2334444........
    """),
    "face_roar": SpritePart.from_text(7, 9, """
        ...300444550...
        ..34400045000..
        ..34477004077..
        .563477045507..
        566644445666655
        566666666444666
        56666607777706.
        .566660000000..
        .556630022200..
        ..55530707070..
        ....33444444...
        .....233333....
    """),
    "face_scared": SpritePart.from_text(7, 12, """
        .....445556....
        ....44555676...
        ...3400455006..
        ..34444555555..
        ..34777747777..
        .534770747077..
        566477775777755
        5666644455666..
        566666666444666
        .566664000004..
        .556634007704..
        ..55533446644..
        ....233446.....
    """),
    "fist": SpritePart.from_text(2, 2, """
        .455.
        34556
        34455
        .344.
    """),
    "palm": SpritePart.from_text(3, 4, """
        ..5.5.5
        ..4.5.5
        4.44555
        4344455
        .33444.
    """),
    "book": SpritePart.from_text(1, 7, """
        .222272222.
        .222777222.
        .222272222.
        .222272222.
        .667777777.
        .455.......
        34556......
        .344.......
    """),
    "boot": SpritePart.from_text(2, 0, """
        11222...
        11222233
        11111122
    """),
}  # fmt: skip

GUNNER = Rig(
    parts=_PARTS,
    arm=LimbStyle(17, (3.6, 3, 2.2), near=(3, 2), far=(2, 1)),
    leg=LimbStyle(7, (3.6, 3, 2), near=(2, 1), far=(1, 1)),
    shoulders=(7, 6),
    hips=5,
)

STANDING = Pose(
    hip=(0, 9),
    near_leg=Limb(-8, 3, "boot", bend=0),
    far_leg=Limb(7, 3, "boot", bend=0.5),
    near_arm=Limb(-9, 14, "fist"),
    far_arm=Limb(17, 24, "fist"),
    head_offset=(2, -2),
)


def cranking(gun_up: int, turn: float, roaring: bool) -> Pose:
    """He squats to a low gun, and rocks with the handle."""
    low = gun_up < 14
    hand = Limb(12 + round(4 * cos(tau * turn)), gun_up + 3 - round(4 * sin(tau * turn)), "fist")
    return replace(
        STANDING,
        hip=(0, 3 if low else 9),
        near_leg=Limb(-12 if low else -9, 3, "boot", bend=0),
        near_arm=hand,
        far_arm=Limb(19, gun_up + 5, "fist"),
        lean=(5 if low else 2) + round(1.4 * cos(tau * turn)),
        head_offset=(4, -4) if low else (3, -2),
        face="face_roar" if roaring else "face",
        hat_lift=roaring and turn < 0.5,
    )


def fanning(frame_number: int) -> Pose:
    """Fanning the overheated gun with his hymn book."""
    wave = ((19, 33, 20), (21, 28, -10), (21, 23, -45), (21, 28, -10))[frame_number]
    return replace(
        STANDING,
        hip=(-2, 9 - frame_number % 2),
        lean=-3,
        head_offset=(1, -2),
        face="face_scared",
        hat_lift=2,
        near_arm=Limb(-19, 26 + frame_number % 2 * 2, "palm", bend=-1),
        far_arm=Limb(wave[0], wave[1], "book", turn=wave[2]),
    )


def flailing(frame_number: int) -> Pose:
    waves = ((17, 41), (21, 36), (22, 29), (20, 37))
    return replace(
        STANDING,
        hip=(0, 9 + frame_number % 2),
        lean=(-2, 0, 2, 0)[frame_number],
        head_offset=(1, -2),
        face="face_scared",
        hat_lift=5,
        hat_tip=(0.2, 0, -0.2, 0)[frame_number],
        near_leg=Limb(-7, 7 if frame_number == 1 else 3, "boot"),
        far_leg=Limb(7, 7 if frame_number == 3 else 3, "boot"),
        near_arm=Limb(-waves[frame_number - 2][0], waves[frame_number - 2][1], "palm", bend=-1),
        far_arm=Limb(*waves[frame_number], "palm"),
    )
