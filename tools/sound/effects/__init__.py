"""Every effect with its place in the mix, and the finishing that all of them get."""

from collections.abc import Callable

import numpy as np

from tools.sound.effects import bodies, guns, rewards, train, warnings
from tools.sound.filters import filtered, filtered_loop, highpass, lowpass, saturated
from tools.sound.levels import ROOM_FOR_WARNINGS, levelled
from tools.sound.signals import Signal, faded, gain

CEILING = 0.5
EAR_WINDOW = 0.1  # seconds over which the ear adds up a short sound
INAUDIBLE = gain(-54)  # against a sound's own peak

# The loudest tenth of a second, in decibels below full scale. The music averages -23.
# What is heard all the time sits under it, and what decides a run stands well above.
_MIX: dict[Callable[[], Signal], float] = {
    guns.shoot: -23.5,
    guns.enemy_shot: -20,
    guns.ricochet: -28,
    bodies.step: -34,
    bodies.climb: -32,
    bodies.jump: -26,
    bodies.land: -28,
    bodies.roar: -21,
    bodies.punch: -23,
    bodies.thud: -22,
    bodies.kill: -19,
    bodies.hurt: -16,
    bodies.death: -15,
    bodies.fall: -19,
    warnings.cock: -19,
    warnings.windup: -19,
    warnings.fuse: -19,
    warnings.alarm: -18,
    warnings.hatch: -19,
    train.pin: -19,
    train.cut: -15,
    train.whistle: -17,
    train.brake: -17,
    train.crash: -13,
    train.wreck: -22,
    train.rail_joint: -31,
    train.rumble: -32,
    rewards.loot: -22,
    rewards.heart: -20,
    rewards.leap: -18,
    rewards.bonus: -17,
    rewards.tally: -29,
    rewards.menu_move: -28,
    rewards.menu_choose: -22,
    rewards.menu_back: -25,
    rewards.win: -16,
    rewards.lose: -17,
}
EFFECTS = {recipe.__name__: recipe for recipe in _MIX}

# Frequent or long enough to hide a warning, were they not hollowed out.
_GIVE_WAY = {guns.shoot, guns.enemy_shot, guns.ricochet, bodies.thud, bodies.kill, train.cut}


def master(name: str) -> Signal:
    """An effect as it is shipped: free of DC, at its level, and with no click at either end."""
    recipe = EFFECTS[name]
    if recipe is train.rumble:
        return levelled(filtered_loop(recipe(), ROOM_FOR_WARNINGS), _MIX[recipe], EAR_WINDOW)
    sound = filtered(recipe(), highpass(40), lowpass(11_000))
    if recipe in _GIVE_WAY:
        sound = filtered(sound, ROOM_FOR_WARNINGS)
    sound = saturated(levelled(sound, _MIX[recipe], EAR_WINDOW), CEILING)
    last_heard = np.flatnonzero(np.abs(sound) > INAUDIBLE * np.abs(sound).max())[-1]
    return faded(sound[:last_heard], 0.0005, 0.008)
