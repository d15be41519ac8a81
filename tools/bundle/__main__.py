"""Builds the bundle in dist/, tries it and packs it: python -m tools.bundle"""

import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

from tools.bootstrap import ROOT
from tools.bundle.extra_files import add_extra_files, save_large_icon
from tools.bundle.layout import LAYOUT
from tools.bundle.licences import gather_licences_of
from tools.trial_run import trial_run

BUILD_FOLDER = ROOT / "build" / "bundle"


def freeze() -> Path:
    """Returns a folder that holds the program and nothing else."""
    shutil.rmtree(BUILD_FOLDER, ignore_errors=True)
    BUILD_FOLDER.mkdir(parents=True)
    save_large_icon(BUILD_FOLDER / "icon.png")
    spec, frozen = Path(__file__).with_name("monorail.spec"), BUILD_FOLDER / "frozen"
    options = ["--log-level=WARN", f"--workpath={BUILD_FOLDER}", f"--distpath={frozen}"]
    subprocess.run([sys.executable, "-m", "PyInstaller", *options, spec], cwd=ROOT, check=True)
    if LAYOUT.system == "mac":
        shutil.rmtree(frozen / "monorail")  # the app was made from it
        return frozen
    return frozen / "monorail"


def main() -> None:
    if find_spec("PyInstaller") is None:
        sys.exit('PyInstaller is missing. Install it with: python -m pip install ".[bundle]"')
    program, bundle = freeze(), ROOT / "dist" / LAYOUT.name
    shutil.rmtree(bundle, ignore_errors=True)
    bundle.parent.mkdir(exist_ok=True)
    program.rename(bundle)
    add_extra_files(bundle)
    gather_licences_of("pyinstaller", bundle / "licences")  # its loader starts the program
    trial_run([str(bundle / LAYOUT.console)])
    archive = Path(shutil.make_archive(str(bundle), LAYOUT.archive, bundle.parent, bundle.name))
    print(f"Wrote {archive} ({archive.stat().st_size / 1e6:.0f} MB)")


if __name__ == "__main__":
    main()
