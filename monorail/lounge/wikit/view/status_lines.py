"""The two lines below the pitch: what the cursor's square offers, and the latest news."""

import pygame

from monorail.gfx.fonts import body_font
from monorail.i18n import _
from monorail.lounge.wikit.rules import Square
from monorail.lounge.wikit.session import WikitSession
from monorail.lounge.wikit.view import captions
from monorail.lounge.wikit.view.pitch_view import AREA

LINE_YS, LINE_TONES = (AREA.bottom + 9, AREA.bottom + 22), (7, 5)


def draw_status(
    canvas: pygame.Surface, session: WikitSession, cursor: Square, news: str, input_blocked: bool
) -> None:
    lines = _lines(session, cursor, news, input_blocked)
    for line, y, tone in zip(lines, LINE_YS, LINE_TONES, strict=True):
        body_font().draw(
            canvas, body_font().shorten(line, AREA.width), AREA.centerx, y, tone, align="centre"
        )


def _lines(
    session: WikitSession, cursor: Square, news: str, input_blocked: bool
) -> tuple[str, str]:
    match = session.match
    if match.over or (input_blocked and session.is_human_turn):
        return "", news
    if not session.is_human_turn:
        name = captions.player_name(match, match.turn)
        return _("The computer moves for {player}.").format(player=name), news
    moves = "  ·  ".join(
        _("{move}: {cost}").format(
            move=captions.move_label(match, move), cost=captions.move_cost(move)
        )
        for move in session.moves_by_square.get(cursor, [])
    )
    here = moves or captions.square_contents(match, cursor)
    if match.forced_move:
        return captions.forced_move_prompt(match, match.forced_move), here
    if session.is_out_of_moves:
        return _("Nothing is left to do but end the turn."), news or here
    if not session.moves_by_square:
        name = captions.player_name(match, session.actor)
        return _("{player} is done: switch player, or end the turn.").format(player=name), here
    return here, news or captions.objective(match)
