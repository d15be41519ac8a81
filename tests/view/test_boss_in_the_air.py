"""What a player is shown in a fight that leaves the train."""

from monorail.gfx import images
from monorail.rules.bosses.balloon_states import BalloonState
from monorail.rules.units import px
from monorail.view.actors.target_markers import draw_way_up
from monorail.view.hud.boss_health_bar import draw_boss_health_bars
from tests.rules.bosses.test_balloon_aloft import moment
from tests.rules.moves.set_pieces import hang
from tests.view.test_moving_train import drawn_by
from tests.view.test_ride import view_of


def test_the_next_load_up_is_marked_until_the_hero_is_on_the_top_one():
    world, hero, boss = moment(BalloonState.STOKE)
    boss.enter(world, BalloonState.HOVER)
    loads = sorted(world.live_movers, key=lambda load: -load.top)
    for load, above in zip(loads, [*loads[1:], None], strict=True):
        hang(hero, load.left // px(1) + 40, load.top // px(1))
        _, ctx = drawn_by(lambda ctx: draw_way_up(ctx, boss), view_of(world))
        mark = ctx.canvas.get_bounding_rect().move(ctx.left, ctx.top)
        if above:
            assert mark.collidepoint(above.left // px(1) + 40, above.top // px(1) - 14)
        else:
            assert not mark


def test_the_health_bar_leaves_the_bottom_of_the_screen_to_the_footing():
    def bar(state):
        canvas = images.transparent_surface((640, 360))
        draw_boss_health_bars(canvas, moment(state)[0], False)
        return canvas.get_bounding_rect()

    assert bar(BalloonState.SWOOP).top > 330
    assert 0 < bar(BalloonState.HAUL).bottom < 40
