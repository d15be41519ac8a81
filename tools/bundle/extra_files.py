"""The files that a bundle holds besides the program: README, icon, licences, docs and Tiled kit."""

import shutil
from pathlib import Path

import pygame

from monorail.folders import ASSETS
from monorail.workshop.new_project import new_train
from monorail.workshop.tiled_commands import TiledCommand, tiled_commands
from tools.bootstrap import ROOT
from tools.bundle.layout import LAYOUT, VERSION
from tools.bundle.licences import gather_licences

KIT = "designers-kit"
_ICON_SIZE = (1024, 1024)  # the largest that a Mac shows


def save_large_icon(path: Path) -> None:
    """PyInstaller would enlarge it smoothly, and blur the pixels."""
    pygame.image.save(
        pygame.transform.scale(pygame.image.load(ASSETS / "icon.png"), _ICON_SIZE), path
    )


def add_extra_files(bundle: Path) -> None:
    readme = Path(__file__).with_name("README.txt").read_text(encoding="utf-8")
    filled = readme.format(version=VERSION, game=LAYOUT.game, console=_console_command(), kit=KIT)
    (bundle / "README.txt").write_text(filled, encoding="utf-8")
    save_large_icon(bundle / "icon.png")
    gather_licences(bundle / "licences")
    # The default copier needs a system call that Wine 8 lacks.
    shutil.copytree(ROOT / "docs", bundle / "docs", copy_function=shutil.copy)
    new_train(bundle / KIT, _portable_menu())


def _console_command() -> str:
    return f".\\{LAYOUT.console}" if LAYOUT.system == "windows" else f"./{LAYOUT.console}"


def _portable_menu() -> list[TiledCommand]:
    """The bundle may be unpacked anywhere, so `env` or `cmd` runs it by a path from the kit."""
    launcher, flag = ("cmd", "/c ") if LAYOUT.system == "windows" else ("env", "")
    return tiled_commands(launcher, flag + _console_command(), "%projectpath/..")
