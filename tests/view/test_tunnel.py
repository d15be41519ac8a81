import pygame
import pytest

from monorail.gfx import images
from monorail.gfx.darkness import darken
from monorail.gfx.palette import GREYS
from monorail.rules.units import VIEW_HEIGHT, VIEW_WIDTH
from monorail.view.scenery.tunnel import CAVERN_LAG, TRACK_DEPTH, TunnelRenderer

LENGTH = 6000


def tunnel_at(left, ceiling=220, seed=0):
    canvas = images.transparent_surface((VIEW_WIDTH, VIEW_HEIGHT))
    span = pygame.Rect(left, 0, LENGTH, VIEW_HEIGHT)
    return TunnelRenderer(canvas, span, ceiling, ceiling + 100, seed)


def bore(left):
    tunnel = tunnel_at(left)
    tunnel.draw_bore()
    darken(tunnel.canvas, tunnel.lights(), tunnel.dark_area)
    return pygame.surfarray.array_red(tunnel.canvas)[:, 220:320]


@pytest.mark.parametrize("ceiling", [100, 220, 350])
def test_the_mountain_fills_the_screen_down_to_the_ceiling_and_no_further(ceiling):
    tunnel = tunnel_at(-1000, ceiling)
    tunnel.draw_mountain()
    assert tunnel.canvas.get_bounding_rect() == (0, 0, VIEW_WIDTH, ceiling)
    assert pygame.mask.from_surface(tunnel.canvas).count() == VIEW_WIDTH * ceiling


@pytest.mark.parametrize("ceiling", [20, 220])
def test_there_is_rock_under_the_track_to_the_foot_of_the_screen(ceiling):
    tunnel = tunnel_at(-1000, ceiling)
    tunnel.draw_bore()
    top = tunnel.rails + TRACK_DEPTH
    floor = tunnel.canvas.subsurface(0, top, VIEW_WIDTH, VIEW_HEIGHT - top)
    assert pygame.mask.from_surface(floor).count() == floor.width * floor.height


def test_tunnels_with_different_seeds_hold_different_finds():
    def finds(seed):
        tunnel = tunnel_at(-300, seed=seed)
        tunnel.draw_mountain()
        paler_than_rock = pygame.surfarray.array_red(tunnel.canvas)[:, :190] > GREYS[3]
        return paler_than_rock.tobytes()

    assert len({finds(seed) for seed in range(7)}) == 7


def test_the_darkened_wall_is_pale_enough_to_show_the_gaps_between_black_cars():
    assert (bore(-1000) >= GREYS[2]).mean() > 0.85


def test_daylight_reaches_in_from_the_far_mouth():
    assert bore(VIEW_WIDTH - LENGTH)[-150:].mean() > 1.5 * bore(-1000).mean()


def test_the_wall_leaves_no_hole_for_the_sky_wherever_it_has_got_to():
    for left in range(-500, -2000, -111):
        tunnel = tunnel_at(left)
        tunnel.draw_bore()
        wall = tunnel.canvas.subsurface(0, tunnel.ceiling, VIEW_WIDTH, 100)
        assert pygame.mask.from_surface(wall).count() == VIEW_WIDTH * 100


def test_the_cavern_passes_more_slowly_than_the_wall():
    def through_a_breach(left):
        tunnel = tunnel_at(left)
        tunnel.draw_bore()
        return pygame.surfarray.array_red(tunnel.canvas)[:, 240:268]

    before, after = through_a_breach(-700), through_a_breach(-700 - 2 * CAVERN_LAG)
    assert (before[102:122] == after[100:120]).all()
    assert (before[102:122] != after[102:122]).any()
