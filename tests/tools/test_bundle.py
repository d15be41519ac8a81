"""All of a bundle but the frozen program, which `python -m tools.bundle` tries for itself."""

import json
import pkgutil
import shlex
import sys

import pytest

from monorail.workshop import new_project
from monorail.workshop.check import check_level
from tools.bootstrap import ROOT
from tools.bundle.extra_files import KIT, add_extra_files, readme_text
from tools.bundle.layout import LAYOUT, LAYOUTS, every_module
from tools.trial_run import trial_run


@pytest.fixture(scope="module")
def bundle(tmp_path_factory):
    folder = tmp_path_factory.mktemp("bundle")
    add_extra_files(folder)
    return folder


def f5_of(kit):
    menu = json.loads((kit / new_project.PROJECT).read_bytes())["commands"]
    return next(command for command in menu if command["shortcut"] == "F5")


@pytest.mark.parametrize(
    ("owner", "words"),
    [
        ("Monorail.txt", "GNU GENERAL PUBLIC LICENSE"),
        ("Python.txt", "Python Software Foundation"),
        ("pygame-libraries.txt", "Simple DirectMedia Layer"),
        ("pygame-ce/*", "GNU LESSER GENERAL PUBLIC LICENSE"),
        ("pytmx/*", "GNU LESSER GENERAL PUBLIC LICENSE"),
        ("numpy/*", "NumPy Developers"),
        ("platformdirs/*", "MIT License"),
        ("cachetools/*", "MIT License"),
        ("charset-normalizer/*", "MIT License"),
        ("filelock/*", "MIT License"),
        ("pillow/*", "Python Imaging Library"),
        ("truststore/*", "MIT License"),
        ("urllib3/*", "MIT License"),
    ],
)
def test_the_licence_of_each_part_is_there(bundle, owner, words):
    assert any(words.encode() in file.read_bytes() for file in bundle.glob(f"licences/{owner}"))


def test_the_kit_is_valid_and_names_no_folder_of_the_builders(bundle):
    assert check_level(bundle / KIT / new_project.STARTER) == []
    command = f5_of(bundle / KIT)
    assert str(LAYOUT.console) in command["arguments"]
    assert not any(str(folder) in str(command) for folder in (ROOT, bundle, sys.prefix))


def test_the_readme_names_only_pages_that_are_there(bundle):
    words = (bundle / "README.txt").read_text(encoding="utf-8").split()
    pages = [word for word in words if word.startswith("docs/")]
    assert pages
    assert all((bundle / page).is_file() for page in pages)


def test_only_a_macs_readme_has_its_key_its_needs_and_its_way_in(monkeypatch):
    monkeypatch.setattr("platform.machine", lambda: "arm64")
    mac, windows = readme_text(LAYOUTS["darwin"]), readme_text(LAYOUTS["win32"])
    for words in ("Option+Return", "macOS 14", "Apple silicon", "Open Anyway"):
        assert words in mac
        assert words not in windows
    assert "F11" in windows
    assert "F11" not in mac


def test_a_bundles_new_train_is_played_by_the_bundle_itself(tmp_path, monkeypatch):
    monkeypatch.setattr(new_project, "BUNDLED", True)
    command = f5_of(new_project.new_train(tmp_path).parent)
    assert command["command"] == sys.executable
    assert shlex.split(command["arguments"]) == ["play", "%mapfile", "--watch", "--keep-open"]


def test_a_program_that_does_not_work_fails_its_trial():
    with pytest.raises(SystemExit, match="a broken axle"):
        trial_run([sys.executable, "-c", "raise SystemExit('a broken' + ' axle')"])


def test_every_module_is_named_to_pyinstaller():
    found = {each.name for each in pkgutil.walk_packages([str(ROOT / "monorail")], "monorail.")}
    assert set(every_module()) == found - {"monorail.__main__"} | {"monorail"}
