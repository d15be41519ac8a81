"""Formats a time in ticks as minutes, seconds and hundredths."""

from monorail.rules.units import TICKS_PER_SECOND


def format_time(ticks: int) -> str:
    minutes, hundredths = divmod(ticks * 100 // TICKS_PER_SECOND, 6000)
    return f"{minutes}:{hundredths // 100:02}.{hundredths % 100:02}"


def format_difference(ticks: int) -> str:
    """Signed, and with no minutes if it has none."""
    text = format_time(abs(ticks)).removeprefix("0:0").removeprefix("0:")
    return f"-{text}" if ticks < 0 else f"+{text}"


def format_target_time(ticks: int) -> str:
    """A time to beat, which is usually in whole seconds."""
    return format_time(ticks).removesuffix(".00")
