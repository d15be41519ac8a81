"""What only the silent scenes use: further poses for the cast, and the things that they handle."""

from tools.art.acting import heroes, ledger, props, villain
from tools.art.drawing.sprite_sheet import save_sheet
from tools.art.figures.heroes.hero import HERO
from tools.art.figures.heroes.partner import PARTNER


def draw() -> None:
    figures = {
        "hero_acting": heroes.rows(HERO),
        "partner_acting": heroes.rows(PARTNER),
        "villain_acting": villain.rows(),
        "scene_props": props.rows(),
    }
    for name, rows in figures.items():
        save_sheet(name, rows, next(iter(rows.values()))[0].origin)
    save_sheet("ledger", ledger.rows(), (ledger.WIDTH // 2, ledger.HEIGHT))
