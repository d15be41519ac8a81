"""The rules for using gettext, checked in the source of every module that imports it."""

import ast
from pathlib import Path

import pytest

import monorail

TRANSLATORS = {"_", "ngettext", "pgettext"}
FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)


@pytest.fixture(scope="module")
def modules():
    paths = Path(monorail.__file__).parent.rglob("*.py")
    sources = {path: path.read_text(encoding="utf-8") for path in paths}
    modules = {path: ast.parse(text) for path, text in sources.items() if "monorail.i18n" in text}
    assert modules
    return modules


def rebindings(tree):
    """The lines that give `_` another meaning, in a module that has imported it."""
    nodes = list(ast.walk(tree))
    if not any(isinstance(node, ast.alias) and node.name == "_" for node in nodes):
        return []
    return [node.lineno for node in nodes if bound_name(node) == "_"]


def bound_name(node):
    match node:
        case ast.Name(name, ast.Store() | ast.Del()) | ast.arg(name) | ast.alias(asname=name):
            return name
        case ast.FunctionDef(name) | ast.ClassDef(name) | ast.ExceptHandler(name=name):
            return name
    return None


def translations_on_import(node):
    """The lines that use a translator outside a function's body."""
    if isinstance(node, ast.Name) and node.id in TRANSLATORS and isinstance(node.ctx, ast.Load):
        return [node.lineno]
    children = ast.iter_child_nodes(node)
    if isinstance(node, FUNCTIONS):
        children = [node.args, *getattr(node, "decorator_list", ())]
    return [line for child in children for line in translations_on_import(child)]


@pytest.mark.parametrize("check", [rebindings, translations_on_import])
def test_no_module_breaks_the_rule(modules, check):
    assert [f"{path}:{line}" for path, tree in modules.items() for line in check(tree)] == []


@pytest.mark.parametrize(
    ("check", "source"),
    [
        (rebindings, "def f():\n    for _ in (): pass"),
        (rebindings, "a, _ = 1, 2"),
        (rebindings, "f = lambda _: 0"),
        (translations_on_import, "TEXT = _('a')"),
        (translations_on_import, "TEXTS = list(map(_, 'ab'))"),
        (translations_on_import, "class A:\n    text = pgettext('a', 'b')"),
        (translations_on_import, "def f(text=_('a')): pass"),
    ],
)
def test_each_kind_of_mistake_is_found(check, source):
    assert check(ast.parse(f"from monorail.i18n import _\n{source}"))
