"""Paper-doll layers: each hero bareheaded in each outfit, and each hat alone in every pose."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from monorail.profile.wardrobe import MEDALS_PRIZE, OWN
from tools.art.drawing.canvas import Canvas
from tools.art.drawing.sprite_part import SpritePart
from tools.art.drawing.sprite_sheet import save_sheet
from tools.art.figures import loose_hats
from tools.art.figures.heroes import (
    long_guns,
    move_animations,
    stunt_animations,
    win_lose_animations,
)
from tools.art.figures.heroes.hero import HERO
from tools.art.figures.heroes.partner import PARTNER
from tools.art.figures.passengers import umbrella
from tools.art.figures.rig.figure_canvas import INK, ORIGIN, FigureCanvas
from tools.art.figures.rig.pose import HIDDEN, Pose
from tools.art.figures.rig.render import Rig, render_animations, render_pose
from tools.art.wardrobe.hats import HATS
from tools.art.wardrobe.outfits import OUTFITS

FOLDER = "wardrobe"
ICON = 28
BRIM = 7  # above the neck
_NOTHING = SpritePart(Canvas(1, 1), 0, 0)
_HAT_PARTS = ("hat", "hat_low", "hat_back")
_HAIR = SpritePart.from_text(5, 9, """
    ...2333323.
    ..23333333.
    .222332332.
""")  # fmt: skip

Poses = Mapping[str, Sequence[Pose]]


def draw() -> None:
    armed = move_animations.animations() | stunt_animations.animations()
    poses = armed | win_lose_animations.animations()
    for name, rig in {"hero": HERO, "partner": PARTNER}.items():
        own_hat = {part: rig.parts[part] for part in (*_HAT_PARTS, "hat_in_hand")}
        _save_hat(f"{OWN}_{name}", own_hat, loose_hats.spinning_hat(name, INK), poses)
        for outfit, dressed in _in_each_outfit(_bareheaded(rig)).items():
            save_sheet(f"{outfit}_{name}", render_animations(dressed, poses), ORIGIN, FOLDER)
            for kind, gun in long_guns.LONG_GUNS.items():
                rows = long_guns.render_with_gun(dressed, gun, armed)
                save_sheet(f"{outfit}_{name}_{kind}", rows, ORIGIN, FOLDER)
    for name, hat in HATS.items():
        spin = _centred(hat).spin_frames(2 * loose_hats.SIZE, INK)
        _save_hat(name, _hat_parts(hat), spin, poses)
    _save_icons(poses["idle"][0])
    _save_umbrella()


def _in_each_outfit(rig: Rig) -> dict[str, Rig]:
    return {OWN: rig} | {name: dress(rig) for name, dress in OUTFITS.items()}


def _bareheaded(rig: Rig) -> Rig:
    """His faces stop at the brim, so his hair is drawn where his hat was. Hers have hair."""
    parts = dict.fromkeys(_HAT_PARTS, _NOTHING) | {"hat_in_hand": rig.parts["fist"]}
    if rig is HERO:
        for name, face in rig.parts.items():
            if name.startswith("face") and face.y < _HAIR.y:
                head = FigureCanvas()
                head.place(_HAIR, (0, 0))
                head.place(face, (0, 0))
                parts[name] = head.as_part()
    return replace(rig, parts={**rig.parts, **parts})


def _hat_parts(hat: SpritePart) -> dict[str, SpritePart]:
    """Level, pulled down for ducking, pushed back for looking up, and held."""

    def worn(part: SpritePart, ahead: int, up: int) -> SpritePart:
        return replace(part, x=part.x - ahead, y=part.y + up)

    return {
        "hat": worn(hat, 0, BRIM - 1),
        "hat_low": worn(hat.rotated(20), -2, BRIM - 2),
        "hat_back": worn(hat.rotated(35), -3, BRIM - 1),
        "hat_in_hand": worn(hat, 4, 0),
    }


def _centred(part: SpritePart) -> SpritePart:
    return SpritePart(part.picture, part.picture.width // 2, part.picture.height // 2)


def _save_hat(name: str, parts: dict[str, SpritePart], spin: list[Canvas], poses: Poses) -> None:
    """On a hero who is not drawn. The row `hat` is for when it has been knocked off."""
    unseen = {key: replace(part, picture=_NOTHING.picture) for key, part in HERO.parts.items()}
    rig = replace(HERO, parts=unseen | parts, cloth=None, shaded=False)
    rows = {row: [_hat_alone(rig, pose) for pose in each] for row, each in poses.items()}
    rows["hat"] = [FigureCanvas() for _ in spin]
    for frame, picture in zip(rows["hat"], spin, strict=True):
        frame.place(SpritePart(picture, picture.width // 2, picture.height // 2), (0, 11))
    save_sheet(f"hat_{name}", rows, ORIGIN, FOLDER)


def _hat_alone(rig: Rig, pose: Pose) -> FigureCanvas:
    hand = pose.far_arm
    limbs = dict.fromkeys(("near_leg", "far_leg", "near_arm", "far_arm"), HIDDEN)
    frame = render_pose(rig, replace(pose, **limbs))  # type: ignore[arg-type]
    if hand.end == "hat_in_hand":
        frame.add_part(rig.parts[hand.end].rotated(hand.turn), hand.spot)
    return frame


def _save_icons(standing: Pose) -> None:
    icons = {name: hat.picture for name, hat in HATS.items()}
    for name, dress in OUTFITS.items():
        rig = dress(_bareheaded(HERO))
        headless = replace(rig, parts={**rig.parts, standing.face: _NOTHING}, shaded=False)
        far_arm = replace(standing.near_arm, ahead=-standing.near_arm.ahead)
        figure = render_pose(headless, replace(standing, far_arm=far_arm))
        icons[name] = figure.cut(ORIGIN[0] - 15, ORIGIN[1] - 23, ICON - 2, 23)
    icons[MEDALS_PRIZE] = _trimmed(_canopy(11, 8, 14))
    icons["dare"] = _handbill()
    rows = {name: [Canvas(ICON, ICON)] for name in icons}
    for name, picture in icons.items():
        (icon,) = rows[name]
        icon.paste(picture, (ICON - picture.width) // 2, (ICON - picture.height) // 2)
        if name not in OUTFITS:
            icon.outline(INK)
    save_sheet("prizes", rows, (ICON // 2, ICON // 2))


def _handbill() -> Canvas:
    bill = Canvas(15, 19, 7)
    bill.rect(6, 3, 3, 8, 0)
    bill.rect(6, 13, 3, 3, 0)
    return bill


def _canopy(half_width: int, height: int, shaft: int) -> SpritePart:
    return umbrella(half_width, height, shaft=shaft, tones=(1, 2, 2, 3))


def _trimmed(part: SpritePart) -> Canvas:
    rows, columns = part.picture.drawn.nonzero()
    left, top = columns.min(), rows.min()
    return part.picture.cut(left, top, columns.max() + 1 - left, rows.max() + 1 - top)


def _save_umbrella() -> None:
    """It opens, and then sways. Its origin is the handle."""
    shapes = {
        "opening": [(4, 14, 0), (11, 12, 0), (19, 9, 0)],
        "open": [(17, 11, tilt) for tilt in (0, 4, 6, 4, 0, -3)],
    }
    rows: dict[str, list[FigureCanvas]] = {row: [] for row in shapes}
    for row, frames in shapes.items():
        for half_width, height, tilt in frames:
            frame = FigureCanvas((56, 44), (28, 40))
            frame.add_part(_canopy(half_width, height, 18).sheared_x(-tilt / 30), (0, 0))
            frame.add_rim()
            rows[row].append(frame)
    save_sheet("umbrella", rows, (28, 40))
