from dataclasses import replace

import pygame
import pytest

from monorail.controls import Label
from monorail.rules.systems.decoupling import WARNING_BEAT
from monorail.rules.systems.health import SAFETY_TICKS
from monorail.rules.world import World
from monorail.tiled import load_train
from monorail.view import images, props
from monorail.view.comfort import Comfort
from monorail.view.flotsam import CALLOUT_TICKS, Flotsam, Scrap
from monorail.view.heroes import WINCE_TICKS
from monorail.view.hud import BOSS_BAR, HEIGHT
from monorail.view.livery import Livery
from monorail.view.ride import RideView
from monorail.view.tones import WHITE
from tests.scenes import depot
from tests.tiled.maps import Draft

pytestmark = pytest.mark.parametrize("reduced", [False, True])


@pytest.fixture
def ride(tmp_path, reduced):
    def ride(draft):
        train = load_train(draft.save(tmp_path))
        world = World(train.level)
        world.step()
        view = RideView(Livery(train.art), world, lambda action: Label(action, is_key=True))
        view.comfort = Comfort(reduced_flashing=reduced)
        return world, view

    return ride


def shot(view):
    return view.draw(images.opaque((640, 360)), 1)


def whites(canvas):
    return pygame.mask.from_threshold(canvas, WHITE, (1, 1, 1)).count()


def whites_of(draw, moment):
    moment = replace(moment, canvas=images.opaque((640, 360)))
    draw(moment)
    return whites(moment.canvas)


def test_a_hurt_hero_is_marked_without_blinking(ride, reduced):
    world, view = ride(depot.flatcar())
    unhurt, looks = whites(shot(view).canvas), set()
    for world.heroes[0].safety in range(1, SAFETY_TICKS - WINCE_TICKS, 4):
        looks.add(whites(shot(view).canvas) > unhurt)
    assert looks == ({True} if reduced else {True, False})


def test_a_hit_bad_guy_is_jolted_rather_than_whitened(ride, reduced):
    world, view = ride(depot.with_a("brawler"))
    before = shot(view).canvas
    world.live_bad_guys[0].hit_at = world.tick
    after = shot(view).canvas
    assert pygame.image.tobytes(after, "RGB") != pygame.image.tobytes(before, "RGB")
    assert (whites(after) < whites(before) + 40) is reduced


def test_a_boss_bar_does_not_blink(ride, reduced):
    world, view = ride(depot.with_a("leader"))
    boss = world.live_bad_guys[0]
    boss.state, boss.hit_at = "stalk", world.tick
    assert (shot(view).canvas.get_at(BOSS_BAR[:2])[:3] == WHITE[:3]) is reduced


def test_a_fuses_warnings_do_not_blink(ride, reduced):
    world, view = ride(Draft(cars=2))
    car, marks, couplings = world.live_cars[0], set(), set()
    for left in range(1, WARNING_BEAT + 1):
        car.lit_at, car.cut_at = -9999, world.tick + left
        moment = shot(view)
        marks.add(whites_of(props.draw_fuse_warnings, moment))
        couplings.add(whites(moment.canvas.subsurface(0, 0, 640, HEIGHT)))
    assert 0 not in marks
    assert len(marks) == len(couplings) == (1 if reduced else 2)


def test_the_fallen_do_not_flash_nor_their_points_blink(ride, reduced):
    _, view = ride(depot.flatcar())
    moment, flotsam, bodies, points = shot(view), Flotsam(), [], set()
    x, y = moment.left + 300, moment.top + 150
    flotsam.add(Scrap("brawler", "hurt", x, y))
    flotsam.call_out("100", x, y)
    for _ in range(CALLOUT_TICKS):
        bodies.append(whites_of(flotsam.draw, moment))
        points.add(whites_of(flotsam.draw_callouts, moment) > 0)
        flotsam.update(view.journey, 9999)
    assert (bodies[0] < bodies[2] + 40) is reduced
    assert points == ({True} if reduced else {True, False})
