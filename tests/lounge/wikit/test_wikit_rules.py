from dataclasses import replace
from random import Random

import pytest

from monorail.lounge.wikit.rules import (
    End,
    Entrant,
    Happening,
    IllegalMoveError,
    Item,
    Kind,
    Lying,
    Move,
    Pitch,
    Team,
    apply,
    controlled,
    distance,
    flight,
    legal_moves,
    new_match,
)

WHITE, BLACK = Team
ADA, BO, WHITE_DROID, BLACK_DROID, SPARE = range(5)
BALL, FLAG, POGO = Item
CENTRE = (14, 6)


def start(ada=(10, 6), bo=(20, 6), teams=(WHITE, BLACK), droids=1, last_day=30, **ground):
    entrants = [Entrant(f"Player {n}", team) for n, team in enumerate(teams)]
    match = new_match(Pitch(29, 13, **ground), entrants, droids, last_day=last_day)
    return match.with_player(ADA, square=ada).with_player(BO, square=bo)


def holding(match, number, *items):
    lying = tuple(it for it in match.lying if it.item not in items)
    return replace(match, lying=lying).with_player(number, carrying=items)


def offered(match, kind, target=None, **fields):
    fields |= {"kind": kind} | ({"target": target} if target else {})
    fields.setdefault("actor", match.duty.actor if match.duty else match.turn)
    return [m for m in legal_moves(match) if all(getattr(m, k) == v for k, v in fields.items())]


def targets(match, kind, **fields):
    return {move.target for move in offered(match, kind, **fields)}


def do(match, kind, target=None, **fields):
    return apply(match, offered(match, kind, target, **fields)[0])[0]


def end_turns(match, count=1):
    for _ in range(count):
        match = do(match, Kind.END_TURN)
    return match


def pace(match, count, actor=ADA):
    for _ in range(count):
        match = do(match, Kind.STEP, actor=actor)
    return match


def about_to_score(**ground):
    return replace(holding(start(ada=(24, 2), **ground), ADA, BALL), base=WHITE, target=End.EAST)


def test_the_zones_follow_from_the_size():
    pitch = Pitch(29, 13)
    assert [pitch.end_at((x, 0)) for x in (3, 4, 24, 25)] == [End.WEST, None, None, End.EAST]
    assert set(pitch.home) == {(x, y) for x in (13, 14, 15) for y in (5, 6, 7)}


@pytest.mark.parametrize(
    ("ground", "words"),
    [
        ({"width": 10}, "at least 11 by 3"),
        ({"flag": (29, 0)}, "off the pitch"),
        ({"holes": frozenset({CENTRE})}, "two things"),
    ],
)
def test_an_impossible_pitch_is_refused(ground, words):
    with pytest.raises(ValueError, match=words):
        Pitch(**{"width": 29, "height": 13} | ground)


@pytest.mark.parametrize("teams", [(WHITE, WHITE), (WHITE, BLACK, WHITE, WHITE), (WHITE, None)])
def test_uneven_teams_are_refused(teams):
    with pytest.raises(ValueError, match="two teams"):
        start(teams=teams)


def test_everyone_starts_in_an_end_zone_with_a_letter_of_their_own():
    match = new_match(Pitch(29, 13), [Entrant("Q", WHITE), Entrant("Q", BLACK)], droids=3)
    assert all(match.pitch.end_at(player.square) for player in match.players)
    assert len({player.letter for player in match.players}) == 9


def test_a_player_has_five_actions_a_day():
    match = pace(start(), 5)
    assert not offered(match, Kind.STEP)
    assert end_turns(match, 2).actions_left(ADA) == 5


def test_a_turn_has_six_actions_with_the_droids():
    match = pace(pace(start(), 3), 3, WHITE_DROID)
    assert legal_moves(match) == [Move(ADA, Kind.END_TURN)]


def test_an_opponent_who_passes_cannot_freeze_the_match():
    match = end_turns(pace(pace(start(), 3), 3, WHITE_DROID), 2)
    assert (match.day, match.actions_left(ADA)) == (2, 5)


def test_a_step_goes_to_adjacent_empty_grass():
    ground = {"walls": frozenset({(12, 5)}), "holes": frozenset({(12, 6)})}
    match = start(ada=(13, 6), bo=(12, 7), **ground)
    assert targets(match, Kind.STEP) == {(13, 5), (14, 5), (13, 7), (14, 7)}


@pytest.mark.parametrize(("neighbour", "cost"), [(BO, 2), (SPARE, 2), (WHITE_DROID, 1)])
def test_a_step_costs_more_beside_anyone_but_a_team_mate(neighbour, cost):
    match = start().with_player(neighbour, square=(11, 7))
    assert do(match, Kind.STEP).players[ADA].used == cost


def test_picking_up_and_dropping_cost_one_each():
    match = do(start(ada=(13, 5)), Kind.PICK_UP, CENTRE)
    assert (match.holder(BALL), match.lying) == (ADA, ())
    match = do(match, Kind.DROP, (12, 5))
    assert (match.lying, match.players[ADA].used) == ((Lying(BALL, (12, 5)),), 2)


def test_an_item_can_be_taken_from_a_neighbour():
    match = do(holding(start(bo=(11, 6)), BO, BALL, FLAG), Kind.TAKE, item=FLAG)
    assert (match.holder(FLAG), match.holder(BALL)) == (ADA, BO)


def test_a_kicked_carrier_drops_where_the_kicker_says():
    match = do(holding(start(bo=(11, 6)), BO, BALL), Kind.KICK_PLAYER)
    assert {move.kind for move in legal_moves(match)} == {Kind.DROP}
    match = do(match, Kind.DROP, (12, 7))
    assert (match.ball, match.square_of(BO), match.duty) == ((12, 7), (11, 6), None)
    assert [player.used for player in match.players[:2]] == [1, 0]


def test_a_forced_drop_with_no_room_goes_anywhere():
    match = start(ada=(1, 11), bo=(0, 12), walls=frozenset({(0, 11), (1, 12)}))
    assert (20, 3) in targets(do(holding(match, BO, BALL), Kind.KICK_PLAYER), Kind.DROP)


def test_an_empty_handed_player_is_shoved_but_stays_adjacent():
    match = do(start(bo=(11, 7)), Kind.KICK_PLAYER)
    assert targets(match, Kind.SHOVE) == {(11, 6), (10, 7)}
    assert do(match, Kind.SHOVE, (10, 7)).square_of(BO) == (10, 7)


def test_a_kicked_player_with_nowhere_to_go_stays():
    match = do(start(bo=(11, 7), walls=frozenset({(11, 6), (10, 7)})), Kind.KICK_PLAYER)
    assert (match.duty, match.square_of(BO)) == (None, (11, 7))


def test_a_ball_kick_reaches_ten_from_the_kicker_and_clears_walls():
    match = start(ada=(13, 6), walls=frozenset({(16, 6)}))
    reach = targets(match, Kind.KICK_BALL)
    assert ({x for x, _ in reach}, reach & {(16, 6), (20, 6)}) == (set(range(3, 24)), set())
    assert do(match, Kind.KICK_BALL, (23, 6)).ball == (23, 6)


def test_a_ball_out_of_reach_or_in_other_hands_cannot_be_kicked():
    assert not offered(start(), Kind.KICK_BALL)
    assert not offered(holding(start(bo=(11, 6)), BO, BALL), Kind.KICK_BALL)


def test_an_opponent_may_shift_a_kick_once_by_three():
    match = do(start(ada=(13, 6)), Kind.KICK_BALL, (8, 6))
    assert not any(move.kind is Kind.KICK_SHIFT for move in legal_moves(match))
    match = end_turns(match)
    assert max(distance(square, (8, 6)) for square in targets(match, Kind.KICK_SHIFT)) == 3
    match = do(match, Kind.KICK_SHIFT, (11, 9))
    assert (match.ball, match.base) == ((11, 9), BLACK)
    assert not offered(match, Kind.KICK_SHIFT) + offered(end_turns(match), Kind.KICK_SHIFT)


def test_picking_up_ends_the_chance_to_shift():
    match = do(do(start(ada=(13, 6)), Kind.KICK_BALL, (12, 6)), Kind.PICK_UP)
    assert not offered(end_turns(match), Kind.KICK_SHIFT)


def test_a_black_hole_stops_the_ball_which_can_be_kicked_out():
    match = start(ada=(13, 6), bo=(18, 7), holes=frozenset({(17, 6)}))
    match, events = apply(match, Move(ADA, Kind.KICK_BALL, (22, 6), 1))
    assert match.ball == (17, 6)
    assert Happening.SWALLOWED in [event.what for event in events]
    assert do(end_turns(match), Kind.KICK_BALL, (10, 6)).ball == (10, 6)


def test_a_mirrored_kick_takes_a_mirrored_path():
    assert flight((0, 0), (4, 2)) == [(1, 1), (2, 1), (3, 2), (4, 2)]
    assert flight((0, 0), (-4, -2)) == [(-1, -1), (-2, -1), (-3, -2), (-4, -2)]


def test_a_new_wall_must_touch_an_old_one():
    match = start(walls=frozenset({(12, 4)}))
    assert targets(match, Kind.BUILD) == {(11, 5)}
    assert do(match, Kind.BUILD).walls == {(12, 4), (11, 5)}


def test_removing_a_wall_costs_one_for_each_that_it_touches():
    match = start(walls=frozenset({(11, 5), (11, 6), (11, 7), (9, 6)}))
    costs = {move.target: move.cost for move in offered(match, Kind.DEMOLISH)}
    assert costs == {(11, 5): 1, (11, 6): 2, (11, 7): 1, (9, 6): 1}
    assert (11, 6) not in do(match, Kind.DEMOLISH, (11, 6)).walls


def test_a_carrier_can_neither_build_nor_demolish():
    match = holding(start(walls=frozenset({(11, 6)})), ADA, FLAG)
    assert not offered(match, Kind.BUILD) + offered(match, Kind.DEMOLISH)


def test_a_pogo_stick_makes_two_steps_for_one_action():
    match = do(do(start(pogo_sticks=((9, 6),)), Kind.PICK_UP), Kind.HOP, (12, 8))
    assert (match.square_of(ADA), match.players[ADA].used) == ((12, 8), 2)


def test_a_pogo_stick_is_carried_alone():
    match = start(ada=(13, 6), pogo_sticks=((12, 6),), flag=(12, 7))
    assert not offered(do(match, Kind.PICK_UP, item=POGO), Kind.PICK_UP)
    assert targets(do(match, Kind.PICK_UP, item=BALL), Kind.PICK_UP) == {(12, 7)}


def test_a_hop_cannot_bounce_beside_a_player():
    assert (12, 8) not in targets(holding(start(bo=(12, 6)), ADA, POGO), Kind.HOP)


@pytest.mark.parametrize("rider", [ADA, BO])
def test_whoever_causes_a_meeting_drops_the_pogo_stick_for_free(rider):
    match = do(holding(start(bo=(12, 6)), rider, POGO), Kind.STEP, (11, 6))
    assert (match.turn, match.duty.actor) == (ADA, rider)
    match = do(match, Kind.DROP, (12, 7))
    assert (match.item_at((12, 7)), match.in_a_row) == (POGO, 1)


def test_the_target_swaps_ends_when_the_other_team_touches_the_ball():
    match = do(start(ada=(13, 6), bo=(12, 6)), Kind.PICK_UP)
    assert (match.base, match.target) == (WHITE, End.EAST)
    match = do(match, Kind.KICK_BALL, (11, 6))
    assert (match.base, match.target) == (WHITE, End.EAST)
    match = do(end_turns(match), Kind.KICK_BALL)
    assert (match.base, match.target) == (BLACK, End.WEST)


def test_an_independent_neither_moves_the_target_nor_scores():
    match = start(ada=(3, 3), teams=(None, BLACK, WHITE))
    match = do(replace(match, lying=(Lying(BALL, (2, 3)),)), Kind.PICK_UP)
    assert (match.base, match.target, match.scored) == (None, End.WEST, ())


def test_only_holding_the_ball_in_the_target_scores():
    assert do(about_to_score(), Kind.STEP, (25, 2)).scored == (WHITE,)
    assert do(about_to_score(), Kind.KICK_BALL, (27, 2)).scored == ()
    assert do(replace(about_to_score(), target=End.WEST), Kind.STEP, (25, 2)).scored == ()


@pytest.mark.parametrize(("bearer", "points"), [(WHITE_DROID, 2), (BO, 1)])
def test_the_flag_doubles_its_own_teams_goal(bearer, points):
    assert do(holding(about_to_score(), bearer, FLAG), Kind.STEP, (25, 2)).score(WHITE) == points


def test_after_a_goal_everyone_drops_everything_and_lines_up_for_free():
    match = do(holding(about_to_score(), BO, FLAG), Kind.STEP, (25, 2))
    assert (match.ball, match.base) == (CENTRE, None)
    assert {match.pitch.end_at(square) for square in targets(match, Kind.PLACE)} == set(End)
    match = do(do(match, Kind.PLACE, (3, 3)), Kind.PLACE, (2, 2), actor=WHITE_DROID)
    match = do(do(end_turns(match), Kind.DROP, (19, 6)), Kind.PLACE, (26, 6))
    assert (match.item_at((19, 6)), match.square_of(BO), match.in_a_row) == (FLAG, (26, 6), 0)


@pytest.mark.parametrize("obstacle", ["player", "item", "wall"])
def test_the_scorer_clears_the_centre_for_the_ball(obstacle):
    match = {
        "player": about_to_score(bo=CENTRE),
        "item": replace(about_to_score(), lying=(Lying(FLAG, CENTRE),)),
        "wall": replace(about_to_score(), walls=frozenset({CENTRE})),
    }[obstacle]
    match = do(match, Kind.STEP, (25, 2))
    assert targets(match, Kind.CLEAR) == set(match.pitch.home) - {CENTRE}
    match = do(match, Kind.CLEAR, (13, 5))
    assert (match.item_at(CENTRE), (13, 5) in match.blocked) == (BALL, True)


def test_the_third_point_wins():
    match = do(replace(about_to_score(), scored=(WHITE, WHITE)), Kind.STEP, (25, 2))
    assert (match.winner, legal_moves(match)) == (WHITE, [])


@pytest.mark.parametrize(("scored", "winner"), [((), None), ((BLACK,), BLACK)])
def test_the_last_day_goes_to_whoever_is_ahead(scored, winner):
    match = end_turns(replace(start(last_day=2), scored=scored), 4)
    assert (match.over, match.winner) == (True, winner)


def test_a_chant_for_a_team_helps_members_who_have_yet_to_act():
    match = do(start(), Kind.CHEER, cheer=WHITE)
    assert [match.left_today(n) for n in (ADA, WHITE_DROID, BO)] == [2, 6, 5]
    assert end_turns(match, 2).left_today(ADA) == 6


def test_a_chant_for_a_player_gives_half_the_biggest_team_rounded_up():
    assert do(start(droids=2), Kind.CHEER, cheer=BO).left_today(BO) == 7


def test_changing_the_chant_takes_the_bonus_away():
    match = do(replace(start(), cheer=WHITE), Kind.CHEER, cheer=ADA)
    assert match.left_today(ADA) == 2


def test_a_person_joins_only_a_team_that_is_no_bigger():
    match = start(teams=(None, BLACK, WHITE, WHITE))
    assert [(move.team, move.cost) for move in offered(match, Kind.JOIN)] == [(BLACK, 5)]


def test_a_person_may_not_leave_a_team_two_short():
    assert not offered(start(teams=(WHITE, BLACK, BLACK)), Kind.LEAVE)


def test_a_change_of_team_lays_off_the_oldest_droids_in_equal_numbers():
    match = end_turns(do(start(), Kind.JOIN, actor=SPARE), 2)
    match = do(match, Kind.LEAVE)
    assert match.players[ADA].team is None
    assert (match.droids(WHITE), match.droids(BLACK)) == ([SPARE], [])


def test_a_tired_droid_prevents_a_change_of_team():
    assert not offered(pace(start(), 1, WHITE_DROID), Kind.LEAVE)


def test_the_spare_droid_can_only_join_and_is_then_replaced():
    match = start()
    assert [move.kind for move in legal_moves(match) if move.actor == SPARE] == [Kind.JOIN]
    match = do(match, Kind.JOIN, actor=SPARE)
    assert (match.droids(WHITE), match.droids(None)) == ([WHITE_DROID, SPARE], [5])
    assert not offered(start(droids=3), Kind.JOIN, actor=8)


def test_a_droid_obeys_one_person_a_day():
    match = start(teams=(WHITE, BLACK, WHITE))
    assert controlled(end_turns(match, 2)) == [2, 3]
    assert controlled(end_turns(pace(match, 1, actor=3), 2)) == [2]


@pytest.mark.parametrize(("members", "days"), [(1, "yyyy"), (2, "yyny"), (3, "ynyn")])
def test_members_of_bigger_teams_must_rest_from_droids(members, days):
    match, worked = start(teams=(WHITE, BLACK) * members), ""
    for _ in days:
        worked += "y" if len(controlled(match)) > 1 else "n"
        match = end_turns(pace(match, 1, controlled(match)[-1]), 2 * members)
    assert worked == days


def test_a_day_without_actions_is_no_rest():
    match = end_turns(pace(start(teams=(WHITE, BLACK) * 3), 1, actor=6), 12)
    assert controlled(match) == [ADA]


def test_leaving_the_pitch_lasts_two_days_and_until_a_goal():
    assert not offered(start(), Kind.RETIRE)
    gone = do(start(teams=(None, BLACK, WHITE)), Kind.RETIRE)
    assert not offered(end_turns(gone, 6), Kind.PLACE)
    gone = replace(gone, scored=(WHITE,))
    assert not offered(end_turns(gone, 3), Kind.PLACE)
    assert do(end_turns(gone, 6), Kind.PLACE, (1, 1)).square_of(ADA) == (1, 1)


@pytest.mark.parametrize(
    ("match", "move", "words"),
    [
        (start(), Move(ADA, Kind.STEP, (12, 6), 1), r"Step at \(12, 6\) is not open to Player 0"),
        (start(), Move(ADA, Kind.STEP, (11, 6), 0), "not open"),
        (start(), Move(BO, Kind.STEP, (21, 6), 1), "not open to Player 1"),
        (start(), Move(9, Kind.END_TURN), "no player number 9"),
        (start().with_player(ADA, used=5), Move(ADA, Kind.STEP, (11, 6), 1), "has 0 left"),
        (do(start(bo=(11, 6)), Kind.KICK_PLAYER), Move(ADA, Kind.END_TURN), "First choose"),
        (replace(start(), over=True), Move(ADA, Kind.END_TURN), "is over"),
    ],
)
def test_an_illegal_move_is_refused_with_its_reason(match, move, words):
    with pytest.raises(IllegalMoveError, match=words):
        apply(match, move)


def check_invariants(match):
    standing = [player.square for player in match.players if player.square]
    taken = [*standing, *match.walls, *(square for _, square in match.lying)]
    assert len(taken) == len(set(taken))
    assert set(taken) <= set(match.pitch.squares)
    assert not match.pitch.holes & set(taken) - {match.ball}
    held = [item for player in match.players for item in player.carrying]
    items = held + [item for item, _ in match.lying]
    assert [items.count(item) for item in Item] == [1, 1, 2]
    assert match.in_a_row <= 6
    assert abs(len(match.people(WHITE)) - len(match.people(BLACK))) <= 1
    for player in match.players:
        if POGO in player.carrying:
            assert player.carrying == (POGO,)
            assert match.duty or match.over or not match.beside(player.square)


def test_any_legal_play_keeps_the_invariants_and_ends():
    """On a cramped pitch, choosing the kind of move first, so that every rule comes up."""
    pitch = Pitch(11, 4, frozenset({(4, 0)}), frozenset({(6, 3)}), ((4, 3), (6, 0)), (5, 0))
    teams, kinds = (WHITE, BLACK, WHITE, BLACK, None), set()
    for seed in range(8):
        chance = Random(seed)
        match = new_match(pitch, [Entrant("P", team) for team in teams[: 2 + seed % 4]])
        while moves := legal_moves(match):
            kind = chance.choice(list(dict.fromkeys(move.kind for move in moves)))
            match, _ = apply(match, chance.choice([m for m in moves if m.kind is kind]))
            kinds.add(kind)
            check_invariants(match)
        assert match.over
    assert kinds >= set(Kind) - {Kind.CLEAR}
