"""Bouncers, rides, movers, passengers and their bad guys, as the mixer is asked to play them."""

import pytest

from monorail.audio.channel_groups import sound_lists
from monorail.rules.units import seconds
from tests.rules.moves.set_pieces import DECK, block, flatcar, hang, path, ride, thing
from tests.rules.text_trains import DOWN, JUMP, NONE, RIGHT, SHOOT


def test_each_bouncer_sounds_as_it_looks(listen):
    looks = {100: "lamp", 140: "bell", 180: "balloon"}
    mixer = listen(ride(flatcar(0, 320, *(thing("bouncer", x, 300, look=looks[x]) for x in looks))))
    for x in looks:
        hang(mixer.world.heroes[0], x, 250)
        mixer.hold(1, JUMP).hold(5, NONE)
    wanted = [f"{look}_hit" for look in looks.values()]
    assert mixer.names(*wanted) == wanted


def test_a_mounted_gun_is_heard_instead_of_his_own_until_he_leaves_it(listen):
    mixer = listen(ride(flatcar(0, 640, thing("mounted_gun", 80))))
    mixer.hold(40, RIGHT).hold(1, SHOOT).hold(20, RIGHT | JUMP).hold(1, SHOOT)
    wanted = ["gun_taken", "mounted_gun", "gun_left", "shoot"]
    assert mixer.names(*wanted) == wanted


def test_a_ridden_horse_gallops_except_in_a_jump(listen):
    mixer = listen(ride(flatcar(0, 320, thing("horse", 40))))
    mixer.hold(120, NONE).hold(1, DOWN | JUMP).hold(90, NONE)
    leapt_at = mixer.world.tick
    mixer.hold(120, JUMP)
    assert len(mixer.ticks("gallop")) > 3
    assert max(mixer.ticks("gallop")) <= leapt_at
    wanted = ["horse_taken", "horse_left", "horse_ran_off"]
    assert mixer.names(*wanted) == wanted


def test_a_lift_creaks_before_it_moves_again_but_only_within_earshot(listen):
    lift = block(200, 300, path=path((0, -16), repeat="bounce", pause=1))
    mixer = listen(ride(flatcar(0, 3000, movers=(lift,)))).hold(85, NONE)
    sounds = "creak", "mover_started", "mover_stopped"
    assert mixer.names(*sounds)[-3:] == ["mover_stopped", "creak", "mover_started"]
    mixer.hold(500, RIGHT).log.clear()
    assert not mixer.hold(120, NONE).names(*sounds)
    assert mixer.world.live_movers


def test_three_passengers_rise_to_the_keynote(listen):
    mixer = listen(ride(flatcar(0, 320, *(thing("passenger", x, DECK) for x in (80, 120, 160)))))
    mixer.play_music("jailbreak")
    assert [sound.pitch for sound in mixer.hold(60, RIGHT).played("rescued")] == [-4, -2, 3]


@pytest.mark.parametrize(
    ("kind", "height", "warning", "attack"),
    [
        ("birdman", 90, "screech", "swoop"),
        ("cooper", 0, "heave", "barrel_thrown"),
        ("lion", 0, "lion_roar", "lion_snarl"),
        ("marksman", 0, "take_aim", "marksman_shot"),
        ("sergeant", 0, "pea_whistle", "charge"),
    ],
)
def test_an_attack_has_a_warning_of_its_own_in_good_time(listen, kind, height, warning, attack):
    world = ride(flatcar(0, 640, thing(kind, 200, DECK - height)), start=(100, DECK))
    mixer = listen(world).hold(120, NONE)
    assert set(mixer.names(*sound_lists().warnings)) == {warning}
    assert mixer.ticks(attack)[0] - mixer.ticks(warning)[0] >= seconds(0.4)


def test_a_barrel_rumbles_until_it_bursts_and_has_no_voice(listen):
    mixer = listen(ride(flatcar(0, 640, thing("barrel", 250)), start=(100, DECK))).hold(120, NONE)
    *rolling, last = mixer.names("barrel_thrown", "barrel_rolling", "barrel_burst", "kill")
    assert (set(rolling), last) == ({"barrel_rolling"}, "barrel_burst")
    assert len(rolling) > 2


def test_the_down_shot_clangs_off_a_helmet_and_rings_no_note(listen):
    mixer = listen(ride(flatcar(0, 640, thing("sergeant", 200))))
    hang(mixer.world.heroes[0], 200, DECK - 90)
    heard = mixer.hold(1, JUMP).names("down_shot", "helmet_clang", "chain_note")
    assert heard == ["down_shot", "helmet_clang"]
