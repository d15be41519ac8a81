"""Serializes a replay as JSON, and parses and validates one. docs/replays.md lists the fields."""

import hashlib
import json
from typing import Any, TypeVar

from monorail.files import NewerFormatError
from monorail.i18n import _
from monorail.rules.outcome import Outcome
from monorail.rules.world import MAX_PLAYERS
from monorail.runs.replay import input_encoding
from monorail.runs.replay.model import CHECK_EVERY, MAX_START_CAR, MAX_TICKS, Replay
from monorail.tiled.problems import printable

FORMAT = 1
MAX_LOCATIONS = 4

_T = TypeVar("_T")
_Fields = dict[str, Any]


def serialize_replay(replay: Replay) -> str:
    fields: _Fields = {
        "monorail_replay": FORMAT,
        "level_title": replay.level_title,
        "level_identity": replay.level_identity,
        "level_locations": replay.level_locations,
        "rules_version": replay.rules_version,
        "seed": replay.seed,
        "players": replay.players,
        "car": replay.car,
        "assists": dict(replay.assists),
        "ticks": replay.ticks,
        "outcome": replay.outcome.value if replay.outcome else None,
        "score": replay.score,
        "buttons": [
            input_encoding.encode_buttons(held[player] for held in replay.inputs)
            for player in range(replay.players)
        ],
        "track": [input_encoding.encode_track(track) for track in replay.track],
        "checks": " ".join(replay.checks),
    }
    return json.dumps(fields | {"checksum": checksum(fields)}, indent=1) + "\n"


def parse_replay(text: str) -> Replay:
    """Raises ValueError, with a cause that is fit to show a player."""
    try:
        fields = json.loads(text)
    except (ValueError, RecursionError):
        if "monorail_replay" in text:
            raise ValueError(_("the file is damaged or cut short")) from None
        fields = None
    version = fields.get("monorail_replay") if isinstance(fields, dict) else None
    if type(version) is not int:
        named = isinstance(fields, dict) and "monorail_replay" in fields
        raise ValueError(
            _("its format number is damaged") if named else _("this is not a Monorail replay")
        )
    if version > FORMAT:
        message = _(
            "it is in replay format {version}, and this game reads up to format {newest}; "
            "a newer Monorail will open it"
        )
        raise NewerFormatError(message.format(version=version, newest=FORMAT))
    try:
        if fields.pop("checksum", None) != checksum(fields):
            raise ValueError(_("its checksum does not match"))
        return _build_replay(fields)
    except (ValueError, RecursionError) as error:
        raise ValueError(_("the file is damaged: {cause}").format(cause=error)) from None


def checksum(fields: _Fields) -> str:
    """Of the values, so that line endings, indentation and the order of keys do not matter."""
    return hashlib.sha256(json.dumps(fields, sort_keys=True).encode()).hexdigest()[:16]


def _build_replay(fields: _Fields) -> Replay:
    ticks = _number(fields, "ticks", 0, MAX_TICKS)
    players = _number(fields, "players", 1, MAX_PLAYERS)
    buttons = _strings(fields, "buttons", players, players)
    tracks = _strings(fields, "track", players, players)
    checks = _field(fields, "checks", str).split()
    if len(checks) != ticks // CHECK_EVERY:
        raise ValueError(_("its checks do not cover the ride"))
    assists = _field(fields, "assists", dict)
    if not all(isinstance(value, int | float | str) for value in assists.values()):
        raise ValueError(_("an assist has no plain value"))
    return Replay(
        level_identity=_field(fields, "level_identity", str),
        level_title=printable(_field(fields, "level_title", str)),
        level_locations=tuple(_strings(fields, "level_locations", 0, MAX_LOCATIONS)),
        rules_version=_field(fields, "rules_version", int),
        seed=_field(fields, "seed", int),
        car=None if fields.get("car") is None else _number(fields, "car", 0, MAX_START_CAR),
        assists=assists,
        outcome=None if fields.get("outcome") is None else _outcome(fields),
        score=_number(fields, "score", 0, 2**63),
        inputs=tuple(
            zip(*(input_encoding.decode_buttons(line, ticks) for line in buttons), strict=True)
        ),
        track=tuple(input_encoding.decode_track(line, ticks + 1) for line in tracks),
        checks=tuple(checks),
    )


def _field(fields: _Fields, name: str, kind: type[_T]) -> _T:
    value = fields.get(name)
    if not isinstance(value, kind) or isinstance(value, bool):
        raise ValueError(_('"{field}" is missing or of the wrong type').format(field=name))
    return value


def _number(fields: _Fields, name: str, low: int, high: int) -> int:
    value = _field(fields, name, int)
    if not low <= value <= high:
        message = _('"{field}" is not from {low} to {high}')
        raise ValueError(message.format(field=name, low=low, high=high))
    return value


def _strings(fields: _Fields, name: str, fewest: int, most: int) -> list[str]:
    lines = _field(fields, name, list)
    if not (fewest <= len(lines) <= most and all(isinstance(line, str) for line in lines)):
        raise ValueError(_('"{field}" has the wrong number or kind of entries').format(field=name))
    return lines


def _outcome(fields: _Fields) -> Outcome:
    return Outcome(_field(fields, "outcome", str)[:40])
