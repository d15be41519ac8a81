"""What a player reads a bad guy by: which way he faces, his poses and his sounds."""

from itertools import groupby

import pytest

from monorail.rules.events import EventKind
from tests.rules.text_trains import (
    LEFT,
    NONE,
    RIGHT,
    SHOOT,
    facing_a,
    hold,
    hold_until,
    only,
    poses,
    ride,
)

ROUTINES = {
    "h": "aim_high fire_high reload idle aim_high",
    "b": "roar run windup punch recover",
    "d": "light throw reload idle light",
    "u": "peek aim fire gloat sink idle peek",
    "s": "march windup bash recover",
    "r": "gallop aim fire gallop aim fire gallop crouch board",
}


@pytest.mark.parametrize("mark", ROUTINES)
def test_he_shows_each_step_of_his_attack(mark):
    world, routine = facing_a(mark, 3, beyond=30), ROUTINES[mark].split()
    shown = [pose for pose, _ in poses(world, world.bad_guys[0], NONE, 420)]
    assert shown[: len(routine)] == routine


@pytest.mark.parametrize(
    ("mark", "sounds"),
    [
        ("g", "GUN_COCKED BAD_GUY_FIRED"),
        ("b", "ROARED WOUND_UP PUNCHED"),
        ("d", "STICK_LIT THREW"),
        ("u", "GUN_COCKED BAD_GUY_FIRED"),
        ("s", "WOUND_UP PUNCHED"),
        ("r", "RODE_UP GUN_COCKED BAD_GUY_FIRED GUN_COCKED BAD_GUY_FIRED BOARDED"),
    ],
)
def test_each_step_can_be_heard(mark, sounds):
    world = facing_a(mark, 3, beyond=30)
    guy = world.bad_guys[0]
    heard = [event.what.name for event in hold(world, NONE, 420) if event.bad_guy == guy.id]
    assert heard[: len(sounds.split())] == sounds.split()


@pytest.mark.parametrize("mark", "lbdu")
@pytest.mark.parametrize("side", [-1, 1])
def test_he_turns_to_a_hero_on_either_side_and_knocks_him_away(mark, side):
    world = ride(f"......{mark}...@......"[::side] + "\n" + "#" * 17)
    hold_until(world, NONE, lambda: world.heroes[0].hearts < 3, limit=300)
    assert world.bad_guys[0].facing == side
    if mark != "d":  # his stick lands at the hero's feet
        assert only(EventKind.HERO_HIT, world.events)[0].facing == side


@pytest.mark.parametrize("mark", "gdu")
def test_he_gives_up_an_attack_when_the_screen_leaves_him_behind(mark):
    world = ride(f"{mark}.............@" + "." * 30 + "\n" + "#" * 45)
    guy = world.bad_guys[0]
    assert hold(world, NONE)
    events = hold(world, RIGHT, 120)
    assert [event for event in events if event.bad_guy == guy.id] == []
    assert guy.animation == "idle"


@pytest.mark.parametrize("mark", "gu")
@pytest.mark.parametrize(("tiles_up", "notices"), [(3, True), (4, False)])
def test_a_marksman_ignores_a_hero_far_below(mark, tiles_up, notices):
    world = ride(f"......{mark}\n" + "......#\n" * (tiles_up - 1) + "@.....#\n#######")
    assert bool(only(EventKind.GUN_COCKED, hold(world, NONE, 5))) == notices


def test_of_two_heroes_he_goes_for_the_nearer():
    for runner in (0, 1):
        world = ride("....@...b.......\n################", players=2)
        world.heroes[runner].middle = world.bad_guys[0].middle + 30 * 240
        world.step(NONE, NONE)
        assert world.bad_guys[0].facing == 1


def test_a_wounded_brawler_flashes_and_is_stopped_for_a_moment():
    world = facing_a("b", 20)
    guy = world.bad_guys[0]
    hold(world, NONE, 40)
    world.step(SHOOT)
    hold_until(world, NONE, lambda: only(EventKind.BAD_GUY_HIT, world.events))
    x = guy.x
    assert guy.hit_at == world.tick  # he flashes from then
    assert (poses(world, guy, NONE, 6), guy.x) == ([("hurt", 6)], x)
    hold(world, NONE, 10)
    assert guy.x < x


def test_one_who_is_cut_loose_stops_and_looks_after_the_train():
    world = ride("..@.........b.....\n###############..#", fuses=[0.6])
    guy, car = world.bad_guys[0], world.cars[0]
    hold_until(world, NONE, lambda: guy.animation == "panic")
    along = guy.x - car.x
    hold(world, NONE, 30)
    assert (guy.x - car.x, guy.facing) == (along, 1)


def test_the_gang_stands_still_once_the_ride_is_lost():
    world = ride("@..r...........b\n################")
    hold(world, NONE, 30)
    hold_until(world, LEFT, lambda: not world.heroes[0].on_ground)
    places = []
    for _ in range(10):
        world.step_aftermath()
        places.append([(guy.x, guy.y) for guy in world.bad_guys])
    assert len(list(groupby(places))) == 1
    assert [guy.animation for guy in world.bad_guys] == ["gallop", "idle"]
