"""The computer player. It makes whichever move brings its team's next goal nearest."""

from collections.abc import Iterator
from random import Random

from monorail.lounge.wikit.computer_routes import distances_to_end, walking_distances
from monorail.lounge.wikit.rules import (
    End,
    Item,
    Kind,
    Match,
    Move,
    Square,
    Team,
    controlled,
    distance,
    foresee,
    landing,
    legal_moves,
)

# All in actions, the unit of `_effort`.
POINT_WORTH = 1000
FLAG_WORTH = 4
SUPPORT_WEIGHT = 0.1  # of each square between a team-mate and where they would be useful
PRICE_WEIGHT = 0.05  # small, as actions cannot be saved for another day
PASS_LENGTH = 9

TRIED_SINGLY = {Kind.STEP, Kind.HOP, Kind.DEMOLISH, Kind.PICK_UP, Kind.TAKE, Kind.DROP}


def choose_move(match: Match, chance: Random | None = None) -> Move:
    """A legal move for the person on turn. `chance` only settles ties, to vary the play."""
    moves = legal_moves(match)
    if not moves:
        raise ValueError("The match is over.")
    team = match.players[match.turn].team
    if match.duty:
        return _do_duty(match, moves, chance)
    end_turn = Move(match.turn, Kind.END_TURN)
    if team is None:
        return next((move for move in moves if move.kind is Kind.JOIN), end_turn)
    plans = list(_plans(match, moves))
    if chance:
        chance.shuffle(plans)
    # Every plan is judged among the same obstacles, so that the routes are worked out once.
    mates = {match.players[number].square for number in controlled(match)}
    others = frozenset(match.blocked - match.walls - mates - {match.ball})
    best, least = end_turn, _effort(match, team, others)
    for plan in plans:
        after = match
        for move in plan:
            after, _ = foresee(after, move)
        effort = _effort(after, team, others) + PRICE_WEIGHT * sum(move.cost for move in plan)
        if effort < least:
            best, least = plan[0], effort
    return best


def _do_duty(match: Match, moves: list[Move], chance: Random | None) -> Move:
    """Keep close to the ball, and line up at the end where a pass will be wanted."""
    if chance:
        chance.shuffle(moves)
    team = match.players[match.turn].team
    aim = match.ball
    if team and moves[0].kind is Kind.PLACE and match.players[moves[0].actor].droid:
        aim = _receiving_square(match, team)
    return min(moves, key=lambda move: distance(move.target or aim, aim))


def _plans(match: Match, moves: list[Move]) -> Iterator[tuple[Move, ...]]:
    for move in moves:
        carrying = match.players[move.actor].carrying
        wanted = (
            Item.POGO_STICK in carrying
            if move.kind is Kind.DROP
            else move.item is not Item.POGO_STICK
        )
        if move.kind in TRIED_SINGLY and wanted:
            yield (move,)
    yield from _passes(match, [move for move in moves if move.kind is Kind.KICK_BALL])
    yield from _breaches(match, moves)
    shifts = [move for move in moves if move.kind is Kind.KICK_SHIFT]
    for number in controlled(match) if shifts else ():
        here = match.square_of(number)
        yield (min(shifts, key=lambda move: distance(move.target or here, here)),)


def _passes(match: Match, kicks: list[Move]) -> Iterator[tuple[Move, Move]]:
    """Kicks that a team-mate picks up at once: a ball left lying invites a kick-shift."""
    for number in controlled(match) if kicks else ():
        if match.actions_left(number) < 1 or Item.POGO_STICK in match.players[number].carrying:
            continue
        feet = set(match.pitch.around(match.square_of(number)))
        to_feet = (
            kick
            for kick in kicks
            if kick.actor != number
            and kick.target in feet
            and landing(match, kick.target) == kick.target
        )
        kick = next(to_feet, None)
        if kick and foresee(match, kick)[0].actions_left(number) >= 1:
            yield kick, Move(number, Kind.PICK_UP, kick.target, 1, Item.BALL)


def _breaches(match: Match, moves: list[Move]) -> Iterator[tuple[Move, ...]]:
    """Put the ball down, remove a wall and pick the ball up again: it takes empty hands."""
    drop = next((move for move in moves if move.kind is Kind.DROP and move.item is Item.BALL), None)
    if drop and match.walls.intersection(match.pitch.around(match.ball)):
        dropped, _ = foresee(match, drop)
        yield from ((drop, *rest) for rest in _breaches(dropped, legal_moves(dropped)))
    pick_ups = {m.actor: m for m in moves if m.kind is Kind.PICK_UP and m.item is Item.BALL}
    for move in moves:
        by_the_ball = move.kind is Kind.DEMOLISH and move.actor in pick_ups
        if by_the_ball and move.cost < match.actions_left(move.actor):
            yield move, pick_ups[move.actor]


def _end_to_attack(match: Match, team: Team) -> End:
    return match.target if match.base is team else match.target.other


def _receiving_square(match: Match, team: Team) -> Square:
    x, y = match.ball
    ahead = PASS_LENGTH if _end_to_attack(match, team) is End.EAST else -PASS_LENGTH
    return max(0, min(match.pitch.width - 1, x + ahead)), y


def _effort(match: Match, team: Team, others: frozenset[Square]) -> float:
    """Roughly how many actions the team is from its next goal, less what it has in hand."""
    banked = POINT_WORTH * match.score(team)
    pitch, ball, obstacles = match.pitch, match.ball, others | match.walls
    side = {number: match.square_of(number) for number in controlled(match)}
    to_goal = distances_to_end(pitch, obstacles, _end_to_attack(match, team))
    leader = match.holder(Item.BALL)
    if leader is not None and leader in side:
        effort: float = to_goal[ball]
    else:
        to_ball = walking_distances(pitch, obstacles, (ball,))
        leader = min(side, key=lambda number: to_ball[side[number]])
        # Two actions more than it takes, so that picking up wins even from the far side.
        effort = to_ball[side[leader]] + 2 + to_goal[ball]
    post = _receiving_square(match, team)
    effort += SUPPORT_WEIGHT * sum(distance(side[n], post) for n in side if n != leader)
    return effort - banked - (FLAG_WORTH if match.holder(Item.FLAG) in side else 0)
