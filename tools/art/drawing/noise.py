"""Value noise that tiles horizontally, for skylines, rock faces and textures."""

from random import Random

import numpy as np
import numpy.typing as npt

Curve = npt.NDArray[np.float64]  # a value for each column


def noise_1d(rng: Random, length: int, *waves: tuple[int, float]) -> Curve:
    """A curve about zero that ends where it began. Each octave in `waves` is (span, height)."""
    line = np.zeros(length)
    for span, height in waves:
        knots = np.linspace(0, length, max(2, length // span), endpoint=False)
        heights = [rng.uniform(-height, height) for _ in knots]
        line += np.interp(np.arange(length), knots, heights, period=length)
    return line


def step_noise(rng: Random, length: int, run: tuple[int, int], reach: int) -> Curve:
    """A random walk that stays level for a `run` and then steps by one, within `reach` of zero."""
    line: list[int] = []
    offset = 0
    while len(line) < length:
        line += [offset] * rng.randint(*run)
        offset += rng.choice([jog for jog in (-1, 1) if abs(offset + jog) <= reach])
    return np.array(line[:length], dtype=np.float64)


Field = npt.NDArray[np.float64]  # a value for each pixel


def noise_2d(rng: Random, shape: tuple[int, ...], span: float, tall: float = 1) -> Field:
    """Noise from -1 to 1, with lumps `span` wide and `tall` times that from row to row."""
    rows, length = shape
    across, down = round(length / span), int(rows / span / tall) + 2
    knots = np.array([[rng.uniform(-1, 1) for _ in range(across)] for _ in range(down)])
    columns = np.arange(length) * across / length
    lines = np.array([np.interp(columns, range(across), row, period=across) for row in knots])
    share, row = np.modf(np.arange(rows) / span / tall)
    near, far = lines[row.astype(int)], lines[row.astype(int) + 1]
    return np.asarray(near + (far - near) * share[:, None])
