"""The link and pins that span the gap between two cars, whole and in pieces."""

from tools.art.drawing.canvas import Canvas

_WIDTH, _HEIGHT = 32, 16
ORIGIN = (_WIDTH // 2, _HEIGHT // 2)

_DRAWHEAD = Canvas.from_text("""
    .......000..
    ......05440.
    .......040..
    000...000000
    0300.0344430
    032003322220
    033332222110
    022222111110
    011001111110
    0100.0111110
    000...000000
    .......030..
    ........0...
""")

_LINK = Canvas.from_text("""
    .0000000000.
    045555555440
    040000000030
    034444443330
    .0000000000.
""")

_BROKEN_LINK = Canvas.from_text("""
    000...
    0540..
    04040.
    040040
    .04040
    .04050
    ..050.
    ...0..
""")


def _coupled(rattle: int = 0, heat: int = 0) -> Canvas:
    frame = Canvas(_WIDTH, _HEIGHT)
    frame.paste(_DRAWHEAD, 0, 1)
    frame.paste(_DRAWHEAD.mirrored(), _WIDTH - _DRAWHEAD.width, 1)
    frame.paste(_LINK, 10, 5 + rattle)
    if heat:
        glowing = frame.ellipse(16, 8, 11, 8) & (frame.tones > 0)
        frame.tones[glowing] = (frame.tones[glowing] + heat).clip(max=7)
        for x, y in ((13, 2), (18, 0), (15, 14)) if rattle > 0 else ((12, 13), (16, 1), (19, 12)):
            frame.rect(x, y, 1, 2, 7)
    return frame


def _half(with_link: bool) -> Canvas:
    frame = Canvas(_WIDTH, _HEIGHT)
    frame.paste(_DRAWHEAD, 0, 1)
    if with_link:
        frame.paste(_BROKEN_LINK, 10, 7)
    return frame


def coupling_frames() -> dict[str, list[Canvas]]:
    return {
        "whole": [_coupled()],
        "hot": [_coupled(rattle=-1, heat=2), _coupled(rattle=1, heat=4)],
        "rear_half": [_half(with_link=False)],
        "front_half": [_half(with_link=True).mirrored()],
    }
