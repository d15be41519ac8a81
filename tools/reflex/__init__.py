"""The reflex bot: a yardstick with no memory and no foresight. See docs/prover.md."""

from tools.reflex.bot import STYLES, ReflexRide, Style, best_ride, buttons_for, ride

__all__ = ["STYLES", "ReflexRide", "Style", "best_ride", "buttons_for", "ride"]
