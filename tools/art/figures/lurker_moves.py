"""Every animation of the lurker, once in a hatch and once in a window."""

from dataclasses import replace

from tools.art.figures.frame import Frame
from tools.art.figures.fright import frights
from tools.art.figures.hideouts import in_hatch, in_window
from tools.art.figures.lurker import LURKER
from tools.art.figures.pose import TUCKED, Limb, Pose
from tools.art.figures.rig import dress, dress_all

_BACK = 9  # from the hip to the neck
_FRIGHTS = frights(hip=11, ankle=3, shoulder=18)


def _risen(neck: int, gun: Limb = TUCKED, face: str = "face") -> Pose:
    return Pose(
        hip=(-1, neck - _BACK),
        lean=1,
        face=face,
        near_leg=TUCKED,
        far_leg=TUCKED,
        near_arm=Limb(-7, neck - 7, "hand"),
        far_arm=gun,
        far_arm_in_front=True,
    )


def _showing(neck: int, muzzle: int) -> dict[str, list[Pose]]:
    """The rows in which he is out in the open, his neck and his gun at these heights."""

    def gun(ahead: int, rise: int, turn: int) -> Limb:
        return Limb(ahead, muzzle - 2 + rise, "revolver", turn=turn)

    def lowered(pose: Pose) -> Pose:
        drop = neck - _BACK - 11
        return replace(
            pose,
            hip=(0, pose.hip[1] + drop),
            near_leg=TUCKED,
            far_leg=TUCKED,
            near_arm=pose.near_arm.moved(0, drop),
            far_arm=pose.far_arm.moved(0, drop),
        )

    aim = _risen(neck, gun(7, 0, 0), "face_squint")
    laugh = _risen(neck, Limb(15, neck - 3, "revolver", turn=90), "face_laugh")
    return {
        "aim": [_risen(neck - 3, gun(5, -2, 0)), _risen(neck + 1, gun(8, 1, 0)), aim],
        "fire": [
            replace(aim, lean=-1, face="face", hat_lift=2, hat_tip=0.15, far_arm=gun(13, 3, 90)),
            replace(aim, lean=0, far_arm=gun(6, 1, 0)),
        ],
        "gloat": [laugh, replace(laugh, nod=(0, 1), hat_lift=1, hat_tip=0.1)],
        "sink": [
            replace(_risen(neck - 3, gun(14, -2, 90)), hat_lift=2),
            replace(_risen(neck - 7), hat_lift=2),
            _risen(neck - 11),
        ],
        "hurt": [lowered(pose) for pose in _FRIGHTS["hurt"]],
        "panic": [lowered(pose) for pose in _FRIGHTS["panic"]],
    }


def _hatch_rows() -> dict[str, list[Frame]]:
    peeks = [replace(_risen(3), nod=(n, 0), hat_tip=0.1 * n) for n in (0, 1)]
    moves = _showing(neck=11, muzzle=8) | {"idle": [_risen(-2)], "peek": peeks}
    men = dress_all(LURKER, moves) | {"empty": [Frame()]}
    return {move: [in_hatch(man) for man in row] for move, row in men.items()}


def _window_rows() -> dict[str, list[Frame]]:
    men = dress_all(LURKER, _showing(neck=17, muzzle=21)) | {"empty": [Frame()]}
    frames = {move: [in_window(man) for man in row] for move, row in men.items()}
    frames["sink"][-1] = in_window(men["sink"][-1], gap=4)
    frames["idle"] = [in_window(Frame(), gap=0)]
    frames["peek"] = [in_window(dress(LURKER, _risen(14)), gap) for gap in (6, 7)]
    return {f"window_{move}": row for move, row in frames.items()}


def rows() -> dict[str, list[Frame]]:
    return _hatch_rows() | _window_rows() | dress_all(LURKER, {"dead": _FRIGHTS["dead"]})
