from dataclasses import replace

import pytest

from monorail.rules.entities import CommonState
from monorail.rules.events import EventKind
from monorail.rules.outcome import Outcome
from monorail.rules.systems.hero.health import hurt_hero
from monorail.rules.systems.uncoupling import may_shoot_coupling
from monorail.rules.units import px
from tests.rules.moves import set_pieces
from tests.rules.moves.set_pieces import DECK, block, flatcar, hang, path, thing
from tests.rules.text_trains import (
    DOWN,
    JUMP,
    LEFT,
    NONE,
    RIGHT,
    SHOOT,
    hold,
    hold_until,
    only,
    ride,
)

FLOOR = 16


def above(mark, height=80, ahead=0, down_shot=True, **options):
    """The hero hangs in the air, `height` px over a floor with something on it at x = 328."""
    things = "." * 4 + "@" + "." * 15 + mark + "." * 60
    world = ride(things + "\n" + "#" * len(things), down_shot=down_shot, **options)
    hang(world.heroes[0], 328 + ahead, FLOOR - height)
    return world


def rise(world, after):
    hero = world.heroes[0]
    start = hero.y
    world.step(JUMP)
    hold_until(world, after, lambda: hero.vy >= 0)
    return start - hero.y


def hits(world):
    return bool(only(EventKind.DOWN_SHOT_HIT, world.step(JUMP)))


@pytest.mark.parametrize("after", [JUMP, NONE])
@pytest.mark.parametrize(("mark", "height"), [(".", 16), ("g", 40)])
def test_a_miss_and_a_hit_lift_him_alike_whether_jump_is_tapped_or_held(mark, height, after):
    assert rise(above(mark), after) == pytest.approx(height, abs=0.5)


def test_a_train_without_the_property_has_no_down_shot():
    world = above("g", down_shot=False)
    assert rise(world, JUMP) <= 0
    assert len(world.bad_guys) == 1


def test_a_miss_lifts_him_only_once_until_he_lands():
    world = above(".", height=150)
    rise(world, NONE)
    assert only(EventKind.DOWN_SHOT_CLICKED, world.step(JUMP))
    assert world.heroes[0].vy > 0
    hold_until(world, NONE, lambda: world.heroes[0].on_ground)
    assert world.heroes[0].loaded


def test_a_hit_after_a_miss_reloads_but_mashing_finds_no_target():
    for mashing in (False, True):
        world = above("g", height=100, ahead=-40)
        world.step(JUMP)
        for tick in range(15):
            world.step(JUMP if mashing and tick == 8 else NONE)
        hang(world.heroes[0], 328, -70)
        assert hits(world) is not mashing
        assert world.heroes[0].loaded is not mashing


@pytest.mark.parametrize(
    ("height", "ahead", "reached"),
    [(140, 0, True), (141, 0, False), (80, 19, True), (80, 20, False), (80, -19, True)],
)
def test_it_reaches_112_px_down_in_a_column_28_px_wide(height, ahead, reached):
    assert hits(above("g", height, ahead)) is reached  # he is 12 x 28


@pytest.mark.parametrize(("roof", "reached"), [("#", False), ("=", True)])
def test_a_solid_floor_stops_it_and_a_platform_does_not(roof, reached):
    world = ride(f"..@....\n{roof * 7}\n.......\n...g...\n#######", down_shot=True)
    hang(world.heroes[0], 56, -50)
    assert hits(world) is reached


def test_no_shield_covers_a_head():
    world = above("s")
    assert hits(world)
    assert not world.bad_guys


def test_it_lights_a_keg_and_breaks_a_crate_at_once():
    assert only(EventKind.KEG_LIT, above("k").step(JUMP))
    assert only(EventKind.CRATE_BROKE, above("c").step(JUMP))


def test_it_sets_off_a_lit_stick_harmlessly():
    world = above("d", height=0, ahead=-200)
    hold_until(world, NONE, lambda: world.bombs and world.bombs[0].on_ground)
    hang(world.heroes[0], world.bombs[0].x, -20)
    events = world.step(JUMP)
    assert only(EventKind.DOWN_SHOT_HIT, events)
    assert only(EventKind.EXPLODED, events)
    assert world.heroes[0].hearts == 3


def test_coyote_time_still_jumps():
    world = ride(".@..\n####", down_shot=True)
    hold_until(world, RIGHT, lambda: not world.heroes[0].on_ground)
    hold(world, RIGHT, 3)
    assert [event.what for event in world.step(JUMP)] == [EventKind.JUMPED]


@pytest.mark.parametrize("early", range(1, 11))
def test_within_eight_ticks_of_landing_a_press_is_a_buffered_jump(early):
    probe = above(".", height=100)
    falls_for = hold_until(probe, NONE, lambda: probe.heroes[0].on_ground)
    world = above(".", height=100)
    hold(world, NONE, falls_for - early)
    events = hold(world, JUMP, early + 1)
    assert bool(only(EventKind.JUMPED, events)) is (early <= 8)
    assert bool(only(EventKind.DOWN_SHOT_MISSED, events)) is (early > 8)


def test_a_target_comes_before_a_buffered_jump():
    world = above("k", height=24)
    world.heroes[0].vy = px(5)
    assert hits(world)


def test_a_hasty_second_press_never_shortens_a_jump():
    world = above(".", height=0)
    hold(world, NONE, 2)
    for buttons in (JUMP, NONE, JUMP):
        world.step(buttons)
    hold_until(world, NONE, lambda: world.heroes[0].vy >= 0)
    assert FLOOR - world.heroes[0].y >= 55


def with_steam(notches, **options):
    world = above("g" * notches, **options)
    for number in range(notches):
        world.step(NONE)
        hang(world.heroes[0], 328 + 16 * number, -60)
        assert hits(world)
    return world


def test_each_hit_adds_a_notch_and_a_multiple_up_to_four():
    world = with_steam(5)
    assert (world.heroes[0].steam, world.heroes[0].chain) == (4, 5)
    assert world.score == 100 * (2 + 3 + 4 + 5 + 5)


@pytest.mark.parametrize("notches", [1, 4])
def test_a_notch_is_30_px_a_second(notches):
    world = with_steam(notches)
    hold(world, RIGHT, 50)
    start = world.heroes[0].x
    hold(world, RIGHT, 60)
    assert world.heroes[0].x - start == pytest.approx(180 + 30 * notches)


def test_steam_holds_for_two_seconds_then_falls_a_notch_a_second():
    world = with_steam(4)
    start = world.tick
    falls = [
        (world.tick - start, event.amount)
        for _ in range(400)
        for event in only(EventKind.STEAM_CHANGED, world.step(NONE))
    ]
    assert falls == [(120, 3), (180, 2), (240, 1), (300, 0)]


def test_two_players_share_steam_and_a_hit_on_either_empties_it():
    world = with_steam(2, players=2)
    assert world.heroes[1].steam == 2
    hurt_hero(world, world.heroes[1], 1, Outcome.SHOT)
    assert [hero.steam for hero in world.heroes] == [0, 0]


def test_the_camera_looks_further_ahead_with_steam():
    def view_ahead(world):
        hold(world, RIGHT, 100)
        return world.camera.left - world.heroes[0].middle

    assert view_ahead(with_steam(4)) > view_ahead(above(".")) + px(90)


def over_the_coupling(rear=".", front=".", **options):
    picture = f"..{rear}.......@.  .......{front}....\n############  ############"
    world = ride(picture, down_shot=True, **options)
    world.step(NONE)
    hang(world.heroes[0], 208, -40)
    return world


def test_a_quiet_coupling_is_no_target():
    assert not hits(over_the_coupling(fuses=[5]))


def test_a_sparking_coupling_is_cut():
    world = over_the_coupling(fuses=[2])
    assert hits(world)
    assert [car.coupled for car in world.cars] == [False, True]


def test_a_coupling_with_awake_men_behind_is_cut_and_pays_for_them():
    world = over_the_coupling(rear="g")
    (cut,) = only(EventKind.PIN_TRIPPED, world.step(JUMP))
    assert (cut.aboard, cut.amount) == (1, 2 * 350)
    hold_until(world, RIGHT, lambda: world.heroes[0].on_ground)
    assert not only(EventKind.LEAPT, hold(world, NONE, 5))


@pytest.mark.parametrize(("tiles", "is_target"), [(10, True), (11, False)])
def test_a_gap_too_wide_for_a_coupling_holds_no_target(tiles, is_target):
    gap = " " * tiles
    world = ride(f"..g.......@.{gap}......\n############{gap}######", down_shot=True)
    world.step(NONE)
    hang(world.heroes[0], 192 + 8 * tiles, -40)
    assert bool(hits(world)) == is_target


@pytest.mark.parametrize(("drop", "is_target"), [(100, True), (300, False)])
def test_a_coupling_that_has_parted_is_no_target(drop, is_target):
    world = over_the_coupling(rear="g")
    rear, front = world.cars
    front.top += px(drop)
    assert may_shoot_coupling(world, world.heroes[0], rear, front) == is_target


def test_no_coupling_is_cut_with_a_partner_behind():
    world = over_the_coupling(rear="g", players=2)
    assert not hits(world)


def test_a_cut_pays_for_no_more_than_fifteen_men():
    world = over_the_coupling(rear="g")
    world.live_bad_guys += [replace(world.bad_guys[0], id=world.new_id()) for _ in range(19)]
    (cut,) = only(EventKind.PIN_TRIPPED, world.step(JUMP))
    assert (cut.aboard, cut.amount) == (20, 2 * 30_100)


def test_a_cut_staggers_the_bad_guys_ahead_for_six_tenths_of_a_second():
    world = over_the_coupling(rear="g", front="g")
    assert only(EventKind.JOLTED, world.step(JUMP))
    ahead = world.bad_guys[-1]
    assert hold_until(world, RIGHT | DOWN, lambda: ahead.state is not CommonState.HURT) == 35


def test_a_pin_jolts_only_on_a_train_with_the_down_shot():
    for down_shot in (False, True):
        world = ride("......  p..@..\n######  ######", down_shot=down_shot)
        events = hold(world, LEFT) + hold(world, SHOOT, 20)
        assert only(EventKind.PIN_TRIPPED, events)
        assert bool(only(EventKind.JOLTED, events)) is down_shot


@pytest.mark.parametrize(
    ("kind", "moves"), [("bouncer", False), ("bouncer", True), ("gunman", False), ("gunman", True)]
)
def test_a_bounce_goes_along_with_its_target_and_not_with_the_floor_that_he_left(kind, moves):
    fast = path((2000, 0), speed=240)
    target = block(0, DECK + 64, 640, 16, fast if moves else None, thing(kind, 100, 0))
    world = set_pieces.ride(flatcar(0, 48, path=fast), line=[target], start=(24, DECK))
    hero = world.heroes[0]
    hold(world, NONE, 5)
    hang(hero, world.live_movers[0].x + 100, DECK)
    assert hits(world)
    start = hero.x
    hold(world, NONE, 10)
    assert hero.x - start == (40 if moves else 0)


@pytest.mark.parametrize(
    ("links", "over_it", "height"),
    [(0, 100, 40), (1, 100, 40), (2, 30, 40), (2, 76, 20), (2, 100, 8)],
)
def test_a_chain_levels_out_from_its_third_hit(links, over_it, height):
    world = above("g", height=28 + over_it)
    world.heroes[0].chain = links
    assert rise(world, NONE) == pytest.approx(height, abs=1)
