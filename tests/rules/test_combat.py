import pytest

from monorail.rules.events import EventKind
from monorail.rules.outcome import Outcome
from tests.rules.text_trains import (
    DOWN,
    JUMP,
    LEFT,
    NONE,
    RIGHT,
    SHOOT,
    UP,
    facing_a,
    hold,
    hold_until,
    only,
    ride,
    ticks_of,
)


def test_holding_shoot_fires_six_a_second():
    assert len(only(EventKind.FIRED, hold(facing_a("."), SHOOT, 120))) == 12


def test_a_tap_while_reloading_is_not_lost():
    world = facing_a(".")
    events = [e for buttons in [SHOOT, NONE, SHOOT] + [NONE] * 30 for e in world.step(buttons)]
    assert len(only(EventKind.FIRED, events)) == 2


@pytest.mark.parametrize("distance", [1, 10])
def test_a_shot_kills_a_gunman_and_scores(distance):
    world = facing_a("g", distance)
    world.step(SHOOT)
    hold(world, NONE, 25)
    assert (world.bad_guys, world.score) == ([], 100)


def test_one_shot_kills_only_the_nearer_of_two():
    world = facing_a("gg")
    far = world.bad_guys[1].x
    world.step(SHOOT)
    hold(world, NONE, 25)
    assert [guy.x for guy in world.bad_guys] == [far]


def test_a_wall_stops_shots_both_ways_even_with_the_gun_poking_into_it():
    world = ride("""
        ...#..
        ..@#g.
        ######
    """)
    events = hold(world, RIGHT | SHOOT, 300)
    assert only(EventKind.RICOCHET, events)
    assert only(EventKind.BAD_GUY_FIRED, events)
    assert (len(world.bad_guys), world.heroes[0].hearts) == (1, 3)


@pytest.mark.parametrize(("floor", "survivors"), [("=", 0), ("#", 1)])
def test_aiming_up_shoots_through_a_platform_but_not_a_roof(floor, survivors):
    world = ride("\n".join([".g.", floor * 3, "...", "...", "...", ".@.", "###"]))
    hold(world, UP | SHOOT, 30)
    assert len(world.bad_guys) == survivors


def test_the_third_hit_kills():
    world = facing_a("g")
    hearts = []
    while not world.outcome and world.tick < 2000:
        if only(EventKind.HERO_HIT, world.step(NONE)):
            hearts.append(world.heroes[0].hearts)
    assert (hearts, world.outcome) == ([2, 1, 0], Outcome.SHOT)


def test_a_hit_gives_a_second_and_a_half_of_invulnerability():
    first, second, *_ = ticks_of(EventKind.HERO_HIT, facing_a("gggggg"), NONE, 600)
    assert second - first >= 90


def test_a_hit_knocks_the_hero_back():
    world = facing_a("g")
    start = world.heroes[0].x
    hold_until(world, NONE, lambda: world.heroes[0].hearts == 2)
    hold(world, NONE, 20)
    assert 8 < start - world.heroes[0].x < 20


def test_knock_back_never_throws_the_hero_off_a_car():
    world = ride("""
        @.......g.
        ##########
    """)
    hold(world, NONE, 900)
    assert world.outcome is Outcome.SHOT


@pytest.mark.parametrize(("mark", "hearts"), [("h", 3), ("l", 2)])
def test_ducking_dodges_a_high_shot_but_not_a_low_one(mark, hearts):
    world = facing_a(mark)
    hold(world, DOWN, 130)
    assert world.heroes[0].hearts == hearts


@pytest.mark.parametrize("mark", ["h", "l"])
def test_any_shot_can_be_jumped(mark):
    world = facing_a(mark)
    hero = world.heroes[0]
    hold_until(world, NONE, lambda: any(shot.x - hero.middle < 40 * 240 for shot in world.shots))
    hold(world, JUMP, 50)
    assert hero.hearts == 3


def test_a_gunman_off_screen_holds_his_fire():
    assert not only(EventKind.GUN_COCKED, hold(facing_a("g", distance=27), NONE, 300))


@pytest.mark.parametrize(
    ("mark", "warning", "attack"),
    [
        ("g", EventKind.GUN_COCKED, EventKind.BAD_GUY_FIRED),
        ("b", EventKind.WOUND_UP, EventKind.PUNCHED),
        ("d", EventKind.STICK_LIT, EventKind.THREW),
        ("u", EventKind.GUN_COCKED, EventKind.BAD_GUY_FIRED),
        ("s", EventKind.WOUND_UP, EventKind.PUNCHED),
        ("r", EventKind.GUN_COCKED, EventKind.BAD_GUY_FIRED),
    ],
)
def test_every_attack_is_announced_four_tenths_of_a_second_ahead(mark, warning, attack):
    warnings = ticks_of(warning, facing_a(mark, 3), NONE, 300)
    attacks = ticks_of(attack, facing_a(mark, 3), NONE, 300)
    assert len(warnings) >= len(attacks) > 0
    assert all(at - warned >= 24 for warned, at in zip(warnings, attacks, strict=False))


def test_the_seed_decides_where_a_gunman_aims():
    def heights(seed):
        world = ride("@....g\n######", seed=seed)
        return tuple(event.y for event in only(EventKind.BAD_GUY_FIRED, hold(world, NONE, 300)))

    assert heights(1) == heights(1)
    assert len({heights(seed) for seed in range(8)}) > 1


def test_a_brawler_beats_a_hero_who_stands_still():
    world = facing_a("b")
    hold(world, NONE, 900)
    assert world.outcome is Outcome.BEATEN


def test_a_brawler_takes_two_shots():
    world = facing_a("b", 14)
    events = hold(world, SHOOT, 90)
    assert len(only(EventKind.BAD_GUY_HIT, events)) == 1
    assert (world.bad_guys, world.heroes[0].hearts) == ([], 3)


def test_a_brawler_catches_a_hero_who_only_runs():
    world = ride("b.@" + "." * 150 + "\n" + "#" * 153)
    hold(world, RIGHT, 700)
    assert world.heroes[0].hearts < 3


def test_a_brawler_jumps_gaps_and_walls_to_reach_the_hero():
    world = ride("""
        .@......................
        #######.................
        #######.................
        #######..######...#...b.
        #######..######..#######
    """)
    hold(world, NONE, 300)
    assert world.heroes[0].hearts < 3


AMBUSH = "@...a" + "." * 25 + "\n" + "#" * 30


def test_an_ambush_lets_out_its_pack_only_once_the_hero_has_passed():
    world = ride(AMBUSH)
    hold(world, NONE, 100)
    assert world.bad_guys == []
    hold(world, RIGHT, 110)
    assert [guy.kind for guy in world.bad_guys] == ["brawler"] * 3


def test_nobody_climbs_out_on_top_of_the_hero():
    world = ride(AMBUSH)
    hero = world.heroes[0]
    hold_until(world, RIGHT, lambda: hero.x > 104)
    hold_until(world, LEFT, lambda: hero.x < 84)
    hold(world, NONE, 200)
    assert world.bad_guys == []


def test_loot_scores_once():
    world = facing_a("$", 2)
    hold(world, RIGHT, 20)
    hold(world, LEFT, 30)
    assert world.score == 50


def test_a_heart_waits_until_it_is_needed():
    world = facing_a("+", 2)
    hero = world.heroes[0]
    hold(world, RIGHT, 20)
    assert hero.hearts == 3
    hero.hearts = 1
    hold(world, LEFT, 30)
    assert hero.hearts == 2
