"""Where a train lies on its map makes no difference to the ride."""

from dataclasses import replace

import pytest

from monorail.rules.assists import Assists
from monorail.rules.world import World
from tests.rules.text_trains import DOWN, JUMP, LEFT, NONE, RIGHT, SHOOT, UP, train

LEVEL = train(
    """
    .H.......#####..............####........
    .H.................................#....
    .H.................................#....
    .@..C.......$..k.c...p...b..#..S...#d..B
    ###################..###################
    """,
    fuses=[7],
)
SCRIPT = [
    (UP, 40),
    (DOWN, 40),
    (RIGHT, 64),
    (RIGHT | SHOOT, 4),
    (JUMP, 50),
    (RIGHT, 30),
    (RIGHT | JUMP | SHOOT, 40),
    (RIGHT | SHOOT, 30),
    (UP | SHOOT, 20),
    (LEFT | SHOOT, 20),
    (RIGHT | JUMP, 30),
    (NONE, 120),
]


def play(dx, dy):
    """What happens, with every position measured from the train."""
    cars = tuple(replace(car, x=car.x + dx, y=car.y + dy) for car in LEVEL.cars)
    world = World(replace(LEVEL, cars=cars))
    world.assists = Assists(auto_fire=True, keep_hearts=True)
    hero, seen = world.heroes[0], []
    for buttons, ticks in SCRIPT:
        for _ in range(ticks):
            events = [each._replace(x=each.x - dx, y=each.y - dy) for each in world.step(buttons)]
            seen.append((hero.middle - dx * 240, hero.feet - dy * 240, hero.climbing, events))
    return seen


@pytest.mark.parametrize(("dx", "dy"), [(5000, 0), (0, 700)])
def test_a_train_that_is_moved_across_the_map_plays_the_same(dx, dy):
    seen = play(100, 100)
    happened = {event.what.name for *_, events in seen for event in events}
    assert happened >= {"CRATE_BROKE", "EXPLODED", "RICOCHET", "BAD_GUY_DOWN", "CUT_LOOSE"}
    assert any(climbing for _, _, climbing, _ in seen)
    assert play(100 + dx, 100 + dy) == seen
