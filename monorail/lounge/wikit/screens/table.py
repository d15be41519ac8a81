"""A match as the people at the machine hold it: whom they are moving, and what they can undo."""

from monorail.lounge.wikit.rules import (
    Event,
    Kind,
    Match,
    Move,
    Square,
    apply,
    controlled,
    legal_moves,
)


class Table:
    def __init__(self, match: Match, computers: frozenset[int]) -> None:
        self.computers = computers
        self._earlier: list[tuple[Match, int]] = []
        self._lay_out(match, match.turn)

    @property
    def persons_turn(self) -> bool:
        return not self.match.over and self.match.turn not in self.computers

    @property
    def can_undo(self) -> bool:
        return self.persons_turn and bool(self._earlier)

    @property
    def spent(self) -> bool:
        """Nobody on turn has a move left on any square."""
        return not any(move.target for move in self.legal)

    @property
    def others(self) -> list[int]:
        """Whom the person on turn could move instead, the next one first."""
        crew = [] if self.match.duty else controlled(self.match)
        others = [number for number in crew if number != self.actor]
        return sorted(others, key=lambda number: number < self.actor)

    @property
    def squareless(self) -> list[Move]:
        """The actor's, and those that are nobody's to switch to, such as a new droid's."""
        others = self.others
        return [
            move
            for move in self.legal
            if not move.target and (move.kind is Kind.END_TURN or move.actor not in others)
        ]

    def play(self, move: Move) -> list[Event]:
        match, events = apply(self.match, move)
        if move.kind is Kind.END_TURN:
            self._earlier.clear()
            self._lay_out(match, match.turn)
        else:
            self._earlier.append((self.match, self.actor))
            self._lay_out(match, self.actor if self.match.duty else move.actor)
        return events

    def undo(self) -> None:
        self._lay_out(*self._earlier.pop())

    def switch(self, actor: int) -> None:
        self._lay_out(self.match, actor)

    def _lay_out(self, match: Match, actor: int) -> None:
        self.match, self.legal = match, legal_moves(match)
        self.actor = actor if actor in controlled(match) else match.turn
        self.offers: dict[Square, list[Move]] = {}
        for move in self.legal:
            if move.target and (match.duty or move.actor == self.actor):
                self.offers.setdefault(move.target, []).append(move)
