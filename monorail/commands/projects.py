"""The commands that make, send and install packs."""

import sys
from pathlib import Path

from monorail.commands.usage import UsageError
from monorail.folders import BUNDLED, DOCS
from monorail.outputs import PACK, OutputError, check_output
from monorail.packs import load_pack
from monorail.tiled.problems import printable


def new(folder: Path) -> int:
    """Write a pack of one starter train, with all that Tiled needs."""
    from monorail.workshop.new_project import new_train

    level = new_train(folder)
    project = next(level.parent.glob("*.tiled-project"))
    print(f"Wrote {level}\nOpen {project} in Tiled, open the map, and press F5 to play it.")
    if not BUNDLED:  # which has the manual beside the program
        print(f"The manual is in {DOCS}: begin with levels.md.")
    return 0


def add(folder: Path, name: str, route_page: bool) -> int:
    """Write another train in a project, and list it in its pack.toml."""
    from monorail.workshop.add_route_page import add_route_page
    from monorail.workshop.add_train import add_train

    if route_page:
        print(printable(f"{add_route_page(folder, name)} is now the route map's last page."))
        return 0
    print(printable(f"{add_train(folder, name)} is now the pack's last train."))
    return 0


def copy(folder: Path | None, asset: str | None, name: str | None) -> int:
    """Copy a stock sheet, scenery, sound, tune or train into a pack. Alone, list them."""
    from monorail.workshop.copy_stock import copy_stock, stock_listing

    if folder is None:
        print(stock_listing())
    elif asset is None:
        raise UsageError("name a pack's folder and then an asset, such as sprites/hero")
    else:
        print("\n".join(printable(f"Wrote {path}") for path in copy_stock(folder, asset, name)))
    return 0


def pack(folder: Path, out: Path) -> int:
    """Check a pack, and write it as one zip with all that it needs."""
    from monorail.packs.contents import read_contents
    from monorail.packs.export import export
    from monorail.workshop.check import as_text, has_errors, inspect_level

    if out.suffix.lower() != ".zip":
        raise OutputError(out, "name a .zip file")
    check_output(out, PACK)
    project = load_pack(folder, confined=False)
    contents = read_contents(project, inspect_level)
    print(as_text(contents.problems))
    if has_errors(contents.problems):
        print(f"{out} was not written, because of those errors.", file=sys.stderr)
        return 1
    exported = export(project, contents, out)
    for path in exported.copied:
        print(printable(f"Copied in {path}"))
    print(f"Wrote {out}: {exported.file_count} files, {out.stat().st_size / 1000:,.0f} kB.")
    if not project.manifest.id.strip():
        print("It has no id, so keep its title and author in later versions, or records are lost.")
    return 0


def install(zip: Path) -> int:
    """Put a pack among your own trains, in place of any other version of it."""
    from monorail.packs.installation import install as install_zip

    if zip.is_dir():
        raise IsADirectoryError(f"{zip} is a folder. `monorail pack` makes a zip of it.")
    installed, replaced = install_zip(zip)
    print(printable(f"Installed {installed.full_name} in {installed.folder}"))
    if replaced:
        print(printable(f"It has replaced {replaced}, and keeps its records."))
    print("It is under Your own trains, on the title screen.")
    return 0
