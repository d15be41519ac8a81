import pytest

from tests.rules.moves.set_pieces import flatcar, ride
from tests.rules.text_trains import JUMP, NONE, RIGHT, hold, hold_until


def jump(umbrella, then):
    """How far he goes, and how high."""
    world = ride(flatcar(0, 1280), assists={"umbrella": umbrella})
    hero = world.heroes[0]
    hold(world, RIGHT, 10)
    start, floor = hero.x, hero.y
    hold(world, RIGHT | JUMP)
    hold_until(world, RIGHT | JUMP, lambda: hero.vy >= 0)
    height = floor - hero.y
    hold_until(world, RIGHT | then, lambda: hero.on_ground)
    return hero.x - start, height


def test_it_doubles_the_length_of_a_held_jump_but_not_its_height():
    (plain, height), (floated, same_height) = jump(False, JUMP), jump(True, JUMP)
    assert floated == pytest.approx(2.2 * plain, rel=0.1)
    assert same_height == height


def test_letting_go_furls_it():
    assert jump(True, NONE) == jump(False, NONE)
