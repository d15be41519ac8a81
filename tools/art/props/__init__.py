"""The things that a player touches or shoots: levers, crates, kegs and pickups, and signs."""

from tools.art.props import (
    bedroom,
    bouncers,
    brake_and_pin,
    charge,
    coin_and_heart,
    crate,
    gun_pickups,
    hatch,
    hazard_signs,
    house_front,
    keg_and_dynamite,
    log_and_saw,
    mounted_gun,
    race,
    signals,
    springboard_and_hook,
)


def draw() -> None:
    bedroom.draw()
    bouncers.draw()
    brake_and_pin.draw()
    charge.draw()
    coin_and_heart.draw()
    crate.draw()
    gun_pickups.draw()
    hatch.draw()
    hazard_signs.draw()
    house_front.draw()
    keg_and_dynamite.draw()
    log_and_saw.draw()
    mounted_gun.draw()
    race.draw()
    signals.draw()
    springboard_and_hook.draw()
