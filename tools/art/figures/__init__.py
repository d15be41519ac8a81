"""The cast. A new figure is an outfit, its poses and a line in `draw`."""

from tools.art.figures import (
    brawler,
    brawler_moves,
    gunman,
    gunman_moves,
    hats,
    hero,
    hero_fates,
    hero_moves,
    partner,
)
from tools.art.figures.frame import INK, ORIGIN
from tools.art.figures.rig import dress
from tools.art.sheet import save_sheet


def draw() -> None:
    player = hero_moves.moves() | hero_fates.fates()
    cast = {
        "hero": (hero.HERO, player),
        "partner": (partner.PARTNER, player),
        "gunman": (gunman.GUNMAN, gunman_moves.moves()),
        "brawler": (brawler.BRAWLER, brawler_moves.moves()),
    }
    for name, (outfit, moves) in cast.items():
        rows = {move: [dress(outfit, pose) for pose in poses] for move, poses in moves.items()}
        save_sheet(name, rows, ORIGIN)
    lost = {name: hats.tumbling_hat(name, outfit.rim or INK) for name, (outfit, _) in cast.items()}
    save_sheet("hats", lost, (hats.SIZE // 2, hats.SIZE // 2))
