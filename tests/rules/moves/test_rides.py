import pytest

from monorail.rules.events import EventKind
from tests.rules.moves.set_pieces import DECK, RAILS, block, flatcar, hang, path, ride, thing
from tests.rules.text_trains import DOWN, JUMP, LEFT, NONE, RIGHT, SHOOT, UP, hold, hold_until, only

SOAPBOX = (240, DECK - 32, 32, 16)


def test_a_bouncer_scores_nothing_and_comes_back():
    world = ride(flatcar(0, 320, thing("bouncer", 100, 300)))
    hits = []
    for wait in (60, 40, 0):
        hang(world.heroes[0], 100, 250)
        hits.append(len(only(EventKind.DOWN_SHOT_HIT, world.step(JUMP))))
        hold(world, NONE, wait)
    assert (hits, world.score) == ([1, 0, 1], 0)


@pytest.mark.parametrize("buttons", [NONE, JUMP])
@pytest.mark.parametrize("height", [64, 200])
def test_a_springboard_throws_him_its_height_whatever_he_holds(height, buttons):
    world = ride(flatcar(0, 320, thing("springboard", 100, height=height)))
    hero = world.heroes[0]
    hero.held = JUMP
    hang(hero, 100, DECK - 30)
    hold_until(world, buttons, lambda: hero.vy < 0)
    hold_until(world, buttons, lambda: hero.vy >= 0)
    assert DECK - hero.y == pytest.approx(height, abs=1.5)


def hook_over_a_chasm(**options):
    rope = block(400, DECK - 50, 16, 0, options.pop("path", None), thing("hook", 0, 0))
    world = ride(flatcar(0), flatcar(544), line=[rope], **options)
    hold_until(world, RIGHT, lambda: world.heroes[0].x > 315)
    hold_until(world, RIGHT | JUMP, lambda: world.heroes[0].ride or world.outcome)
    return world


@pytest.mark.parametrize("swing", [8, 14, 20])
def test_a_hook_swings_him_over_a_gap_that_no_jump_clears(swing):
    world = hook_over_a_chasm()
    hold(world, RIGHT, swing)
    hold_until(world, RIGHT | JUMP, lambda: world.heroes[0].on_ground or world.outcome)
    assert (world.outcome, world.heroes[0].car) == (None, 1)


def test_he_hangs_on_and_swings_both_ways_until_he_jumps():
    world = hook_over_a_chasm()
    xs = [world.heroes[0].x for _ in range(600) if world.step(NONE) is not None]
    assert world.heroes[0].ride.kind == "hook"
    assert min(xs[-120:]) < 360 < 440 < max(xs[-120:])


def test_two_who_let_go_of_one_hook_together_both_leave_it():
    world = ride(flatcar(0, 640, thing("hook", 200, DECK - 50)), players=2)
    for hero in world.heroes:
        hang(hero, 200, DECK - 40)
    world.step(NONE, NONE)
    assert all(hero.ride for hero in world.heroes)
    world.step(JUMP, JUMP)
    world.step(NONE, NONE)
    assert not any(hero.ride for hero in world.heroes)


def test_a_hook_on_a_mover_takes_him_along():
    world = hook_over_a_chasm(path=path((0, -8), repeat="bounce", speed=4))
    assert world.heroes[0].ride


def swung_at_a_shieldman(**chosen):
    hook = thing("hook", 200, DECK - 40, length=128, **chosen)
    world = ride(flatcar(0, 640, hook, thing("shieldman", 250, DECK - 32), walls=[SOAPBOX]))
    hang(world.heroes[0], 190, DECK - 20)
    return world, hold(world, RIGHT, 20)


@pytest.mark.parametrize("kicks", [False, True])
def test_only_a_hook_that_kicks_fells_a_shieldman_from_the_front(kicks):
    world, events = swung_at_a_shieldman(kicks=kicks)
    assert only(EventKind.RIDE_TAKEN, events)
    assert bool(only(EventKind.BAD_GUY_DOWN, events)) == kicks
    assert world.heroes[0].hearts == 3 or not kicks


def test_a_hook_with_more_swing_takes_him_higher():
    def highest(swing):
        world = ride(flatcar(0, 640, thing("hook", 200, DECK - 50, swing=swing)))
        hang(world.heroes[0], 200, DECK - 30)
        return min(world.heroes[0].y for _ in range(60) if world.step(NONE) is not None)

    assert highest(360) < highest(200) - 20


def test_a_mounted_gun_is_manned_shields_him_and_is_left_by_jump():
    things = thing("mounted_gun", 80), thing("gunman", 400, aim="high", health=6)
    world = ride(flatcar(0, 640, *things))
    hero = world.heroes[0]
    events = hold(world, RIGHT, 300)
    assert (hero.x, hero.hearts, hero.ride.kind) == (80, 3, "mounted_gun")
    assert only(EventKind.RICOCHET, events)
    hold(world, SHOOT, 50)
    assert not world.bad_guys
    hold(world, UP | SHOOT, 5)
    assert world.shots[-1].vx == -world.shots[-1].vy > 0
    hold(world, RIGHT | JUMP, 60)
    assert (hero.ride, hero.x > 200) == (None, True)


def test_only_one_of_two_heroes_mans_a_gun():
    world = ride(flatcar(0, 640, thing("mounted_gun", 80)), players=2)
    for _ in range(60):
        world.step(RIGHT, RIGHT)
    assert [bool(hero.ride) for hero in world.heroes] == [True, False]


def test_a_horse_crosses_where_no_car_is_and_is_left_by_landing_on_one():
    world = ride(flatcar(0, 320, thing("horse", 40)), flatcar(1200, fuse=1), flatcar(1552))
    hero = world.heroes[0]
    hold(world, NONE, 120)
    hold(world, DOWN | JUMP)
    hold_until(world, RIGHT, lambda: hero.x > 1600)
    assert (hero.ride.kind, hero.y, world.cars[-2].cut_at) == ("horse", RAILS - 20, -1)
    hold_until(world, JUMP, lambda: not hero.ride)
    assert (hero.car, hero.y, hero.on_ground) == (2, DECK, True)


def test_each_of_two_heroes_gets_a_horse():
    world = ride(flatcar(0, 320, thing("horse", 30)), players=2)
    for buttons in ((DOWN | JUMP, NONE), (NONE, DOWN | JUMP)):
        hold(world, NONE, 120)
        world.step(*buttons)
    assert all(hero.ride for hero in world.heroes)


def test_a_horse_is_taken_from_its_rider_by_a_down_shot():
    world = ride(flatcar(0, 320, thing("rider", 260, shots=20)), start=(300, DECK))
    hero, (rider,) = world.heroes[0], world.live_bad_guys
    hold_until(world, NONE, lambda: abs(rider.x - hero.x) < 6)
    hang(hero, rider.x, DECK - 40)
    assert only(EventKind.HORSE_FREED, world.step(JUMP))
    hold_until(world, RIGHT, lambda: hero.x > 340)
    hold_until(world, NONE, lambda: hero.ride or world.outcome)
    assert hero.ride.kind == "horse"


def test_a_free_horse_that_nobody_takes_runs_off():
    world = ride(flatcar(0, 640, thing("rider", 260, shots=20)), start=(300, DECK))
    hold_until(world, NONE, lambda: abs(world.live_bad_guys[0].x - 300) < 6)
    hang(world.heroes[0], world.live_bad_guys[0].x, DECK - 40)
    world.step(JUMP)
    assert only(EventKind.HORSE_RAN_OFF, hold(world, LEFT | RIGHT, 400))
    assert not world.horses


@pytest.mark.parametrize(
    ("ahead", "higher", "caught"),
    [(0, 50, True), (0, -40, True), (18, 0, True), (0, 64, False), (0, -56, False), (26, 0, False)],
)
def test_he_reaches_out_for_a_hook_or_catches_its_rope(ahead, higher, caught):
    world = ride(flatcar(0, 640, thing("hook", 200, DECK - 120)))
    hang(world.heroes[0], 200 + ahead, DECK - 120 - higher)
    world.step(NONE)
    assert bool(world.heroes[0].ride) is caught
