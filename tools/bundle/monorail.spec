# PyInstaller's recipe, run by `python -m tools.bundle`. It supplies the names in capitals.
import sys
from pathlib import Path

from tools.bootstrap import ROOT
from tools.bundle.layout import LAYOUT, VERSION, every_module

icon = str(Path(DISTPATH).with_name("icon.png"))

analysis = Analysis(
    [str(ROOT / "monorail" / "__main__.py")],
    pathex=[str(ROOT)],
    hiddenimports=every_module(),
    datas=[(str(ROOT / name), f"monorail/{name}") for name in ("assets", "levels")],
    # What the dependencies can use if it is there, and the game never does.
    excludes=[
        *("_hashlib", "pkg_resources", "readline", "setuptools", "tkinter"),
        *("markdown_it", "pygments"),  # for rich, of which only the progress bar is used
        *("PIL._avif", "PIL._imagingcms", "PIL._imagingft", "PIL._imagingtk"),
    ],
    # The source goes too: the licence asks for it, and a crash log quotes it.
    module_collection_mode={"monorail": "pyz+py"},
)
# A bundle's OpenSSL finds no certificates on a Mac, so https depends on truststore.
if "truststore" not in {name for name, *_ in analysis.pure}:
    sys.exit("PyInstaller left out truststore.")
# The player's graphics driver needs the player's libstdc++, not the builder's older one.
analysis.exclude_system_libraries()
modules = PYZ(analysis.pure)


def program(path, console):
    return EXE(
        modules, analysis.scripts, exclude_binaries=True, name=path.stem, console=console, icon=icon
    )


if sys.platform == "win32":
    programs = [program(LAYOUT.game, console=False), program(LAYOUT.console, console=True)]
else:
    programs = [program(LAYOUT.console, console=False)]

folder = COLLECT(*programs, analysis.binaries, analysis.datas, name="monorail")

if sys.platform == "darwin":
    BUNDLE(folder, name=LAYOUT.game.name, icon=icon, version=VERSION)
