"""Measures trains against the campaign's standards: python -m tools.difficulty [LEVEL...]

It is too slow for the tests. docs/campaign.md has the standards.
"""

import argparse
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import median

from monorail.profile.level_catalog import campaign
from monorail.rules.level.plan import Level
from monorail.rules.props.passenger import passengers_of
from monorail.runs.replay import Replay, ReplayError
from monorail.runs.replay.storage import load_replay, proof_path
from monorail.runs.replay.verification import verify
from monorail.runs.report_text import format_seconds
from monorail.tiled import load_level
from tools import reflex
from tools.difficulty import legs, proof_measures
from tools.difficulty.legs import Journey
from tools.difficulty.loiterer import Loiterer
from tools.difficulty.proof_measures import Fight
from tools.difficulty.rescues import detour_ticks
from tools.difficulty.rhythms import EVERY_RHYTHM, rhythms_that_win

LOITERING_RIDES = 6  # each takes many tries


def measure(path: Path, seeds: range, rhythms: bool, loiter: bool) -> Iterator[str]:
    level = load_level(path)
    yield f"== {path.name}"
    plain, ace = _current_proof(path, level, False), _current_proof(path, level, True)
    fights = proof_measures.fights(level, plain) if plain else []
    yield from _describe_proofs(level, plain, ace, fights)
    if plain:
        yield _describe_rescues(level, plain)
    yield reflex.best_ride(level).report
    for fight in fights:
        yield f"Against the boss alone: {reflex.best_ride(fight.start).report}"
    if seeds:
        runs = legs.journeys(level, fights, seeds)
        yield from _describe_pilot(level, runs)
        if loiter:
            waits = legs.journeys(level, fights, seeds[:LOITERING_RIDES], Loiterer)
            yield _describe_loitering(runs, waits)
    if rhythms:
        winners = rhythms_that_win(level, EVERY_RHYTHM)
        yield f"Blind rhythms that win: {len(winners)} of {len(EVERY_RHYTHM)}. {winners[:5]}"


def _current_proof(path: Path, level: Level, ace: bool) -> Replay | None:
    try:
        proof = load_replay(proof_path(path, ace))
    except ReplayError:
        return None
    return proof if verify(proof, level).ok else None


def _describe_proofs(
    level: Level, plain: Replay | None, ace: Replay | None, fights: Sequence[Fight]
) -> Iterator[str]:
    width, share = proof_measures.commonest_gap([level]) if level.cars[1:2] else (0, 0)
    yield f"{len(level.cars)} cars; {share:.0%} of the gaps are {width} px."
    if plain:
        feet = (world.heroes[0].feet for world in proof_measures.played(level, plain))
        outside = proof_measures.share_outside_busiest_band(feet)
        yield (
            f"Plain proof: {format_seconds(plain.ticks)}, {outside:.0%} of it outside its busiest "
            f"128 px. Par is {level.par / plain.ticks:.2f} times that."
        )
        yield from (f"Its boss fight: {format_seconds(fight.ticks)}." for fight in fights)
    else:
        yield "It has no current proof, so the pilot is stopped at the first arena."
    if ace:
        saving = proof_measures.saving_over_running(level, ace, proof_measures.fights(level, ace))
        yield f"Ace proof: {format_seconds(ace.ticks)}, {saving:.0%} faster than running."


def _describe_rescues(level: Level, plain: Replay) -> str:
    detours = [detour_ticks(level, plain, each) for each in passengers_of(level)]
    times = ["none found" if ticks is None else format_seconds(ticks) for ticks in detours]
    return f"Detours for passengers: {', '.join(times) or 'it has none'}."


def _describe_pilot(level: Level, runs: Sequence[Journey]) -> Iterator[str]:
    each_leg = legs.stats_of_each_leg(level, runs)
    for number, stats in enumerate(each_leg):
        yield f"After boss fight {number}: {stats.report}" if number else stats.report
    wins = sum(each.won_first_try for each in runs)
    yield (
        f"Outside boss fights: {wins} of {len(runs)} at the first try ({wins / len(runs):.0%}), "
        f"and a median of {median(each.tries for each in runs):g} tries."
    )
    if ticks := legs.median_of_finished(runs, lambda each: each.ticks):
        without_cut = legs.median_of_finished(runs, lambda each: each.longest_without_cut)
        clock = f"The clock is {level.time / ticks:.2f} times that."
        yield f"Median win: {format_seconds(ticks)}. {clock}"
        yield f"Longest time with no cut in view (median): {format_seconds(without_cut)}."
    deaths = Counter(
        ride.end.place.car + 1 for stats in each_leg for ride in stats.rides if ride.end
    )
    for car, count in deaths.most_common(1):
        yield f"Deadliest car: {car}, with {count} of {deaths.total()} deaths."


def _describe_loitering(runs: Sequence[Journey], waits: Sequence[Journey]) -> str:
    running, waiting = (legs.median_of_finished(made, lambda j: j.score) for made in (runs, waits))
    best = max((each.score for each in waits if each.finished), default=0)
    finished = sum(each.finished for each in waits)
    return (
        f"Median score: {running:.0f}. Waiting for fuses, it finished {finished} of {len(waits)}, "
        f"with a median of {waiting:.0f} and a best of {best}."
    )


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.difficulty", description=__doc__)
    parser.add_argument("levels", nargs="*", type=Path, metavar="LEVEL", help="default: campaign")
    parser.add_argument("--rides", type=int, default=40, help="by the pilot; may be 0")
    parser.add_argument("--first-seed", type=int, default=0, metavar="N")
    parser.add_argument("--rhythms", action="store_true", help="also try every blind rhythm")
    parser.add_argument("--loiter", action="store_true", help="also ride waiting for every fuse")
    options = parser.parse_args(arguments)
    seeds = range(options.first_seed, options.first_seed + options.rides)
    for path in options.levels or campaign():
        for line in measure(path, seeds, options.rhythms, options.loiter):
            print(line, flush=True)
