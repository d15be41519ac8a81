"""The down-shot, its chain and steam, as the mixer is asked to play them."""

from itertools import pairwise

import pytest

from monorail.rules.units import px, seconds
from tests.rules.text_trains import JUMP, NONE, ride

NOTE_NAMES = ["E", "F", "F#", "G", "G#", "A", "A#", "B", "C", "C#", "D", "D#"]
OCTAVES = {"chain_note": 0, "chain_note_high": 12}


def mob(men):
    return ride("....@..." + "g.." * men + "...\n" + "#" * (11 + 3 * men), down_shot=True)


def hang_over(hero, x):
    hero.middle, hero.feet, hero.vy, hero.on_ground, hero.coyote_ticks = x, px(-60), 0, False, 0


def chain(mixer, links):
    """Bounces the hero from head to head."""
    for _ in range(links):
        world = mixer.world
        hang_over(world.heroes[0], next(guy for guy in world.live_bad_guys if guy.health).middle)
        mixer.hold(1, JUMP).hold(9, NONE)
    return mixer


def pitches_of(mixer):
    return [OCTAVES[note.name] + note.pitch for note in mixer.played(*OCTAVES)]


@pytest.mark.parametrize(
    ("tune", "scale"),
    [
        ("ride", "E G A B D"),
        ("chase", "A B C# E F#"),
        ("jailbreak", "G A B D E"),
        ("trestle", "A C D E G"),
        ("boss", "B D E F# A"),
    ],
)
def test_a_chain_rises_for_eleven_links_in_the_key_of_the_tune(listen, tune, scale):
    mixer = listen(mob(11))
    mixer.play_music(tune)
    pitches = pitches_of(chain(mixer, 11))
    assert [2 <= high - low <= 3 for low, high in pairwise(pitches)] == 10 * [True]
    assert {NOTE_NAMES[pitch % 12] for pitch in pitches} == set(scale.split())
    assert NOTE_NAMES[mixer.played("steam_full")[0].pitch % 12] == scale.split()[0]


def test_a_longer_chain_goes_round_its_top_octave_and_sparkles(listen):
    mixer = chain(listen(mob(17)), 17)
    pitches = pitches_of(mixer)
    assert pitches[11:] == [*pitches[6:11], pitches[6]]
    assert mixer.ticks("chain_sparkle") == mixer.ticks(*OCTAVES)[6:]


def test_a_miss_has_no_note_and_then_the_gun_clicks(listen):
    mixer = listen(mob(0))
    hang_over(mixer.world.heroes[0], px(80))
    mixer.hold(1, JUMP).hold(5, NONE).hold(1, JUMP)
    heard = mixer.names("down_shot", "chain_note", "down_shot_empty")
    assert heard == ["down_shot", "down_shot_empty"]


def test_steam_hisses_up_to_a_whistle_and_the_drums_rise_and_fall_with_it(listen):
    mixer = listen(mob(4))
    assert [chain(mixer, 1).intensity for _ in range(4)] == [0.25, 0.5, 0.75, 1]
    assert 0.75 < mixer.hold(seconds(2), NONE).intensity < 1, "a drum should fade, not stop"
    assert mixer.hold(seconds(4), NONE).intensity == 0
    heard = mixer.names("steam_up", "steam_full", "steam_down")
    assert heard == 3 * ["steam_up"] + ["steam_full"] + 4 * ["steam_down"]
