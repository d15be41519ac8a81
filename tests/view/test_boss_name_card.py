from monorail.gfx import images
from monorail.rules.props.arena import CARD_TICKS
from monorail.view.accessibility import AccessibilitySettings
from monorail.view.hud.top_bar import Hud
from tests.rules.moves.set_pieces import flatcar, ride, thing
from tests.rules.text_trains import NONE, hold


def test_the_hud_shows_a_titled_boss_s_card_for_as_long_as_he_waits():
    def shows_card():
        canvas = images.transparent_surface((640, 360))
        Hud(world, frozenset()).draw(canvas, AccessibilitySettings())
        return bool(canvas.subsurface(280, 60, 80, 40).get_bounding_rect())

    arena = thing("arena", 240, 0, width=480)
    world = ride(flatcar(0, 480, arena, thing("leader", 400, title="Sable")))
    hold(world, NONE, CARD_TICKS // 2)
    assert shows_card()
    hold(world, NONE, CARD_TICKS)
    assert not shows_card()
