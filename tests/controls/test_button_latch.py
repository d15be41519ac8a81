from monorail.controls.button_latch import ButtonLatch
from monorail.rules.buttons import Buttons

NONE, RIGHT, JUMP = Buttons.NONE, Buttons.RIGHT, Buttons.JUMP


def read_after(latch, *states):
    for held in states:
        latch.update(held)
    return latch.read()


def test_a_tap_between_two_of_the_worlds_ticks_is_read_once():
    latch = ButtonLatch.for_hero()
    assert [read_after(latch, NONE, JUMP, NONE), read_after(latch, NONE)] == [JUMP, NONE]


def test_a_button_pressed_afresh_in_a_freeze_is_seen_to_go_up_first():
    latch = ButtonLatch.for_hero()
    seen = [read_after(latch, NONE, JUMP), read_after(latch, NONE, JUMP), read_after(latch, JUMP)]
    assert seen == [JUMP, NONE, JUMP]


def test_the_press_that_chose_from_a_menu_is_no_jump():
    latch = ButtonLatch.for_hero()
    assert [read_after(latch, JUMP | RIGHT), read_after(latch, NONE, JUMP)] == [RIGHT, JUMP]


def test_a_jump_is_not_lost_on_a_world_that_was_saved_with_jump_held():
    latch = ButtonLatch.for_hero(JUMP)
    assert [read_after(latch, NONE, JUMP), read_after(latch, JUMP)] == [NONE, JUMP]


def test_a_direction_pressed_again_goes_up_first_for_the_loop_but_not_for_a_hero():
    for latch, between in ((ButtonLatch(), NONE), (ButtonLatch.for_hero(), RIGHT)):
        assert [read_after(latch, RIGHT), read_after(latch, NONE, RIGHT)] == [RIGHT, between]


def test_a_jump_held_through_a_pause_goes_on_but_one_pressed_in_it_does_not():
    held, pressed = ButtonLatch.for_hero(), ButtonLatch.for_hero()
    assert (read_after(held, NONE, JUMP), read_after(pressed, NONE)) == (JUMP, NONE)
    for latch in (held, pressed):
        latch.ignore_jump_and_shoot()
    assert (read_after(held, JUMP), read_after(pressed, JUMP)) == (JUMP, NONE)
