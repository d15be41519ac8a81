"""However a level's files are damaged, it loads or has ordinary errors, never an internal one."""

import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from monorail.tiled import read_train
from monorail.tiled.loading import INTERNAL_ERROR_CURE
from tests.tiled.maps import PLAIN, child
from tests.tiled.save_forms import FORMS, as_json, sample_draft

SEEDED = settings(derandomize=True, database=None, deadline=None, max_examples=200)
FILES = ["train.tmx", "train.tmj", "sets/tiles.tsx", "kit/car.tx", "tiles.png", "a.tiled-project"]
VALUE = re.compile(rb'"[^"]*"|-?\d[\d.]*|\[[^\[\]]*\]|\{[^{}]*\}')
ODD = ["", "0", "-1", "0.5", "1e-300", "1e308", "nan", "inf", "4294967295", "99999", "car", "hero"]
ODD_VALUES = [json.dumps(one) for one in [*ODD, "\0", "\ud800", 0, -1, 1e99, None, True, [], {}]]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("damage")
    plain = sample_draft()
    plain.save(folder)
    (folder / "train.tmj").write_text(json.dumps(as_json(plain.root)))
    draft = sample_draft(encoding="zlib", infinite=True)
    animation = child(child(draft.tileset, "tile", id=PLAIN - 1), "animation")
    child(animation, "frame", tileid=1, duration=90)
    draft.shape(None, 50, 50, gid=PLAIN, width=20, height=9, rotation=30)
    draft.image(child(draft.root, "imagelayer", parallaxx=0.5), "tiles.png", 128, 16)
    for form in FORMS:
        form(draft)
    draft.save(folder)
    car = {"type": "class", "name": "car", "members": [{"name": "fuse", "value": 3}]}
    aim = {"type": "enum", "name": "Aim", "storageType": "int", "values": ["low"]}
    (folder / "a.tiled-project").write_text(json.dumps({"propertyTypes": [car, aim]}))
    assert read_train(folder / "train.tmx").train
    assert read_train(folder / "train.tmj").train
    return folder


def check(folder, name, damage):
    path = folder / name
    original = path.read_bytes()
    path.write_bytes(damage(original))
    result = read_train(path if name == "train.tmj" else folder / "train.tmx")
    path.write_bytes(original)
    assert [problem for problem in result.problems if problem.cure == INTERNAL_ERROR_CURE] == []
    assert all(str(problem).isprintable() for problem in result.problems)
    assert (result.train is None) == any(one.severity == "error" for one in result.problems)


@SEEDED
@given(st.sampled_from(FILES), st.floats(0, 1))
def test_a_file_may_be_cut_short_anywhere(folder, name, kept):
    check(folder, name, lambda data: data[: int(len(data) * kept)])


@SEEDED
@given(st.sampled_from(FILES), st.floats(0, 1), st.integers(0, 8), st.binary(max_size=4))
def test_any_bytes_may_be_overwritten(folder, name, where, lost, noise):
    def damage(data):
        at = int(len(data) * where)
        return data[:at] + noise + data[at + lost :]

    check(folder, name, damage)


@settings(SEEDED, max_examples=600)
@given(st.sampled_from(FILES), st.randoms(use_true_random=False), st.sampled_from(ODD_VALUES))
def test_any_value_may_be_replaced_by_an_odd_one(folder, name, rng, odd):
    def damage(data):
        values = [match.span() for match in VALUE.finditer(data)] or [(0, 0)]
        start, end = rng.choice(values)
        return data[:start] + odd.encode() + data[end:]

    check(folder, name, damage)
