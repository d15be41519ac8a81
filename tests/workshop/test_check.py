import json
from pathlib import Path

import pytest

from monorail.rules.level.endless import Library
from monorail.workshop.check import as_json, as_text, check_level
from tests.rules.text_trains import train
from tests.workshop.design_levels import warnings_for, warnings_of


def test_a_gap_is_a_warning_that_names_the_car_the_tile_and_the_width():
    (gap,) = warnings_for(".@..  ....            .B.\n####  ####            ###")
    assert (gap.severity, gap.layer, gap.object_id, gap.tile) == ("warning", "cars", 11, (9, 0))
    assert "gap of 192 px, here on car 2" in gap.cause


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        (["..#..", "..#..", "..#..", "@.#.B", "#####"], "wall of 64 px"),
        (["..###", "..#.#", "@.#B#", "#####"], "brake cannot be reached"),
        (["@.g.B", "##.##"], "gunman has no floor"),
        (["..@.B", "##.##"], "hero has no floor"),
        (["..a..", "@...B", "#####"], "ambush hangs in the air"),
        (["@.p.B", "#####"], "nothing to drop"),
    ],
)
def test_a_plain_mistake_is_warned_of(rows, cause):
    (problem,) = warnings_for("\n".join(rows))
    assert cause in problem.cause


def test_a_library_car_that_is_never_dealt_is_warned_of():
    drawn = train(".@........p..\n###..###..###")
    library = Library(drawn.cars, drawn.start_car, drawn.start)
    (pin,) = warnings_of(library)
    assert (pin.object_id, "never dealt" in pin.cause) == (12, True)


def test_an_endless_trains_brake_is_warned_of():
    drawn = train(".@B.......\n###..#####")
    (brake,) = warnings_of(Library(drawn.cars, drawn.start_car, drawn.start))
    assert (brake.tile, "brake does nothing" in brake.cause) == ((2, 0), True)


def test_loot_may_float_and_a_bad_guy_may_drop_to_his_floor():
    assert warnings_for(".$+g.\n@...B\n#####") == ()


def test_a_deadline_is_warned_of_only_if_a_straight_run_would_miss_it():
    picture = "@" + "." * 45 + "B\n" + "#" * 47
    assert "takes 4.0 s" in warnings_for(picture, time=3.9)[0].cause
    assert warnings_for(picture, time=4.1) == ()


@pytest.fixture
def results(starter):
    faulty, missing = starter.with_name("faulty.tmx"), starter.with_name("missing.tmx")
    text = starter.read_text(encoding="utf-8")
    text = text.replace('"time" type="float" value="60"', '"time" type="float" value="1"')
    faulty.write_text(text.replace('"aim"', '"aimm"'), "utf-8")
    return {path: check_level(path) for path in (starter, faulty, missing)}


def test_the_text_has_a_line_for_each_problem_and_a_sum_for_each_level(results):
    valid, faulty, missing = results
    lines = as_text(results).splitlines()
    assert [lines[0], lines[3], lines[5]] == [
        f"{valid}: no problems",
        f"{faulty}: 2 warnings",
        f"{missing}: 1 error",
    ]
    assert "did you mean aim?" in lines[1]
    assert "The time is 1 s" in lines[2]


def test_the_json_has_every_field_that_the_manual_lists(results):
    levels = json.loads(as_json(results))["levels"]
    assert [(each["errors"], each["warnings"]) for each in levels] == [(0, 0), (0, 2), (1, 0)]
    assert [each["level"] for each in levels] == list(map(str, results))
    manual = (Path(__file__).parents[2] / "docs" / "checking.md").read_text(encoding="utf-8")
    for field in (*levels[1], *levels[1]["problems"][0]):
        assert f'"{field}":' in manual
