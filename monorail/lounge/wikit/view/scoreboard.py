"""Wikit's HUD: the scoreboard above the pitch, and the banners for a goal and a new turn."""

import pygame

from monorail.gfx.fonts import body_font, display_font
from monorail.gfx.palette import BLACK, TONES
from monorail.i18n import _, ngettext
from monorail.lounge.wikit.rules import (
    ACTIONS_PER_TURN,
    Team,
    WikitEvent,
    WikitEventKind,
    WikitMatch,
)
from monorail.lounge.wikit.view import captions
from monorail.lounge.wikit.view.pitch_view import AREA
from monorail.ui.headline import draw_headline
from monorail.ui.text_box import draw_text_box

LINE_1_Y, LINE_2_Y = 9, 25
GOAL_BANNER_HEIGHT = 72
CONFETTI = 90


def draw_scoreboard(canvas: pygame.Surface, match: WikitMatch, actor: int) -> None:
    _draw_turn(canvas, match, actor)
    middle, font = AREA.centerx, body_font()
    score = f"{match.score(Team.WHITE)} - {match.score(Team.BLACK)}"
    display_font().draw(canvas, score, middle, LINE_1_Y - 3, align="centre")
    for team, side in ((Team.WHITE, -1), (Team.BLACK, 1)):
        plate = pygame.Rect(0, 0, 42, 15).move_to(center=(middle + 54 * side, LINE_1_Y + 3))
        background, foreground = (7, 0) if team is Team.WHITE else (0, 7)
        canvas.fill(TONES[7], plate)
        canvas.fill(TONES[background], plate.inflate(-2, -2))
        name = captions.team_name(team)
        font.draw(canvas, name, plate.centerx, plate.top + 4, foreground, align="centre")
    day = _("Day {day} of {days} · first to {points}").format(
        day=match.day, days=match.last_day, points=match.points_to_win
    )
    font.draw(canvas, day, middle, LINE_2_Y, 4, align="centre")
    if not match.over:
        direction = captions.attack_direction(match)
        font.draw(canvas, direction, AREA.right, LINE_1_Y, 7 if match.base else 5, align="right")
    chant_tone = 4 if match.cheer is None else 6
    font.draw(canvas, captions.chant(match), AREA.right, LINE_2_Y, chant_tone, align="right")


def draw_banner(canvas: pygame.Surface, match: WikitMatch, event: WikitEvent, age: int) -> None:
    name, (x, y) = captions.player_name(match, event.player or 0), AREA.center
    if event.kind is WikitEventKind.GOAL:
        _draw_confetti(canvas, age)
        banner = pygame.Rect(0, 0, 260, min(8 + 8 * age, GOAL_BANNER_HEIGHT)).move_to(center=(x, y))
        draw_text_box(canvas, banner)
        if banner.height == GOAL_BANNER_HEIGHT and event.team:
            draw_headline(canvas, display_font(), _("GOAL!"), x, banner.top + 14)
            line = ngettext(
                "{player} wins {count} point for {team}",
                "{player} wins {count} points for {team}",
                event.points,
            ).format(player=name, count=event.points, team=captions.team_name(event.team))
            body_font().draw(canvas, line, x, y + 16, align="centre")
    elif event.kind is WikitEventKind.NEW_TURN:
        text = _("{player} to play").format(player=name)
        banner = pygame.Rect(0, 0, display_font().width(text) + 40, 30)
        banner.midtop = x, AREA.top + 8 - max(6 - age, 0)
        draw_text_box(canvas, banner)
        display_font().draw(
            canvas, text, x, banner.centery - display_font().cap_height // 2, align="centre"
        )


def _draw_turn(canvas: pygame.Surface, match: WikitMatch, actor: int) -> None:
    font = body_font()
    font.draw(canvas, captions.whose_turn(match, actor), AREA.left, LINE_1_Y)
    if match.over:
        return
    left, x = match.actions_left(actor), AREA.left
    for pip in range(min(match.allowance(actor), ACTIONS_PER_TURN)):
        pygame.draw.rect(canvas, TONES[7 if pip < left else 3], (x, LINE_2_Y, 7, 7), pip >= left, 2)
        x += 10
    line = ngettext(
        "{count} action · team has {shared}", "{count} actions · team has {shared}", left
    )
    shared = ACTIONS_PER_TURN - match.actions_this_turn
    font.draw(canvas, line.format(count=left, shared=shared), x + 4, LINE_2_Y, 5)


def _draw_confetti(canvas: pygame.Surface, age: int) -> None:
    """Stateless particles: each piece's number, multiplied by primes, gives its position."""
    for piece in range(CONFETTI):
        x = AREA.left + piece * 197 % AREA.width + abs((age + piece * 7) % 24 - 12) // 2
        y = AREA.top - piece * 53 % 140 + age * (5 + piece % 4) // 2
        size = (3, 2) if (age // 6 + piece) % 2 else (2, 3)
        if AREA.collidepoint(x, y):
            canvas.fill(BLACK, ((x + 1, y + 1), size))
            canvas.fill(TONES[7 - piece % 2], ((x, y), size))
