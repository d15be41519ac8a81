"""What is loaded late, or started from, where movers are."""

import pytest

from monorail.rules import collision
from monorail.rules.props.brake import locking_boss_x
from monorail.rules.units import px
from monorail.rules.world import World
from tests.rules.moves.set_pieces import DECK, block, flatcar, level_of, path, ride, thing, trigger
from tests.rules.text_trains import NONE, RIGHT, hold


def test_heroes_who_start_on_another_car_are_set_clear_of_its_movers():
    door = block(0, DECK - 48, 64, 48)
    world = World(level_of(flatcar(0), flatcar(352, movers=(door,))), players=2, car=1)
    assert [collision.is_in_wall(world, collision.hitbox_of(hero)) for hero in world.heroes] == [
        False,
        False,
    ]


def test_nobody_is_left_inside_a_car_that_is_loaded_where_a_mover_has_taken_him():
    ferry = block(200, DECK - 16, 64, 16, path((900, 0), speed=900), thing("gunman", 32, 0))
    far = flatcar(1100, 320, walls=[(0, DECK - 96, 96, 96)])
    world = ride(flatcar(0, 1000, movers=(ferry,)), far, assists={"keep_hearts": True})
    while len(world.live_cars) < 2:
        world.step(RIGHT)
    hitboxes = [collision.hitbox_of(guy) for guy in world.live_bad_guys]
    assert world.live_movers[0].x == 1100
    assert not any(collision.is_in_wall(world, box) for box in hitboxes)


@pytest.mark.parametrize("on_a_car", [True, False])
def test_a_boss_on_a_mover_ahead_locks_the_brake(on_a_car):
    stage = block(0 if on_a_car else 3000, 300, 64, 16, None, thing("leader", 32, 0))
    movers, line = ((stage,), ()) if on_a_car else ((), (stage,))
    world = ride(flatcar(0, 2900), flatcar(3000, movers=movers), line=line)
    assert locking_boss_x(world) == px(3032)


def signalled_at_once(x, kind, route):
    """Something at `x`, with a gunman on it, that a trigger under the hero starts."""
    more = {"tags": (1,)}
    mover = block(x if kind == "line" else 0, 200, 64, 16, route, thing("gunman", 32, 0), **more)
    ahead = {
        "car": flatcar(x, 320, thing("gunman", 32), path=route, **more),
        "car's mover": flatcar(x, movers=(mover,)),
        "line": flatcar(x),
    }[kind]
    rear = flatcar(0, x - 32, trigger(40, 1))
    return ride(rear, ahead, line=[mover] * (kind == "line"), assists={"keep_hearts": True})


@pytest.mark.parametrize("kind", ["car", "car's mover", "line"])
@pytest.mark.parametrize("repeat", ["once", "bounce"])
def test_a_signal_starts_what_is_far_ahead_as_punctually_as_what_is_near(kind, repeat):
    route = path((0, -100), speed=10, repeat=repeat)
    near, far = (signalled_at_once(x, kind, route) for x in (400, 1600))
    hold(near, NONE, 450)
    hold(far, RIGHT, 450)
    assert far.live_bad_guys[0].y == near.live_bad_guys[0].y
    assert 70 < (DECK if kind == "car" else 200) - far.live_bad_guys[0].y < 80


def test_a_car_that_is_yet_to_be_loaded_is_listed_where_a_signal_has_sent_it():
    world = signalled_at_once(1600, "car", path((0, -100)))
    hold(world, NONE, 200)
    assert (len(world.live_cars), world.cars[1].y, world.bad_guys[0].y) == (1, -100, DECK - 100)


def test_a_mover_that_was_sent_from_afar_does_not_appear_on_the_screen():
    world = signalled_at_once(1600, "car's mover", path((-600, 0), speed=6000))
    while not world.live_movers:
        world.step(RIGHT)
    assert world.live_movers[0].x == 1600
