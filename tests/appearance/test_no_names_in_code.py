"""view/ and audio/ name no breed, boss, gun or scenery: what is special to one is in its data."""

import ast
import re
from pathlib import Path

import pytest

import monorail
from monorail.folders import ASSETS
from monorail.rules.bad_guys.registry import BREEDS
from monorail.rules.guns import GUNS

PACKAGE = Path(monorail.__file__).parent
MODULES = sorted(
    path for folder in ("view", "audio", "appearance") for path in (PACKAGE / folder).rglob("*.py")
)
ACTORS = {*BREEDS, *GUNS}
SCENERIES = {folder.name for folder in (ASSETS / "scenery").iterdir()}


def names_in(source):
    """Comments and docstrings may give examples. Imports, identifiers and strings may not."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            node.value.value = ""
        # The key `gun.barrel` is a part of a gun, and not the breed that is spelt the same.
        if isinstance(node, ast.Attribute) and ast.unparse(node.value).endswith(".gun"):
            node.attr = "key"
        if isinstance(node, ast.Attribute) and ast.unparse(node.value) == "math":  # a logarithm
            node.attr = "function"
        if isinstance(node, ast.ClassDef) and node.name == "GunAppearance":
            for declaration in node.body:
                declaration.target = ast.Name("key")
    words = set(re.findall("[a-z]+", re.sub("(?<=[a-z])(?=[A-Z])", " ", ast.unparse(tree)).lower()))
    words |= {word.removesuffix("s") for word in words}
    # A scenery's name may also be a plain word, such as "snow", so only a whole string counts.
    strings = {node.value for node in ast.walk(tree) if isinstance(node, ast.Constant)}
    return (words & ACTORS) | (strings & SCENERIES)


def test_no_module_names_one():
    found = {str(path): names_in(path.read_text(encoding="utf-8")) for path in MODULES}
    assert len(found) > 20
    assert {path: names for path, names in found.items() if names} == {}


@pytest.mark.parametrize(
    ("source", "name"),
    [
        ("from monorail.rules.bad_guys.lurker import HIDES_IN", "lurker"),
        ("hero.gun != REVOLVER", "revolver"),
        ("SHEETS = {'gatling_2': 1}", "gatling"),
        ("def draw_riders(): pass", "rider"),
        ("class BalloonRope: pass", "balloon"),
        ("if guy.kind == 'barrel': pass", "barrel"),
        ("world.barrels", "barrel"),
        ("ON_TRESTLES = {'canyon'}", "canyon"),
    ],
)
def test_each_way_of_naming_one_is_found(source, name):
    assert names_in(source) == {name}
