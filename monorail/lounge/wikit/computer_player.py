"""Wikit's computer player: a greedy search over short plans, scored by a heuristic."""

from collections.abc import Iterator
from random import Random

from monorail.lounge.wikit.pathfinding import distances_to_end, walking_distances
from monorail.lounge.wikit.rules import (
    MoveKind,
    PitchEnd,
    PitchItem,
    Square,
    Team,
    WikitMatch,
    WikitMove,
    apply_unchecked,
    controlled_players,
    distance,
    landing_square,
    legal_moves,
)

# All in actions, the unit of `_heuristic`.
POINT_VALUE = 1000
FLAG_VALUE = 4
SUPPORT_WEIGHT = 0.1  # of each square between a team-mate and where they would be useful
COST_WEIGHT = 0.05  # small, as actions cannot be saved for another day
PASS_LENGTH = 9

SINGLE_MOVE_PLANS = {
    MoveKind.STEP,
    MoveKind.HOP,
    MoveKind.DEMOLISH,
    MoveKind.PICK_UP,
    MoveKind.TAKE,
    MoveKind.DROP,
}


def choose_move(match: WikitMatch, rng: Random | None = None) -> WikitMove:
    """A legal move for the person on turn. `rng` only breaks ties, to vary the play."""
    moves = legal_moves(match)
    if not moves:
        raise ValueError("The match is over.")
    team = match.players[match.turn].team
    if match.forced_move:
        return _choose_forced_move(match, moves, rng)
    end_turn = WikitMove(match.turn, MoveKind.END_TURN)
    if team is None:
        return next((move for move in moves if move.kind is MoveKind.JOIN), end_turn)
    plans = list(_plans(match, moves))
    if rng:
        rng.shuffle(plans)
    # Every plan is scored with the same obstacles, so that the distance maps are cached.
    mates = {match.players[number].square for number in controlled_players(match)}
    others = frozenset(match.blocked - match.walls - mates - {match.ball})
    best, best_estimate = end_turn, _heuristic(match, team, others)
    for plan in plans:
        after = match
        for move in plan:
            after, _ = apply_unchecked(after, move)
        estimate = _heuristic(after, team, others) + COST_WEIGHT * sum(move.cost for move in plan)
        if estimate < best_estimate:
            best, best_estimate = plan[0], estimate
    return best


def _choose_forced_move(match: WikitMatch, moves: list[WikitMove], rng: Random | None) -> WikitMove:
    """Keep close to the ball, and line up at the end where a pass will be wanted."""
    if rng:
        rng.shuffle(moves)
    team = match.players[match.turn].team
    aim = match.ball
    if team and moves[0].kind is MoveKind.PLACE and match.players[moves[0].actor].droid:
        aim = _receiving_square(match, team)
    return min(moves, key=lambda move: distance(move.target or aim, aim))


def _plans(match: WikitMatch, moves: list[WikitMove]) -> Iterator[tuple[WikitMove, ...]]:
    for move in moves:
        carrying = match.players[move.actor].carrying
        wanted = (
            PitchItem.POGO_STICK in carrying
            if move.kind is MoveKind.DROP
            else move.item is not PitchItem.POGO_STICK
        )
        if move.kind in SINGLE_MOVE_PLANS and wanted:
            yield (move,)
    yield from _passes(match, [move for move in moves if move.kind is MoveKind.KICK_BALL])
    yield from _wall_removals(match, moves)
    shifts = [move for move in moves if move.kind is MoveKind.KICK_SHIFT]
    for number in controlled_players(match) if shifts else ():
        here = match.square_of(number)
        yield (min(shifts, key=lambda move: distance(move.target or here, here)),)


def _passes(match: WikitMatch, kicks: list[WikitMove]) -> Iterator[tuple[WikitMove, WikitMove]]:
    """Kicks that a team-mate picks up at once: a ball left lying invites a kick-shift."""
    for number in controlled_players(match) if kicks else ():
        if match.actions_left(number) < 1 or PitchItem.POGO_STICK in match.players[number].carrying:
            continue
        feet = set(match.pitch.around(match.square_of(number)))
        to_feet = (
            kick
            for kick in kicks
            if kick.actor != number
            and kick.target in feet
            and landing_square(match, kick.target) == kick.target
        )
        kick = next(to_feet, None)
        if kick and apply_unchecked(match, kick)[0].actions_left(number) >= 1:
            yield kick, WikitMove(number, MoveKind.PICK_UP, kick.target, 1, PitchItem.BALL)


def _wall_removals(match: WikitMatch, moves: list[WikitMove]) -> Iterator[tuple[WikitMove, ...]]:
    """Put the ball down, remove a wall and pick the ball up again: it takes empty hands."""
    drop = next(
        (move for move in moves if move.kind is MoveKind.DROP and move.item is PitchItem.BALL), None
    )
    if drop and match.walls.intersection(match.pitch.around(match.ball)):
        dropped, _ = apply_unchecked(match, drop)
        yield from ((drop, *rest) for rest in _wall_removals(dropped, legal_moves(dropped)))
    pick_ups = {
        m.actor: m for m in moves if m.kind is MoveKind.PICK_UP and m.item is PitchItem.BALL
    }
    for move in moves:
        by_the_ball = move.kind is MoveKind.DEMOLISH and move.actor in pick_ups
        if by_the_ball and move.cost < match.actions_left(move.actor):
            yield move, pick_ups[move.actor]


def _end_to_attack(match: WikitMatch, team: Team) -> PitchEnd:
    return match.target if match.base is team else match.target.other


def _receiving_square(match: WikitMatch, team: Team) -> Square:
    x, y = match.ball
    ahead = PASS_LENGTH if _end_to_attack(match, team) is PitchEnd.EAST else -PASS_LENGTH
    return max(0, min(match.pitch.width - 1, x + ahead)), y


def _heuristic(match: WikitMatch, team: Team, others: frozenset[Square]) -> float:
    """Roughly how many actions the team is from its next goal, less its points and the flag."""
    score_value = POINT_VALUE * match.score(team)
    pitch, ball, obstacles = match.pitch, match.ball, others | match.walls
    side = {number: match.square_of(number) for number in controlled_players(match)}
    to_goal = distances_to_end(pitch, obstacles, _end_to_attack(match, team))
    leader = match.holder(PitchItem.BALL)
    if leader is not None and leader in side:
        estimate: float = to_goal[ball]
    else:
        to_ball = walking_distances(pitch, obstacles, (ball,))
        leader = min(side, key=lambda number: to_ball[side[number]])
        # Two actions more than it takes, so that picking up wins even from the far side.
        estimate = to_ball[side[leader]] + 2 + to_goal[ball]
    support_square = _receiving_square(match, team)
    estimate += SUPPORT_WEIGHT * sum(distance(side[n], support_square) for n in side if n != leader)
    return estimate - score_value - (FLAG_VALUE if match.holder(PitchItem.FLAG) in side else 0)
