import pytest

from monorail.tiled.problems import quoted
from tests.tiled.maps import FLOOR, give


@pytest.fixture
def ridge(draft):
    give(draft.root, {"monorail_format": 2})
    return lambda course: draft.put("ridge", 80, FLOOR, {"course": course})


def test_a_course_is_read_without_the_spaces_round_it(ridge, load):
    ridge(" _/o\\_ ")
    assert load().level.cars[0].spawns[0]["course"] == "_/o\\_"


@pytest.mark.parametrize(("course", "stray"), [("__x_", "x"), ("_/?o!", "?")])
def test_a_stray_letter_is_an_error_that_names_it(course, stray, ridge, problems):
    ridge(course)
    (problem,) = problems()
    assert problem.severity == "error"
    assert f"which has {quoted(stray)} in it" in problem.cause
