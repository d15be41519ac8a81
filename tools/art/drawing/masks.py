"""Operations on boolean masks: shifting, dilation, erosion, edges and despeckling."""

import numpy as np
import numpy.typing as npt

Mask = npt.NDArray[np.bool_]


def shifted(mask: Mask, dx: int, dy: int) -> Mask:
    """`mask & ~shifted(mask, 0, 1)` is a shape's top edge, and likewise for the others."""
    height, width = mask.shape
    margin = max(abs(dx), abs(dy))
    padded = np.zeros((height + 2 * margin, width + 2 * margin), mask.dtype)  # np.pad is slow
    padded[margin : margin + height, margin : margin + width] = mask
    return padded[margin - dy : margin - dy + height, margin - dx : margin - dx + width]


def grown(mask: Mask) -> Mask:
    """Dilation: one pixel larger on each of the four sides."""
    across = shifted(mask, 1, 0) | shifted(mask, -1, 0)
    return np.logical_or(mask, across | shifted(mask, 0, 1) | shifted(mask, 0, -1))


def shrunk(mask: Mask) -> Mask:
    """Erosion: one pixel smaller on each of the four sides, at the canvas's edges too."""
    return ~grown(~np.pad(mask, 1))[1:-1, 1:-1]


def grown_by(mask: Mask, pixels: int) -> Mask:
    """Grown by about the same distance in every direction."""
    for step in range(pixels):
        wide = mask | shifted(mask, 1, 0) | shifted(mask, -1, 0)
        mask = wide | shifted(wide, 0, 1) | shifted(wide, 0, -1) if step % 2 else grown(mask)
    return mask


def inner_edge(mask: Mask) -> Mask:
    """A shape's outermost pixels."""
    return mask & grown(~mask)


def below(line: Mask) -> Mask:
    """A line and everything under it."""
    return np.logical_or.accumulate(line, axis=0)


def despeckled(mask: Mask) -> Mask:
    """A 3x3 majority filter, which removes lone pixels and thin lines."""
    around = [np.roll(shifted(mask, 0, dy), dx, axis=1) for dx in (-1, 0, 1) for dy in (-1, 0, 1)]
    return np.asarray(np.sum(around, axis=0) > 4)
