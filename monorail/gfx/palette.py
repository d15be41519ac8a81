"""The palette: eight greys, called tones 0 to 7. docs/art.md says what each is used for."""

GREYS = (12, 38, 68, 102, 140, 178, 214, 246)
TONES = tuple((grey, grey, grey) for grey in GREYS)
BLACK, WHITE = TONES[0], TONES[7]

# The colour that is transparent in a surface. No grey can be mistaken for it.
COLORKEY = (255, 0, 255)
