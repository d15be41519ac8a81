from monorail.rules.buttons import Buttons
from monorail.rules.events import Event, EventKind
from monorail.shell.hit_stop import FREEZES, Relay, WorldClock

NONE, RIGHT, JUMP = Buttons.NONE, Buttons.RIGHT, Buttons.JUMP


def passed_on(relay, *heard):
    for held in heard:
        relay.listen(held)
    return relay.pass_on()


def test_two_impacts_at_once_freeze_for_the_longer_only():
    world_clock, freeze = WorldClock(), FREEZES[EventKind.HERO_HIT]
    world_clock.start_hit_stop(
        [Event(EventKind.BAD_GUY_DOWN, 0, 0), Event(EventKind.HERO_HIT, 0, 0)]
    )
    assert [world_clock.should_step() for _ in range(freeze + 2)] == [False] * freeze + [True, True]


def test_slow_motion_glides_evenly_between_the_worlds_ticks():
    world_clock = WorldClock()
    world_clock.slowdown = 4
    assert [(world_clock.should_step(), world_clock.interpolation(0)) for _ in range(4)] == [
        (False, 0.25),
        (False, 0.5),
        (False, 0.75),
        (True, 0),
    ]


def test_a_tap_between_two_of_the_worlds_ticks_is_passed_on_once():
    relay = Relay()
    assert [passed_on(relay, NONE, JUMP, NONE), passed_on(relay, NONE)] == [JUMP, NONE]


def test_a_button_pressed_afresh_in_a_freeze_is_seen_to_go_up_first():
    relay = Relay()
    seen = [passed_on(relay, NONE, JUMP), passed_on(relay, NONE, JUMP), passed_on(relay, JUMP)]
    assert seen == [JUMP, NONE, JUMP]


def test_the_press_that_chose_from_a_menu_is_no_jump():
    relay = Relay()
    assert [passed_on(relay, JUMP | RIGHT), passed_on(relay, NONE, JUMP)] == [RIGHT, JUMP]


def test_a_jump_is_not_lost_on_a_world_that_was_saved_with_jump_held():
    relay = Relay(JUMP)
    assert [passed_on(relay, NONE, JUMP), passed_on(relay, JUMP)] == [NONE, JUMP]
