"""The generator: its maps load, and between them hold all that is declared."""

from random import Random
from xml.etree import ElementTree

from monorail.rules.level.classes import LEVEL_FORMAT, THINGS
from monorail.rules.level.declarations import ThingClass
from monorail.tiled import load_level
from monorail.tiled.stock_assets import choices_of
from tools.fuzz.levels import save_level
from tools.fuzz.values import odd_value
from tools.kit.classes import LAYER, MAP, every_class
from tools.kit.tiled_xml import default_of, format_value

MAX_SEEDS = 3 * len(THINGS)  # the more classes there are, the rarer each is


def never_generated(path):
    """Each class that Tiled offers, and each of its properties with other than its default.

    Only maps of the newest format count, since an older one would ignore some of them.
    """
    defaults = {
        (kind.name, declared.name): format_value(default_of(declared))
        for kind in every_class()
        for declared in kind.properties
    }
    missing = {*defaults, *(kind.name for kind in every_class())}
    for seed in range(MAX_SEEDS):
        save_level(seed, path)
        root = ElementTree.parse(path).getroot()
        if values_of(root)["monorail_format"] != str(LEVEL_FORMAT):
            continue
        for element in root.iter():
            kind = {"map": MAP.name, "layer": LAYER.name}.get(element.tag, element.get("type"))
            values = values_of(element).items()
            changed = (
                (kind, name) for name, text in values if text not in ("", defaults[kind, name])
            )
            missing -= {kind, *changed}
        if not missing:
            break
    return missing


def values_of(element):
    return {each.get("name"): each.get("value") for each in element.findall("properties/property")}


def test_every_declared_class_and_property_is_generated(tmp_path):
    assert never_generated(tmp_path / "odd.tmx") == set()


def test_a_new_class_is_generated_as_soon_as_it_is_declared(tmp_path, monkeypatch):
    monkeypatch.setitem(THINGS, "whistle", ThingClass("whistle", "Toots.", 8, 8))

    def kinds(seed):
        save_level(seed, tmp_path / "odd.tmx")
        return {spawn.kind for car in load_level(tmp_path / "odd.tmx").cars for spawn in car.spawns}

    assert any("whistle" in kinds(seed) for seed in range(MAX_SEEDS))


def test_values_reach_both_ends_of_each_range_and_every_choice():
    rng = Random(0)
    for declared in (each for kind in every_class() for each in kind.properties):
        ends = (declared.low, declared.high) if declared.high else choices_of(declared)
        assert {odd_value(rng, declared) for _ in range(2000)} >= set(ends), declared.name


def test_a_seed_always_gives_the_same_map_and_another_gives_another(tmp_path):
    def text(seed):
        save_level(seed, tmp_path / "odd.tmx")
        return (tmp_path / "odd.tmx").read_text(encoding="utf-8")

    assert text(3) == text(3) != text(5)
