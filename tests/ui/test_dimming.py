from monorail.gfx import images
from monorail.gfx.palette import TONES
from monorail.ui.dimming import dim


def test_dimming_keeps_to_our_greys_and_their_order():
    canvas = images.opaque_surface((8, 1))
    for x, tone in enumerate(TONES):
        canvas.set_at((x, 0), tone)
    dim(canvas, 0.6)
    assert [TONES.index(canvas.get_at((x, 0))[:3]) for x in range(8)] == [0, 1, 1, 2, 2, 3, 4, 4]
