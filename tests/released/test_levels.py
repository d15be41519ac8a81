"""The first release's classes and properties, and the hero's reach."""

import pytest

from monorail import Buttons, Outcome, World, load_level
from monorail.tiled import read_train
from tests.released.internals import identity_of
from tests.released.maps import FLOOR, SAMPLES, Map, give, two_cars

THINGS = (
    *("gunman", "brawler", "dynamiter", "lurker", "shieldman", "rider", "saboteur"),
    *("gatling", "balloon", "leader", "brake", "ambush", "pin", "loot", "heart", "shotgun"),
    *("rifle", "crate", "keg", "beam", "spout", "tunnel", "gust"),
)
# Owner and name: the default, then the other choices or the ends of the range.
CHANGE_PLAY = {
    ("map", "time"): (0, 0.5, 36000),
    ("map", "endless"): (False, True),
    ("car", "fuse"): (6, 0, 2.5, 36000),
    ("gunman", "aim"): ("mixed", "high", "low"),
    ("lurker", "hides_in"): ("hatch", "window"),
    ("rider", "shots"): (2, 0, 20),
    ("saboteur", "cars"): (2, 1, 20),
    ("ambush", "count"): (3, 1, 12),
    ("crate", "holds"): ("nothing", "loot", "heart", "shotgun", "rifle"),
    ("tunnel", "seconds"): (2, 0.25, 60),
    ("gust", "seconds"): (2, 0.25, 60),
    ("library car", "tier"): (1, 2, 5),
}
LEAVE_PLAY_ALONE = {
    ("map", "title"): ("", "Night Mail"),
    ("map", "intro"): ("", "All aboard."),
    ("map", "par"): (0, 0.5, 36000),
    ("map", "scenery"): ("desert", "canyon", "pines", "storm", "snow", "city", "skyway"),
    ("map", "monorail_format"): (1,),
    ("layer", "facade"): (False, True),
    ("tile", "rolling"): (False, True),
    ("tile", "smoke"): (False, True),
}
# How many tiles higher the far side is: the widest gap, in pixels, as docs/levels.md gave it.
WIDEST_GAPS = {3: 107, 2: 122, 1: 131, 0: 137, -1: 143, -2: 152, -3: 158, -4: 164}


def with_property(folder, owner, properties):
    train = two_cars(endless=True) if owner == "library car" else two_cars()
    owners = {
        "map": train.root,
        "car": train.rear,
        "library car": train.rear,
        "layer": train.root.find("layer"),
        "tile": train.tiles["solid"],
    }
    give(owners[owner] if owner in owners else train.put(owner, 200), properties)
    return read_train(train.save(folder / "train.tmx"))


def identity_with(folder, owner, properties):
    reading = with_property(folder, owner, properties)
    assert not reading.problems
    return identity_of(reading.train.level)


@pytest.mark.parametrize("kind", THINGS)
def test_a_class_is_known(kind, tmp_path):
    assert identity_with(tmp_path, kind, {}) != identity_with(tmp_path, "map", {})


@pytest.mark.parametrize(("owner", "name"), CHANGE_PLAY)
def test_a_property_keeps_its_default_and_its_values(owner, name, tmp_path):
    each = [identity_with(tmp_path, owner, {name: value}) for value in CHANGE_PLAY[owner, name]]
    assert each[0] == identity_with(tmp_path, owner, {})
    assert len(set(each)) == len(each)


@pytest.mark.parametrize(("owner", "name"), LEAVE_PLAY_ALONE)
def test_a_property_of_looks_or_words_is_accepted(owner, name, tmp_path):
    values = LEAVE_PLAY_ALONE[owner, name]
    each = {identity_with(tmp_path, owner, {name: value}) for value in values}
    assert each == {identity_with(tmp_path, owner, {})}


@pytest.mark.parametrize(("owner", "name"), [*LEAVE_PLAY_ALONE, ("sign", "text")])
def test_a_property_of_looks_or_words_is_read(owner, name, tmp_path):
    """An unknown property is ignored, so a complaint shows that this one is known."""
    problems = with_property(tmp_path, owner, {name: "x" * 2000}).problems
    assert any(name in problem.cause for problem in problems)


def test_a_sign_may_name_every_button(tmp_path):
    text = "{left} {right} {up} {down} {jump} {shoot} {pause} {retry} {confirm} {back}"
    assert not with_property(tmp_path, "sign", {"text": text}).problems


def can_be_won_with_one_jump(path):
    """Jump is held all through the run-up, which slows the fall off the edge."""
    runner = World(load_level(path))
    for _ in range(45):
        runner.step(Buttons.JUMP)
    for _ in range(70):
        runner.step(Buttons.RIGHT | Buttons.JUMP)
        if runner.heroes[0].x < 150:
            continue
        jumper = runner.copy()
        jumper.step(Buttons.RIGHT)
        while jumper.outcome is None and jumper.tick < 300:
            jumper.step(Buttons.RIGHT | Buttons.JUMP)
        if jumper.outcome is Outcome.WON:
            return True
    return False


def gap_of(width, rise, start, folder):
    train = Map()
    train.car(0, 10, floor=192)
    train.car(160 + width, 6, floor=192 - 16 * rise)
    train.put("hero", start, 192)
    train.put("brake", 240 + width, 192 - 16 * rise)
    return train.save(folder / "gap.tmx")


@pytest.mark.parametrize("rise", WIDEST_GAPS)
def test_the_widest_gap_can_still_be_jumped(rise, tmp_path):
    """He runs three pixels a tick, so each start is tried."""
    gaps = (gap_of(WIDEST_GAPS[rise], rise, start, tmp_path) for start in (40, 41, 42))
    assert any(map(can_be_won_with_one_jump, gaps))


def test_the_highest_ledge_can_still_be_reached(tmp_path):
    train = Map()
    train.car(0, 20)
    train.paint("solid", 192, FLOOR - 60, 8, 4)
    train.put("hero", 40)
    train.put("brake", 280, FLOOR - 60)
    assert can_be_won_with_one_jump(train.save(tmp_path / "ledge.tmx"))


def test_the_hero_jumps_as_high_and_runs_as_fast():
    world, heights = World(load_level(SAMPLES / "small" / "two-cars.tmx")), []
    for _ in range(60):
        before = world.heroes[0].x
        world.step(Buttons.RIGHT | Buttons.JUMP)
        heights.append(FLOOR - world.heroes[0].y)
    assert round(max(heights)) >= 56
    assert 60 * (world.heroes[0].x - before) >= 180
