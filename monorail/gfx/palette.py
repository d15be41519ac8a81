"""The eight greys. Tone is depth: sky 5-7, far land 5, near land 3-4, train 0-3."""

GREYS = (12, 38, 68, 102, 140, 178, 214, 246)
TONES = tuple((grey, grey, grey) for grey in GREYS)
BLACK, WHITE = TONES[0], TONES[7]

# Stands for "nothing here" in a keyed surface; no grey can be mistaken for it.
COLORKEY = (255, 0, 255)
