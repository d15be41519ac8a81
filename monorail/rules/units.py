"""Fixed-point units. Time is ticks and space is subpixels, for determinism on any machine."""

TICKS_PER_SECOND = 60
# 240 makes both 1 px/s and 15 px/s² a whole number of subpixels a tick.
SUBPIXELS = 240
TILE = 16

# The camera is part of the rules, and so its size is too.
VIEW_WIDTH, VIEW_HEIGHT = 640, 360


def px(pixels: float) -> int:
    return round(pixels * SUBPIXELS)


def seconds(duration: float) -> int:
    return round(duration * TICKS_PER_SECOND)


def px_per_second(speed: float) -> int:
    return round(speed * SUBPIXELS / TICKS_PER_SECOND)


def px_per_second_squared(acceleration: float) -> int:
    return round(acceleration * SUBPIXELS / TICKS_PER_SECOND**2)


# Fuses and warnings are timed from these.
RUN_SPEED = px_per_second(180)
TOP_SPEED = px_per_second(300)  # at full steam
LAND_SPEED = px_per_second(480)
