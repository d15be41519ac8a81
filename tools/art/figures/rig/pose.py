"""A figure's joints in one frame, as (ahead, up) from between the feet. The soles are at up 1."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

Spot = tuple[int, int]  # (ahead, up)


@dataclass(frozen=True)
class Limb:
    """Where a wrist or an ankle is, and the name of the part on the end of it."""

    ahead: int
    up: int
    end: str
    bend: float = 1  # 1 is the natural way, -1 the other; nearer 0 it bends towards the viewer
    turn: int = 0  # of the end, in degrees anticlockwise

    @property
    def spot(self) -> Spot:
        return self.ahead, self.up

    def moved(self, ahead: int, up: int) -> "Limb":
        return replace(self, ahead=self.ahead + ahead, up=self.up + up)


@dataclass(frozen=True)
class Pose:
    """Figures are turned a little to the viewer, so the far arm and leg are the leading ones."""

    hip: Spot
    near_leg: Limb
    far_leg: Limb
    near_arm: Limb
    far_arm: Limb
    lean: int = 0  # how far the neck is ahead of the hip
    torso: str = "torso"
    face: str = "face"
    head_offset: Spot = (0, 0)  # the head's offset from the neck
    hat: str | None = "hat"
    hat_lift: int = 0
    hat_tip: float = 0  # the brim's slope, up at the front
    far_arm_in_front: bool = False
    near_hand_busy: bool = False  # that arm is off a long gun
    wind: float = 0  # how far loose cloth is through its flutter, 0 to 1
    cloth_slope: float = 0  # the slope at which loose cloth streams
    slack: bool = False  # the wind is at his back, and holds loose cloth down against it
    smear: int = 0  # the length of the streaks that trail the near hand
    somersault: float | None = None  # quarter turns backwards, for a body that has left the floor
    on_floor: bool = True  # whatever is below the soles is cut off


# For a limb that is out of sight, or is drawn as part of the torso.
HIDDEN = Limb(0, 0, "")


def with_flutter(poses: Sequence[Pose], waves: int = 1) -> list[Pose]:
    """Spreads whole waves of the cloth over an animation, so that it loops."""
    return [replace(pose, wind=waves * n / len(poses)) for n, pose in enumerate(poses)]


def somersault_poses(flung: Pose, curled: Pose) -> list[Pose]:
    """One hatless backward somersault, the limbs flopping between two poses."""
    return with_flutter(
        [replace(pose, hat=None, somersault=n) for n, pose in enumerate([flung, curled] * 2)]
    )
