"""Dresses the heroes in paper-doll layers: a hat's sheet over an outfit's, for the stock one."""

import io
import json
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

import pygame

from monorail.folders import ASSETS
from monorail.gfx import images
from monorail.own_assets import OwnAssets
from monorail.profile.wardrobe import OWN, Costume
from monorail.tiled import Train
from monorail.view.actors.heroes import HERO_SHEETS
from monorail.view.effects.deaths import OWN_HAT

WARDROBE = ASSETS / "wardrobe"


def with_costumes(train: Train, costumes: Sequence[Costume]) -> Train:
    """A hero whom the level has repainted keeps its look."""
    if all(costume == Costume() for costume in costumes):
        return train
    return replace(train, art=replace(train.art, assets=dressed(train.art.assets, *costumes)))


def hat_sheet(player: int, hat: str) -> str:
    return f"hat_{OWN}_{HERO_SHEETS[player]}" if hat == OWN else f"hat_{hat}"


def outfit_sheet(player: int, outfit: str) -> str:
    return f"{outfit}_{HERO_SHEETS[player]}"


@lru_cache(1)
def dressed(own: OwnAssets, *costumes: Costume) -> OwnAssets:
    files = dict(own.files)
    for player, costume in enumerate(costumes):
        if costume != Costume() and f"sprites/{HERO_SHEETS[player]}.png" not in files:
            files = _sheets(player, costume) | files
    return OwnAssets(files)


@lru_cache(len(HERO_SHEETS))
def _sheets(player: int, costume: Costume) -> dict[str, bytes]:
    """The plain one, and one for each long gun."""
    files, hat = {}, hat_sheet(player, costume.hat)
    hats = images.load(WARDROBE / f"{hat}.png")
    hat_rows = json.loads((WARDROBE / f"{hat}.json").read_bytes())["rows"]
    for path in WARDROBE.glob(f"{outfit_sheet(player, costume.outfit)}*.png"):
        index = json.loads(path.with_suffix(".json").read_bytes())
        index["rows"][OWN_HAT] = hat_rows[OWN_HAT]
        height = index["frame"][1]
        sheet = pygame.Surface((hats.width, height * len(index["rows"])), pygame.SRCALPHA)
        sheet.blit(images.load(path))
        for number, row in enumerate(index["rows"]):
            strip = 0, list(hat_rows).index(row) * height, hats.width, height
            sheet.blit(hats, (0, number * height), strip)
        name = f"sprites/{path.stem.removeprefix(f'{costume.outfit}_')}"
        files[f"{name}.json"], files[f"{name}.png"] = json.dumps(index).encode(), _png(sheet)
    return files


def _png(image: pygame.Surface) -> bytes:
    pygame.image.save(image, file := io.BytesIO(), "png")
    return file.getvalue()
