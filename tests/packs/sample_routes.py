"""Writes packs with route maps for tests."""

import json
from pathlib import Path

from PIL import Image

from tests.scenes.sample_levels import flatcar

SAMPLE = Path(__file__).with_name("route_sample")  # saved by Tiled 1.8.2. Never change it
LINE = '<object id="1" x="20" y="150"><polyline points="0,0 600,0"/></object>'


def pack_of(folder, trains, /, **keys):
    """It has no `trains` key, so its trains are the maps at its top."""
    text = flatcar(title="Local", par=9).save(folder, "000.tmx").read_text()
    for number in range(trains):
        (folder / f"{number:03}.tmx").write_text(text.replace("Local", f"Local {number + 1}"))
    keys = {"format": 1, "title": "To the Moon"} | keys
    lines = [f"{key} = {json.dumps(value, ensure_ascii=False)}\n" for key, value in keys.items()]
    (folder / "pack.toml").write_text("".join(lines), encoding="utf-8")
    return folder


def points(*xs, y=150):
    return "".join(f'<object id="{x + 2}" x="{x}" y="{y}"><point/></object>' for x in xs)


def write_picture(path, size=(640, 292), grey=200):
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.new("L", size, grey).save(path)


def write_page(path, objects=LINE, size=(640, 292), image=None, **properties):
    """And its picture beside it, unless it is to name another `image`."""
    write_picture(path.with_suffix(".png"), size)
    stated = "".join(f'<property name="{k}" value="{v}"/>' for k, v in properties.items())
    path.write_text(
        '<map orientation="orthogonal" width="20" height="10" tilewidth="32" tileheight="32">'
        f"<properties>{stated}</properties>"
        f'<imagelayer name="Picture"><image source="{image or path.stem + ".png"}"/></imagelayer>'
        f'<objectgroup name="Route">{objects}</objectgroup></map>',
        encoding="utf-8",
    )
    return path
