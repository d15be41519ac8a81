"""Warnings of a title, an intro, a sign or dialogue that will not show as it was typed."""

import re
from difflib import get_close_matches
from functools import lru_cache

from monorail.controls import ButtonLabel
from monorail.gfx.fonts import Font, body_font, display_font
from monorail.rules.level.plan import CarPlan
from monorail.rules.systems.camera import HEADROOM
from monorail.rules.systems.vertical_camera import RAILS_ROW
from monorail.rules.units import SUBPIXELS, VIEW_HEIGHT, VIEW_WIDTH, px
from monorail.tiled import Train
from monorail.tiled.problems import Location, ProblemReport, printable, quoted
from monorail.view.hud import dialogue
from monorail.view.hud.briefing_text import MAX_INTRO_LINES, TITLE_WIDTH, wrap_intro
from monorail.view.hud.button_prompts import ACTIONS, MAX_CHARACTERS, PLACEHOLDER, prompt_size
from monorail.view.train.signs import sign_size
from monorail.workshop.checks.free_space import grown_boxes

_ANY_ACTION = "|".join(ACTIONS)
_IN_BRACES = r"\{\{?\s*\w[^{}]*\}\}?"
_WITH_ONE_BRACE = rf"\{{(?:{_ANY_ACTION})\b|\b(?:{_ANY_ACTION})\}}"
_MEANT_AS_PLACEHOLDER = re.compile(f"{_IN_BRACES}|{_WITH_ONE_BRACE}", re.IGNORECASE)
_PLACEHOLDER_CURE = "A sign can name " + ", ".join(f"{{{action}}}" for action in ACTIONS) + "."
_MAX_NAMED = 8  # of the mistakes of one kind in one text


def check_text(train: Train, report: ProblemReport) -> None:
    level, on_map = train.level, Location(train.path)
    if level.title != printable(train.path.stem):  # a file's name is no part of its level
        _check_title(level.title, on_map, report)
    if level.intro:
        _check_intro(level.intro, on_map, report)
    screen_tops = _screen_tops(train) if train.signs else []
    for location, car, sign in train.signs:
        _check_placeholders(sign.text, location, report)
        _check_letters("This sign", sign.text, body_font(), location, report)
        # Only the classic camera's height is known beforehand.
        room = level.cars[car].y + sign.y - screen_tops[car] if level.classic else VIEW_HEIGHT
        _check_sign_fits(sign.text, min(room, VIEW_HEIGHT), location, report)
    for location, kind, text in train.speeches:
        _check_placeholders(text, location, report)
        _check_letters(f"This {kind}'s text", text, body_font(), location, report)
        _check_speech_fits(kind, text, location, report)


def _check_title(title: str, location: Location, report: ProblemReport) -> None:
    _check_no_placeholder("The title", title, location, report)
    letters = _MEANT_AS_PLACEHOLDER.sub("", title)  # its font has no braces: one warning will do
    _check_letters("The title", letters, display_font(), location, report)
    if (width := display_font().width(title)) > TITLE_WIDTH:
        cause = f"The title will not fit: it is {width} px wide, with room for {TITLE_WIDTH}."
        report.warn(location, cause, "Shorten it, and put the rest in the intro.")


def _check_intro(intro: str, location: Location, report: ProblemReport) -> None:
    _check_no_placeholder("The intro", intro, location, report)
    _check_letters("The intro", intro, body_font(), location, report)
    if (lines := len(wrap_intro(intro))) > MAX_INTRO_LINES:
        cause = f"The intro will not fit: it takes {lines} lines, with room for {MAX_INTRO_LINES}."
        report.warn(location, cause, "Shorten it, and put the rest on signs.")


def _check_no_placeholder(what: str, text: str, location: Location, report: ProblemReport) -> None:
    if found := _MEANT_AS_PLACEHOLDER.search(text):
        cause = f"{what} shows {quoted(found[0])} as it is typed."
        report.warn(location, cause, "Only a sign turns a placeholder into the player's button.")


def _check_placeholders(text: str, location: Location, report: ProblemReport) -> None:
    found = dict.fromkeys(_MEANT_AS_PLACEHOLDER.findall(text))
    mistakes = [typed for typed in found if not PLACEHOLDER.fullmatch(typed)]
    for typed in mistakes[:_MAX_NAMED]:
        meant = _closest_action(typed.strip("{ }").lower())
        ending = f": did you mean {{{meant}}}?" if meant else ", and is shown as it is typed."
        cause = f"The placeholder {quoted(typed)} is unknown{ending}"
        report.warn(location, cause, _PLACEHOLDER_CURE)


@lru_cache(maxsize=256)
def _closest_action(name: str) -> str | None:
    return next(iter(get_close_matches(name, ACTIONS, 1, 0.5)), None)


def _check_letters(
    what: str, text: str, font: Font, location: Location, report: ProblemReport
) -> None:
    if missing := font.missing(text):
        named = ", ".join(f"{letter} (U+{ord(letter):04X})" for letter in missing[:_MAX_NAMED])
        more = f" and {len(missing) - _MAX_NAMED} more" if missing[_MAX_NAMED:] else ""
        cause = f"{what} has characters that the font lacks: {named}{more}."
        report.warn(location, cause, "Use others: each of these is drawn as a box.")


def _check_sign_fits(text: str, room: int, location: Location, report: ProblemReport) -> None:
    """`room` is the height from its foot to the top of the screen."""
    width, height = _least_size(text)
    if len(text) > MAX_CHARACTERS:
        reason = f"it has {len(text)} characters, and only the first {MAX_CHARACTERS} are shown"
        cure = "Shorten it, or split it between signs."
    elif width > VIEW_WIDTH:
        reason = f"it is {width} px wide, and the screen is {VIEW_WIDTH}"
        cure = "Put spaces in its longest word."
    elif height > room:
        reason = f"it is {height} px high, and the screen shows {max(room, 0)} px above its foot"
        cure = "Lower it, or give it fewer lines."
    else:
        return
    report.warn(location, f"This sign's text will not fit: {reason}.", cure)


def _check_speech_fits(kind: str, text: str, location: Location, report: ProblemReport) -> None:
    width, height = _least_speech_size(text)
    if len(text) > MAX_CHARACTERS:
        reason = f"it has {len(text)} characters, and only the first {MAX_CHARACTERS} are shown"
    elif width > VIEW_WIDTH:
        reason = f"it is {width} px wide, and the screen is {VIEW_WIDTH}"
    elif height > _least_speech_size("\n".join(["{jump}"] * dialogue.MAX_LINES))[1]:
        reason = f"it takes more than {dialogue.MAX_LINES} lines of {dialogue.TEXT_WIDTH} px"
    else:
        return
    cure = "Shorten it, or split it between triggers."
    report.warn(location, f"This {kind}'s text will not fit: {reason}.", cure)


@lru_cache(maxsize=256)
def _least_speech_size(text: str) -> tuple[int, int]:
    return prompt_size(dialogue.as_shown(text), _blank_key, dialogue.TEXT_WIDTH)


@lru_cache(maxsize=256)
def _least_size(text: str) -> tuple[int, int]:
    return sign_size(text, _blank_key)


def _blank_key(_action: str) -> ButtonLabel:
    """The narrowest button that a player could have."""
    return ButtonLabel("", is_key=True)


def _screen_tops(train: Train) -> list[int]:
    """For each car, the least y that is shown to a hero who stands on it or on the next to it."""
    tops = [_screen_top(car, train.level.rails) for car in train.level.cars]
    return [min(tops[max(index - 1, 0) : index + 2]) for index in range(len(tops))]


def _screen_top(car: CarPlan, rails: int) -> int:
    from_floors = (box.top - HEADROOM for box in grown_boxes(car))
    return min((px(rails) - RAILS_ROW, *from_floors)) // SUBPIXELS
