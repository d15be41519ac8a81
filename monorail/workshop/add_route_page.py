"""`add --route-page`: copies the starter page into a pack, and lists it in its pack.toml."""

import errno
from pathlib import Path
from xml.etree import ElementTree

from monorail.files import decode_text, write_atomic
from monorail.packs import limits, load_pack
from monorail.packs.route_map import STARTER_PAGE, page_paths
from monorail.tiled.pack_scope import MANIFEST
from monorail.workshop.add_train import map_name, with_listed
from monorail.workshop.new_project import writing_new_files


def add_route_page(folder: Path, name: str) -> Path:
    """Returns the map's path. Raises LevelError or OSError, and then nothing has changed."""
    relative, pack = map_name(name).with_suffix(".tmx"), load_pack(folder)
    path, manifest = pack.folder / relative, pack.folder / MANIFEST
    if len(pack.manifest.route_map) >= limits.ROUTE_PAGES.maximum:
        raise OSError(errno.EINVAL, str(limits.ROUTE_PAGES.error()), str(manifest))
    text = decode_text(manifest.read_bytes())
    if path not in page_paths(pack):
        text = with_listed(text, "route_map", list(pack.manifest.route_map), str(relative))

    picture, root = path.with_suffix(".png"), ElementTree.parse(STARTER_PAGE).getroot()
    for image in root.iter("image"):
        image.set("source", picture.name)
    files = {
        path: ElementTree.tostring(root, encoding="utf-8", xml_declaration=True),
        picture: STARTER_PAGE.with_suffix(".png").read_bytes(),
    }
    with writing_new_files(files):
        write_atomic(manifest, text.encode())
    return path
