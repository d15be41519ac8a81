import pytest

from monorail.rules.events import EventKind
from monorail.rules.outcome import Outcome
from tests.rules.text_trains import DOWN, JUMP, NONE, RIGHT, facing_a, hold, hold_until, only, ride


def just_past(mark, ahead=""):
    world = facing_a(mark + ahead, 1, beyond=80)
    hold_until(world, RIGHT, lambda: world.hazards)
    return world


def distance(world):
    return (world.hazards[0].left - world.heroes[0].middle) / 240


def test_nothing_comes_until_the_hero_passes_the_marker():
    world = facing_a("-", 3)
    assert not only(EventKind.BEAM_AHEAD, hold(world, NONE, 200))
    assert len(only(EventKind.BEAM_AHEAD, hold(world, RIGHT, 25))) == 1


@pytest.mark.parametrize("mark", ["-", "_", "T"])
def test_even_a_running_hero_has_a_second_and_a_half_of_warning(mark):
    world = just_past(mark)
    assert hold_until(world, RIGHT, lambda: world.heroes[0].hearts < 3 or world.outcome) >= 90


@pytest.mark.parametrize(
    ("mark", "answer", "hearts"), [("-", DOWN, 3), ("-", JUMP, 2), ("_", JUMP, 3), ("_", DOWN, 2)]
)
def test_a_beam_is_ducked_and_a_spout_is_jumped(mark, answer, hearts):
    world = just_past(mark)
    hold_until(world, NONE, lambda: distance(world) < 120)
    hold(world, answer, 60)
    assert world.heroes[0].hearts == hearts


def test_a_beam_clears_the_roof_of_bad_guys():
    world = just_past("-", "." * 20 + "s")
    hold(world, DOWN, 160)
    assert world.bad_guys == []


def test_a_tunnel_kills_on_the_roof_even_ducking():
    world = just_past("T")
    hold(world, DOWN, 200)
    assert world.outcome is Outcome.STRUCK


SHELTER = """
    @T....................................
    ####..................................
    ####..................................
    ####..................................
    ####..................................
    ######################################
"""


def test_inside_a_tunnel_the_ceiling_only_cuts_jumps_short():
    world = ride(SHELTER)
    hold(world, RIGHT, 60)
    hold_until(world, NONE, lambda: distance(world) < -100)
    highest = 80
    for _ in range(40):
        world.step(JUMP)
        highest = min(highest, world.heroes[0].y)
    assert (highest, world.outcome) == (16 - 4 + 28, None)


def test_the_portal_only_bumps_a_hero_who_is_jumping_from_a_low_deck():
    world = ride(SHELTER)
    hold(world, RIGHT, 60)
    hold_until(world, NONE, lambda: distance(world) < 150)
    hold(world, JUMP, 40)
    assert world.outcome is None


def test_a_tunnel_ends():
    world = ride(SHELTER)
    hold(world, RIGHT, 60)
    hold(world, NONE, 330)
    assert (world.hazards, world.outcome) == ([], None)


def test_a_gust_shortens_a_jump_by_a_third():
    def reach(world):
        hold(world, RIGHT, 10)
        start = world.heroes[0].x
        hold(world, RIGHT | JUMP, 36)
        return world.heroes[0].x - start

    world = just_past("~")
    calm = reach(world.copy())
    hold_until(world, NONE, lambda: distance(world) < 0)
    assert reach(world) == pytest.approx(calm * 2 / 3)


def test_a_gust_moves_no_ducking_hero_and_blows_nobody_off_an_edge():
    world = ride("@~.\n###")
    hold(world, RIGHT, 9)
    hold(world, NONE, 10)
    ducking, x = world.copy(), world.heroes[0].x
    hold(ducking, DOWN, 300)
    hold(world, NONE, 300)
    assert (ducking.heroes[0].x, world.outcome) == (x, None)
    assert world.heroes[0].x < x


@pytest.mark.parametrize("mark", ["-", "_"])
def test_a_beam_or_a_spout_knocks_the_hero_towards_the_rear(mark):
    (hit,) = only(EventKind.HERO_HIT, hold(just_past(mark), NONE, 160))
    assert (hit.facing, hit.cause) == (-1, Outcome.STRUCK)


@pytest.mark.parametrize("mark", ["-", "_", "T"])
def test_it_pays_for_those_on_the_roof_and_spares_those_below_or_off_screen(mark):
    world = ride(f"""
        @{mark}..................s................s
        ======================================
        ......................................
        ......................................
        ....................s.................
        ######################################
    """)
    hold(world, RIGHT, 8)
    (down,) = only(EventKind.BAD_GUY_DOWN, hold(world, DOWN, 200))
    assert (down.x, down.y, down.facing, world.score) == (328, 16, -1, 250)


def test_the_portal_kills_a_hero_who_jumps_too_high_but_the_ceiling_behind_it_does_not():
    picture = "@T" + "." * 30 + "\n" + "####\n" * 2 + "#" * 32
    for ahead, outcome in ((150, Outcome.STRUCK), (-100, None)):
        world = ride(picture)
        hold(world, RIGHT, 60)
        hold_until(world, NONE, lambda world=world, ahead=ahead: distance(world) < ahead)
        hold(world, JUMP, 40)
        assert world.outcome is outcome


def test_a_hazard_sweeps_on_after_the_ride_is_lost():
    world = just_past("T")
    hold_until(world, NONE, lambda: world.outcome)
    for _ in range(300):
        world.step_aftermath()
    assert world.hazards == []


def test_a_tunnel_kills_on_a_step_that_leaves_no_room_under_its_ceiling():
    world = ride("@T......\n##......\n########")
    hold(world, RIGHT, 20)
    hold(world, NONE, 200)
    assert (world.heroes[0].y, world.outcome) == (32, Outcome.STRUCK)
