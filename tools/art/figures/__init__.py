"""The heroes and bad guys. A new figure needs a rig, its poses and a line in `draw`."""

from tools.art.drawing.sprite_sheet import save_sheet
from tools.art.figures import horse, loose_hats, passengers, villain
from tools.art.figures.bad_guys import (
    barrel,
    birdman,
    bloodhound,
    brawler,
    chef,
    cooper,
    dynamiter,
    gunman,
    lurker,
    marksman,
    mob,
    nightshirts,
    rider,
    saboteur,
    sergeant,
    shieldman,
    thief,
)
from tools.art.figures.heroes import (
    hero,
    long_guns,
    move_animations,
    partner,
    stunt_animations,
    win_lose_animations,
)
from tools.art.figures.rig.figure_canvas import INK, ORIGIN, RIM
from tools.art.figures.rig.render import render_animations


def draw() -> None:
    moves, stunts = move_animations.animations(), stunt_animations.animations()
    player = moves | win_lose_animations.animations() | stunts
    rigs = {"hero": hero.HERO, "partner": partner.PARTNER}
    heroes = {name: render_animations(rig, player) for name, rig in rigs.items()}
    for name, rig in rigs.items():
        for kind, gun in long_guns.LONG_GUNS.items():
            armed = long_guns.render_with_gun(rig, gun, moves | stunts)
            save_sheet(f"{name}_{kind}", armed, ORIGIN)
    bad_guys = {
        "gunman": gunman.rows(),
        "brawler": brawler.rows(),
        "dynamiter": dynamiter.rows(),
        "lurker": lurker.rows(),
        "shieldman": shieldman.rows(),
        "rider": rider.rows(),
        "saboteur": saboteur.rows(),
        "birdman": birdman.rows(),
        "cooper": cooper.rows(),
        "marksman": marksman.rows(),
        "sergeant": sergeant.rows(),
    }
    bad_guys |= nightshirts.sheets()
    figures = heroes | bad_guys
    others = {
        "barrel": barrel.rows(),
        "bloodhound": bloodhound.rows(),
        "chef": chef.rows(),
        "pie": chef.pie_rows(),
        "mob": mob.rows(),
        "thief": thief.rows(),
        "horse": horse.rows(),
        "passenger": passengers.rows(),
        "villain": villain.rows(),
    }
    others |= {"lurker_coffin": lurker.coffin_rows(), "gunman_tea": gunman.tea_rows()}
    for name, rows in (figures | others).items():
        top_row = next(iter(rows.values()))
        save_sheet(name, rows, top_row[0].origin)
    hats = {
        name: loose_hats.spinning_hat(name, RIM if name in bad_guys else INK) for name in figures
    }
    save_sheet("hats", hats, (loose_hats.SIZE // 2, loose_hats.SIZE // 2))
