import pytest

from monorail.view.hud.time_format import format_time


@pytest.mark.parametrize(("ticks", "text"), [(0, "0:00.00"), (3599, "0:59.98"), (3630, "1:00.50")])
def test_times_read_as_on_a_stopwatch(ticks, text):
    assert format_time(ticks) == text
