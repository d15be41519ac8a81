"""Plays Wikit's screens through the real controls, and sets up positions to play from."""

import random
from dataclasses import replace

from monorail.lounge.wikit.rules import (
    Entrant,
    LooseItem,
    MoveKind,
    Pitch,
    PitchItem,
    Team,
    apply_move,
    new_match,
)
from monorail.lounge.wikit.scenes.match import WikitMatchScene
from monorail.lounge.wikit.view import captions
from tests.lounge.driver import LoungeDriver

SMALL = Pitch(13, 5, walls=frozenset({(5, 0), (6, 0)}), flag=(6, 4))
PEOPLE = [Entrant("Ada", Team.WHITE), Entrant("Bo", Team.BLACK)]


class WikitDriver(LoungeDriver):
    @property
    def controller(self):
        return self.scene.controller

    @property
    def match(self):
        return self.scene.session.match

    @property
    def menu(self):
        return self.controller.overlay.menu

    def open_match(self, match, computers=()):
        self.scenes.push(WikitMatchScene(self.game, match, frozenset(computers), random.Random(1)))
        self.wait()

    def move_cursor_to(self, square):
        for axis, (less, more) in enumerate((("left", "right"), ("up", "down"))):
            gap = square[axis] - self.controller.cursor[axis]
            self.tap(*[more if gap > 0 else less] * abs(gap))

    def make_move(self, move):
        """Finds the move as a person would, and checks that it is the one that gets made."""
        match, session = self.match, self.scene.session
        expected, _ = apply_move(match, move)
        while move.actor in session.other_actors:
            self.tap("shoot")
        if move.target:
            self.move_cursor_to(move.target)
        self.tap("confirm" if move.target else "back")
        if move.kind is MoveKind.CHEER:
            self.choose("Change the chant")
        if self.controller.overlay:
            self.choose(captions.move_label(match, move))
        assert self.match == expected


def crowded():
    """Ada has the flag, and is beside the ball, a wall, Bo and her own droid."""
    match = new_match(SMALL, PEOPLE)
    match = match.with_player(0, square=(5, 1), carrying=(PitchItem.FLAG,))
    match = match.with_player(1, square=(4, 1)).with_player(2, square=(6, 1))
    return replace(match, loose_items=(LooseItem(PitchItem.BALL, (6, 2)),))


def on_a_pogo_stick():
    match = new_match(SMALL, PEOPLE).with_player(0, square=(8, 3), carrying=(PitchItem.POGO_STICK,))
    return replace(match.with_player(1, square=(12, 4)), kicker=1)
