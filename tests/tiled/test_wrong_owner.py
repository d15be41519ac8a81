"""One of the game's properties, written on something that does not take it."""

import pytest

from tests.tiled.maps import FLOOR, GUNMAN, PLAIN, child, give


def owner_of(draft, name):
    if name == "tile":
        draft.paint(PLAIN, 2, 2)
        return child(draft.tileset, "tile", id=PLAIN - 1)
    others = {"map": draft.root, "layer": draft.body, "car": draft.cars[0], "hero": draft.hero}
    return others[name] if name in others else draft.put(name, 80, FLOOR)


@pytest.mark.parametrize(
    ("owner", "name", "value", "rightful"),
    [
        ("map", "fuse", 2, "a car"),
        ("map", "facade", True, "a layer"),
        ("layer", "smoke", "yes", "a tile"),
        ("tile", "facade", True, "a layer"),
        ("car", "time", "2,5", "the map"),  # and not a misspelt tier
        ("hero", "Scenery", "Snow", "the map"),
        ("brawler", "count", 3, "an ambush"),
        ("keg", "holds", "gold", "a crate"),
        ("pin", "fuse", "2 s", "a car"),
        ("beam", "seconds", 4, "a tunnel or a gust"),
        ("gunman", "text", "Halt!", "a sign"),
    ],
)
def test_the_warning_says_which_class_takes_it(owner, name, value, rightful, draft, problems):
    give(owner_of(draft, owner), {name: value})
    (problem,) = problems()
    assert (problem.severity, problem.cause) == (
        "warning",
        f"The property {name.lower()} does nothing on this {owner}: it belongs on {rightful}.",
    )


@pytest.mark.parametrize("owner", ["map", "layer", "tile", "car", "brawler"])
def test_a_note_that_only_shares_a_name_is_silent(owner, draft, problems):
    notes = {"aim": "teach the jump", "count": "ask Zoë", "text": "", "seconds": "a few"}
    give(owner_of(draft, owner), notes | {"author": "Zoë"})
    assert problems() == ()


def test_a_later_formats_property_is_a_note_in_an_earlier_format(draft, problems):
    give(draft.cars[0], {"music": "chase"})
    assert problems() == ()
    give(draft.root, {"monorail_format": 2})
    assert "belongs on the map" in problems()[0].cause


def test_a_class_of_the_designers_own_may_have_any_property(draft, problems):
    draft.put("idea", 80, FLOOR, {"fuse": 2})
    draft.shape("poster", 80, FLOOR, {"text": "Wanted"}, gid=PLAIN, width=16, height=16)
    assert problems() == ()


def test_an_object_is_not_blamed_for_what_its_tiles_class_hands_down(draft, problems):
    give(draft.tileset.find(f"tile[@id='{GUNMAN - 1}']"), {"aim": "low"})
    brawler = draft.shape("brawler", 80, FLOOR, gid=GUNMAN, width=16, height=16)
    assert problems() == ()
    give(brawler, {"aim": "high"})
    assert "belongs on a gunman" in problems()[0].cause
