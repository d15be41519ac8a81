"""Every effect with its place in the mix, and the finishing that all of them get."""

from collections.abc import Callable

import numpy as np

from tools.sound.effects import bodies, duels, guns, powder, rewards, trackside, train, warnings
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
    guns.shotgun: -21.5,
    guns.rifle: -22,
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
    bodies.neigh: -20,
    bodies.gallop: -26,
    bodies.board: -21,
    powder.throw: -25,
    powder.explosion: -15.5,
    powder.crate_hit: -25,
    powder.crate_break: -21,
    duels.arena: -16,
    duels.boss_rage: -17,
    duels.boss_down: -14,
    warnings.cock: -19,
    warnings.windup: -19,
    warnings.fuse: -19,
    warnings.alarm: -18,
    warnings.hatch: -19,
    warnings.hiss: -19,
    warnings.keg: -19,
    warnings.sabotage: -18,
    warnings.boss_warning: -18,
    trackside.beam_warning: -19,
    trackside.spout_warning: -19,
    trackside.tunnel_warning: -18,
    trackside.gust_warning: -19,
    trackside.whoosh_past: -19,
    trackside.gust: -25,
    trackside.tunnel_in: -17,
    trackside.tunnel_out: -18,
    trackside.thunder: -19,
    train.pin: -19,
    train.cut: -15,
    train.whistle: -17,
    train.brake: -17,
    train.crash: -13,
    train.wreck: -22,
    train.rail_joint: -31,
    train.trestle_joint: -29,
    train.tunnel_joint: -26,
    train.rumble: -32,
    rewards.loot: -22,
    rewards.heart: -20,
    rewards.leap: -18,
    rewards.bonus: -17,
    rewards.armed: -19,
    rewards.medal: -19,
    rewards.card: -28,
    rewards.tally: -29,
    rewards.menu_move: -28,
    rewards.menu_choose: -22,
    rewards.menu_back: -25,
    rewards.win: -16,
    rewards.lose: -17,
}
EFFECTS = {recipe.__name__: recipe for recipe in _MIX}

# Frequent or long enough to hide a warning, were they not hollowed out.
_GIVE_WAY = (
    {guns.shoot, guns.shotgun, guns.rifle, guns.enemy_shot, guns.ricochet}
    | {bodies.thud, bodies.kill, bodies.neigh, powder.explosion, powder.crate_break}
    | {train.cut, trackside.gust, trackside.thunder, trackside.tunnel_out, duels.boss_rage}
)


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
