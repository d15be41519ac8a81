"""Odd but allowed values for any declared property, with a bias to the ends of its range."""

from collections.abc import Iterable
from random import Random

from monorail.rules.level.declarations import Property, Value
from monorail.tiled.limits import MAX_TEXT_LENGTH
from monorail.tiled.stock_assets import choices_of

TEXTS = (
    "",
    "x",
    "{jump} jumps, {shoot} shoots",
    "{ }{} {0} {jmp} {jump!r:>9} %s %(jump)s \\",
    "<b>&amp;</b> \"'",
    "Zürich Ελλάδα 列車 🚂 e\u0301 \u202eback",
    "one\n\n\ntwo\tthree",
    "line\n" * 60,
    "W" * MAX_TEXT_LENGTH,
    "{left}" * (MAX_TEXT_LENGTH // 6),
    "all aboard " * (MAX_TEXT_LENGTH // 11),
)
NEARLY_NOTHING = 0.001


def odd_values(rng: Random, declarations: Iterable[Property], share: float) -> dict[str, Value]:
    """For about this share of the properties, references apart. The others keep their defaults."""
    chosen = [each for each in declarations if not each.names_objects and rng.random() < share]
    return {each.name: odd_value(rng, each) for each in chosen}


def odd_value(rng: Random, declared: Property) -> Value:
    low, high = declared.low, declared.high
    match declared.default:
        case bool():
            return rng.random() < 0.5
        case int():
            return rng.choice((int(low), int(high), rng.randint(int(low), int(high))))
        case float():
            # A high power favours the low end, so that a long fuse can still burn out in a ride.
            between = low + (high - low) * rng.random() ** 12
            return float(rng.choice((low, high, low + NEARLY_NOTHING, between, between)))
        case str() if declared.letters:
            return "".join(rng.choices(declared.letters, k=rng.choice((0, 1, 12, 60))))
        case str():
            return rng.choice(choices_of(declared) or TEXTS)
