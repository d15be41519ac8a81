import pytest

from monorail.rules.events import EventKind
from monorail.rules.units import seconds
from tests.rules.moves.set_pieces import DECK, flatcar, hang, ride, thing
from tests.rules.text_trains import DOWN, JUMP, NONE, RIGHT, SHOOT, hold, hold_until, only


def facing(kind, x=200, y=DECK, walls=(), **chosen):
    return ride(flatcar(0, 1280, thing(kind, x, y, **chosen), walls=walls), start=(100, DECK))


def is_hurt(world):
    return world.heroes[0].hearts < 3


@pytest.mark.parametrize(
    ("kind", "y"),
    [("birdman", DECK - 90), ("cooper", DECK), ("marksman", DECK), ("sergeant", DECK)],
)
def test_each_hurts_a_hero_who_stands_still_but_warns_him_first(kind, y):
    world = facing(kind, y=y)
    warnings = {EventKind.WOUND_UP, EventKind.GUN_COCKED}
    hold_until(world, NONE, lambda: warnings & {event.what for event in world.events})
    assert hold_until(world, NONE, lambda: is_hurt(world), 200) >= seconds(0.4)


@pytest.mark.parametrize("kind", ["birdman", "cooper", "marksman", "sergeant", "barrel"])
def test_none_attacks_from_off_screen(kind):
    assert hold(facing(kind, x=560), NONE, 300) == []


def test_the_birdman_passes_over_a_duck_and_climbs_back_to_his_height():
    world = facing("birdman", y=DECK - 90)
    (birdman,) = world.bad_guys
    hold(world, DOWN, 100)
    assert (birdman.y, birdman.is_idle, is_hurt(world)) == (DECK - 90, True, False)
    assert birdman.x == pytest.approx(0, abs=2)


def test_the_birdman_leaves_a_hero_under_a_roof_alone():
    world = facing("birdman", y=DECK - 90, walls=[(64, DECK - 64, 80, 16)])
    assert hold(world, NONE, 200) == []


def test_a_barrel_hops_a_gap_bursts_on_a_wall_and_scores_nothing():
    rear = flatcar(0, 192, walls=[(96, DECK - 32, 16, 32)])
    world = ride(rear, flatcar(224, 320, thing("cooper", 100)))
    hold_until(world, NONE, lambda: only(EventKind.BAD_GUY_DOWN, world.events))
    (burst,) = only(EventKind.BAD_GUY_DOWN, world.events)
    assert (burst.source, burst.x // 8, burst.y, world.score) == ("barrel", 15, DECK, 0)


def test_a_barrel_can_be_bounced_on():
    world = facing("barrel")
    hang(world.heroes[0], 200, DECK - 60)
    assert only(EventKind.DOWN_SHOT_HIT, world.step(JUMP))


def test_cover_breaks_the_marksmans_sight():
    world = facing("marksman", x=400, walls=[(128, DECK - 16, 16, 16)])
    hold(world, DOWN, 300)
    assert not is_hurt(world)

    world = facing(
        "marksman", x=400, y=DECK - 128, walls=[(384, DECK - 128, 32, 16), (160, DECK - 64, 96, 16)]
    )
    world.heroes[0].middle = 240 * 20
    assert not only(EventKind.BAD_GUY_FIRED, hold(world, NONE, 200))


def test_a_jump_at_the_last_moment_outruns_his_sight():
    world = facing("marksman", x=400)
    hold_until(world, NONE, lambda: only(EventKind.GUN_COCKED, world.events))
    hold(world, NONE, 26)
    assert only(EventKind.BAD_GUY_FIRED, hold(world, JUMP | RIGHT, 12))
    assert not is_hurt(world)


def test_the_sergeants_spike_turns_a_down_shot_and_hurts_whoever_lands_on_it():
    world = facing("sergeant", x=480)
    hang(world.heroes[0], 480, DECK - 60)
    assert only(EventKind.DOWN_SHOT_GLANCED, world.step(JUMP))
    assert (world.heroes[0].steam, world.bad_guys[0].health) == (0, 5)
    hold_until(world, NONE, lambda: is_hurt(world), 30)


def test_a_designer_sets_how_many_hits_fell_him():
    world = facing("gunman", health=4)
    hits = only(EventKind.BAD_GUY_HIT, hold(world, SHOOT, 60))
    assert (len(hits), world.bad_guys) == (3, [])
