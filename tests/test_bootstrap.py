"""The real main.py, venv and pip, in a toy checkout whose packages come from a local folder."""

import ast
import os
import shutil
import signal
import subprocess
import sys
import zipfile

import pytest

from main import OLDEST_LAUNCHER
from tools.bootstrap import ROOT, VENV_PYTHON, is_met, requirements

TOY_GAME = """
import sys, time, whistle

def main():
    print(whistle.VERSION, *sys.argv[1:], sep="|", flush=True)
    if "wait" in sys.argv:
        time.sleep(60)
    return 7
"""


class Checkout:
    def __init__(self, folder, wheels):
        self.folder = folder
        self.python = folder / VENV_PYTHON.relative_to(ROOT)
        self.environment = os.environ | {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": wheels.as_uri()}

    def depend_on(self, *wanted):
        (self.folder / "pyproject.toml").write_text(f"[project]\ndependencies = {list(wanted)}")

    def start(self, *arguments):
        return subprocess.Popen(
            [sys.executable, self.folder / "main.py", *arguments],
            env=self.environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )

    def launch(self, *arguments):
        game = self.start(*arguments)
        printed, notices = game.communicate()
        return game.returncode, printed.strip(), notices

    def installed(self, pattern):
        return list((self.folder / ".venv").glob(f"**/site-packages/{pattern}"))


def write_wheel(folder, name, version, module):
    info = f"{name}-{version}.dist-info"
    files = {
        f"{module}.py": f"VERSION = '{name} {version}'",
        f"{info}/METADATA": f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n",
        f"{info}/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
    }
    files[f"{info}/RECORD"] = "".join(f"{path},,\n" for path in [*files, f"{info}/RECORD"])
    with zipfile.ZipFile(folder / f"{name}-{version}-py3-none-any.whl", "w") as wheel:
        for path, text in files.items():
            wheel.writestr(path, text)


@pytest.fixture(scope="module")
def wheels(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheels")
    for name, version in [("whistle", 1), ("whistle", 2), ("pygame", 1), ("pygame_ce", 1)]:
        write_wheel(folder, name, version, module=name.removesuffix("_ce"))
    return folder


@pytest.fixture(scope="module")
def first_launch(tmp_path_factory, wheels):
    checkout = Checkout(tmp_path_factory.mktemp("first launch"), wheels)
    for name in ("tools", "monorail"):
        (checkout.folder / name).mkdir()
        (checkout.folder / name / "__init__.py").touch()
    for name in ("main.py", "tools/bootstrap.py"):
        shutil.copy(ROOT / name, checkout.folder / name)
    (checkout.folder / "monorail/cli.py").write_text(TOY_GAME)
    checkout.depend_on("whistle<2")
    return checkout.folder, checkout.launch("play", "my train.tmx")


@pytest.fixture
def checkout(first_launch, wheels, tmp_path):
    """One that has been launched once, and then moved."""
    return Checkout(shutil.copytree(first_launch[0], tmp_path / "moved", symlinks=True), wheels)


def test_the_first_launch_says_what_is_missing_installs_it_and_carries_on(first_launch):
    code, printed, notices = first_launch[1]
    assert (code, printed) == (7, "whistle 1|play|my train.tmx")
    assert "dependencies are missing: whistle" in notices


def test_later_launches_are_silent_even_after_a_move(checkout):
    assert checkout.launch() == (7, "whistle 1", "")


def test_changed_dependencies_are_installed(checkout):
    checkout.depend_on("whistle>=2")
    assert checkout.launch()[:2] == (7, "whistle 2")


def test_an_interrupted_install_is_finished(checkout):
    for path in [*checkout.installed("whistle.py"), *checkout.installed("whistle-*/RECORD")]:
        path.unlink()
    assert checkout.launch()[:2] == (7, "whistle 1")


def test_a_venv_that_has_lost_its_python_is_made_again(checkout):
    checkout.python.unlink()
    assert checkout.launch()[:2] == (7, "whistle 1")


def test_a_failed_download_is_explained_and_spoils_nothing(checkout):
    checkout.depend_on("whistle>=3")
    code, _, notices = checkout.launch()
    assert code == 1
    assert "check the network" in notices
    assert "Traceback" not in notices
    checkout.depend_on("whistle<2")
    assert checkout.launch() == (7, "whistle 1", "")


def test_plain_pygame_is_replaced(checkout):
    install = [checkout.python, "-m", "pip", "install", "pygame"]
    subprocess.run(install, env=checkout.environment, check=True, capture_output=True)
    checkout.depend_on("whistle<2", "pygame-ce")
    assert checkout.launch()[0] == 7
    assert "pygame_ce" in checkout.installed("pygame.py")[0].read_text()
    assert not checkout.installed("pygame-*")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGTERM to send")
def test_a_signal_reaches_the_game_itself(checkout):
    with checkout.start("wait") as game:
        game.stdout.readline()
        game.terminate()
        assert game.communicate(timeout=30) == ("", "")
    assert game.returncode == -signal.SIGTERM


def launch_as_python_3_9(checkout, *arguments):
    aged = (
        "import runpy, sys; sys.version_info = (3, 9); sys.modules['tomllib'] = None;"
        "runpy.run_path('main.py', run_name='__main__')"
    )
    command = [sys.executable, "-c", aged, *arguments]
    return subprocess.run(command, cwd=checkout.folder, capture_output=True, text=True)


def test_too_old_a_python_hands_over_to_a_working_venv(checkout):
    ended = launch_as_python_3_9(checkout, "play", "my train.tmx")
    assert (ended.returncode, ended.stdout.strip()) == (7, "whistle 1|play|my train.tmx")


def test_too_old_a_python_with_no_working_venv_is_told_so_and_changes_nothing(checkout):
    checkout.python.unlink()
    ended = launch_as_python_3_9(checkout)
    assert ended.returncode == 1
    assert "needs Python 3.11" in ended.stderr
    assert checkout.installed("whistle.py")


@pytest.mark.parametrize("name", ["main.py", "tools/__init__.py", "tools/bootstrap.py"])
def test_the_handover_keeps_to_old_syntax(name):
    assert ast.parse((ROOT / name).read_bytes(), feature_version=OLDEST_LAUNCHER)


def test_every_real_dependency_is_understood_and_met_here():
    assert [each for each in requirements(["dev"]) if not is_met(each)] == []


@pytest.mark.parametrize(
    ("requirement", "met"),
    [
        ("pytest>=8,<1000", True),
        ("pytest>=1000", False),
        ("pytest>=1, <2", False),
        ("whistle; python_version < '3.9'", True),
        ("whistle; python_version >= '3.9'", False),
    ],
)
def test_versions_are_compared_as_numbers(requirement, met):
    assert is_met(requirement) == met
