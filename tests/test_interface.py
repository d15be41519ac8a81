"""What docs/interface.md promises of a map in format 2, through the public names alone."""

import re
from pathlib import Path

from monorail import Buttons, Outcome, World, load_level
from monorail.rules.events import EventKind
from tests.scenes import sample_levels

MANUAL = (Path(__file__).parent.parent / "docs" / "interface.md").read_text(encoding="utf-8")


def test_the_manual_names_every_outcome_and_only_real_events():
    outcomes = next(line for line in MANUAL.splitlines() if line.startswith("| `Outcome`"))
    assert set(re.findall(r"`([A-Z_]+)`", outcomes)) == set(Outcome.__members__)
    events = set(re.findall(r"`([A-Z_]+)`", MANUAL.partition("### Events")[2]))
    assert {"CHECKPOINT", "DOWN_SHOT_HIT"} <= events <= set(EventKind.__members__)


def test_steam_rescues_and_their_events(tmp_path):
    things = ("bouncer", 40), ("passenger", 160), ("checkpoint", 220)
    world = World(load_level(sample_levels.with_things(*things, down_shot=True).save(tmp_path)))
    assert (world.heroes[0].steam, world.rescued, world.boss) == (0, 0, None)
    presses = [Buttons.JUMP] * 10 + [Buttons(0), Buttons.JUMP] + [Buttons.RIGHT] * 70
    amounts = {event.what.name: event.amount for held in presses for event in world.step(held)}
    assert (world.heroes[0].steam, world.rescued) == (1, 1)
    assert [amounts[name] for name in ("DOWN_SHOT_HIT", "STEAM_CHANGED", "RESCUED")] == [1, 1, 1]
    assert {"BOUNCER_HIT", "CHECKPOINT"} <= set(amounts)


def test_a_car_that_moves_gives_its_place_and_width_in_map_pixels(tmp_path):
    draft = sample_levels.with_things(tiles=20)
    sample_levels.give(draft.cars[0], {"path": draft.line(100, 50, "0,0 0,-32")})
    world = World(load_level(draft.save(tmp_path)))
    assert [(car.x, car.y, car.width) for car in world.cars] == [(16, 16, 320)]
    for _ in range(120):
        world.step()
    assert world.cars[0].y == -16


def test_there_is_a_boss_only_once_his_fight_is_on(tmp_path):
    draft = sample_levels.with_things(("leader", 1200), tiles=80)
    draft.shape("arena", 700, 16, width=560, height=80)
    world = World(load_level(draft.save(tmp_path)))
    assert world.boss is None
    while not (world.boss or world.outcome):
        world.step(Buttons.RIGHT)
    assert (world.boss.x, world.boss.y) == (1200, sample_levels.FLOOR)
