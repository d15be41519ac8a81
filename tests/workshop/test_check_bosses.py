import pytest

from monorail.rules.world import World
from tests.rules.text_trains import NONE, hold, train
from tests.workshop.design_levels import causes_of, with_car, with_thing


def flat(brake):
    return train("@" + "." * (brake - 1) + "B\n" + "#" * 60)


@pytest.mark.parametrize("boss", ["leader", "gatling", "balloon"])
def test_a_boss_is_warned_of_only_if_he_is_well_beyond_every_brake(boss):
    level = with_thing(flat(brake=10), boss, 900, 16)
    assert causes_of(level) == [
        f"This boss, the {boss}, cannot be reached before the brake: he is 732 px beyond it."
    ]
    assert causes_of(with_thing(level, "brake", 940, 16)) == []
    assert causes_of(with_thing(flat(brake=50), boss, 900, 16)) == []


def test_a_brake_may_stand_anywhere_in_its_bosss_arena():
    level = with_thing(flat(brake=25), "leader", 900, 16)
    assert causes_of(with_thing(level, "arena", 620, 0, width=640)) == []
    assert len(causes_of(with_thing(level, "arena", 800, 0, width=320))) == 1


@pytest.mark.parametrize(("boss_x", "warnings"), [(None, 1), (100, 1), (400, 0), (700, 1)])
def test_an_arena_needs_a_boss_between_its_sides(boss_x, warnings):
    level = with_thing(with_thing(flat(brake=55), "gunman", 400, 16), "arena", 400, 0, width=320)
    level = with_thing(level, "leader", boss_x, 16) if boss_x else level
    assert causes_of(level) == ["This arena has no boss in it, so it never closes."] * warnings


def cell(wall="#", boss="leader", mark="."):
    picture = f"""
        ....######.......
        ....{wall}....#.......
        ...H#....#.......
        .@.H#....#...{mark}.B.
        ###########  ####
    """
    return with_thing(train(picture), boss, 112, 64)


def test_a_boss_is_walled_in_only_if_no_shot_can_get_to_him():
    assert "walled in" in causes_of(cell())[0]
    assert causes_of(cell(wall=".")) == []


def test_a_walled_in_boss_may_fly_out_or_be_dropped_with_his_car():
    assert causes_of(cell(boss="balloon")) == []
    assert causes_of(cell(mark="p")) == []
    fused = with_car(cell(), 0, fuse=360)
    assert causes_of(fused) == []
    assert "walled in" in causes_of(with_thing(fused, "arena", 112, 0, width=224))[0]


@pytest.mark.parametrize(("ladder", "warnings"), [(".", 1), ("H", 0)])
def test_a_boss_above_the_screen_needs_a_way_up(ladder, warnings):
    level = train(f"..{ladder}.==..\n" + f"..{ladder}.....\n" * 30 + f"@.{ladder}....B\n########")
    causes = causes_of(with_thing(level, "gatling", 80, 0))
    assert ["onto the screen" in cause for cause in causes] == [True] * warnings


@pytest.mark.parametrize("boss", ["leader", "gatling", "balloon"])
def test_a_boss_in_the_sky_is_warned_of_only_if_he_stays_there(boss):
    level = with_thing(flat(brake=30), boss, 300, -600)
    world = World(level)
    hold(world, NONE, 120)
    (guy,) = world.live_bad_guys
    assert bool(causes_of(level)) is not world.camera.sees(guy)
