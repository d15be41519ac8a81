"""The bar above the pitch, and the banners that cross it."""

import pygame

from monorail.gfx.fonts import body_font, display_font
from monorail.gfx.palette import BLACK, TONES
from monorail.lounge.wikit.rules import ACTIONS_IN_A_ROW, Event, Happening, Match, Team
from monorail.lounge.wikit.screens import words
from monorail.lounge.wikit.screens.field import AREA
from monorail.ui.headline import draw_headline
from monorail.ui.text_box import draw_text_box

UPPER, LOWER = 9, 25
CONFETTI = 90


def draw_scoreboard(canvas: pygame.Surface, match: Match, actor: int) -> None:
    _draw_turn(canvas, match, actor)
    middle, font = AREA.centerx, body_font()
    score = f"{match.score(Team.WHITE)} - {match.score(Team.BLACK)}"
    display_font().draw(canvas, score, middle, UPPER - 3, align="centre")
    for team, way in ((Team.WHITE, -1), (Team.BLACK, 1)):
        plate = pygame.Rect(0, 0, 42, 15).move_to(center=(middle + 54 * way, UPPER + 3))
        paper, ink = (7, 0) if team is Team.WHITE else (0, 7)
        canvas.fill(TONES[7], plate)
        canvas.fill(TONES[paper], plate.inflate(-2, -2))
        font.draw(canvas, team.value, plate.centerx, plate.top + 4, ink, align="centre")
    day = f"Day {match.day} of {match.last_day} · first to {match.points_to_win}"
    font.draw(canvas, day, middle, LOWER, 4, align="centre")
    if not match.over:
        heading = words.heading(match)
        font.draw(canvas, heading, AREA.right, UPPER, 7 if match.base else 5, align="right")
    chant_tone = 4 if match.cheer is None else 6
    font.draw(canvas, words.chant(match), AREA.right, LOWER, chant_tone, align="right")


def draw_banner(canvas: pygame.Surface, match: Match, event: Event, age: int) -> None:
    player, (x, y) = match.players[event.player or 0], AREA.center
    if event.what is Happening.GOAL:
        _draw_confetti(canvas, age)
        band = pygame.Rect(0, 0, 260, min(8 + 8 * age, 72)).move_to(center=(x, y))
        draw_text_box(canvas, band)
        if band.height == 72:
            draw_headline(canvas, display_font(), "GOAL!", x, band.top + 14)
            line = f"{player.name} wins {words.count(event.points, 'point')}"
            body_font().draw(
                canvas, f"{line} for {words.side(event.team)}", x, y + 16, align="centre"
            )
    elif event.what is Happening.NEW_TURN:
        text = f"{player.name} to play"
        band = pygame.Rect(0, 0, display_font().width(text) + 40, 30)
        band.midtop = x, AREA.top + 8 - max(6 - age, 0)
        draw_text_box(canvas, band)
        display_font().draw(
            canvas, text, x, band.centery - display_font().cap_height // 2, align="centre"
        )


def _draw_turn(canvas: pygame.Surface, match: Match, actor: int) -> None:
    person, font = match.players[match.turn], body_font()
    turn = f"{person.name}'s turn, for {words.side(person.team)}"
    moving = f" · moving {match.players[actor].name}" if actor != match.turn else ""
    font.draw(canvas, "Full time" if match.over else turn + moving, AREA.left, UPPER)
    if match.over:
        return
    left, x = match.actions_left(actor), AREA.left
    for pip in range(min(match.allowance(actor), ACTIONS_IN_A_ROW)):
        pygame.draw.rect(canvas, TONES[7 if pip < left else 3], (x, LOWER, 7, 7), pip >= left, 2)
        x += 10
    run = ACTIONS_IN_A_ROW - match.in_a_row
    font.draw(canvas, f"{words.count(left, 'action')} · team has {run}", x + 4, LOWER, 5)


def _draw_confetti(canvas: pygame.Surface, age: int) -> None:
    """Scattered by multiplying each scrap's number by primes, so nothing need be remembered."""
    for scrap in range(CONFETTI):
        x = AREA.left + scrap * 197 % AREA.width + abs((age + scrap * 7) % 24 - 12) // 2
        y = AREA.top - scrap * 53 % 140 + age * (5 + scrap % 4) // 2
        size = (3, 2) if (age // 6 + scrap) % 2 else (2, 3)
        if AREA.collidepoint(x, y):
            canvas.fill(BLACK, ((x + 1, y + 1), size))
            canvas.fill(TONES[7 - scrap % 2], ((x, y), size))
