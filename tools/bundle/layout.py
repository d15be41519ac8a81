"""What goes where in a bundle, which differs from system to system."""

import platform
import sys
import tomllib
from pathlib import Path
from typing import NamedTuple

from tools.bootstrap import ROOT

VERSION: str = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]


class BundleLayout(NamedTuple):
    system: str
    game: Path  # what a player opens
    console: Path  # what a terminal or Tiled runs
    archive: str  # as shutil names it; a zip would lose the links and the right to execute

    @property
    def name(self) -> str:
        return f"monorail-{VERSION}-{self.system}-{platform.machine().lower()}"


LAYOUTS = {
    # A Windows program either has a console window or cannot print to one, so there are two.
    "win32": BundleLayout("windows", Path("Monorail.exe"), Path("monorail-console.exe"), "zip"),
    "darwin": BundleLayout(
        "mac", Path("Monorail.app"), Path("Monorail.app/Contents/MacOS/monorail"), "gztar"
    ),
}
LAYOUT = LAYOUTS.get(
    sys.platform, BundleLayout(sys.platform, Path("monorail"), Path("monorail"), "gztar")
)


def every_module() -> list[str]:
    """PyInstaller follows import statements, and would miss a module that is imported by name."""
    paths = (path.relative_to(ROOT).with_suffix("") for path in ROOT.glob("monorail/**/*.py"))
    names = (".".join(path.parts).removesuffix(".__init__") for path in paths)
    return sorted(name for name in names if name != "monorail.__main__")
