import pytest

from monorail.rules.buttons import JUMP, RIGHT
from monorail.rules.outcome import Outcome
from monorail.runs.prover.route import Route
from tests.rules.moves.set_pieces import flatcar, ride, thing
from tools.press_windows import Press, centred, moved, narrow_presses, presses_of, window_of


def jump_at(tick, gap):
    world = ride(flatcar(0, 160), flatcar(160 + gap, 160, thing("brake", 100)))
    return Route.simulate(world, (RIGHT,) * tick + (RIGHT | JUMP,) * 30 + (RIGHT,) * 90)


def winning_ticks(gap):
    return [tick for tick in range(25, 60) if jump_at(tick, gap).end.outcome is Outcome.WON]


@pytest.mark.parametrize("gap", [96, 120, 128])
def test_a_window_is_the_run_of_ticks_on_which_the_jump_wins(gap):
    ticks = winning_ticks(gap)
    route = jump_at(ticks[0], gap)
    (press,) = presses_of(route.buttons)
    assert window_of(route, press, enough=99) == range(len(ticks))
    assert narrow_presses(route) == ({press: len(ticks)} if gap == 128 else {})


def test_centring_moves_a_last_moment_jump_earlier():
    ticks = winning_ticks(120)
    (press,) = presses_of(centred(jump_at(ticks[-1], 120)).buttons)
    assert abs(press.tick - (ticks[0] + ticks[-1]) / 2) <= 0.5


@pytest.mark.parametrize(
    ("press", "by", "rest", "expected"),
    [
        (Press(JUMP, 2, 2), 1, False, "RRRJJ..."),
        (Press(JUMP, 2, 2), -1, False, "RJJRR..."),
        (Press(JUMP, 2, 2), -1, True, "RJJR..."),
        (Press(RIGHT, 5), 2, False, "RRJJRRR."),
        (Press(RIGHT, 5), -1, False, "RRJJ...."),
        (Press(RIGHT, 5), 1, True, "RRJJRR..."),
    ],
)
def test_a_tap_moves_whole_and_a_direction_by_one_end(press, by, rest, expected):
    def buttons(text):
        return [{"R": RIGHT, "J": RIGHT | JUMP, ".": 0}[letter] for letter in text]

    assert press in presses_of(buttons("RRJJR..."))
    assert moved(buttons("RRJJR..."), press, by, rest) == buttons(expected)
