"""The cast. A new figure is an outfit, its poses and a line in `draw`."""

from tools.art.figures import (
    brawler,
    brawler_moves,
    dynamiter_moves,
    gunman,
    gunman_moves,
    hats,
    hero,
    hero_fates,
    hero_moves,
    long_guns,
    lurker_moves,
    partner,
    rider,
    saboteur_moves,
    shieldman_moves,
)
from tools.art.figures.frame import INK, ORIGIN, RIM
from tools.art.figures.rig import dress_all
from tools.art.sheet import save_sheet


def draw() -> None:
    player = hero_moves.moves() | hero_fates.fates()
    outfits = {"hero": hero.HERO, "partner": partner.PARTNER}
    heroes = {name: dress_all(outfit, player) for name, outfit in outfits.items()}
    for name, outfit in outfits.items():
        for kind, gun in long_guns.LONG_GUNS.items():
            save_sheet(f"{name}_{kind}", long_guns.armed(outfit, gun, hero_moves.moves()), ORIGIN)
    gang = {
        "gunman": dress_all(gunman.GUNMAN, gunman_moves.moves()),
        "brawler": dress_all(brawler.BRAWLER, brawler_moves.moves()),
        "dynamiter": dynamiter_moves.rows(),
        "lurker": lurker_moves.rows(),
        "shieldman": shieldman_moves.rows(),
        "rider": rider.rows(),
        "saboteur": saboteur_moves.rows(),
    }
    cast = heroes | gang
    for name, rows in cast.items():
        save_sheet(name, rows, rows["hurt"][0].origin)
    lost = {name: hats.tumbling_hat(name, RIM if name in gang else INK) for name in cast}
    save_sheet("hats", lost, (hats.SIZE // 2, hats.SIZE // 2))
