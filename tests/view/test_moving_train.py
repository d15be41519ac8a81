"""What a player sees of a train that moves: movers, raised track, its collapse, new scenery."""

from itertools import pairwise
from random import Random

import numpy as np
import pygame
import pytest

from monorail.gfx import images
from monorail.rules.events import EventKind
from monorail.rules.level.plan import Track
from monorail.rules.units import px
from monorail.rules.world import World
from monorail.tiled import load_train
from monorail.tiled.art import CarArt, TrainArt
from monorail.view.actors.props import draw_props
from monorail.view.effects.fuse_warnings import draw_fuse_warnings
from monorail.view.ride_view import RideView
from monorail.view.scenery import backdrop
from monorail.view.scenery.landscape import SWEEP_TICKS
from monorail.view.track.profile import Stretch, join
from monorail.view.train.couplings import draw_couplings
from monorail.view.train.level_graphics import LevelGraphics
from monorail.workshop.debug_overlay import draw_overlay
from tests.rules.moves.set_pieces import DECK, RAILS, block, flatcar, path, ride, thing, trigger
from tests.rules.text_trains import JUMP, NONE, RIGHT, only
from tests.tiled.maps import Draft, give
from tests.view.test_ride import is_in_our_greys, picture, play
from tools.automation.proof_frames import default_keys
from tools.comfort import FlashMeter

SINKS = {"path": path((0, 300), speed=120), "derails": True, "tags": (1,)}


def blank_art(level, scenery="desert"):
    def art(plan):
        return CarArt(movers=tuple(map(art, plan.movers)))

    return TrainArt(tuple(map(art, level.cars)), scenery, movers=tuple(map(art, level.movers)))


def watch(*cars, scenery="desert", **options):
    world = ride(*cars, **options)
    return world, RideView(LevelGraphics(blank_art(world.level, scenery)), world, default_keys)


def drawn_by(draw, view, interpolation=1):
    """A mask of the pixels drawn, and the context."""
    ctx = view._draw_context(images.transparent_surface((640, 360)), interpolation)
    draw(ctx)
    return pygame.surfarray.array_colorkey(ctx.canvas) > 0, ctx


def track_of(view):
    """For an x on the map, the ys at which there is track."""
    drawn, ctx = drawn_by(view._landscape.draw_tracks, view)
    return lambda x: np.flatnonzero(drawn[x - ctx.left]) + ctx.top


@pytest.mark.parametrize("row", [0, 3], ids=["of the line", "on a car"])
def test_the_tiles_of_a_mover_go_along_its_path(row, tmp_path):
    draft = Draft()
    give(draft.root, {"monorail_format": 2})
    give(draft.mover(4, row), {"path": draft.line(0, 0, "0,0 30,-20"), "speed": 600})
    train = load_train(draft.save(tmp_path))
    world = World(train.level)
    view = RideView(LevelGraphics(train.art), world, default_keys)
    play(world, view, NONE, 20)
    drawn, ctx = drawn_by(view._cars.draw, view)
    x, y = 16 * 4 + 8 - ctx.left, 16 * row + 8 - ctx.top
    assert drawn[x + 30, y - 20]
    assert not drawn[x, y]


def test_a_rider_keeps_his_place_on_a_mover_between_ticks():
    lift = block(20, DECK - 64, path=path((170, -90), speed=200, repeat="bounce"))
    world, view = watch(flatcar(0, 800, movers=(lift,)), start=(50, DECK - 64))
    places = set()
    for _ in range(40):
        play(world, view, NONE, 1)
        for interpolation in (0.3, 0.5, 1):
            _, ctx = drawn_by(lambda _: None, view, interpolation)
            mover = world.live_movers[0]
            (x, y), (left, top) = ctx.body_position(world.heroes[0]), ctx.car_position(mover)
            places.add((x - left, y - top - ctx.sway(mover)))
    assert places == {(30, 0)}
    assert world.live_movers[0].path_x > px(100)


@pytest.mark.parametrize("of_the_line", [False, True])
def test_a_prop_goes_with_its_mover(of_the_line):
    lift = block(200, DECK - 80, 64, 16, path((0, -60), speed=240), thing("keg", 32, 0))
    movers = {"line": [lift]} if of_the_line else {}
    world, view = watch(flatcar(0, 800, movers=() if of_the_line else (lift,)), **movers)
    play(world, view, NONE, 30)
    _, ctx = drawn_by(lambda ctx: draw_props(ctx, view._ropes), view)
    keg = ctx.canvas.get_bounding_rect().move(ctx.left, ctx.top)
    assert keg.inflate(0, 6).collidepoint(232, DECK - 140)


def test_a_floor_shudders_and_raises_dust_only_before_it_moves():
    lift = block(200, DECK - 80, path=path((0, -60)), tags=(1,), track=Track.NONE)
    world, view = watch(flatcar(0, 800, trigger(40, 1, delay=1.0)), line=[lift])
    sways = []
    for _ in range(80):
        play(world, view, NONE, 1)
        sways.append(drawn_by(lambda _: None, view)[1].sway(world.live_movers[0]))
        if len(sways) in (20, 50):
            assert bool(len(view._effects.particles)) == (len(sways) == 50)
    assert (set(sways[:20]), set(sways[30:55]), set(sways[65:])) == ({0}, {-1, 1}, {0})


def test_a_coupling_reaches_both_cars_whatever_their_heights():
    world, view = watch(flatcar(0, 160), flatcar(192, 320, path=path((40, -70), speed=300)))
    play(world, view, NONE, 30)
    drawn, ctx = drawn_by(draw_couplings, view)
    assert drawn[160 - ctx.left, RAILS - 26 - ctx.top]
    assert drawn[231 - ctx.left, RAILS - 96 - ctx.top]
    assert len(pygame.mask.from_surface(ctx.canvas).connected_components()) == 1


def test_a_profile_is_unbroken_however_the_cars_stand():
    rng = Random(1)
    for _ in range(200):
        lefts = sorted(rng.randrange(2000) for _ in range(6))
        spans = join([Stretch(x, x + rng.randint(16, 400), rng.randrange(4) * 50) for x in lefts])
        for rear, front in pairwise(spans):
            assert (rear.right, rear.end_y) == (front.left, front.start_y)


@pytest.mark.parametrize("scenery", ["desert", "canyon"])
def test_raised_track_climbs_from_car_to_car_and_stands_on_the_ground(scenery):
    _, view = watch(flatcar(0, 160), flatcar(224, 320, y=-96), scenery=scenery)
    track = track_of(view)
    tops = [track(x)[0] for x in range(100, 320)]
    assert (tops[0], tops[-1]) == (RAILS, RAILS - 96)
    assert all(0 <= rear - front <= 4 for rear, front in pairwise(tops))
    assert any(set(range(RAILS - 96, RAILS)) <= set(track(x)) for x in range(260, 360))


@pytest.mark.parametrize(
    ("kind", "top"), [(Track.BELOW, DECK - 84), (Track.ABOVE, DECK - 121), (Track.NONE, None)]
)
def test_a_mover_has_the_track_that_it_asks_for(kind, top):
    _, view = watch(flatcar(0, 800), line=[block(200, DECK - 100, 200, track=kind)])
    assert next(iter(track_of(view)(300)), None) == top


def test_track_sinks_with_a_car_but_never_rises_with_it():
    for drop, rails in ((24, RAILS + 24), (-24, RAILS)):
        bucks = flatcar(192, 200, path=path((0, drop), speed=300))
        world, view = watch(flatcar(0, 160), bucks, flatcar(424, y=-16), scenery="canyon")
        play(world, view, NONE, 20)
        assert track_of(view)(290)[0] == rails


def test_a_car_that_derails_leaves_a_gap_and_a_rewind_mends_it():
    cars = flatcar(0, 160, trigger(40, 1, delay=0.2)), flatcar(192, 256, **SINKS), flatcar(480)
    world, view = watch(*cars, scenery="canyon")

    def rail_left():
        track = track_of(view)
        return np.mean([RAILS in track(x) for x in range(200, 320)])

    before = world.copy()
    assert rail_left() == 1
    play(world, view, NONE, 50)
    track = track_of(view)
    assert min(track(x).min(initial=RAILS) for x in range(100, 440)) < RAILS - 80
    play(world, view, NONE, 300)
    assert rail_left() < 0.5
    view.rewind(before, 350)
    assert rail_left() == 1


@pytest.mark.parametrize(("speed", "plunges"), [(240, True), (120, False)])
def test_a_fast_drop_throws_timbers_and_ends_in_a_landing(speed, plunges):
    drop = {"path": path((0, 160), speed=speed), "tags": (1,)}
    world, view = watch(flatcar(0, 640, trigger(40, 1), **drop), flatcar(672), scenery="canyon")
    landings = 0
    while world.cars[0].y < 160:
        view.update(world, events := world.step(NONE))
        landings += len(only(EventKind.MOVER_LANDED, events))
    play(world, view, NONE, 20)
    track, rails = track_of(view), RAILS + 160
    highest = min(track(x).min(initial=rails) for x in range(400))
    assert (landings, highest < rails - 40) == (plunges, plunges)


def test_the_horizon_stays_however_high_the_train():
    def sky(height):
        _, view = watch(flatcar(0, 1600, y=-height), flatcar(4000))
        return picture(view)[:, 30:250]

    assert (sky(5000) == sky(50_000)).all()
    assert len(np.unique(sky(5000))) > 3


def test_a_tall_trestle_does_not_flash():
    world, view = watch(flatcar(0, 64), flatcar(100, 640, y=-400), scenery="snow")
    meter = FlashMeter()
    for _ in range(30):
        play(world, view, NONE, 1)
        meter.add_frame(picture(view)[..., 0])
    assert meter.worst == 0


def test_new_scenery_sweeps_in_from_the_right_and_is_not_loaded_during_the_ride(monkeypatch):
    world, view = watch(flatcar(0, 1600, trigger(40, scenery="storm")))
    before, (storm_world, storm) = world.copy(), watch(flatcar(0, 1600), scenery="storm")
    day, night = picture(view)[:, 40:200].mean(), picture(storm)[:, 40:200].mean()
    graphics = view._graphics
    play(storm_world, storm, NONE, SWEEP_TICKS + 2)
    wanted = picture(storm)
    monkeypatch.setattr(backdrop, "_load_layers", None)

    play(world, view, NONE, SWEEP_TICKS // 2)
    halfway = picture(view)
    assert is_in_our_greys(halfway)
    assert halfway[:150, 40:200].mean() > (day + night) / 2 > halfway[500:, 40:200].mean()
    play(world, view, NONE, SWEEP_TICKS + 2 - SWEEP_TICKS // 2)
    assert (picture(view) == wanted).all()
    from_checkpoint = RideView(graphics, world.copy(), default_keys)
    assert picture(from_checkpoint)[:, 40:200].mean() == pytest.approx(night, abs=10)
    view.rewind(before, SWEEP_TICKS)
    assert picture(view)[:, 40:200].mean() == pytest.approx(day, abs=10)


@pytest.mark.parametrize("seed", range(3))
def test_any_train_that_moves_is_drawn_in_the_eight_greys(seed):
    rng = Random(seed)

    def motion():
        points = [(rng.randint(-200, 200), rng.randint(-300, 500)) for _ in range(2)]
        way = path(*points, speed=rng.choice([60, 400]), repeat=rng.choice(["once", "bounce"]))
        moves = rng.random() < 0.6
        return {"path": way if moves else None, "derails": rng.random() < 0.5} | {
            "track": rng.choice(list(Track))
        }

    def mover(x):
        return block(x + rng.randrange(200), rng.randrange(200, 700), **motion())

    things = thing("tunnel", 40, 100), thing("beam", 40), trigger(40, 1, scenery="storm")
    cars = [flatcar(0, 160, *things)]
    for x in range(200, 1600, 240):
        cars.append(flatcar(x, 192, y=rng.randint(-200, 200), movers=(mover(0),), **motion()))
    scenery = rng.choice(["desert", "skyway"])
    world, view = watch(*cars, line=[mover(x) for x in range(0, 1600, 200)], scenery=scenery)
    canvas = images.opaque_surface((640, 360))
    for step in range(14):
        play(world, view, RIGHT | JUMP * (step % 2) if step > 8 else NONE, 19)
        draw_overlay(view.draw(canvas, 0.5))
        assert canvas.get_clip() == canvas.get_rect()
        assert is_in_our_greys(pygame.surfarray.array3d(canvas))


@pytest.mark.parametrize(("gap", "along"), [(80, 360), (240, 320)])
def test_a_fuse_warns_at_its_coupling_or_else_at_the_end_of_its_car(gap, along):
    world, view = watch(flatcar(0, 320, fuse=1), flatcar(320 + gap))
    view.update(world, world.step(NONE))
    ctx = view._draw_context(images.transparent_surface((640, 360)), 1)
    draw_fuse_warnings(ctx)
    assert ctx.left + ctx.canvas.get_bounding_rect().centerx == pytest.approx(along, abs=2)
