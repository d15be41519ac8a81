"""How bad guys get about the train, and where they aim."""

import pytest

from monorail.rules.events import EventKind
from monorail.rules.units import px
from tests.rules.text_trains import (
    DOWN,
    JUMP,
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
    ticks_of,
)

ROOF = "..@.r" + "." * 55 + "\n" + ("#" * 60 + "\n") * 4


def test_a_brawler_steps_down_to_a_hero_below_but_jumps_a_gap():
    def chase(picture):
        world = ride(picture)
        return [pose for pose, _ in poses(world, world.bad_guys[0], NONE, 100)][:4]

    step = "............b.\n@.......######\n##############"
    assert "jump" not in chase(step)
    assert chase("@...........b.\n#######..#####") == ["roar", "run", "jump", "run"]


TALL_WALL = ".....#........\n" * 5 + "@....#...b..b.\n##############"


def test_brawlers_queue_at_a_wall_that_no_leap_clears():
    world = ride(TALL_WALL, down_shot=True)
    first, second = world.bad_guys
    assert [pose for pose, _ in poses(world, first, NONE, 200)] == ["roar", "run", "fume"]
    assert second.animation == "fume"
    assert second.x - first.x >= 20


def test_in_format_1_a_brawler_still_leaps_at_such_a_wall():
    world = ride(TALL_WALL)
    assert "jump" in dict(poses(world, world.bad_guys[0], NONE, 200))


@pytest.mark.parametrize(
    "picture",
    [
        "..........#......\n" * 2 + ".....@....#...b..\n" + "#" * 17,
        "\n".join(
            [
                "..........#......",
                "..........#......",
                "..........#====..",
                "..........#......",
                ".....@....#...b..",
                "#################",
            ]
        ),
        "#.....\n" * 5 + "#@b...\n######",
    ],
    ids=["a low wall", "a tall one with a step", "the hero against the wall"],
)
def test_a_wall_does_not_stop_a_brawler_who_has_a_way_to_the_hero(picture):
    world = ride(picture, down_shot=True)
    hold_until(world, LEFT * picture.startswith("#"), lambda: world.heroes[0].hearts < 3)


def test_a_saboteur_gives_up_at_a_wall_that_no_leap_clears():
    world = ride("........#....\n" * 5 + "@...z...#....\n#############..###", down_shot=True)
    assert [pose for pose, _ in poses(world, world.bad_guys[0], NONE, 120)] == ["run", "cower"]


def test_a_brawler_who_jumps_short_falls_and_earns_nothing():
    world = ride("@..................b\n##..............####")
    (down,) = only(EventKind.BAD_GUY_DOWN, hold(world, NONE, 150))
    assert (down.amount, world.score, world.bad_guys) == (0, 0, [])


def test_a_punch_is_ducked_and_carries_the_brawler_forward():
    world = facing_a("b", 4)
    guy = world.bad_guys[0]
    hold_until(world, DOWN, lambda: guy.animation == "punch")
    x = guy.x
    hold_until(world, DOWN, lambda: guy.animation == "recover")
    assert x - guy.x > 24
    assert world.heroes[0].hearts == 3


def test_a_punch_that_lands_stops_there():
    world = facing_a("b", 4)
    guy = world.bad_guys[0]
    hold_until(world, NONE, lambda: world.heroes[0].hearts < 3)
    assert guy.vx == 0


def test_a_shield_bash_cannot_be_ducked():
    world = facing_a("s", 2)
    hold(world, RIGHT, 10)
    hold(world, DOWN, 60)
    assert world.heroes[0].hearts == 2


def test_a_shieldman_waits_at_his_post_and_marches_to_no_further_than_an_edge():
    far, across_a_gap = facing_a("s", 8), ride("@....s\n#..###")
    hold(far, NONE, 100)
    assert (far.bad_guys[0].x, far.bad_guys[0].animation) == (328, "idle")
    hold(across_a_gap, NONE, 200)
    (guy,) = across_a_gap.bad_guys
    assert (48 < guy.x < 70, guy.animation) == (True, "idle")


@pytest.mark.parametrize(("way", "side"), [(RIGHT, 1), (LEFT, -1)])
def test_a_shieldman_is_solid_from_both_sides_but_lets_a_hero_walk_away(way, side):
    world = ride("....@..s...."[::side] + "\n" + "#" * 12)
    hero, guy = world.heroes[0], world.bad_guys[0]
    hold(world, way, 20)
    assert (guy.x - hero.x) * side == pytest.approx(16, abs=1)
    hold(world, (LEFT | RIGHT) ^ way, 10)
    assert (guy.x - hero.x) * side > 30


def test_a_dynamiter_throws_ahead_of_a_running_hero():
    def blast_x(buttons):
        world = facing_a("d", 20)
        hold_until(world, buttons, lambda: world.bombs)
        x = world.heroes[0].x
        return only(EventKind.EXPLODED, hold(world, NONE, 90))[0].x - x

    assert blast_x(NONE) == pytest.approx(0, abs=10)
    assert blast_x(RIGHT) > 100


def test_an_ambush_rattles_and_then_lets_them_out_one_by_one():
    world = ride("@...a" + "." * 35 + "\n" + "#" * 40)
    hold_until(world, RIGHT, lambda: only(EventKind.AMBUSHED, world.events))
    assert world.cars[0].props[0].animation(world.tick) == "rattle"
    waits = [hold_until(world, RIGHT, lambda n=n: len(world.bad_guys) > n) for n in range(3)]
    assert waits[0] > waits[1] == waits[2] > 10
    assert world.cars[0].props[0].animation(world.tick) == "open"
    assert (world.bad_guys[2].animation, world.bad_guys[2].facing) == ("emerge", 1)
    assert len({guy.id for guy in world.bad_guys}) == 3


def test_a_rider_waits_unseen_until_the_hero_is_near_and_then_comes_from_behind():
    world = facing_a("r", 10, beyond=20)
    guy = world.bad_guys[0]
    assert not only(EventKind.RODE_UP, hold(world, SHOOT, 60))
    hold_until(world, RIGHT, lambda: only(EventKind.RODE_UP, world.events))
    assert guy.middle < world.camera.left
    hold_until(world, NONE, lambda: guy.animation == "aim", limit=120)
    assert guy.x == pytest.approx(world.heroes[0].x, abs=10)


def test_a_rider_crouches_and_then_jumps_straight_up_onto_the_roof():
    world = ride(ROOF)
    guy = world.bad_guys[0]
    hold_until(world, NONE, lambda: guy.animation == "crouch")
    assert hold_until(world, NONE, lambda: guy.animation == "board") >= 30
    x, heights = guy.x, []
    while not world.bad_guys[0].on_ground:
        world.step(NONE)
        heights.append(world.bad_guys[0].y)
    assert len(heights) < 45
    assert -30 < min(heights) < heights[-1] == 16
    assert world.bad_guys[0].x == x


def test_a_rider_never_boards_a_loose_car_or_thin_air():
    world = ride("..@.r...\n########")
    assert not only(EventKind.BOARDED, hold(world, NONE, 400))
    assert world.bad_guys[0].animation == "crouch"


def test_a_saboteur_kneels_long_enough_to_be_stopped_and_runs_on():
    world = ride("@......z.........\n##########..#####")
    shown = poses(world, world.bad_guys[0], NONE, 120)
    assert [pose for pose, _ in shown] == ["run", "light", "run", "jump", "cower"]
    assert shown[1][1] >= 24


def test_a_saboteur_leaves_the_locomotive_alone():
    world = ride("@..z...\n#######")
    assert not hold(world, NONE, 100)
    assert (world.bad_guys[0].x, world.bad_guys[0].animation) == (56, "cower")


@pytest.mark.parametrize(("fuse", "cut_by_him"), [(1, False), (30, True)])
def test_a_saboteur_shortens_a_long_fuse_and_never_lengthens_a_short_one(fuse, cut_by_him):
    world = ride("@......z.........\n##########..#####", fuses=[fuse])
    (lit,) = ticks_of(EventKind.SABOTAGED, world.copy(), NONE, 59)
    cut = hold_until(world, NONE, lambda: not world.cars[0].coupled)
    assert cut == (lit + (160 - 8) // 3 + 60 if cut_by_him else 60)


def test_one_who_is_shot_in_the_air_finishes_his_jump():
    world = ride("@...........b.\n#######..#####")
    guy = world.bad_guys[0]
    hold_until(world, NONE, lambda: guy.animation == "jump")
    world.heroes[0].middle = guy.middle - px(60)
    hold(world, JUMP | SHOOT, 1)
    hold_until(world, NONE, lambda: only(EventKind.BAD_GUY_HIT, world.events), limit=20)
    assert guy.animation == "jump"
    hold_until(world, NONE, lambda: guy.on_ground, limit=60)


@pytest.mark.parametrize("buttons", [NONE, RIGHT])
def test_a_riders_first_shot_comes_up_through_the_car_and_finds_the_hero(buttons):
    world = ride(ROOF)
    hold_until(world, buttons, lambda: only(EventKind.BAD_GUY_FIRED, world.events), limit=200)
    hold_until(world, buttons, lambda: world.heroes[0].hearts < 3, limit=30)


def test_a_rider_keeps_up_when_the_car_that_he_waited_on_is_left_behind():
    world = ride("..@.r." + "." * 90 + "\n######." + "#" * 89)
    world.heroes[0].invulnerable_ticks = 600
    guy = world.bad_guys[0]
    guy.properties = (("shots", 20),)
    hold_until(world, RIGHT | JUMP, lambda: world.car(0) is None)
    assert world.bad_guys == [guy]


def test_a_shieldman_takes_a_moment_to_turn_before_he_marches():
    world = ride("s....@\n######")
    shown = poses(world, world.bad_guys[0], NONE, 80)
    assert [pose for pose, _ in shown] == ["recover", "turn", "march"]


def test_a_shieldman_hurts_only_as_he_bashes():
    world = facing_a("s", 1)
    hold_until(world, NONE, lambda: world.heroes[0].hearts < 3)
    assert world.bad_guys[0].animation == "bash"


@pytest.mark.parametrize("side", [-1, 1])
def test_a_brawler_jumps_a_wall_from_either_side(side):
    world = ride(".@......#......b."[::side] + "\n" + "#" * 17)
    hold_until(world, NONE, lambda: world.heroes[0].hearts < 3, limit=200)
