"""Where things are on the route map. Each station lies in the land that its train crosses."""

from tools.art.drawing.canvas import Point

WIDTH, HEIGHT = 640, 292

STATIONS: tuple[Point, ...] = (
    (70, 240),  # desert
    (190, 232),  # canyon
    (306, 236),  # city
    (404, 178),  # pines
    (296, 146),  # snow
    (128, 140),  # desert
    (262, 52),  # pines
    (392, 66),  # storm
    (492, 136),  # canyon
    (588, 62),  # skyway
)
# The line winds through these on its way to each station, and on from the last.
BENDS: tuple[tuple[Point, ...], ...] = (
    ((10, 244), (36, 240)),
    ((104, 238), (134, 226), (162, 230)),
    ((222, 235), (250, 246), (278, 240)),
    ((338, 234), (380, 228), (424, 214), (436, 190)),
    ((372, 176), (346, 156), (322, 148)),
    ((268, 148), (232, 164), (190, 158), (160, 143)),
    ((96, 136), (84, 120), (104, 106), (160, 110), (198, 98), (212, 66), (234, 54)),
    ((294, 52), (326, 42), (360, 60)),
    ((420, 72), (438, 98), (444, 126), (464, 135)),
    ((524, 134), (546, 116), (536, 84), (552, 64)),
    ((630, 62),),
)

COAST: tuple[Point, ...] = (
    *((300, 300), (328, 272), (342, 256), (366, 252), (392, 258), (420, 246), (452, 238)),
    *((466, 216), (486, 204), (512, 200), (530, 184), (566, 178), (590, 166), (650, 158)),
)
CANYONS: tuple[tuple[Point, ...], ...] = (
    ((196, 172), (182, 186), (160, 196), (148, 216), (156, 244), (140, 264), (146, 300)),
    ((474, 20), (486, 48), (472, 74), (488, 98), (514, 118), (520, 148), (540, 190)),
)
RIVERS: tuple[tuple[Point, ...], ...] = (
    ((318, 168), (326, 186), (344, 198), (348, 216), (362, 232), (360, 256)),
    ((262, 132), (244, 146), (216, 150), (204, 164), (196, 172)),
)

# Patches of country, as the middle and the two radii of an ellipse.
Patch = tuple[int, int, int, int]
SNOWY_RANGE: tuple[Patch, ...] = ((300, 124, 74, 20),)
SKY_PEAKS: tuple[Patch, ...] = ((594, 130, 34, 20), (560, 44, 60, 6))
FORESTS: tuple[Patch, ...] = ((416, 176, 66, 50), (262, 52, 66, 42), (366, 208, 30, 18))
DESERTS: tuple[Patch, ...] = ((66, 212, 66, 70), (110, 150, 96, 40), (220, 256, 50, 26))
PRAIRIE: tuple[Patch, ...] = ((396, 76, 64, 56),)

NAMES: dict[str, tuple[int, int]] = {
    "THE DRY FLATS": (66, 178),
    "BROKEN GULCH": (216, 192),
    "PORT CINDER": (276, 271),
    "TALL TIMBER": (444, 156),
    "WHITE TEETH": (234, 138),
    "WIDOW PRAIRIE": (392, 104),
    "GULF OF LOST HATS": (478, 268),
}
