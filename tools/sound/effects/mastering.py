"""The list of effects with the loudness of each, and the filtering and fades that all get."""

from collections.abc import Callable

import numpy as np

from tools.sound.effects import (
    bad_guys,
    bosses,
    circus,
    creditor,
    explosions,
    gallop,
    guns,
    hazards,
    hero,
    jingles,
    junction,
    menus,
    pickups,
    race,
    steam,
    stunts,
    train,
    tubs,
    warnings,
    water,
)
from tools.sound.filters import filtered, filtered_loop, highpass, lowpass, saturated
from tools.sound.loudness import WARNING_BAND_CUT, normalised
from tools.sound.signals import Signal, faded, gain

CEILING = 0.5
LOUDNESS_WINDOW = 0.1  # seconds over which the ear adds up a short sound
INAUDIBLE = gain(-54)  # against a sound's own peak

# The loudest tenth of a second, in decibels below full scale. The music averages -23.
# Frequent sounds are below that, and those that decide a ride are well above it.
_LOUDNESS: dict[Callable[[], Signal], float] = {
    guns.shoot: -23.5,
    guns.shotgun: -21.5,
    guns.rifle: -22,
    guns.enemy_shot: -20,
    guns.ricochet: -28,
    guns.down_shot: -20,
    guns.down_shot_empty: -27,
    guns.helmet_clang: -19,
    guns.mounted_gun: -24,
    guns.marksman_shot: -17.5,
    steam.chain_note: -14,
    steam.chain_note_high: -14.5,
    steam.chain_sparkle: -24,
    steam.steam_up: -25,
    steam.steam_down: -28,
    steam.steam_full: -18,
    steam.steam_chuff: -31,
    steam.steam_block: -26.5,
    steam.steam_drum: -28,
    steam.steam_tambourine: -27,
    steam.steam_roar: -28,
    hero.step: -34,
    hero.climb: -32,
    hero.jump: -26,
    hero.land: -28,
    hero.set_down: -22,
    bad_guys.roar: -21,
    bad_guys.baying: -21,
    bad_guys.punch: -23,
    bad_guys.thud: -22,
    bad_guys.kill: -19,
    hero.hurt: -16,
    hero.death: -15,
    hero.fall: -19,
    bad_guys.neigh: -20,
    bad_guys.gallop: -26,
    bad_guys.board: -21,
    bad_guys.wingbeat: -28,
    bad_guys.swoop: -21,
    bad_guys.barrel_thrown: -21,
    bad_guys.barrel_rolling: -27,
    bad_guys.log_rolling: -26,
    bad_guys.barrel_burst: -20,
    bad_guys.charge: -20,
    stunts.bell_hit: -22,
    stunts.lamp_hit: -22,
    stunts.balloon_hit: -22,
    stunts.springboard: -19,
    stunts.mailbag_hit: -20,
    stunts.goat: -18,
    stunts.sprint: -27,
    stunts.ridge_warning: -22,
    stunts.hook_taken: -21,
    stunts.hook_left: -24,
    stunts.gun_taken: -20,
    stunts.gun_left: -25,
    stunts.horse_taken: -20,
    stunts.horse_left: -25,
    stunts.horse_freed: -21,
    stunts.horse_ran_off: -24,
    stunts.switch: -19,
    junction.signal_thrown: -19,
    junction.points: -20,
    junction.shed_warning: -21,
    junction.buffers: -16,
    stunts.door_open: -22,
    stunts.door_shut: -21,
    stunts.berth_woken: -20,
    stunts.mover_started: -23,
    stunts.mover_stopped: -23,
    explosions.throw: -25,
    explosions.explosion: -15.5,
    explosions.car_blast: -15,
    explosions.charge_fired: -16.5,
    explosions.thrown: -24,
    explosions.firework: -18,
    explosions.crate_hit: -25,
    explosions.crate_break: -21,
    gallop.post_horn: -19,
    gallop.steed_hop: -23,
    gallop.steed_leap: -18,
    gallop.steed_skid: -20,
    gallop.line_twang: -19,
    gallop.laundry_flap: -29,
    gallop.bellow: -19,
    gallop.herd_hooves: -25,
    circus.lion_roar: -16,
    circus.lion_snarl: -20,
    circus.lion_paws: -28,
    circus.cage_door: -18,
    circus.skittles: -17,
    circus.drum_roll: -20,
    circus.drum_bounce: -20,
    circus.cannon: -16,
    tubs.tub_taken: -20,
    tubs.tub_joint: -26,
    tubs.tub_brake: -27,
    tubs.tub_landed: -19,
    tubs.tub_wrecked: -16,
    tubs.boulder_rolling: -23,
    circus.trumpeting: -19,
    bosses.arena: -16,
    creditor.engine_roar: -17,
    creditor.chomp: -22,
    creditor.jaws_open: -19,
    creditor.gulp: -16,
    creditor.anvil: -21,
    creditor.crockery: -23,
    creditor.sneeze: -18,
    creditor.piano_crash: -16,
    bosses.boss_rage: -17,
    bosses.deflating: -19,
    bosses.boss_down: -14,
    warnings.cock: -19,
    warnings.windup: -19,
    warnings.fuse: -19,
    warnings.alarm: -18,
    warnings.hatch: -19,
    warnings.hiss: -19,
    warnings.keg: -19,
    warnings.sabotage: -18,
    warnings.boss_warning: -18,
    warnings.screech: -18.5,
    warnings.heave: -18,
    warnings.take_aim: -19,
    warnings.pea_whistle: -19,
    warnings.creak: -18,
    hazards.beam_warning: -19,
    hazards.spout_warning: -19,
    hazards.tunnel_warning: -18,
    hazards.gust_warning: -19,
    hazards.whoosh_past: -19,
    hazards.gust: -25,
    hazards.tornado_warning: -18,
    hazards.whirled_away: -23,
    hazards.updraught: -27,
    hazards.hen_hit: -23,
    hazards.tunnel_in: -17,
    hazards.tunnel_out: -18,
    hazards.thunder: -19,
    water.splash: -22,
    water.cork_pop: -24,
    water.water_skip: -23,
    water.gurgle: -26,
    water.washed_off: -22,
    water.flood_rising: -21,
    water.flood_draining: -22,
    water.wave_roar: -17,
    water.wave_crash: -16,
    water.alligator_growl: -16,
    water.alligator_snap: -17,
    train.pin: -19,
    train.cut: -15,
    train.jolt: -18,
    train.whistle: -17,
    train.brake: -17,
    train.crash: -13,
    train.wreck: -22,
    train.mover_landed: -17,
    train.rail_joint: -31,
    train.trestle_joint: -29,
    train.tunnel_joint: -26,
    train.rumble: -32,
    pickups.loot: -22,
    pickups.heart: -20,
    pickups.leap: -18,
    pickups.bonus: -17,
    pickups.armed: -19,
    race.rival_whistle: -20,
    race.rival_brakes: -22,
    race.ladder_strain: -23,
    race.ladder_twang: -18,
    race.jumped_the_rails: -18,
    race.pages: -23,
    race.splat: -21,
    pickups.checkpoint: -19,
    pickups.rescued: -17,
    pickups.bailed_out: -23,
    menus.medal: -19,
    menus.prize: -19,
    menus.card: -28,
    menus.speech: -23,
    menus.tally: -29,
    menus.menu_move: -28,
    menus.menu_choose: -22,
    menus.menu_back: -25,
    jingles.win: -16,
    jingles.lose: -17,
}
EFFECTS = {generate.__name__: generate for generate in _LOUDNESS}
assert len(EFFECTS) == len(_LOUDNESS), "two effects have the same name, and so the same file"

# Frequent or long enough to hide a warning, unless they are cut in its band.
_CUT_IN_WARNING_BAND = (
    {guns.shoot, guns.shotgun, guns.rifle, guns.enemy_shot, guns.ricochet}
    | {bad_guys.thud, bad_guys.kill, bad_guys.neigh, explosions.explosion, explosions.crate_break}
    | {race.rival_whistle, race.rival_brakes, race.jumped_the_rails}
    | {train.cut, hazards.gust, hazards.thunder, hazards.tunnel_out, bosses.boss_rage}
    | {guns.down_shot, guns.helmet_clang, guns.mounted_gun, guns.marksman_shot, train.jolt}
    | {steam.chain_note, steam.chain_note_high, steam.chain_sparkle}
    | {water.splash, water.water_skip, water.washed_off, water.wave_roar, water.wave_crash}
    | {steam.steam_up, steam.steam_down, steam.steam_full}
    | {bad_guys.barrel_burst, stunts.bell_hit, stunts.balloon_hit, stunts.horse_freed}
    | {junction.signal_thrown, junction.buffers}
    | {explosions.car_blast, explosions.charge_fired, explosions.firework}
)


def master(name: str) -> Signal:
    """An effect as it is shipped: free of DC, at its level, and with no click at either end."""
    generate = EFFECTS[name]
    if generate in (train.rumble, steam.steam_roar):  # loops
        return normalised(
            filtered_loop(generate(), WARNING_BAND_CUT), _LOUDNESS[generate], LOUDNESS_WINDOW
        )
    sound = filtered(generate(), highpass(40), lowpass(11_000))
    if generate in _CUT_IN_WARNING_BAND:
        sound = filtered(sound, WARNING_BAND_CUT)
    sound = saturated(normalised(sound, _LOUDNESS[generate], LOUDNESS_WINDOW), CEILING)
    last_heard = np.flatnonzero(np.abs(sound) > INAUDIBLE * np.abs(sound).max())[-1]
    return faded(sound[:last_heard], 0.0005, 0.008)
