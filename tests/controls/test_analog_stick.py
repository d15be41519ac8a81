from monorail.controls.bindings import StickDirection
from monorail.controls.pads.analog_stick import AnalogStick


def test_an_axis_that_rests_at_one_end_is_ignored_until_it_has_been_centred():
    stick = AnalogStick(resting=[0, -1])
    seen = []
    for value in (-1, -0.98, 0, -1):
        stick.move(1, value)
        stick.update_directions()
        seen.append(stick.directions)
    assert seen == [set(), set(), set(), {StickDirection.UP}]
