from monorail.rules.buttons import RIGHT
from monorail.rules.outcome import Outcome
from monorail.runs.prover.route import Route, is_humanly_possible
from tests.rules.moves.set_pieces import DECK, block, flatcar, ride, thing
from tools.easy_proof import search
from tools.press_windows import narrow_presses


def gap_of(width, *line):
    return ride(flatcar(0, 160), flatcar(160 + width, 320, thing("brake", 200)), line=line)


def test_it_crosses_by_a_bouncer_with_room_round_each_press():
    world = gap_of(200, block(232, DECK + 24, 16, 0, None, thing("bouncer", 8, 0)))
    win = search(world, RIGHT, limit=40)
    route = Route.simulate(world, win.buttons)
    assert (route.end.outcome, route.down_shots > 0) == (Outcome.WON, True)
    assert is_humanly_possible(route.buttons)
    assert narrow_presses(route) == {}


def test_it_says_how_far_it_got_where_there_is_no_way():
    end = search(gap_of(400), RIGHT, limit=10)
    assert end.world.outcome is None
    assert 100 < end.world.heroes[0].x < 400
