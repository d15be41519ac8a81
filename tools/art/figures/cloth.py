"""Whatever streams behind a figure in the train's wind."""

from math import hypot, sin, tau

from tools.art.canvas import Point, shifted
from tools.art.figures.frame import Frame
from tools.art.figures.pose import Pose

_WAVELENGTH = 15


def streamline(root: Point, length: int, sway: float, pose: Pose, droop: float = 0) -> list[Point]:
    """A point for each pixel of length, on a wave that travels to the loose end and grows."""
    slope = pose.updraught - droop
    step = 1 / hypot(1, slope)
    path = []
    for n in range(length):
        wave = sway * (n / length) ** 0.7 * sin(tau * (n / _WAVELENGTH - pose.wind))
        path.append((root[0] - (n - wave * slope) * step, root[1] + (n * slope + wave) * step))
    return path


def lay_ribbon(
    frame: Frame, path: list[Point], radii: tuple[float, float, float], tones: tuple[int, int]
) -> None:
    """`radii` are at the root, the middle and the tip; `tones` are the top edge and the rest."""
    root, middle, tip = radii
    shares = [2 * n / (len(path) - 1) - 1 for n in range(len(path))]
    layer = Frame()
    band = layer.stroke(
        path, [middle + abs(s) * ((tip if s > 0 else root) - middle) for s in shares]
    )
    layer.fill(band, tones[0])
    layer.fill(band & shifted(band, 0, 1), tones[1])
    frame.lay(layer)
