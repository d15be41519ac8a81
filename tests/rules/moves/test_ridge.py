from random import Random

import pytest

from monorail.rules.entities import CAMERA_WIDTH
from monorail.rules.events import EventKind
from monorail.rules.hazards.ridge_course import COURSE, STEP, STRETCH, read_course
from monorail.rules.level.terrain import Tile
from monorail.rules.rides.sprint import Sprint
from monorail.rules.systems.hero import down_shot
from monorail.rules.units import px, seconds
from monorail.runs.aiming import find_targets
from tests.rules.moves.ridges import ROOF, before, on_top_of
from tests.rules.moves.set_pieces import DECK, block, flatcar, hang, ride, thing
from tests.rules.text_trains import JUMP, LEFT, NONE, RIGHT, SHOOT, hold, hold_until, only


def is_on_top(hero):
    return isinstance(hero.ride, Sprint)


def run_to(world, x, buttons=RIGHT):
    """`x` is in pixels from the ridge's near end."""
    hero, ridge = world.heroes[0], world.hazards[0]
    hold_until(world, buttons, lambda: hero.middle - ridge.left >= px(x))


def test_a_course_never_goes_below_where_it_began():
    assert read_course("/\\\\/").heights == (0, STEP, 0, 0, STEP)


def test_its_marker_announces_it_two_seconds_ahead():
    world = ride(flatcar(0, 1600, thing("ridge", 60, ROOF, course="____")))
    hold_until(world, RIGHT, lambda: world.hazards)
    assert only(EventKind.TUNNEL_AHEAD, world.events)
    ridge, hero = world.hazards[0], world.heroes[0]
    assert hold_until(world, RIGHT, lambda: ridge.overlaps(hero)) >= seconds(2)


def test_he_runs_up_hill_and_down_and_drops_onto_the_train_further_on():
    world = on_top_of("_///__\\\\\\_")
    hero, ridge = world.heroes[0], world.hazards[0]
    hold_until(world, RIGHT, lambda: is_on_top(hero))
    heights = []
    while is_on_top(hero):
        heights.append(ridge.brow - hero.feet)
        world.step(RIGHT)
    assert (max(heights), heights[-1]) == (3 * STEP, 0)
    hold_until(world, RIGHT, lambda: hero.on_ground)
    assert (hero.y, hero.hearts) == (DECK, 3)
    assert hero.x > 400


def test_unless_he_steers_he_keeps_his_place_over_the_train():
    world = on_top_of("_" * 9)
    hold(world, NONE, 100)
    assert is_on_top(world.heroes[0])
    assert world.heroes[0].x == 40


def test_under_it_he_is_safe_even_if_he_jumps():
    world = before("_o_c__")
    for _ in range(5):
        hold(world, JUMP, 30)
        world.step(NONE)
    assert (world.outcome, world.heroes[0].hearts) == (None, 3)


def test_its_face_costs_a_heart_and_bowls_him_onto_the_top():
    coach = flatcar(0, 640, thing("gunman", 300, ROOF), walls=[(0, ROOF, 640, 16)])
    world = before("_" * 8, cars=[coach], start=(40, ROOF))
    events = hold(world, NONE, 40)
    assert [hit.source for hit in only(EventKind.HERO_HIT, events)] == ["ridge"]
    assert is_on_top(world.heroes[0])
    assert only(EventKind.BAD_GUY_DOWN, events)


@pytest.mark.parametrize("letter", "ocB")
def test_an_obstacle_is_announced_and_costs_a_heart_unless_it_is_jumped(letter):
    course = "_" * 12 + letter + "___"
    world = on_top_of(course)
    times = {e.what: world.tick for _ in range(200) for e in world.step(RIGHT)}
    assert times[EventKind.HERO_HIT] - times[EventKind.SPOUT_AHEAD] >= seconds(1.5)

    world = on_top_of(course)
    run_to(world, 11 * 128)
    run_to(world, 15 * 128, RIGHT | JUMP)
    assert world.heroes[0].hearts == 3


@pytest.mark.parametrize("buttons", [RIGHT, RIGHT | JUMP])
def test_a_cleft_of_two_letters_must_be_jumped(buttons):
    world = on_top_of("___.._____")
    run_to(world, 360)
    run_to(world, 8 * 128, buttons)
    hero = world.heroes[0]
    assert (is_on_top(hero) and hero.hearts == 3) == bool(buttons & JUMP)


def test_a_goat_butts_him_through_the_high_dollars_for_a_notch_of_steam():
    world = on_top_of("__g_*____")
    events = hold(world, RIGHT, 80)
    assert len(only(EventKind.SPRUNG, events)) == 1
    assert len(only(EventKind.LOOTED, events)) == 3
    assert (world.heroes[0].steam, world.heroes[0].hearts) == (1, 3)


@pytest.mark.parametrize("buttons", [RIGHT, SHOOT])
def test_its_marksman_is_felled_once_by_a_shot_or_a_collision(buttons):
    world = on_top_of("____m___")
    assert len(only(EventKind.BAD_GUY_DOWN, hold(world, buttons, 100))) == 1
    assert world.heroes[0].hearts == 3


def test_three_bandits_share_one_warning_and_fall_to_his_gun():
    world = on_top_of("_" * 9 + "B___")
    events = hold(world, RIGHT | SHOOT, 130)
    assert len(only(EventKind.SPOUT_AHEAD, events)) == 1
    assert len(only(EventKind.BAD_GUY_DOWN, events)) == 3
    assert world.heroes[0].hearts == 3


def test_the_bots_fire_at_bandits_until_they_are_down():
    world = on_top_of("__B_____")
    assert find_targets(world).right
    hold_until(world, SHOOT, lambda: len(world.hazards[0].met) == 3)
    assert not find_targets(world).right


def test_herds_of_goats_carry_a_running_hero_over_the_clefts_between_them():
    world = on_top_of("//_G..GG..GG..______")
    run_to(world, 18 * 128)
    hero = world.heroes[0]
    assert (is_on_top(hero), hero.hearts, hero.steam) == (True, 3, 3)


def test_the_camera_gives_the_sky_over_half_the_screen_even_across_a_cleft():
    world = on_top_of("///_______G..GG..GG..______")
    run_to(world, 8 * 128)
    ridge, rows = world.hazards[0], []
    while world.heroes[0].middle < ridge.left + 22 * STRETCH:
        world.step(RIGHT)
        rows.append(ridge.brow - 3 * STEP - world.camera.top)
    assert min(rows) > px(180)


@pytest.mark.parametrize(("above", "is_swept"), [(16, False), (-32, True)])
def test_it_sweeps_no_bad_guy_who_is_above_its_top(above, is_swept):
    y = ROOF - 52 - above
    world = before(
        "_" * 8, cars=[flatcar(0, 640, thing("gunman", 300, y), walls=[(288, y, 32, 16)])]
    )
    assert bool(only(EventKind.BAD_GUY_DOWN, hold(world, NONE, 60))) == is_swept


def test_a_marksman_above_it_has_no_sight_of_a_hero_under_it():
    tray = block(200, ROOF - 80, 32, 16, None, thing("marksman", 16, 0), tile=Tile.PLATFORM)
    world = before("_" * 12, line=[tray])
    assert not only(EventKind.BAD_GUY_FIRED, hold(world, NONE, 180))
    assert only(EventKind.BAD_GUY_FIRED, hold(world, NONE, 180))


@pytest.mark.parametrize("stop", ["checkpoint", "brake"])
@pytest.mark.parametrize("letter", "_G")
def test_at_any_steam_it_ends_in_time_to_drop_him_just_short_of_a_stop(stop, letter):
    world = on_top_of(letter * 80 + "$$__", thing(stop, 1600))
    hero, ridge = world.heroes[0], world.hazards[0]
    while not hero.on_ground or world.tick < 10:
        letters = ridge.letters
        world.step(RIGHT)
        in_view = (world.camera.left + CAMERA_WIDTH - ridge.left) // STRETCH + 1
        assert ridge.letters[:in_view] == letters[:in_view]
    assert ridge.letters.endswith("$$__")
    assert 1300 < hero.x < 1600


@pytest.mark.parametrize(("course", "is_open"), [("____", False), ("....", True)])
def test_the_down_shot_does_not_go_through_the_rock(course, is_open):
    world = on_top_of(course, thing("bouncer", 40, DECK - 20))
    world.hazards[0].left -= px(64)
    assert bool(down_shot.find_target(world, world.heroes[0])) == is_open


def test_a_jump_pressed_just_before_he_lands_on_it_is_kept():
    world = on_top_of("_" * 8)
    hero = world.heroes[0]
    hang(hero, 40, hero.y - 8)
    hold(world, NONE, 3)
    events = hold(world, JUMP, 12)
    assert only(EventKind.JUMPED, events)
    assert not only(EventKind.DOWN_SHOT_MISSED, events)


def test_one_player_goes_over_while_the_other_goes_through():
    world = on_top_of("_//__\\\\_", players=2)
    over, through = world.heroes
    for _ in range(50):
        world.step(RIGHT, RIGHT)
    assert is_on_top(over)
    assert through.on_ground
    for _ in range(100):
        world.step(RIGHT, RIGHT)
    assert [(hero.y, hero.hearts) for hero in world.heroes] == [(DECK, 3)] * 2


def test_a_checkpoint_waits_until_it_has_gone():
    world = before("_" * 8, thing("checkpoint", 60))
    hold_until(world, RIGHT, lambda: only(EventKind.CHECKPOINT, world.events))
    assert not world.hazards


@pytest.mark.parametrize("seed", range(8))
def test_on_any_course_a_copy_plays_alike_and_nobody_stays_in_the_rock(seed):
    rng = Random(seed)
    world = on_top_of("".join(rng.choices(COURSE.letters, k=16)), assists={"keep_hearts": True})
    hero, ridge = world.heroes[0], world.hazards[0]
    copy, in_rock = world.copy(), 0
    presses = [
        each for each in rng.choices([RIGHT, RIGHT | JUMP, LEFT, JUMP], k=25) for _ in range(8)
    ]
    for buttons in presses:
        world.step(buttons)
        top = ridge.floor_at(hero.middle)
        in_rock = in_rock + 1 if top is not None and top < hero.feet < px(ROOF) else 0
        assert in_rock < 20
    for buttons in presses:
        copy.step(buttons)
    assert (copy.heroes, copy.hazards, copy.score) == (world.heroes, world.hazards, world.score)
