"""The map property `underside`."""

import pytest

from tests.tiled.maps import give


def test_it_lifts_the_wheels_of_every_car_and_is_part_of_the_levels_identity(draft, load):
    give(draft.root, {"monorail_format": 2, "down_shot": True})
    plain = load().level
    give(draft.root, {"underside": 16})
    level = load().level
    assert {car.height - car.wheels for car in level.cars} == {16}
    assert level.identity != plain.identity


@pytest.mark.parametrize(("underside", "lift"), [(16, 16), (256, 0)], ids=["uneven", "too low"])
def test_a_car_that_is_not_on_the_rail_is_an_error(underside, lift, draft, problems):
    give(draft.root, {"monorail_format": 2, "underside": underside})
    car = next(each for each in draft.root.iter("object") if each.get("type") == "car")
    car.set("y", str(int(car.get("y")) - lift))
    errors = [each.cause for each in problems() if each.severity == "error"]
    assert f"The map's underside puts one rail {underside} px above every car's foot." in errors
