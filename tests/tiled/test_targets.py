"""Triggers and switches, and how they are joined to what they name."""

import random

import pytest

from monorail.rules.buttons import Buttons
from monorail.rules.world import World
from tests.tiled.maps import FLOOR, Draft, give


@pytest.fixture
def draft():
    draft = Draft()
    give(draft.root, {"monorail_format": 2})
    return draft


def trigger(draft, x=64, width=16, name="", **properties):
    return draft.shape("trigger", x, 16, properties, width=width, height=80, name=name)


def lift(draft, column=12, **attributes):
    return draft.mover(column, 3, properties={"path": draft.line(0, 0, "0,0 0,-20")}, **attributes)


def test_a_trigger_is_its_rectangle_and_its_words_are_no_part_of_the_identity(draft, load):
    area = trigger(draft, width=30)
    plain = load().level
    give(area, {"text": "Duck!", "scenery": "snow", "music": ""})
    level = load().level
    (spawn,) = level.cars[0].spawns
    assert (spawn.x, spawn.y, spawn["width"], spawn["height"]) == (63, 80, 30, 80)
    assert spawn.cosmetics == (("text", "Duck!"), ("scenery", "snow"), ("music", ""))
    assert level.identity == plain.identity


def test_a_trigger_that_spans_cars_is_the_lines(draft, load):
    trigger(draft, width=200)
    (holder,) = load().level.movers
    assert (holder.x, holder.width, holder.spawns[0].x) == (64, 200, 100)


def test_a_mover_waits_for_the_trigger_that_refers_to_it(draft, load):
    trigger(draft, target=lift(draft), delay=0.5)
    world = World(load().level)
    for buttons, ticks, top in ((0, 90, 48), (Buttons.RIGHT, 15, 48), (0, 90, 28)):
        for _ in range(ticks):
            world.step(buttons)
        assert world.live_movers[0].y == top


def test_names_reach_any_number_of_objects_and_only_those(draft, load):
    for x, name in ((200, "Gang"), (220, "gang "), (240, "powder"), (260, "bystander")):
        draft.put("keg" if name == "powder" else "gunman", x, FLOOR, name=name)
    draft.cars[0].set("name", "caboose")
    draft.put("switch", 90, FLOOR, {"target": "GANG, caboose,"})
    trigger(draft, target="powder\ngang")
    rear, front = load().level.cars
    area, switch = rear.spawns
    first, second, keg, bystander, _brake = front.spawns
    assert first.tags == second.tags != keg.tags != rear.tags
    assert set(switch.targets) == {*first.tags, *rear.tags}
    assert set(area.targets) == {*first.tags, *keg.tags}
    assert bystander.tags == front.tags == area.tags == ()


def test_a_name_may_hold_a_comma(draft, load):
    draft.put("gunman", 200, FLOOR, name="Slim, the elder")
    trigger(draft, target="slim, the elder")
    assert load().level.cars[1].spawns[0].tags == (1,)


def test_ids_names_and_order_never_change_a_level(draft, load):
    kegs = [draft.put("keg", x, FLOOR) for x in (200, 200, 230)]
    relay = trigger(draft, x=190, target=lift(draft), delay=1)
    for target in (*kegs[1:], relay, draft.cars[0]):
        trigger(draft, target=target)
    for x in (155, 160):
        draft.put("switch", x, 60, {"target": kegs[0]})
    level, rng = load().level, random.Random(1)
    for _ in range(8):
        objects = list(draft.things)
        ids = dict(
            zip(
                (one.get("id") for one in objects),
                rng.sample(range(1, 99), len(objects)),
                strict=True,
            )
        )
        for one in objects:
            one.set("id", str(ids[one.get("id")]))
        for reference in draft.things.iterfind(".//property[@type='object']"):
            reference.set("value", str(ids[reference.get("value")]))
        draft.things[:] = rng.sample(objects, len(objects))
        assert load().level == level
    relay.find(".//property[@name='target']").set("value", kegs[2].get("id"))
    assert load().level.identity != level.identity


BAD_TARGETS = {
    "not in this map": lambda draft: draft.root.makeelement("object", {"id": "999"}),
    "no object has that name": lambda draft: "nobody",
    "of the class brake": lambda draft: draft.brake,
    "a mover with no path": lambda draft: draft.mover(4, 3),
    "the locomotive": lambda draft: draft.cars[1],
    "an object with no class": lambda draft: draft.line(0, 0, "0,0 9,9"),
}


@pytest.mark.parametrize("cause", BAD_TARGETS)
def test_a_bad_target_is_an_error_on_its_trigger(cause, draft, problems):
    area = trigger(draft, target=BAD_TARGETS[cause](draft))
    (problem,) = problems()
    assert (problem.severity, problem.object_id) == ("error", int(area.get("id")))
    assert cause in problem.cause


def test_a_target_with_an_error_of_its_own_is_not_blamed_twice(draft, problems):
    trigger(draft, target=draft.mover(4, 3, properties={"path": "nowhere"}))
    assert len(problems()) == 1


@pytest.mark.parametrize("length", [1, 2, 250])
def test_a_loop_of_relays_gets_one_warning(length, draft, problems):
    for n in range(length):
        trigger(draft, name=f"t{n}", target=f"t{(n + 1) % length}")
    (problem,) = problems()
    assert (problem.severity, "in a loop" in problem.cause) == ("warning", True)


@pytest.mark.parametrize(("delay", "warnings"), [(0, 1), (0.39, 1), (0.4, 0)])
def test_a_floor_must_have_time_to_give_a_sign(delay, warnings, draft, problems):
    trigger(draft, target=lift(draft), delay=delay)
    assert ["no sign" in problem.cause for problem in problems()] == [True] * warnings


def test_in_an_endless_library_a_signal_stays_on_its_car(draft, problems):
    give(draft.root, {"endless": True})
    trigger(draft, target=lift(draft, 4), delay=1)
    assert problems() == ()
    trigger(draft, target=lift(draft), delay=1)
    assert "on another car" in problems()[0].cause
