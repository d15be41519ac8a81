"""`check` allows for all that format 2 gives the hero, and still warns where it can be sure."""

import random
from dataclasses import replace

import pytest

from monorail.rules.level.plan import Spawn
from monorail.rules.units import seconds
from monorail.rules.world import World
from monorail.workshop.check import check_level
from monorail.workshop.checks.jump_heights import best_jump
from monorail.workshop.checks.reachability import check_reachability
from tests.rules.moves.set_pieces import DECK, block, flatcar, level_of, path, thing
from tests.rules.text_trains import JUMP, LEFT, NONE, RIGHT
from tests.tiled.maps import FLOOR, PLAIN, Draft, give
from tests.workshop.design_levels import causes_of, with_car

BRAKE = thing("brake", 300)


def gap_of(width, *things, line=(), down_shot=False, **rear):
    cars = flatcar(0, 320, *things, **rear), flatcar(320 + width, 320, BRAKE)
    return replace(level_of(*cars, line=line), down_shot=down_shot)


def wall_of(height, *things, down_shot=False, **more):
    car = flatcar(0, 320, BRAKE, *things, walls=[(208, DECK - height, 16, height + 48)], **more)
    return replace(level_of(car), down_shot=down_shot)


def is_blocked(level):
    return any("No jump can" in cause for cause in causes_of(level))


@pytest.mark.parametrize(
    "aid",
    [
        {"down_shot": True},
        {"line": [block(420, DECK)]},
        {"line": [block(320, DECK, path=path((200, 0), repeat="bounce"))]},
        {"path": path((200, 0))},
        {"line": [block(440, 320, 0, 16, None, thing("hook", 0, 16))]},
    ],
    ids=["down-shot", "fixed mover", "ferry", "moving car", "hook"],
)
def test_a_gap_is_no_barrier_with_an_aid_but_a_far_wider_one_is(aid):
    assert is_blocked(gap_of(256))
    assert causes_of(gap_of(256, **aid)) == []
    assert is_blocked(gap_of(1600, **aid))


@pytest.mark.parametrize(
    ("things", "more"),
    [
        ([thing("springboard", 160)], {}),
        ([thing("bouncer", 180, DECK - 30)], {"down_shot": True}),
        ([thing("gunman", 180)], {"down_shot": True}),
        ([], {"movers": (block(128, DECK - 16, path=path((0, -64))),)}),
    ],
    ids=["springboard", "bouncer", "bad guy", "lift"],
)
def test_a_wall_is_no_barrier_with_an_aid_but_a_far_higher_one_is(things, more):
    assert is_blocked(wall_of(96, down_shot=True))
    assert causes_of(wall_of(96, *things, **more)) == []
    assert is_blocked(wall_of(400, *things, **more))


def test_a_cannon_crosses_a_gap_only_if_it_has_the_range():
    assert causes_of(gap_of(800, thing("cannon", 200, range=1000))) == []
    assert is_blocked(gap_of(800, thing("cannon", 200, range=320)))


@pytest.mark.parametrize("kind", ["horse", "rider"])
def test_a_horse_passes_anything(kind):
    assert causes_of(gap_of(1600, thing(kind, 200))) == []


def test_a_ridge_passes_a_gap_if_it_lasts_long_enough():
    def gap_under(course):
        return gap_of(1900, thing("ridge", 200, DECK - 64, course=course))

    assert causes_of(gap_under("_" * 60)) == []
    assert is_blocked(gap_under("__"))


def test_a_door_is_a_wall_only_if_it_has_no_path():
    def door(path):
        return level_of(flatcar(0, 320, BRAKE, movers=(block(208, DECK - 96, 16, 96, path),)))

    assert (is_blocked(door(None)), is_blocked(door(path((0, 96))))) == (True, False)


def test_no_down_shot_jump_beats_the_best_jump():
    best, start = best_jump(down_shot=True), World(gap_of(5000, down_shot=True))
    closest = -best.height
    for fired in range(2, 60, 3):
        world = start.copy()
        hero = world.heroes[0]
        floor = hero.feet
        for tick in range(1, 80):
            world.step(NONE if tick == fired - 1 else JUMP)
            if hero.on_ground:
                break
            closest = max(closest, floor - hero.feet - best.best_heights[tick])
    assert -best.hop // 4 < closest <= 0


def random_set_piece(rng):
    def car(x):
        walls = [
            (16 * rng.randrange(6, 19), DECK - up, 16, up) for up in rng.sample((64, 96, 144), 1)
        ]
        kind, y = rng.choice((("springboard", DECK), ("bouncer", DECK - 24), ("hook", DECK - 60)))
        way = path((rng.randint(-60, 60), rng.randint(-90, 0)), speed=200, repeat="bounce")
        movers = (block(16 * rng.randrange(4, 16), DECK - 48, 32, 16, way),) * rng.randrange(2)
        return flatcar(x, 320, thing(kind, rng.randrange(60, 300), y), walls=walls, movers=movers)

    return replace(level_of(car(0), car(rng.choice((352, 480)))), down_shot=rng.random() < 0.5)


@pytest.mark.parametrize("seed", range(4))
def test_wherever_a_real_hero_gets_to_among_aids_counts_as_reachable(seed):
    rng = random.Random(seed)
    level = random_set_piece(rng)
    worlds = {None: World(level)}
    for _ in range(80):
        world = rng.choice(list(worlds.values())[-12:]).copy()
        for _ in range(4):
            held = rng.choice([RIGHT, RIGHT, RIGHT, LEFT]) | rng.choice([JUMP, JUMP, NONE])
            for _ in range(rng.randint(2, 12)):
                world.step(held)
        if not world.outcome:
            worlds.setdefault((world.heroes[0].x // 16, world.heroes[0].y // 16), world)
    places = [(int(world.heroes[0].x), int(world.heroes[0].y)) for world in worlds.values()]
    for x, y in sorted(places)[-4:] + sorted(places, key=lambda place: place[1])[:4]:
        spawns = (*level.cars[0].spawns, Spawn(x + 13, y - 26, "brake"))
        assert not any(check_reachability(with_car(level, 0, spawns=spawns))), (x, y)


def timed(*things, down_shot=False, movers=(), **times):
    """A run of 10 s, or 6 s at full steam."""
    level = level_of(flatcar(0, 1920, *things, thing("brake", 1854), movers=movers))
    return replace(level, down_shot=down_shot, **{k: seconds(v) for k, v in times.items()})


@pytest.mark.parametrize(
    ("level", "cause"),
    [
        (timed(par=7), "The par is 7 s, and a straight run to the brake takes 10.0 s."),
        (timed(par=7, ace=6, down_shot=True), None),
        (
            timed(ace=5.9, down_shot=True),
            "The ace is 5.9 s, and a straight run to the brake at top",
        ),
        (timed(par=12, ace=12), "The ace is 12 s, which is not under the par, 12 s."),
        (timed(thing("horse", 60), par=7), None),
        (timed(par=3, movers=(block(64, 352, path=path((1700, 0), speed=900)),)), None),
        (timed(time=5), "The time is 5 s"),
        (timed(thing("checkpoint", 300), time=5), None),
    ],
)
def test_times_allow_for_steam_horses_movers_and_checkpoints(level, cause):
    assert [each[: len(cause or "")] for each in causes_of(level)] == [cause] * bool(cause)


def test_a_short_fuse_allows_for_steam_signals_and_movers():
    def fuse_warnings(down_shot=False, line=(), **rear):
        level = level_of(flatcar(0, 960, fuse=2, **rear), flatcar(992, 320, BRAKE), line=line)
        return len(causes_of(replace(level, down_shot=down_shot)))

    assert fuse_warnings() == 1
    assert fuse_warnings(down_shot=True) == fuse_warnings(tags=(1,)) == 0
    assert fuse_warnings(line=[block(300, 350, 680)]) == 0


def test_a_thing_may_stand_on_any_mover_and_a_boss_or_a_brake_may_ride_one():
    ferry = block(330, DECK, 128, 16, path((900, 0)), thing("brake", 20, 0), thing("leader", 90, 0))
    level = level_of(flatcar(0, 320), line=[ferry], start=(340, DECK))
    assert causes_of(level) == []
    floating = replace(ferry, spawns=(*ferry.spawns, thing("passenger", 40, -30)))
    assert causes_of(replace(level, movers=(floating,))) == ["This passenger hangs in the air."]


@pytest.mark.parametrize(
    ("kind", "properties", "cause"),
    [
        ("bouncer", {}, "a target for the down-shot, which this train lacks"),
        ("arena", {"cuts": True}, "cuts needs the down-shot"),
        ("switch", {}, "This switch does nothing."),
        ("trigger", {"text": "all aboard " * 30}, "it takes more than 3 lines"),
        ("trigger", {"text": "W" * 99}, "px wide, and the screen is 640"),
        ("switch", {"text": "Press {jmp}"}, "did you mean {jump}?"),
        ("trigger", {"text": "One\nTwo\nPress {jump}"}, None),
    ],
)
def test_things_that_will_not_do_what_they_seem_to(kind, properties, cause, tmp_path):
    draft = Draft()
    give(draft.root, {"monorail_format": 2})
    draft.shape(kind, 0, FLOOR - 16, properties, width=200, height=16)
    draft.put("leader", 120, FLOOR)  # for the arena
    causes = [problem.cause for problem in check_level(draft.save(tmp_path))]
    assert [cause in each for each in causes] == [True] * bool(cause)


def test_a_warning_about_what_is_on_a_mover_points_at_it(tmp_path):
    draft = Draft()
    give(draft.root, {"monorail_format": 2})
    mover = draft.mover(12, 3)
    draft.put("pin", 200, 48)
    sign = draft.put("sign", 210, 48, {"text": "{jmp}"})
    pin, text = check_level(draft.save(tmp_path))
    assert "has no coupling" in pin.cause
    assert (pin.object_id, pin.tile) == (int(mover.get("id")), (12, 2))
    assert text.object_id == int(sign.get("id"))


@pytest.mark.parametrize("column", [2, 12])
@pytest.mark.parametrize(("gid", "causes"), [(0, ["This mover has nothing in it."]), (PLAIN, [])])
def test_a_mover_that_misses_its_tiles_is_warned_of(column, gid, causes, tmp_path):
    draft = Draft()
    give(draft.root, {"monorail_format": 2})
    draft.mover(column, 3, gid=gid)
    assert [problem.cause for problem in check_level(draft.save(tmp_path))] == causes
