import os
import pickle

import pytest

from monorail.tiled import LevelError, load_level, read_train
from tests.tiled.maps import FLOOR, PLAIN, SOLID, SPARE, child, give

# A mistake, and the end of the one line that it gives. The next new object's id is 5.
ERRORS = [
    (lambda d: d.things.remove(d.hero), ": error: There is no hero. Put a point on the rear car"),
    (lambda d: d.things.remove(d.brake), "There is no brake. Put a point on the locomotive"),
    (lambda d: [d.things.remove(car) for car in d.cars], "There is no car. Draw a rectangle"),
    (lambda d: d.put("hero", 60, FLOOR), "object 5: error: There is more than one hero. Keep"),
    (
        lambda d: d.put("gunman", 160, FLOOR),
        'layer "things", object 5: error: This gunman is outside every car, at x=160, y=96. Move',
    ),
    (lambda d: d.put("loot", 80, 140), "This loot is outside every car"),
    (lambda d: d.put("gunman", 80, FLOOR + 9), "object 5: error: This gunman is inside a wall."),
    (lambda d: d.paint(SOLID, 1, 4, across=4), "object 3: error: This hero is inside a wall."),
    (
        lambda d: d.cars[0].set("width", "180"),
        "object 2: error: This car overlaps the car that is object 1. Move or resize",
    ),
    (lambda d: d.put("car", 500, 16), "object 5: error: This car is too small to hold a tile."),
    (
        lambda d: give(d.cars[0], {"fuse": "soon"}),
        'object 1: error: The property fuse is "soon". Make fuse a number from 0 to 36000.',
    ),
    (lambda d: give(d.cars[0], {"fuse": -1}), 'The property fuse is "-1".'),
    (lambda d: give(d.root, {"time": float("nan")}), 'The property time is "nan".'),
    (lambda d: give(d.root, {"time": "1,200"}), '"1,200", which can be read in two ways.'),
    (lambda d: d.put("ambush", 80, FLOOR, {"count": 2.5}), "a whole number from 1 to 12."),
    (
        lambda d: d.put("gunman", 80, FLOOR, {"aim": "hihg"}),
        '"hihg": did you mean high? Make aim mixed or high or low.',
    ),
    (lambda d: give(d.body, {"facade": "maybe"}), '"maybe". Make facade true or false.'),
    (lambda d: give(d.root, {"title": "a" * 1001}), "Make title at most 1,000 characters long."),
    (
        lambda d: (give(d.root, {"Monorail_Format": "3"}), d.things.clear()),
        "monorail_format is 3, which is newer than the 2 that this version of Monorail reads.",
    ),
    (lambda d: give(d.root, {"monorail_format": 1.5}), "a whole number from 1 to 2."),
    (
        lambda d: give(d.root, {"scenery": "moon"}),
        "Make scenery desert or canyon or pines or storm or snow or city or skyway",
    ),
    (
        lambda d: give(d.root, {"monorail_format": 2, "music": "chace"}),
        'The property music is "chace": did you mean chase? Make music avalanche or boss or chase',
    ),
    (lambda d: d.root.set("orientation", "isometric"), 'orientation is "isometric". Set Orient'),
    (lambda d: d.root.set("tilewidth", "32"), "The map's tile size is 32x16. Use 16x16"),
    (lambda d: d.hero.set("x", "1e99"), 'object 3: error: Its x is "1e99", not a number from'),
    (lambda d: d.tileset.set("margin", "1.5"), 'Its margin is "1.5", not a whole number.'),
    (lambda d: d.collection(50, source="gone.tsx"), 'The tileset "gone.tsx" is missing from'),
    (lambda d: d.collection(50, source="train.tmx"), 'is not a Tiled tileset: it holds "map".'),
    (lambda d: d.collection(50, source="tiles.png"), '"tiles.png" is neither XML nor JSON.'),
    (lambda d: d.collection(50, source="."), "is not an ordinary file."),
    (lambda d: d.collection(50, source=" "), '" " is not a file\'s name.'),
    (lambda d: d.images.clear(), 'The image "tiles.png" is missing from'),
    (lambda d: d.tileset[0].set("source", "train.tmx"), "is not a PNG, JPEG, GIF, BMP or WebP"),
    (lambda d: d.tileset[0].attrib.clear(), "An image is embedded, or has no file."),
    (lambda d: d.hero.set("template", "gone.tx"), 'object 3: error: The template "gone.tx" is mis'),
    (
        lambda d: (d.template("a.tx"), d.beside["a.tx"].clear(), d.hero.set("template", "a.tx")),
        "a.tx: error: This template holds no object.",
    ),
    (
        lambda d: d.paint(77, 4, 2, across=3),
        'layer "body", tile (4, 2): error: The tileset "tiles" has no tile 76. Erase or replace',
    ),
    (lambda d: d.tileset.set("firstgid", "2"), "Tile number 1 is in no tileset."),
]
WARNINGS = [
    (
        lambda d: d.put("gunmn", 80, FLOOR),
        'object 5: warning: The class "gunmn" is unknown: did you mean gunman?',
    ),
    (lambda d: d.put("break", 80, FLOOR), "did you mean brake?"),
    (lambda d: give(d.cars[0], {"fuze": 2}), 'The property "fuze" is unknown: did you mean fuse?'),
    (lambda d: give(d.root, {"tilte": "x"}), "did you mean title?"),
    (lambda d: give(d.body, {"fasade": True}), "did you mean facade?"),
    (
        lambda d: (child(d.tileset, "tile", id=SPARE - 1, kind="soild"), d.paint(SPARE, 3, 2, 2)),
        'tile (3, 2): warning: The tile class "soild" is unknown: did you mean solid?',
    ),
    (lambda d: d.put(None, 80, FLOOR, name="Gunman"), 'named "Gunman" but has no class.'),
    (lambda d: d.shape("solid", 80, 40, width=16, height=16), "Only tiles can be solid"),
    (
        lambda d: d.paint(SOLID, 9, 6, across=2),
        "tile (9, 6): warning: This solid tile is outside every car, so it is only a picture. "
        "So are 1 more",
    ),
    (lambda d: d.paint(PLAIN, 11, 6, across=8), "object 2: warning: This car has nothing to stand"),
    (lambda d: d.cars[1].set("height", "96"), "bottom edge is at y=112, and the others' at 128."),
    (
        lambda d: (d.paint(SOLID, 4, 4, across=4), d.put("gunman", 96, FLOOR)),
        "This gunman is partly inside a wall. Leave it a space of 12x28 pixels.",
    ),
    (
        lambda d: (d.paint(SOLID, 4, 4, across=4), d.put("ambush", 96, FLOOR)),
        "The brawlers of this ambush climb out into a wall. Leave them a space of 14x28 pixels.",
    ),
    (lambda d: d.images.update({"tiles.png": (160, 16)}), "had 8 columns when it was saved and"),
]


@pytest.mark.parametrize(
    ("severity", "mistake", "message"),
    [
        pytest.param(severity, mistake, message, id=message)
        for severity, cases in (("error", ERRORS), ("warning", WARNINGS))
        for mistake, message in cases
    ],
)
def test_one_mistake_gives_one_line_with_location_cause_and_cure(
    severity, mistake, message, draft, tmp_path
):
    mistake(draft)
    result = read_train(draft.save(tmp_path))
    (problem,) = result.problems
    assert message in str(problem)
    assert str(problem).startswith(str(tmp_path))
    assert problem.severity == severity
    assert (result.train is None) == (severity == "error")


@pytest.mark.parametrize(
    ("saved", "damaged", "message"),
    [
        ('"csv">0,', '"csv">', "fewer cells than its size, 20x8"),
        ('"csv">0,', '"csv">0,0,', "more cells than its size"),
        ('"csv">0,', '"csv">-1,', "not a tile's number"),
        ('"csv">0,', '"csv">4294967296,', "not a tile's number"),
        ('"csv"', '"morse"', 'Its encoding, "morse", is unknown.'),
        ('"csv"', '"base64" compression="rar"', 'Its compression, "rar", is unknown.'),
        ('"csv"', '"base64" compression="zlib"', "Its data is damaged"),
        ('"csv"', '"base64" compression="zstd"', "Its data is damaged"),
        ("</map>", "", "is damaged or half written: no element found: line"),
    ],
)
def test_damage_to_the_map_is_named(saved, damaged, message, draft, tmp_path):
    path = draft.save(tmp_path)
    path.write_text(path.read_text().replace(saved, damaged))
    (problem,) = read_train(path).problems
    assert message in problem.cause


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("train.tmx", b"", "is empty"),
        ("train.tmx", b"[]", "This JSON is not a Tiled map"),
        ("train.tmx", b'{"layers": 3}', '"layers" is not a list of records'),
        ("train.tmx", b'{"layers": [{"type": "tiles"}]}', 'type, "tiles", is unknown'),
        ("train.tmx", b'{"layers": [{"type": "tilelayer", "data": [1.5]}]}', "not a tile's number"),
        ("tiles.png", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x80\0\0\0\x10", "is damaged"),
        ("a.tiled-project", b"[]", "a.tiled-project: error: This is not a Tiled project"),
    ],
)
def test_a_file_of_nonsense_is_named(name, content, message, draft, tmp_path):
    path = draft.save(tmp_path)
    (tmp_path / name).write_bytes(content)
    (problem,) = read_train(path).problems
    assert name in str(problem)
    assert message in str(problem)


def test_every_problem_is_reported_at_once_and_errors_are_raised_together(draft, tmp_path):
    draft.put("gunmn", 80, FLOOR)
    draft.collection(50, source="gone.tsx")
    draft.things.remove(draft.hero)
    give(draft.cars[0], {"fuse": "soon"})
    draft.put("loot", 160, 40)
    draft.put("gunman", 80, FLOOR + 9)
    path = draft.save(tmp_path)
    with pytest.raises(LevelError) as raised:
        load_level(path)
    error = pickle.loads(pickle.dumps(raised.value))
    assert [problem.severity for problem in error.problems] == ["error"] * 5 + ["warning"]
    assert all(problem.cause in str(error) for problem in error.problems[:5])
    assert str(path) in str(error)


def test_many_of_one_kind_are_cut_short_and_hide_no_other(draft, problems):
    for _ in range(500):
        draft.put("loot", 160, 40)
    draft.put("gunman", 80, FLOOR + 9)
    *many, other = problems()
    assert len(many) == 10
    assert "(490 more like this.)" in many[-1].cause
    assert "inside a wall" in other.cause


def test_control_characters_never_reach_the_terminal(draft, problems, load):
    hostile = "a\x9b2J\n\u202eb"
    give(draft.root, {"title": "a\x9b2J\nb"})
    assert load().level.title == "a 2J b"
    draft.things.set("name", hostile)
    give(draft.cars[0], {"fuse": hostile})
    (problem,) = problems()
    assert f"{problem}{problem.layer}{problem.cause}".isprintable()
    assert r"a\x9b2J\n\u202eb" in problem.cause


@pytest.mark.parametrize("name", ["gone.tmx", "", "nul\0.tmx", "x" * 5000])
def test_a_path_that_is_no_file_is_a_level_error(name, tmp_path):
    with pytest.raises(LevelError, match="The map"):
        load_level(f"{tmp_path}/{name}")


@pytest.mark.parametrize("start", ["//", "\\\\", "\\\\?\\UNC\\", "\\??\\", "file://"])
def test_a_network_path_is_refused_unopened(start, draft, tmp_path):
    draft.tileset[0].set("source", start + str(tmp_path / "tiles.png").lstrip("/"))
    result = read_train(draft.save(tmp_path))
    assert "is a network path or a URL" in result.problems[0].cause
    assert result.files == (tmp_path / "train.tmx",)


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="this system has no named pipes")
def test_a_pipe_is_never_opened(draft, problems, tmp_path):
    os.mkfifo(tmp_path / "pipe.tsx")
    draft.collection(50, source="pipe.tsx")
    assert "is not an ordinary file" in problems()[0].cause
