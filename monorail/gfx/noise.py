"""Hash noise: a value from -1 to 1 for each number, repeatable and unrelated to its neighbours.

Procedural drawing uses it instead of a random generator, and so needs no state.
"""

import math
from typing import Any

import numpy as np
import numpy.typing as npt


def hash_noise(number: float) -> float:
    return math.sin(number * 12.9898) * 43758.5453 % 2 - 1


def hash_noise_array(numbers: npt.NDArray[np.number[Any]]) -> npt.NDArray[np.float64]:
    return np.asarray(np.sin(numbers * 12.9898) * 43758.5453 % 2 - 1)
