"""The shape of each boss's attacks, as a good player's fight shows them."""

from dataclasses import replace
from itertools import groupby

import pytest

from monorail.rules.events import EventKind
from monorail.rules.units import px, seconds
from monorail.rules.world import World
from tests.rules.boss_fights import (
    ONE_CAR,
    TENDER_AND_CAB,
    THREE_CARS,
    arena,
    fight,
    first,
    make_invulnerable,
)
from tests.rules.text_trains import DOWN, NONE, RIGHT, hold, hold_until, only, poses, spawn, train


def spells(name, pose, picture=None):
    """Each unbroken run of ticks in which he holds that pose."""
    ticks = fight(name, picture) if picture else fight(name)  # as they are cached
    runs = groupby(ticks, lambda tick: tick.boss.animation)
    found = [list(run) for shown, run in runs if shown == pose]
    assert found
    return found


def count(what, ticks):
    return sum(len(only(what, tick.events)) for tick in ticks)


@pytest.mark.parametrize(
    ("name", "opening"),
    [
        ("gatling", "fire_high fire_low overheat"),
        ("balloon", "throw throw stoke carpet"),
        ("leader", "fire_high fire_low reload vault"),
    ],
)
def test_he_always_opens_the_same_way_so_that_he_can_be_learnt(name, opening):
    shown = [pose for pose, _ in groupby(tick.boss.animation for tick in fight(name))]
    wanted = opening.split()
    assert [pose for pose in shown if pose in wanted][: len(wanted)] == wanted


@pytest.mark.parametrize(("name", "high", "low"), [("gatling", 7, 2), ("leader", 6, 2)])
def test_a_high_volley_is_long_and_a_low_one_short_enough_to_jump(name, high, low):
    for pose, shots in (("fire_high", high), ("fire_low", low)):
        volley = spells(name, pose)[0]
        assert count(EventKind.BAD_GUY_FIRED, volley) == shots
        boss, (flash,) = volley[0].boss, only(EventKind.BAD_GUY_FIRED, volley[0].events)
        assert boss.half_width < (px(flash.x) - boss.middle) * boss.facing < px(50)


@pytest.mark.parametrize("name", ["gatling", "leader"])
@pytest.mark.parametrize("distance", [0, 100])
def test_a_volley_leaves_the_muzzle_but_crowding_it_is_no_shelter(name, distance):
    world = first(name, lambda tick: tick.boss.animation == "aim_high")
    boss, hero = world.bad_guys[0], world.heroes[0]
    hero.middle, hero.vx = boss.middle - boss.half_width - hero.half_width - px(distance), 0
    hold_until(world, NONE, lambda: only(EventKind.BAD_GUY_FIRED, world.events))
    if distance:
        assert world.shots[-1].x < boss.middle - boss.barrel_length
    hold_until(world, NONE, lambda: hero.hearts < 3, limit=40)


@pytest.mark.parametrize(("stick", "hearts"), [(NONE, 2), (DOWN, 3)])
def test_a_volley_is_tilted_to_reach_a_hero_on_a_lower_floor(stick, hearts):
    world = arena(
        "leader", "............X...\n..........######\n.@........######\n################"
    )
    hold(world, RIGHT, 8)
    hold_until(world, stick, lambda: world.bad_guys[0].animation == "aim_low")
    hold(world, stick, 36)
    assert world.heroes[0].hearts == hearts


def test_two_players_take_turns_at_being_attacked():
    targets = [tick.boss.target(tick.world).player for tick in fight("leader", players=2)]
    assert 4 < len(list(groupby(targets))) < 16


@pytest.mark.parametrize(
    ("name", "last_poses"),
    [("gatling", ["panic"]), ("balloon", ["burst"]), ("leader", ["reel", "kneel", "doomed"])],
)
def test_he_dies_slowly_harms_nobody_and_then_the_arena_opens(name, last_poses):
    world = first(name, lambda tick: tick.boss.animation == last_poses[0])
    boss = world.bad_guys[0]
    assert (world.boss_damage, boss.blocks_heroes()) == (boss.full_health, False)
    shown = poses(world, boss, NONE, seconds(5))
    assert [pose for pose, _ in shown] == [*last_poses, "gone"]
    assert min(ticks for _, ticks in shown) >= seconds(0.5)
    assert (world.arena, world.bad_guys, world.heroes[0].hearts) == (None, [], 3)


@pytest.mark.parametrize("name", ["gatling", "balloon"])
def test_he_ends_in_a_blast_where_he_was(name):
    end = fight(name)[-1]
    (blast,) = only(EventKind.EXPLODED, end.events)
    assert blast.y == pytest.approx(end.boss.y - end.boss.thing.height / 2, abs=1)


def test_the_leaders_last_stick_goes_off_later_and_far_away():
    end = fight("leader")[-1]
    assert not only(EventKind.EXPLODED, end.events)
    (blast,) = only(EventKind.EXPLODED, hold(end.world.copy(), NONE, seconds(2)))
    assert blast.y < end.boss.y - 100


def test_his_sticks_and_the_beams_yet_to_come_go_with_him():
    for pose in ("throw", "whistle"):
        world = spells("leader", pose)[0][1].world.copy()
        assert world.bombs or world.hazards
        world.bad_guys[0].health = 0
        world.step(NONE)
        assert (world.bombs, world.hazards) == ([], [])


def test_the_gatling_starts_its_aim_again_when_a_hero_runs_past():
    world = first("gatling", lambda tick: tick.boss.animation == "aim_high")
    boss = world.bad_guys[0]
    hold(world, NONE, 40)
    world.heroes[0].middle = boss.middle + px(60)
    assert hold_until(world, NONE, lambda: boss.animation == "fire_high") > 40
    assert boss.facing == 1


def test_the_balloon_throws_one_stick_and_then_three_at_the_hero():
    single, cluster = spells("balloon", "throw")[:2]
    assert [count(EventKind.THREW, each) for each in (single, cluster)] == [1, 3]
    world = single[0].world.copy()
    x = world.heroes[0].x
    (blast,) = only(EventKind.EXPLODED, hold(world, NONE, 75))
    assert (blast.x, blast.y) == pytest.approx((x, world.heroes[0].y), abs=8)


@pytest.mark.parametrize("pose", ["carpet", "swoop"])
def test_the_balloon_crosses_the_whole_arena_from_the_end_away_from_the_hero(pose):
    crossing = spells("balloon", pose, ONE_CAR)[0]
    start, end = crossing[0].boss, crossing[-1].boss
    assert (end.x - start.x) * start.facing == pytest.approx(400, abs=20)
    assert (crossing[0].world.heroes[0].x - start.x) * start.facing > 100


def test_the_balloon_cruises_out_of_reach_and_swoops_into_the_line_of_fire():
    roof = fight("balloon")[-1].world.heroes[0].y
    assert all(roof - spell[-1].boss.y > 100 for spell in spells("balloon", "stoke"))
    skimming = spells("balloon", "swoop")[0][30]
    assert 10 < roof - skimming.boss.y < 24
    x, y = skimming.boss.tether_end(skimming.world)
    assert ((skimming.boss.middle - x) * skimming.boss.facing, y) == (px(64), px(roof))


def test_the_balloon_steps_aside_before_it_opens_its_firebox():
    ticks = fight("balloon")
    opened = spells("balloon", "stoke")[0][0]
    before = ticks[opened.world.tick - 1 - seconds(0.4)]
    assert before.boss.animation == "move"
    assert (opened.boss.x - before.boss.x) * (320 - before.boss.x) > 0
    left, right = opened.boss.attack_zone(opened.world)
    assert (left + right, right - left) == (2 * opened.boss.middle, px(56))


def test_the_balloons_stick_reaches_the_coupling_as_it_parts():
    (sabotage,) = spells("balloon", "sabotage")
    assert count(EventKind.THREW, sabotage) == 1
    world = next(tick for tick in sabotage if tick.world.bombs).world.copy()
    hold_until(world, NONE, lambda: only(EventKind.CUT_LOOSE, world.events))
    (cut,), (stick,) = only(EventKind.CUT_LOOSE, world.events), world.bombs
    assert (stick.x, stick.y) == pytest.approx((cut.x, cut.y), abs=10)
    assert sabotage[0].boss.attack_zone(sabotage[0].world)[0] > px(cut.x)


def test_the_leader_closes_in_on_a_distant_hero_before_he_draws():
    stalk = spells("leader", "stalk")[0]
    assert stalk[0].boss.x - stalk[-1].boss.x > 30


@pytest.mark.parametrize(
    "picture", [ONE_CAR, THREE_CARS, TENDER_AND_CAB], ids=["one", "three", "uneven"]
)
def test_the_leader_lands_within_range_of_the_hero_but_not_on_him_and_faces_him(picture):
    for vault in spells("leader", "vault", picture):
        hero_x, landed = vault[0].world.heroes[0].x, vault[-1].boss
        assert 64 <= abs(landed.x - hero_x) <= 240
        assert vault[0].boss.y - min(tick.boss.y for tick in vault) > 60
        assert only(EventKind.PUNCHED, vault[0].events)
    for tick, *_ in spells("leader", "land", picture):
        assert (tick.world.heroes[0].x - tick.boss.x) * tick.boss.facing > 0


@pytest.mark.parametrize(("hero_x", "leader_x"), [(200, 300), (300, 200)])
def test_given_room_the_leader_vaults_over_the_hero(hero_x, leader_x):
    world = first("leader", lambda tick: tick.boss.animation == "crouch")
    boss, hero = world.bad_guys[0], world.heroes[0]
    boss.middle, hero.middle, hero.vx = px(leader_x), px(hero_x), 0
    hold_until(world, NONE, lambda: boss.animation == "land")
    assert boss.x - hero.x == pytest.approx((hero_x - leader_x) * 1.4, abs=10)


@pytest.mark.parametrize("hero_x", [20, 150, 370, 490])
def test_the_leader_never_lands_in_a_corner(hero_x):
    world = first("leader", lambda tick: tick.boss.animation == "crouch")
    boss, hero = world.bad_guys[0], world.heroes[0]
    boss.middle, hero.middle, hero.vx = px(256), px(hero_x), 0
    hold_until(world, NONE, lambda: boss.animation == "land")
    assert 64 < boss.x < 512 - 64


def test_the_leader_ducks_his_own_beam_and_hops_his_own_spout():
    dodges = set()
    for tick in fight("leader"):
        for hazard in tick.world.hazards:
            if hazard.overlaps(tick.boss) and tick.boss.health:
                dodges.add((hazard.kind, tick.boss.animation, tick.boss.on_ground))
    assert dodges == {("beam", "duck", True), ("spout", "hop", False)}


def test_the_leaders_whistle_is_heard_and_the_attack_that_waits_for_it_is_not_skipped():
    assert all(only(EventKind.BOSS_WARNED, each[0].events) for each in spells("leader", "whistle"))
    shown = [t.boss.animation for t in fight("leader") if t.boss.phase == 1]
    attacks = [pose for pose, _ in groupby(shown) if pose.startswith(("fire", "whistle", "vault"))]
    assert attacks[:5] == ["whistle", "fire_low", "fire_high", "fire_low", "vault"]


def test_the_leader_throws_one_stick_at_the_hero_and_one_behind_him():
    world = spells("leader", "throw")[0][0].world.copy()
    make_invulnerable(world)
    x, facing = world.heroes[0].x, world.bad_guys[0].facing
    blasts = only(EventKind.EXPLODED, hold(world, NONE, 90))
    assert [(blast.x - x) * facing for blast in blasts] == pytest.approx([0, 64], abs=12)


def test_the_leader_vaults_off_a_car_that_is_cut_loose():
    world = arena("leader", "..X.....p....@..................\n######..########################")
    make_invulnerable(world)
    boss, car = world.bad_guys[0], world.cars[0]
    hold(world, NONE, 5)
    car.cut_at = world.tick + 1
    hold_until(world, NONE, lambda: boss.animation == "land", limit=60)
    assert boss.car == 1


def test_the_leader_calls_a_beam_first():
    whistle = spells("leader", "whistle")[0]
    assert [hazard.kind for hazard in whistle[0].world.hazards] == ["beam"]


@pytest.mark.parametrize("name", ["balloon", "leader"])
def test_he_turns_to_a_hero_who_has_got_behind_him_before_he_throws(name):
    windup = spells(name, "windup")[0][0].world.tick
    starts = [t for t in fight(name)[: windup - 1] if t.boss.animation in ("idle", "hurt")]
    world = starts[-1].world.copy()
    boss, hero = world.bad_guys[0], world.heroes[0]
    make_invulnerable(world)
    facing = boss.facing
    hero.middle, hero.vx = boss.middle - facing * px(60), 0
    hold_until(world, NONE, lambda: boss.animation == "windup")
    assert boss.facing == -facing


@pytest.mark.parametrize("hero_x", [40, 120, 180, 280, 360])
def test_by_a_gap_the_leader_lands_with_floor_on_both_sides_of_him(hero_x):
    world = next(
        t for t in fight("leader", THREE_CARS) if t.boss.animation == "crouch"
    ).world.copy()
    boss, hero = world.bad_guys[0], world.heroes[0]
    hero.middle, hero.vx = px(hero_x), 0
    hold_until(world, NONE, lambda: boss.animation == "land")
    car = world.car(boss.car)
    assert car.left + px(16) < boss.middle < car.right - px(16)
    assert 64 <= abs(boss.x - hero.x) <= 240


def test_with_no_arena_the_balloon_keeps_to_the_screen():
    level = train("." * 20 + "@" + "." * 79 + "\n" + "#" * 100)
    car = replace(level.cars[0], spawns=(spawn(500, 0, "balloon", {}),))
    world = World(replace(level, cars=(car,)))
    make_invulnerable(world)
    shown = set()
    for _ in range(seconds(12)):
        world.step(NONE)
        (boss,) = world.bad_guys
        assert world.camera.left < boss.middle < world.camera.left + px(640)
        shown.add(boss.animation)
    assert shown >= {"throw", "stoke", "carpet"}


def test_the_balloon_drifts_over_the_hero_before_it_lights_a_stick():
    following = spells("balloon", "move")[0]
    start, end = (
        abs(tick.boss.x - tick.world.heroes[0].x) for tick in (following[0], following[-1])
    )
    assert end < start - 60


@pytest.mark.parametrize(("hero_x", "way"), [(200, -1), (300, 1)])
def test_the_balloon_lays_its_carpet_towards_the_heros_half(hero_x, way):
    world = spells("balloon", "stoke", ONE_CAR)[0][-1].world.copy()
    boss = world.bad_guys[0]
    world.heroes[0].middle, world.heroes[0].vx = px(hero_x), 0
    hold_until(world, NONE, lambda: boss.animation == "carpet")
    assert boss.facing == way
