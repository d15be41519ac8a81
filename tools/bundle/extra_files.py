"""The files that a bundle holds besides the program: README, icon, licences, docs and Tiled kit."""

import platform
import shutil
from pathlib import Path

import pygame

from monorail.folders import ASSETS
from monorail.workshop.new_project import new_train
from monorail.workshop.tiled_commands import TiledCommand, tiled_commands
from tools.bootstrap import ROOT
from tools.bundle.layout import LAYOUT, VERSION, BundleLayout
from tools.bundle.licences import gather_licences

KIT = "designers-kit"
_ICON_SIZE = (1024, 1024)  # the largest that a Mac shows
_MAC_NOTES = """\
This build needs macOS 14 or later, on a Mac with {processor}.

It is not signed, so macOS refuses to open it the first time. Close that
message, go to System Settings > Privacy & Security, scroll down, and choose
Open Anyway."""
_WINDOWS_NOTES = "The program is not signed, so Windows may ask before it opens."
_LINUX_NOTES = "This build needs glibc {version} or later."


def save_large_icon(path: Path) -> None:
    """PyInstaller would enlarge it smoothly, and blur the pixels."""
    pygame.image.save(
        pygame.transform.scale(pygame.image.load(ASSETS / "icon.png"), _ICON_SIZE), path
    )


def readme_text(layout: BundleLayout) -> str:
    template = Path(__file__).with_name("README.txt").read_text(encoding="utf-8")
    return template.format(
        version=VERSION,
        game=layout.game,
        console=_console_command(layout),
        kit=KIT,
        fullscreen_key="Option+Return" if layout.system == "mac" else "F11",
        system_notes=_system_notes(layout),
    )


def add_extra_files(bundle: Path) -> None:
    (bundle / "README.txt").write_text(readme_text(LAYOUT), encoding="utf-8")
    save_large_icon(bundle / "icon.png")
    gather_licences(bundle / "licences")
    # The default copier needs a system call that Wine 8 lacks.
    shutil.copytree(ROOT / "docs", bundle / "docs", copy_function=shutil.copy)
    new_train(bundle / KIT, _portable_menu(), has_id=False)


def _system_notes(layout: BundleLayout) -> str:
    if layout.system == "mac":
        is_arm = platform.machine() == "arm64"
        return _MAC_NOTES.format(processor="Apple silicon" if is_arm else "an Intel processor")
    if layout.system == "windows":
        return _WINDOWS_NOTES
    return _LINUX_NOTES.format(version=platform.libc_ver()[1])


def _console_command(layout: BundleLayout) -> str:
    return f".\\{layout.console}" if layout.system == "windows" else f"./{layout.console}"


def _portable_menu() -> list[TiledCommand]:
    """The bundle may be unpacked anywhere, so `env` or `cmd` runs it by a path from the kit."""
    launcher, flag = ("cmd", "/c ") if LAYOUT.system == "windows" else ("env", "")
    return tiled_commands(launcher, flag + _console_command(LAYOUT), "%projectpath/..")
