"""The lion, his cage, the pyramid, the cannon and the circus's riders."""

import pytest

from monorail.rules.bad_guys.lion import LionState
from monorail.rules.events import EventKind
from monorail.rules.level.terrain import Tile
from monorail.rules.units import px, seconds
from tests.rules.moves.set_pieces import DECK, block, flatcar, hang, ride, thing
from tests.rules.text_trains import JUMP, LEFT, NONE, RIGHT, SHOOT, hold, hold_until, only


def chased(*things, cars=(), width=2400, **more):
    """The lion has made his first pounce, which falls short of the hero, and is following."""
    world = ride(flatcar(0, width, thing("lion", 110), *things, **more), *cars, start=(60, DECK))
    lion = next(guy for guy in world.bad_guys if guy.kind == "lion")
    hold_until(world, NONE, lambda: lion.state is LionState.FOLLOW)
    hang(world.heroes[0], lion.x + 90, DECK)
    return world, lion


def jump_the_pounce(world, lion):
    hold_until(world, NONE, lambda: lion.state is LionState.POUNCE)
    hold_until(world, NONE, lambda: world.heroes[0].x - lion.x < 70)
    return hold(world, JUMP, seconds(1))


@pytest.mark.parametrize("buttons", [NONE, RIGHT], ids=["standing", "running"])
def test_the_lion_roars_in_good_time_and_catches_a_hero_who_does_not_jump(buttons):
    world, _ = chased()
    hold_until(world, buttons, lambda: only(EventKind.WOUND_UP, world.events))
    assert hold_until(world, buttons, lambda: world.heroes[0].hearts < 3, 120) >= seconds(0.6)


def test_a_jump_clears_his_pounce_and_he_bowls_over_the_pyramid_beyond():
    world, lion = chased(thing("pyramid", 560))
    (down,) = only(EventKind.BAD_GUY_DOWN, jump_the_pounce(world, lion))
    assert (down.source, world.heroes[0].hearts, world.score) == ("pyramid", 3, 600)


def test_a_pyramid_stops_shots_and_jumps_but_the_down_shot_climbs_it():
    world = ride(flatcar(0, 640, thing("pyramid", 200)))
    hold(world, RIGHT | SHOOT, 120)
    hold(world, RIGHT | SHOOT | JUMP, 60)
    assert (world.bad_guys[0].health, world.heroes[0].x < 200) == (6, True)
    for buttons, ticks in ((NONE, 6), (JUMP, 20)) * 4:
        hold(world, RIGHT | buttons, ticks)
    assert world.heroes[0].x > 240


def test_no_shot_and_no_blast_hurts_him():
    world, lion = chased(thing("keg", 300))
    events = hold(world, LEFT, 1) + hold(world, SHOOT, seconds(4))
    assert only(EventKind.EXPLODED, events)
    assert (world.bad_guys, lion.health) == ([lion], lion.full_health)


def test_he_can_be_bounced_on_for_steam_but_no_points():
    world, lion = chased()
    hang(world.heroes[0], lion.x, DECK - 70)
    hold(world, JUMP, 2)
    assert (world.heroes[0].steam, world.score, lion.state) == (1, 0, LionState.FLAT)


def test_he_waits_below_a_hero_on_a_platform():
    wire = block(320, DECK - 96, 320, tile=Tile.PLATFORM)
    world, lion = chased(movers=(wire,))
    hang(world.heroes[0], 480, DECK - 100)
    assert not only(EventKind.WOUND_UP, hold(world, NONE, seconds(4)))
    assert (lion.y, lion.animation) == (DECK, "rear")


def test_he_leaps_a_gap_onto_a_higher_car():
    world, lion = chased(width=480, cars=[flatcar(560, 640, y=-64)])
    hang(world.heroes[0], 760, DECK - 64)
    hold_until(world, NONE, lambda: lion.x > 560 and not lion.leap_ticks, 120)
    assert lion.y == DECK - 64


def test_left_far_behind_he_comes_back_and_attacks_only_from_on_screen():
    world, lion = chased()
    hang(world.heroes[0], 1800, DECK)
    hold_until(world, NONE, lambda: lion.state is LionState.AWAY)
    hold_until(world, NONE, lambda: only(EventKind.WOUND_UP, world.events), seconds(4))
    assert world.camera.sees(lion)


def test_a_checkpoint_never_saves_the_middle_of_a_pounce():
    world, lion = chased(thing("checkpoint", 1200))
    hold_until(world, NONE, lambda: lion.state is LionState.POUNCE)
    lion.middle = px(1150)
    hang(world.heroes[0], 1210, DECK)
    world.camera.left = px(1000)
    hold_until(world, NONE, lambda: only(EventKind.CHECKPOINT, world.events), 3)
    assert not only(EventKind.HERO_HIT, hold(world, NONE, seconds(1.5)))


def test_a_cage_lets_the_hero_through_and_shuts_on_the_lion():
    world, _ = chased(thing("cage", 560))
    (caged,) = only(EventKind.CAGED, hold(world, RIGHT, seconds(3)))
    assert (caged.amount, world.score, world.bad_guys) == (1000, 1000, [])
    assert world.heroes[0].x > 700


def fired(*things, players=1, walls=()):
    cannon = thing("cannon", 120, range=800)
    world = ride(flatcar(0, 2400, cannon, *things, walls=walls), players=players)
    while not world.heroes[0].ride:
        world.step(RIGHT, *[LEFT] * (players - 1))
    return world


@pytest.mark.parametrize("buttons", [NONE, LEFT, JUMP | SHOOT])
def test_the_cannon_fires_him_its_range_whatever_he_holds(buttons):
    world = fired()
    hold_until(world, buttons, lambda: not world.heroes[0].ride)
    assert world.heroes[0].x == pytest.approx(920, abs=10)


def test_a_cannonball_fells_those_in_his_way():
    world = fired(thing("pyramid", 900))
    hold_until(world, NONE, lambda: not world.heroes[0].ride)
    assert world.bad_guys == []


def test_a_wall_ends_the_flight_and_does_no_harm():
    world = fired(walls=[(480, 0, 16, DECK)])
    hold(world, NONE, seconds(3))
    hero = world.heroes[0]
    assert (hero.x < 480, hero.y, hero.hearts, hero.ride) == (True, DECK, 3, None)


def test_the_cannon_takes_both_players():
    world = fired(players=2)
    for _ in range(seconds(3)):
        world.step(NONE, NONE)
    assert all(hero.x > 900 and hero.on_ground for hero in world.heroes)


def test_a_pounce_does_not_run_on_through_bad_guys_beyond_the_screen():
    world, lion = chased(*(thing("pyramid", x) for x in range(560, 1500, 120)))
    jump_the_pounce(world, lion)
    hold_until(world, NONE, lambda: lion.state is LionState.SHAKE)
    assert lion.middle < world.camera.left + px(640 + 160)


def test_a_lion_left_behind_by_the_cannon_is_fired_over_the_hero():
    world, lion = chased(thing("cannon", 520, range=1400))
    hold_until(world, RIGHT, lambda: world.heroes[0].ride)
    hold_until(world, NONE, lambda: lion.state is LionState.FIRED)
    hold_until(world, NONE, lambda: not lion.leap_ticks)
    assert lion.x > world.heroes[0].x + 200


@pytest.mark.parametrize("leaves_horse", [True, False])
def test_a_rider_leaves_a_horse_unless_told_not_to(leaves_horse):
    world = ride(flatcar(0, 2400, thing("rider", 60, leaves_horse=leaves_horse, shots=20)))
    (rider,) = world.bad_guys
    hold_until(world, RIGHT, lambda: not rider.is_idle and world.camera.sees(rider))
    hang(world.heroes[0], rider.x, DECK - 20)
    world.step(JUMP)
    assert (world.bad_guys, bool(world.horses)) == ([], leaves_horse)


def test_a_rider_leads_a_hero_on_a_high_wire_far_enough_to_hit_him():
    wire = block(0, DECK - 144, 2400, tile=Tile.PLATFORM)
    world = ride(flatcar(0, 2400, thing("rider", 60, shots=3), movers=(wire,)))
    hang(world.heroes[0], 40, DECK - 144)
    assert only(EventKind.HERO_HIT, hold(world, RIGHT, seconds(8)))
