"""The car tools give the same train, however the designer keeps the map."""

import json
from xml.etree.ElementTree import parse

import pytest

from monorail.rules.units import TILE
from monorail.tiled import load_train
from tests.tiled import maps, save_forms
from tests.workshop.car_tools.real_tiled import designs, gaps, lengths

USES = (("duplicate", 1), ("move", 1, +1), ("stretch", 2, 11), ("insert", 2, "jail"), ("delete", 1))
# Tiled 1.8 itself drops the classes of `class_attribute`, and cannot open all `designers_notes`.
FORMS = [
    form
    for form in save_forms.FORMS
    if form not in (save_forms.class_attribute, save_forms.designers_notes)
]


def locked(draft):
    for layer in (draft.body, draft.things):
        layer.set("locked", "1")


def edited(tools, path):
    for use in USES:
        train = tools.use(path, *use)
        path = train.path
    return train


@pytest.fixture(scope="module")
def plain(tools, tmp_path_factory):
    return edited(tools, save_forms.sample_draft().save(tmp_path_factory.mktemp("plain")))


def test_cars_in_a_designers_own_art_can_be_edited(plain):
    assert (lengths(plain), gaps(plain), plain.level.start_car) == ([11, 16, 8], [2, 2], 0)


@pytest.mark.parametrize("infinite", [False, True])
def test_a_map_in_every_form_at_once_gives_the_same_train(tools, plain, tmp_path, infinite):
    draft = save_forms.sample_draft(infinite=infinite)
    for form in (*FORMS, locked):
        form(draft)
    train = edited(tools, draft.save(tmp_path))
    assert (designs(train), gaps(train)) == (designs(plain), gaps(plain))


def test_a_json_map_gives_the_same_train(tools, plain, tmp_path):
    path = save_forms.sample_draft().save(tmp_path)
    path.with_suffix(".tmj").write_text(json.dumps(save_forms.as_json(parse(path).getroot())))
    assert designs(edited(tools, path.with_suffix(".tmj"))) == designs(plain)


def test_flipped_tiles_stay_flipped(tools, tmp_path):
    draft = save_forms.sample_draft()
    draft.paint(maps.SOLID | maps.FLIP_X, 2, 2)
    train = tools.use(draft.save(tmp_path), "duplicate", 1)
    assert train.path.read_text().count(str(maps.SOLID | maps.FLIP_X)) == 2


def test_a_rectangle_a_few_pixels_off_counts_as_neat(tools, tmp_path):
    draft = save_forms.sample_draft()
    draft.cars[0].attrib |= {"x": str(TILE - 6), "width": str(8 * TILE + 12)}
    path = draft.save(tmp_path)
    train = tools.use(path, "duplicate", 1)
    assert (designs(train)[:2], gaps(train)) == (designs(load_train(path))[:1] * 2, [2, 2])


def test_distant_scenery_is_left_where_it_is(tools, tmp_path):
    draft = save_forms.sample_draft()
    draft.paint(maps.PLAIN, 15, 0, layer=draft.tile_layer("hills", parallaxx=0.5))
    train = tools.use(draft.save(tmp_path), "gap", 1, 5)
    hills = parse(train.path).find("layer[@name='hills']/data").text.split(",")
    assert hills.index(str(maps.PLAIN)) == 15


def test_an_outer_wall_is_not_put_on_a_layer_that_is_out_of_line(tools, tmp_path):
    draft = save_forms.sample_draft()
    draft.tile_layer("far off", properties={"facade": True}, offsetx=-3005)
    after = parse(tools.use(draft.save(tmp_path), "insert", 1, "coach").path)
    assert [layer.get("name") for layer in after.iter("layer")] == ["body", "far off", "walls"]


def test_a_templates_class_is_found_without_tileds_help(tools, tmp_path):
    """Tiled 1.8 gives a script that class, so only this shows that later versions will get it."""
    draft = save_forms.sample_draft()
    save_forms.templates(draft)
    found = tools.ask(draft.save(tmp_path), "templates", 1)["result"]
    wanted = [(draft.gunman, "gunman"), *((car, "car") for car in draft.cars)]
    assert dict(found) == {int(one.get("id")): kind for one, kind in wanted}


def test_a_map_whose_classes_tiled_cannot_see_is_refused(tools, tmp_path):
    draft = save_forms.sample_draft()
    for car in draft.cars:
        del car.attrib["type"]
    refusal = tools.refusal(draft.save(tmp_path), "insert", None, "boxcar")
    assert 'No rectangle in this map has the class "car"' in refusal
