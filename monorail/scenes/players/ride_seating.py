"""Seats the players during a ride, with no screen: a free device's first press takes a seat."""

from dataclasses import replace

from monorail.controls import Input
from monorail.controls.device import Press
from monorail.controls.input import hero_buttons
from monorail.controls.pads.gamepads import Gamepad
from monorail.controls.seats import Seats


def is_pad_button(press: Press) -> bool:
    """A stick or a trigger can move with nobody at it."""
    is_button = any(isinstance(control, int) for control in press.controls)
    return is_button and isinstance(press.device, Gamepad)


def seat_newcomers(seats: Seats, input: Input) -> Input:
    """Returns the input with the press that took a seat given to that seat's hero."""
    for press in input.presses:
        buttons = hero_buttons(press.actions)
        if press.device not in seats.free_devices:
            continue
        if seats.players == 1:
            if buttons:  # remembered for when a partner joins, or the pad is unplugged
                seats.seat_alone(press.device)
        elif choices := _open_seats(seats, press):
            player, (one, two) = seats.take(press.device, choices), input.pair
            input = replace(input, pair=(one, two | buttons) if player else (one | buttons, two))
    return input


def _open_seats(seats: Seats, press: Press) -> list[int]:
    """The best first. The seat of an unplugged pad is kept for a pad."""
    if is_pad_button(press):
        players = seats.vacant
    else:
        players = [each for each in seats.vacant if each not in seats.lost]
        players = players if hero_buttons(press.actions) else []
    usual = seats.usual_player(press.device)
    return sorted(players, key=lambda player: player != usual)
