from dataclasses import replace
from random import Random

import pytest

from monorail.lounge.wikit.rules import (
    Entrant,
    IllegalMoveError,
    LooseItem,
    MoveKind,
    Pitch,
    PitchEnd,
    PitchItem,
    Team,
    WikitEventKind,
    WikitMove,
    apply_move,
    controlled_players,
    distance,
    flight_path,
    legal_moves,
    new_match,
)

WHITE, BLACK = Team
ADA, BO, WHITE_DROID, BLACK_DROID, SPARE = range(5)
BALL, FLAG, POGO = PitchItem
CENTRE = (14, 6)


def start(ada=(10, 6), bo=(20, 6), teams=(WHITE, BLACK), droids=1, last_day=30, **ground):
    entrants = [Entrant(f"Player {n}", team) for n, team in enumerate(teams)]
    match = new_match(Pitch(29, 13, **ground), entrants, droids, last_day=last_day)
    return match.with_player(ADA, square=ada).with_player(BO, square=bo)


def holding(match, number, *items):
    loose_items = tuple(it for it in match.loose_items if it.item not in items)
    return replace(match, loose_items=loose_items).with_player(number, carrying=items)


def offered(match, kind, target=None, **fields):
    fields |= {"kind": kind} | ({"target": target} if target else {})
    fields.setdefault("actor", match.forced_move.actor if match.forced_move else match.turn)
    return [m for m in legal_moves(match) if all(getattr(m, k) == v for k, v in fields.items())]


def targets(match, kind, **fields):
    return {move.target for move in offered(match, kind, **fields)}


def do(match, kind, target=None, **fields):
    return apply_move(match, offered(match, kind, target, **fields)[0])[0]


def end_turns(match, count=1):
    for _ in range(count):
        match = do(match, MoveKind.END_TURN)
    return match


def take_steps(match, count, actor=ADA):
    for _ in range(count):
        match = do(match, MoveKind.STEP, actor=actor)
    return match


def about_to_score(**ground):
    return replace(
        holding(start(ada=(24, 2), **ground), ADA, BALL), base=WHITE, target=PitchEnd.EAST
    )


def test_the_zones_follow_from_the_size():
    pitch = Pitch(29, 13)
    assert [pitch.end_at((x, 0)) for x in (3, 4, 24, 25)] == [
        PitchEnd.WEST,
        None,
        None,
        PitchEnd.EAST,
    ]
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
    match = take_steps(start(), 5)
    assert not offered(match, MoveKind.STEP)
    assert end_turns(match, 2).actions_left(ADA) == 5


def test_a_turn_has_six_actions_with_the_droids():
    match = take_steps(take_steps(start(), 3), 3, WHITE_DROID)
    assert legal_moves(match) == [WikitMove(ADA, MoveKind.END_TURN)]


def test_an_opponent_who_passes_cannot_freeze_the_match():
    match = end_turns(take_steps(take_steps(start(), 3), 3, WHITE_DROID), 2)
    assert (match.day, match.actions_left(ADA)) == (2, 5)


def test_a_step_goes_to_adjacent_empty_grass():
    ground = {"walls": frozenset({(12, 5)}), "holes": frozenset({(12, 6)})}
    match = start(ada=(13, 6), bo=(12, 7), **ground)
    assert targets(match, MoveKind.STEP) == {(13, 5), (14, 5), (13, 7), (14, 7)}


@pytest.mark.parametrize(("neighbour", "cost"), [(BO, 2), (SPARE, 2), (WHITE_DROID, 1)])
def test_a_step_costs_more_beside_anyone_but_a_team_mate(neighbour, cost):
    match = start().with_player(neighbour, square=(11, 7))
    assert do(match, MoveKind.STEP).players[ADA].actions_used == cost


def test_picking_up_and_dropping_cost_one_each():
    match = do(start(ada=(13, 5)), MoveKind.PICK_UP, CENTRE)
    assert (match.holder(BALL), match.loose_items) == (ADA, ())
    match = do(match, MoveKind.DROP, (12, 5))
    assert (match.loose_items, match.players[ADA].actions_used) == ((LooseItem(BALL, (12, 5)),), 2)


def test_an_item_can_be_taken_from_a_neighbour():
    match = do(holding(start(bo=(11, 6)), BO, BALL, FLAG), MoveKind.TAKE, item=FLAG)
    assert (match.holder(FLAG), match.holder(BALL)) == (ADA, BO)


def test_a_kicked_carrier_drops_where_the_kicker_says():
    match = do(holding(start(bo=(11, 6)), BO, BALL), MoveKind.KICK_PLAYER)
    assert {move.kind for move in legal_moves(match)} == {MoveKind.DROP}
    match = do(match, MoveKind.DROP, (12, 7))
    assert (match.ball, match.square_of(BO), match.forced_move) == ((12, 7), (11, 6), None)
    assert [player.actions_used for player in match.players[:2]] == [1, 0]


def test_a_forced_drop_with_no_room_goes_anywhere():
    match = start(ada=(1, 11), bo=(0, 12), walls=frozenset({(0, 11), (1, 12)}))
    assert (20, 3) in targets(do(holding(match, BO, BALL), MoveKind.KICK_PLAYER), MoveKind.DROP)


def test_an_empty_handed_player_is_shoved_but_stays_adjacent():
    match = do(start(bo=(11, 7)), MoveKind.KICK_PLAYER)
    assert targets(match, MoveKind.SHOVE) == {(11, 6), (10, 7)}
    assert do(match, MoveKind.SHOVE, (10, 7)).square_of(BO) == (10, 7)


def test_a_kicked_player_with_nowhere_to_go_stays():
    match = do(start(bo=(11, 7), walls=frozenset({(11, 6), (10, 7)})), MoveKind.KICK_PLAYER)
    assert (match.forced_move, match.square_of(BO)) == (None, (11, 7))


def test_a_ball_kick_reaches_ten_from_the_kicker_and_clears_walls():
    match = start(ada=(13, 6), walls=frozenset({(16, 6)}))
    reach = targets(match, MoveKind.KICK_BALL)
    assert ({x for x, _ in reach}, reach & {(16, 6), (20, 6)}) == (set(range(3, 24)), set())
    assert do(match, MoveKind.KICK_BALL, (23, 6)).ball == (23, 6)


def test_a_ball_out_of_reach_or_in_other_hands_cannot_be_kicked():
    assert not offered(start(), MoveKind.KICK_BALL)
    assert not offered(holding(start(bo=(11, 6)), BO, BALL), MoveKind.KICK_BALL)


def test_an_opponent_may_shift_a_kick_once_by_three():
    match = do(start(ada=(13, 6)), MoveKind.KICK_BALL, (8, 6))
    assert not any(move.kind is MoveKind.KICK_SHIFT for move in legal_moves(match))
    match = end_turns(match)
    assert max(distance(square, (8, 6)) for square in targets(match, MoveKind.KICK_SHIFT)) == 3
    match = do(match, MoveKind.KICK_SHIFT, (11, 9))
    assert (match.ball, match.base) == ((11, 9), BLACK)
    assert not offered(match, MoveKind.KICK_SHIFT) + offered(end_turns(match), MoveKind.KICK_SHIFT)


def test_picking_up_ends_the_chance_to_shift():
    match = do(do(start(ada=(13, 6)), MoveKind.KICK_BALL, (12, 6)), MoveKind.PICK_UP)
    assert not offered(end_turns(match), MoveKind.KICK_SHIFT)


def test_a_black_hole_stops_the_ball_which_can_be_kicked_out():
    match = start(ada=(13, 6), bo=(18, 7), holes=frozenset({(17, 6)}))
    match, events = apply_move(match, WikitMove(ADA, MoveKind.KICK_BALL, (22, 6), 1))
    assert match.ball == (17, 6)
    assert WikitEventKind.SWALLOWED in [event.kind for event in events]
    assert do(end_turns(match), MoveKind.KICK_BALL, (10, 6)).ball == (10, 6)


def test_a_mirrored_kick_takes_a_mirrored_path():
    assert flight_path((0, 0), (4, 2)) == [(1, 1), (2, 1), (3, 2), (4, 2)]
    assert flight_path((0, 0), (-4, -2)) == [(-1, -1), (-2, -1), (-3, -2), (-4, -2)]


def test_a_new_wall_must_touch_an_old_one():
    match = start(walls=frozenset({(12, 4)}))
    assert targets(match, MoveKind.BUILD) == {(11, 5)}
    assert do(match, MoveKind.BUILD).walls == {(12, 4), (11, 5)}


def test_removing_a_wall_costs_one_for_each_that_it_touches():
    match = start(walls=frozenset({(11, 5), (11, 6), (11, 7), (9, 6)}))
    costs = {move.target: move.cost for move in offered(match, MoveKind.DEMOLISH)}
    assert costs == {(11, 5): 1, (11, 6): 2, (11, 7): 1, (9, 6): 1}
    assert (11, 6) not in do(match, MoveKind.DEMOLISH, (11, 6)).walls


def test_a_carrier_can_neither_build_nor_demolish():
    match = holding(start(walls=frozenset({(11, 6)})), ADA, FLAG)
    assert not offered(match, MoveKind.BUILD) + offered(match, MoveKind.DEMOLISH)


def test_a_pogo_stick_makes_two_steps_for_one_action():
    match = do(do(start(pogo_sticks=((9, 6),)), MoveKind.PICK_UP), MoveKind.HOP, (12, 8))
    assert (match.square_of(ADA), match.players[ADA].actions_used) == ((12, 8), 2)


def test_a_pogo_stick_is_carried_alone():
    match = start(ada=(13, 6), pogo_sticks=((12, 6),), flag=(12, 7))
    assert not offered(do(match, MoveKind.PICK_UP, item=POGO), MoveKind.PICK_UP)
    assert targets(do(match, MoveKind.PICK_UP, item=BALL), MoveKind.PICK_UP) == {(12, 7)}


def test_a_hop_cannot_bounce_beside_a_player():
    assert (12, 8) not in targets(holding(start(bo=(12, 6)), ADA, POGO), MoveKind.HOP)


@pytest.mark.parametrize("rider", [ADA, BO])
def test_whoever_causes_a_meeting_drops_the_pogo_stick_for_free(rider):
    match = do(holding(start(bo=(12, 6)), rider, POGO), MoveKind.STEP, (11, 6))
    assert (match.turn, match.forced_move.actor) == (ADA, rider)
    match = do(match, MoveKind.DROP, (12, 7))
    assert (match.item_at((12, 7)), match.actions_this_turn) == (POGO, 1)


def test_the_target_swaps_ends_when_the_other_team_touches_the_ball():
    match = do(start(ada=(13, 6), bo=(12, 6)), MoveKind.PICK_UP)
    assert (match.base, match.target) == (WHITE, PitchEnd.EAST)
    match = do(match, MoveKind.KICK_BALL, (11, 6))
    assert (match.base, match.target) == (WHITE, PitchEnd.EAST)
    match = do(end_turns(match), MoveKind.KICK_BALL)
    assert (match.base, match.target) == (BLACK, PitchEnd.WEST)


def test_an_independent_neither_moves_the_target_nor_scores():
    match = start(ada=(3, 3), teams=(None, BLACK, WHITE))
    match = do(replace(match, loose_items=(LooseItem(BALL, (2, 3)),)), MoveKind.PICK_UP)
    assert (match.base, match.target, match.scored) == (None, PitchEnd.WEST, ())


def test_only_holding_the_ball_in_the_target_scores():
    assert do(about_to_score(), MoveKind.STEP, (25, 2)).scored == (WHITE,)
    assert do(about_to_score(), MoveKind.KICK_BALL, (27, 2)).scored == ()
    assert do(replace(about_to_score(), target=PitchEnd.WEST), MoveKind.STEP, (25, 2)).scored == ()


@pytest.mark.parametrize(("holder", "points"), [(WHITE_DROID, 2), (BO, 1)])
def test_the_flag_doubles_its_own_teams_goal(holder, points):
    assert (
        do(holding(about_to_score(), holder, FLAG), MoveKind.STEP, (25, 2)).score(WHITE) == points
    )


def test_after_a_goal_everyone_drops_everything_and_lines_up_for_free():
    match = do(holding(about_to_score(), BO, FLAG), MoveKind.STEP, (25, 2))
    assert (match.ball, match.base) == (CENTRE, None)
    assert {match.pitch.end_at(square) for square in targets(match, MoveKind.PLACE)} == set(
        PitchEnd
    )
    match = do(do(match, MoveKind.PLACE, (3, 3)), MoveKind.PLACE, (2, 2), actor=WHITE_DROID)
    match = do(do(end_turns(match), MoveKind.DROP, (19, 6)), MoveKind.PLACE, (26, 6))
    assert (match.item_at((19, 6)), match.square_of(BO), match.actions_this_turn) == (
        FLAG,
        (26, 6),
        0,
    )


@pytest.mark.parametrize("obstacle", ["player", "item", "wall"])
def test_the_scorer_clears_the_centre_for_the_ball(obstacle):
    match = {
        "player": about_to_score(bo=CENTRE),
        "item": replace(about_to_score(), loose_items=(LooseItem(FLAG, CENTRE),)),
        "wall": replace(about_to_score(), walls=frozenset({CENTRE})),
    }[obstacle]
    match = do(match, MoveKind.STEP, (25, 2))
    assert targets(match, MoveKind.CLEAR) == set(match.pitch.home) - {CENTRE}
    match = do(match, MoveKind.CLEAR, (13, 5))
    assert (match.item_at(CENTRE), (13, 5) in match.blocked) == (BALL, True)


def test_the_third_point_wins():
    match = do(replace(about_to_score(), scored=(WHITE, WHITE)), MoveKind.STEP, (25, 2))
    assert (match.winner, legal_moves(match)) == (WHITE, [])


@pytest.mark.parametrize(("scored", "winner"), [((), None), ((BLACK,), BLACK)])
def test_the_last_day_goes_to_whoever_is_ahead(scored, winner):
    match = end_turns(replace(start(last_day=2), scored=scored), 4)
    assert (match.over, match.winner) == (True, winner)


def test_a_chant_for_a_team_helps_members_who_have_yet_to_act():
    match = do(start(), MoveKind.CHEER, cheer=WHITE)
    assert [match.left_today(n) for n in (ADA, WHITE_DROID, BO)] == [2, 6, 5]
    assert end_turns(match, 2).left_today(ADA) == 6


def test_a_chant_for_a_player_gives_half_the_biggest_team_rounded_up():
    assert do(start(droids=2), MoveKind.CHEER, cheer=BO).left_today(BO) == 7


def test_changing_the_chant_takes_the_bonus_away():
    match = do(replace(start(), cheer=WHITE), MoveKind.CHEER, cheer=ADA)
    assert match.left_today(ADA) == 2


def test_a_person_joins_only_a_team_that_is_no_bigger():
    match = start(teams=(None, BLACK, WHITE, WHITE))
    assert [(move.team, move.cost) for move in offered(match, MoveKind.JOIN)] == [(BLACK, 5)]


def test_a_person_may_not_leave_a_team_two_short():
    assert not offered(start(teams=(WHITE, BLACK, BLACK)), MoveKind.LEAVE)


def test_a_change_of_team_releases_the_oldest_droids_in_equal_numbers():
    match = end_turns(do(start(), MoveKind.JOIN, actor=SPARE), 2)
    match = do(match, MoveKind.LEAVE)
    assert match.players[ADA].team is None
    assert (match.droids(WHITE), match.droids(BLACK)) == ([SPARE], [])


def test_a_tired_droid_prevents_a_change_of_team():
    assert not offered(take_steps(start(), 1, WHITE_DROID), MoveKind.LEAVE)


def test_the_spare_droid_can_only_join_and_is_then_replaced():
    match = start()
    assert [move.kind for move in legal_moves(match) if move.actor == SPARE] == [MoveKind.JOIN]
    match = do(match, MoveKind.JOIN, actor=SPARE)
    assert (match.droids(WHITE), match.droids(None)) == ([WHITE_DROID, SPARE], [5])
    assert not offered(start(droids=3), MoveKind.JOIN, actor=8)


def test_a_droid_obeys_one_person_a_day():
    match = start(teams=(WHITE, BLACK, WHITE))
    assert controlled_players(end_turns(match, 2)) == [2, 3]
    assert controlled_players(end_turns(take_steps(match, 1, actor=3), 2)) == [2]


@pytest.mark.parametrize(("members", "days"), [(1, "yyyy"), (2, "yyny"), (3, "ynyn")])
def test_members_of_bigger_teams_must_rest_from_droids(members, days):
    match, worked = start(teams=(WHITE, BLACK) * members), ""
    for _ in days:
        worked += "y" if len(controlled_players(match)) > 1 else "n"
        match = end_turns(take_steps(match, 1, controlled_players(match)[-1]), 2 * members)
    assert worked == days


def test_a_day_without_actions_is_no_rest():
    match = end_turns(take_steps(start(teams=(WHITE, BLACK) * 3), 1, actor=6), 12)
    assert controlled_players(match) == [ADA]


def test_leaving_the_pitch_lasts_two_days_and_until_a_goal():
    assert not offered(start(), MoveKind.RETIRE)
    gone = do(start(teams=(None, BLACK, WHITE)), MoveKind.RETIRE)
    assert not offered(end_turns(gone, 6), MoveKind.PLACE)
    gone = replace(gone, scored=(WHITE,))
    assert not offered(end_turns(gone, 3), MoveKind.PLACE)
    assert do(end_turns(gone, 6), MoveKind.PLACE, (1, 1)).square_of(ADA) == (1, 1)


@pytest.mark.parametrize(
    ("match", "move", "words"),
    [
        (
            start(),
            WikitMove(ADA, MoveKind.STEP, (12, 6), 1),
            r"Step at \(12, 6\) is not open to Player 0",
        ),
        (start(), WikitMove(ADA, MoveKind.STEP, (11, 6), 0), "not open"),
        (start(), WikitMove(BO, MoveKind.STEP, (21, 6), 1), "not open to Player 1"),
        (start(), WikitMove(9, MoveKind.END_TURN), "no player number 9"),
        (
            start().with_player(ADA, actions_used=5),
            WikitMove(ADA, MoveKind.STEP, (11, 6), 1),
            "has 0 left",
        ),
        (
            do(start(bo=(11, 6)), MoveKind.KICK_PLAYER),
            WikitMove(ADA, MoveKind.END_TURN),
            "First choose",
        ),
        (replace(start(), over=True), WikitMove(ADA, MoveKind.END_TURN), "is over"),
    ],
)
def test_an_illegal_move_is_refused_with_its_reason(match, move, words):
    with pytest.raises(IllegalMoveError, match=words):
        apply_move(match, move)


def check_invariants(match):
    standing = [player.square for player in match.players if player.square]
    taken = [*standing, *match.walls, *(square for _, square in match.loose_items)]
    assert len(taken) == len(set(taken))
    assert set(taken) <= set(match.pitch.squares)
    assert not match.pitch.holes & set(taken) - {match.ball}
    held = [item for player in match.players for item in player.carrying]
    items = held + [item for item, _ in match.loose_items]
    assert [items.count(item) for item in PitchItem] == [1, 1, 2]
    assert match.actions_this_turn <= 6
    assert abs(len(match.people(WHITE)) - len(match.people(BLACK))) <= 1
    for player in match.players:
        if POGO in player.carrying:
            assert player.carrying == (POGO,)
            assert match.forced_move or match.over or not match.players_beside(player.square)


def test_any_legal_play_keeps_the_invariants_and_ends():
    """On a cramped pitch, choosing the kind of move first, so that every rule comes up."""
    pitch = Pitch(11, 4, frozenset({(4, 0)}), frozenset({(6, 3)}), ((4, 3), (6, 0)), (5, 0))
    teams, kinds = (WHITE, BLACK, WHITE, BLACK, None), set()
    for seed in range(8):
        rng = Random(seed)
        match = new_match(pitch, [Entrant("P", team) for team in teams[: 2 + seed % 4]])
        while moves := legal_moves(match):
            kind = rng.choice(list(dict.fromkeys(move.kind for move in moves)))
            match, _ = apply_move(match, rng.choice([m for m in moves if m.kind is kind]))
            kinds.add(kind)
            check_invariants(match)
        assert match.over
    assert kinds >= set(MoveKind) - {MoveKind.CLEAR}
