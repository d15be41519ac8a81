"""A Wikit match in progress: its state, the player being moved, and the undo stack."""

from monorail.lounge.wikit.rules import (
    MoveKind,
    Square,
    WikitEvent,
    WikitMatch,
    WikitMove,
    apply_move,
    controlled_players,
    legal_moves,
)


class WikitSession:
    def __init__(self, match: WikitMatch, computers: frozenset[int]) -> None:
        self.computers = computers
        self._undo_stack: list[tuple[WikitMatch, int]] = []
        self._set_state(match, match.turn)

    @property
    def is_human_turn(self) -> bool:
        return not self.match.over and self.match.turn not in self.computers

    @property
    def can_undo(self) -> bool:
        return self.is_human_turn and bool(self._undo_stack)

    @property
    def is_out_of_moves(self) -> bool:
        """Nobody on turn has a move left on any square."""
        return not any(move.target for move in self.legal)

    @property
    def other_actors(self) -> list[int]:
        """The players that the person on turn could switch to, the next one first."""
        actors = [] if self.match.forced_move else controlled_players(self.match)
        other_actors = [number for number in actors if number != self.actor]
        return sorted(other_actors, key=lambda number: number < self.actor)

    @property
    def untargeted_moves(self) -> list[WikitMove]:
        """The actor's, and those of players who cannot be switched to, such as a new droid."""
        other_actors = self.other_actors
        return [
            move
            for move in self.legal
            if not move.target
            and (move.kind is MoveKind.END_TURN or move.actor not in other_actors)
        ]

    def play(self, move: WikitMove) -> list[WikitEvent]:
        match, events = apply_move(self.match, move)
        if move.kind is MoveKind.END_TURN:
            self._undo_stack.clear()
            self._set_state(match, match.turn)
        else:
            self._undo_stack.append((self.match, self.actor))
            self._set_state(match, self.actor if self.match.forced_move else move.actor)
        return events

    def undo(self) -> None:
        self._set_state(*self._undo_stack.pop())

    def switch(self, actor: int) -> None:
        self._set_state(self.match, actor)

    def _set_state(self, match: WikitMatch, actor: int) -> None:
        self.match, self.legal = match, legal_moves(match)
        self.actor = actor if actor in controlled_players(match) else match.turn
        self.moves_by_square: dict[Square, list[WikitMove]] = {}
        for move in self.legal:
            if move.target and (match.forced_move or move.actor == self.actor):
                self.moves_by_square.setdefault(move.target, []).append(move)
