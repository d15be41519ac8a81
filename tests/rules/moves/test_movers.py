import random

import pytest

from monorail.rules import collision
from monorail.rules.events import EventKind
from monorail.rules.level.terrain import Tile
from monorail.rules.outcome import Outcome
from monorail.rules.units import px
from tests.rules.moves.set_pieces import (
    DECK,
    RAILS,
    block,
    flatcar,
    hang,
    path,
    ride,
    thing,
    trigger,
)
from tests.rules.text_trains import JUMP, LEFT, NONE, RIGHT, hold, hold_until, only


@pytest.mark.parametrize(
    ("repeat", "offsets"),
    [
        ("once", [(60, 0), (120, 0), (120, 60), (120, 90), (120, 90), (120, 90), (120, 90)]),
        ("bounce", [(60, 0), (120, 0), (120, 60), (120, 60), (120, 0), (60, 0), (0, 0)]),
        ("loop", [(60, 0), (120, 0), (120, 60), (96, 72), (48, 36), (0, 0), (60, 0)]),
    ],
)
def test_a_path_is_followed_at_its_speed(repeat, offsets):
    shape = path((120, 0), (120, 90), repeat=repeat)
    assert [shape.offset(60 * n) for n in range(1, 8)] == [(px(x), px(y)) for x, y in offsets]


def test_an_eased_path_starts_gently_and_takes_as_long():
    shape = path((120, 0), ease=True)
    assert shape.offset(6)[0] < px(1)
    assert [shape.offset(60), shape.offset(120)] == [(px(60), 0), (px(120), 0)]


def test_a_path_of_no_length_stays_where_it_is():
    assert path((0, 0), repeat="loop", ease=True).offset(77) == (0, 0)


def on_a_block(shape, **options):
    """The hero stands on a mover of the line, above a long flatcar."""
    line = [block(8, 300, 64, 16, shape, **options)]
    return ride(flatcar(0, 2000, fuse=1), flatcar(2032), line=line, start=(40, 300))


@pytest.mark.parametrize("tile", [Tile.SOLID, Tile.PLATFORM])
@pytest.mark.parametrize("end", [(200, 0), (0, -200), (0, 60), (150, -150), (150, 70), (-100, 0)])
@pytest.mark.parametrize("speed", [25, 900])
def test_a_mover_carries_whoever_stands_on_it(end, speed, tile):
    world = on_a_block(path(end, speed=speed), tile=tile)
    hero, (mover,) = world.heroes[0], world.live_movers
    for _ in range(700):
        world.step(NONE)
        assert (hero.x - mover.x, hero.y, hero.on_ground) == (32, mover.y, True)
    assert (mover.x, mover.y) == (8 + end[0], 300 + end[1])
    assert world.camera.sees(hero)


def test_a_jump_from_a_moving_floor_comes_down_where_it_began():
    world = on_a_block(path((1500, 0), speed=200))
    hero, (mover,) = world.heroes[0], world.live_movers
    hold(world, NONE, 10)
    hold_until(world, JUMP, lambda: hero.on_ground)
    assert (hero.x - mover.x, hero.y) == (pytest.approx(32, abs=2), 300)


def test_a_mover_of_the_line_lights_no_fuse_beneath_it_and_is_never_cut():
    world = on_a_block(path((500, 0)))
    hold(world, NONE, 120)
    assert world.cars[0].coupled
    hold_until(world, RIGHT, lambda: not world.cars[0].coupled)
    assert world.live_movers[0].coupled


def test_a_mover_on_a_car_goes_with_it_when_it_is_cut():
    lift = block(8, 300, path=path((0, -32), repeat="bounce"))
    world = ride(flatcar(0, fuse=0.5, movers=(lift,)), flatcar(352), start=(40, 300))
    hold(world, NONE, 90)
    car, (mover,) = world.cars[0], world.live_movers
    assert car.x < -50
    assert (mover.x - car.x, world.heroes[0].x - car.x) == (8, 40)
    hold_until(world, NONE, lambda: world.outcome)
    assert world.outcome is Outcome.SWEPT


def test_a_whole_car_follows_a_path_with_all_that_is_on_it():
    car = flatcar(0, 320, thing("gunman", 300), thing("loot", 200), path=path((32, -48)))
    world = ride(car)
    hold(world, NONE, 62)
    assert (world.cars[0].x, world.cars[0].y, world.cars[0].width) == (32, -48, 320)
    assert [(each.x, each.y) for each in world.heroes + world.bad_guys] == [(72, 352), (332, 352)]


def test_a_hero_astride_two_cars_that_move_alike_goes_with_them():
    shape = path((90, -90), speed=170, repeat="bounce")
    world = ride(flatcar(0, 48, path=shape), flatcar(48, path=shape), start=(48, DECK))
    for _ in range(200):
        world.step(NONE)
        assert (world.heroes[0].x - world.cars[0].x, world.heroes[0].on_ground) == (48, True)


def test_a_mover_starts_as_it_nears_the_screen():
    world = ride(flatcar(0, 2000, movers=(block(1000, 200, path=path((0, -100))),)))
    assert not only(EventKind.MOVER_STARTED, hold(world, NONE, 100))
    hold_until(world, RIGHT, lambda: world.live_movers[0].y < 200)
    assert 640 < 1000 - world.camera.left / 240 < 740


def test_a_named_mover_waits_then_warns_and_starts_after_the_delay():
    door = block(200, 200, path=path((0, -60)), tags=(1,))
    world = ride(flatcar(0, 640, trigger(100, 1, delay=1.0), movers=(door,)))
    hold(world, NONE, 100)
    hold_until(world, RIGHT, lambda: world.signals)
    start, seen = world.tick, {}
    for _ in range(200):
        seen |= {event.what.name: world.tick - start for event in world.step(NONE)}
    assert seen == {"MOVER_WARNED": 24, "MOVER_STARTED": 60, "MOVER_STOPPED": 120}


def test_a_pause_ends_with_a_warning():
    world = on_a_block(path((60, 0), repeat="bounce", pause=1))
    seen = [(e.what.name[6:], world.tick - 1) for _ in range(190) for e in world.step(NONE)]
    assert seen == [
        ("STARTED", 0),
        ("STOPPED", 60),
        ("WARNED", 84),
        ("STARTED", 120),
        ("STOPPED", 180),
    ]


def test_a_mover_of_the_line_is_as_it_was_left_when_the_hero_comes_back():
    perch = block(200, 100, 64, 16, path((0, -40)), thing("gunman", 32, 0))
    world = ride(flatcar(0, 3000), line=[perch])
    hold_until(world, RIGHT, lambda: not world.live_movers)
    assert not world.live_bad_guys
    hold_until(world, LEFT, lambda: world.live_movers)
    assert (world.live_movers[0].y, world.live_bad_guys[0].y) == (60, 60)


@pytest.mark.parametrize("speed", [30, 6000])
def test_a_wall_pushes_a_hero_at_any_speed(speed):
    world = ride(flatcar(0, 640), line=[block(0, DECK - 48, 16, 48, path((300, 0), speed=speed))])
    hold(world, NONE, 620)
    assert (world.heroes[0].x, world.heroes[0].hearts) == (322, 3)


def press(x, speed=120, **options):
    return block(x, DECK - 80, 64, 32, path((0, 48), speed=speed), **options)


@pytest.mark.parametrize("speed", [30, 6000])
def test_a_crushed_hero_loses_a_heart_and_is_set_down_clear(speed):
    world = ride(flatcar(0, 640), line=[press(8, speed)])
    (hit,) = only(EventKind.HERO_HIT, hold(world, NONE, 200))
    hero = world.heroes[0]
    assert (hit.cause, hero.hearts, hero.on_ground) == (Outcome.CRUSHED, 2, True)
    assert not collision.is_in_wall(world, collision.hitbox_of(hero))


def test_a_hero_caught_by_an_edge_is_eased_out_unhurt():
    world = ride(flatcar(0, 640), line=[press(38)])
    hold(world, NONE, 60)
    assert (world.heroes[0].x, world.heroes[0].hearts) == (32, 3)


def test_a_crushed_bad_guy_is_felled():
    world = ride(flatcar(0, 640, thing("shieldman", 300)), line=[press(268)])
    assert only(EventKind.BAD_GUY_DOWN, hold(world, NONE, 60))


def test_a_platform_crushes_nobody():
    lift = block(8, DECK - 16, 64, 16, path((0, -100)), tile=Tile.PLATFORM)
    world = ride(flatcar(0, walls=[(0, DECK - 96, 128, 16)]), line=[lift], start=(40, DECK - 16))
    hold(world, NONE, 200)
    assert (world.heroes[0].y, world.heroes[0].hearts) == (DECK, 3)


def test_each_car_has_its_own_fatal_depth():
    world = ride(flatcar(0), flatcar(352), flatcar(704, y=300), start=(300, DECK))
    hang(world.heroes[0], 336, DECK)
    hold_until(world, NONE, lambda: world.outcome)
    assert world.heroes[0].y < RAILS + 8

    world = ride(flatcar(0), flatcar(352, 640, y=300), start=(300, DECK))
    hold_until(world, RIGHT, lambda: world.heroes[0].car == 1)
    assert (world.outcome, world.heroes[0].y) == (None, DECK + 300)


@pytest.mark.parametrize(("derails", "outcome"), [(False, None), (True, Outcome.FELL)])
def test_a_sinking_car_is_safe_unless_it_derails(derails, outcome):
    world = ride(flatcar(0, path=path((0, 300), speed=200), derails=derails))
    hold(world, NONE, 120)
    assert world.outcome is outcome


def test_a_car_that_sinks_under_the_one_behind_it_is_still_safe():
    sinking = flatcar(352, path=path((0, 200), (-300, 300), speed=200))
    world = ride(flatcar(0), sinking, start=(400, DECK))
    hold(world, NONE, 200)
    assert (world.outcome, world.heroes[0].x < 320) == (None, True)


def test_the_camera_stays_low_for_a_while_after_a_derailing_car_has_left_the_screen():
    falling = flatcar(0, path=path((0, 300), speed=10), derails=True)
    world = ride(falling, flatcar(352, 1600), start=(400, DECK))
    hold(world, NONE, 60)
    low = world.camera.top
    hold_until(world, RIGHT, lambda: world.camera.left > px(500))
    assert world.camera.top == low
    hold_until(world, RIGHT, lambda: world.camera.left > px(800))
    assert world.camera.top < low - px(50)


def test_the_camera_holds_still_for_a_jump_and_shows_a_landing_far_below():
    world = ride(flatcar(0, 640), flatcar(672, y=170))
    hold(world, NONE, 60)
    top = world.camera.top
    hold(world, JUMP, 20)
    assert world.camera.top == top
    hold_until(world, RIGHT, lambda: world.heroes[0].x > 630)
    assert world.camera.top + px(360) > px(DECK + 170)
    assert world.camera.sees(world.heroes[0])


def test_the_camera_looks_lower_while_a_car_derails_and_then_comes_back():
    world = ride(flatcar(0), flatcar(352, path=path((0, 200), speed=100), derails=True))
    rails_rows = []
    for _ in range(2):
        hold(world, NONE, 100)
        rails_rows.append(RAILS - world.camera.top / 240)
    assert rails_rows == [256, 320]


def test_a_partner_who_is_left_far_below_joins_the_leader():
    lift = block(32, DECK - 16, 32, 16, path((0, -800), speed=200))
    world = ride(flatcar(0), line=[lift], start=(40, DECK - 16), players=2)
    assert world.heroes[1].y < DECK
    hang(world.heroes[1], 120, DECK)
    assert only(EventKind.SET_DOWN, hold(world, NONE, 300))
    assert [(hero.y, hero.hearts) for hero in world.heroes] == [(DECK - 816, 3)] * 2


def random_path(rng):
    points = [(rng.randint(-160, 160), rng.randint(-120, 90)) for _ in range(rng.randint(1, 4))]
    speed = rng.choice([20, 90, 200, 700, 6000])
    repeat = rng.choice(["loop", "bounce"])
    return path(
        *points, speed=speed, repeat=repeat, pause=rng.choice([0, 0.2]), ease=rng.random() < 0.3
    )


def random_block(rng):
    size = 16 * rng.randint(1, 5), 16 * rng.randint(1, 3)
    tile = rng.choice([Tile.SOLID] * 4 + [Tile.PLATFORM, Tile.LADDER])
    return block(rng.randint(80, 240), rng.randint(270, 340), *size, random_path(rng), tile=tile)


def random_ride(seed):
    rng = random.Random(seed)
    cars = [
        flatcar(
            352 * index,
            320,
            thing(rng.choice(["brawler", "dynamiter", "cooper", "sergeant", "rider"]), 200),
            thing(rng.choice(["ambush", "springboard", "mounted_gun", "crate", "horse"]), 130),
            thing("hook", 100, DECK - 60),
            walls=[(256, DECK - 32, 32, 32), (64, DECK - 160, 96, 16)],
            fuse=rng.choice([0, 0, 4]),
            path=random_path(rng) if index and rng.random() < 0.5 else None,
            movers=(random_block(rng), random_block(rng)),
        )
        for index in range(3)
    ]
    assists = {"keep_hearts": True, "soft_falls": True}
    return rng, ride(*cars, line=[random_block(rng)], players=1 + seed % 2, assists=assists)


def solids(world):
    return {
        (car.index, car.number, wall): (
            wall.left + car.left,
            wall.top + car.top,
            wall.right + car.left,
            wall.bottom + car.top,
        )
        for car in world.carriers
        for wall in car.terrain.solids
    }


def went_through(was, now, wall_was, wall_now):
    """From one side of the wall to the other, while level with it."""
    for along, across in ((0, 1), (1, 0)):
        pairs = (was, wall_was), (now, wall_now), (was, wall_now), (now, wall_was)
        level = all(a[across] < b[across + 2] and b[across] < a[across + 2] for a, b in pairs)
        if level and (was[along] < wall_was[along]) != (now[along] < wall_now[along]):
            return True
    return False


@pytest.mark.parametrize("seed", range(12))
def test_on_random_paths_nobody_ends_in_a_solid_or_passes_through_one(seed):
    rng, world = random_ride(seed)
    twin, buttons = world.copy(), []
    for tick in range(500):
        if tick % 7 == 0:
            buttons = [
                rng.getrandbits(6) | (RIGHT if rng.random() < 0.4 else 0) for _ in world.heroes
            ]
        walls = solids(world)
        before = {
            hero.player: collision.hitbox_of(hero) for hero in world.living_heroes if not hero.ride
        }
        events = world.step(*buttons)
        twin.step(*buttons)
        if tick % 50 == 0:
            assert twin.digest() == world.digest()
            twin = twin.copy()
        heroes = [hero for hero in world.living_heroes if not (hero.ride and hero.ride.outside)]
        for body in heroes + [guy for guy in world.live_bad_guys if not guy.flies] + world.bombs:
            assert not collision.is_in_wall(world, collision.hitbox_of(body)), (tick, body)
        for hero in heroes:
            if hero.player in before and not only(EventKind.SET_DOWN, events):
                boxes = before[hero.player], collision.hitbox_of(hero)
                for key, wall in solids(world).items():
                    assert not went_through(*boxes, walls.get(key, wall), wall), (tick, hero)


def test_a_long_train_has_no_more_live_than_a_short_one():
    def live(count):
        shape = path((0, -40), repeat="bounce")
        cars = [flatcar(352 * n, movers=(block(8, 200, path=shape),)) for n in range(count)]
        world = ride(*cars, line=[block(352 * n, 100, path=shape) for n in range(count)])
        hold(world, NONE, 30)
        return len(world.carriers)

    assert live(600) == live(6)
