"""Draws the panel under the wall, which tells of the selected entry and its records."""

import pygame

from monorail import folders
from monorail.gfx.fonts import body_font, display_font
from monorail.gfx.nine_slice import nine_slice
from monorail.i18n import N_, _
from monorail.profile.own_levels import MAX_TITLE_LENGTH, Entry, EntryKind
from monorail.profile.progress import Medal
from monorail.rules.units import VIEW_HEIGHT, VIEW_WIDTH, seconds
from monorail.scenes.game_context import GameContext
from monorail.scenes.menus.own_trains.medal_count import count_medals
from monorail.scenes.menus.own_trains.poster import shorten_start
from monorail.scenes.menus.own_trains.previews import Preview
from monorail.scenes.menus.record_text import (
    NOT_KNOWN_YET,
    describe_medal_times,
    describe_older_record,
)
from monorail.scenes.play.records import ASSISTED_LABEL
from monorail.ui.medals import draw_medal, medal_x
from monorail.ui.text_box import draw_text_box
from monorail.view.hud.time_format import format_time

PANEL = pygame.Rect(0, VIEW_HEIGHT - 96, VIEW_WIDTH, 96)
TEXT_X, STATS_X, STATS_WIDTH = 34, 350, 106
NARROW, WIDE = STATS_X - TEXT_X - 12, VIEW_WIDTH - 2 * TEXT_X  # with and without records beside
ROW_HEIGHT, ABOUT_LINES, PAGE_TICKS = 12, 2, seconds(5)

_NEW_TRAIN = N_(
    "Start a train of your own, to build on in the Tiled map editor.\n"
    "To ride someone else's, drop its zip or its map on this window, or put it in the folder above."
)
_ABOUT_KIND = {
    EntryKind.ZIP: N_(
        "A parcel for you. Install it, and the pack inside gets a poster of its own."
    ),
    EntryKind.BROKEN_PACK: N_("Its pack.toml cannot be used. Choose it to see why."),
}


def draw_details(
    canvas: pygame.Surface,
    game: GameContext,
    entry: Entry | None,
    preview: Preview | None,
    age: int,
) -> None:
    """`age` is the ticks for which it has been selected. No entry is the poster for a new train."""
    canvas.blit(nine_slice("panel", PANEL.size), PANEL)
    if entry is None:
        _draw_text(canvas, _("New train"), [], str(folders.own_levels()), _(_NEW_TRAIN), WIDE, age)
        return
    about = _(_ABOUT_KIND[entry.kind]) if entry.kind in _ABOUT_KIND else _about(entry, preview)
    location, width = "" if entry.is_sample else entry.location, NARROW if entry.trains else WIDE
    _draw_text(canvas, entry.title, _facts(entry), location, about, width, age)
    if preview:
        _draw_medals(canvas, game, preview, age)
        if len(preview.trains) == 1:
            _draw_train_records(canvas, game, preview, age)
        else:
            _draw_pack_records(canvas, game, preview)


def _facts(entry: Entry) -> list[str]:
    facts = [_("comes with the game")] if entry.is_sample else []
    if entry.pack and (version := entry.pack.manifest.version.strip()):
        facts.insert(0, _("version {version}").format(version=version))
    if entry.pack and entry.pack.author:
        facts.insert(0, _("by {author}").format(author=entry.pack.author))
    return facts


def _about(entry: Entry, preview: Preview | None) -> str:
    """A pack that says nothing of itself has its trains' titles."""
    if preview and preview.is_broken:
        return _("“{title}” cannot run. Try to ride it to see why.").format(
            title=preview.trains[0][1].title[:MAX_TITLE_LENGTH]
        )
    if not entry.pack:
        return ""
    titles = (
        [summary.title[:MAX_TITLE_LENGTH] for _name, summary in preview.trains] if preview else []
    )
    contents = "" if titles == [entry.title] else ", ".join(titles)
    return " ".join(entry.pack.manifest.about.split()) or contents


def _draw_text(
    canvas: pygame.Surface,
    title: str,
    facts: list[str],
    location: str,
    about: str,
    width: int,
    age: int,
) -> None:
    """A long `about` is shown a page at a time."""
    font = body_font()
    heading = display_font()
    if heading.missing(title) or heading.width(title) > 1.5 * width:
        heading = font
    heading.draw(canvas, heading.shorten(title, width), TEXT_X, PANEL.top + 15)
    said = font.shorten(", ".join(facts), width * 2 // 3 if location else width)
    font.draw(canvas, said, TEXT_X, PANEL.top + 33, 5)
    location = shorten_start(location, width - font.width(said) - 16)
    if said and location:
        location = f"  ({location})"
    font.draw(canvas, location, TEXT_X + font.width(said), PANEL.top + 33, 4)
    lines = font.wrap(about, width)
    pages = range(0, len(lines), ABOUT_LINES)
    first = pages[age // PAGE_TICKS % len(pages)] if pages else 0
    for row, line in enumerate(lines[first : first + ABOUT_LINES]):
        font.draw(canvas, line, TEXT_X, PANEL.top + 45 + row * ROW_HEIGHT, 6)


def _draw_medals(canvas: pygame.Surface, game: GameContext, preview: Preview, age: int) -> None:
    won, offered = count_medals(game, preview)
    for column, medal in enumerate(sorted(offered, key=list(Medal).index)):
        x = medal_x(column, len(offered))
        draw_medal(canvas, medal, x, PANEL.top + 11, won[medal] > 0, age)
        if len(preview.trains) > 1:
            count, tone = f"{won[medal]}/{offered[medal]}", 7 if won[medal] else 4
            body_font().draw(canvas, count, x, PANEL.top + 57, tone, align="centre")


def _draw_train_records(
    canvas: pygame.Surface, game: GameContext, preview: Preview, age: int
) -> None:
    ((name, summary),), progress = preview.trains, game.progress_store.progress
    record, assisted = progress.record_to_show(name, bool(game.settings.assists))
    best = record.on_version(preview.identity) if record and preview.identity else None
    blank = NOT_KNOWN_YET if record and not preview.identity else "—"
    stats = [
        describe_medal_times(summary),
        (_("Best time"), format_time(best.ticks) if best else blank),
        (_("Best score"), str(best.score) if best else blank),
    ]
    if total := preview.passengers:
        stats.append((_("Rescued"), f"{sum(progress.rescued(name, total))}/{total}"))
    _draw_stats(canvas, stats)
    notes = [_(ASSISTED_LABEL) * assisted, describe_older_record(record, preview.identity, age)]
    _draw_tabs(canvas, [note for note in notes if note])


def _draw_pack_records(canvas: pygame.Surface, game: GameContext, preview: Preview) -> None:
    progress, assists_on = game.progress_store.progress, bool(game.settings.assists)
    records = [progress.record_to_show(name, assists_on) for name, _summary in preview.trains]
    won, offered = count_medals(game, preview)
    stats = [
        (_("Trains"), str(len(records))),
        (_("Medals"), f"{won.total()}/{offered.total()}"),
    ]
    _draw_stats(canvas, stats)
    _draw_tabs(canvas, [_(ASSISTED_LABEL)] if any(assisted for _best, assisted in records) else [])


def _draw_stats(canvas: pygame.Surface, stats: list[tuple[str, str]]) -> None:
    for row, (name, value) in enumerate(stats):
        y = PANEL.top + 18 + 13 * row
        body_font().draw(canvas, name, STATS_X, y, 4)
        body_font().draw(canvas, value, STATS_X + STATS_WIDTH, y, align="right")


def _draw_tabs(canvas: pygame.Surface, notes: list[str]) -> None:
    """On the panel's top edge, from the right."""
    right = VIEW_WIDTH - 22
    for note in notes:
        box = pygame.Rect(0, 0, body_font().width(note) + 24, 23)
        box.bottomright = right, PANEL.top + 10
        draw_text_box(canvas, box)
        body_font().draw(canvas, note, box.centerx, box.top + 8, 6, align="centre")
        right = box.left - 2
