"""What a defeat is called, and the advice that fits how it happened."""

from typing import NamedTuple

from monorail.appearance import appearance_of
from monorail.i18n import N_
from monorail.rules.entities import BESIDE_THE_TRAIN, OVER_THE_TRAIN, Hero
from monorail.rules.events import Event, EventKind
from monorail.rules.gallop.steeds import STEED
from monorail.rules.outcome import Outcome
from monorail.rules.props.arena import arena_bosses
from monorail.rules.rides.sprint import Sprint
from monorail.rules.world import World
from monorail.scenes.play.flight_log import Flight, FlightLog


class DefeatText(NamedTuple):
    cause: str
    advice: str


DEFEAT_TEXTS = {
    Outcome.SHOT: DefeatText(
        N_("Shot down"), N_("A gunman cocks before he fires. Jump the shot, or draw first.")
    ),
    Outcome.BEATEN: DefeatText(
        N_("Beaten senseless"), N_("Brawlers outrun you. Turn and fire, or cut them loose.")
    ),
    Outcome.BLOWN_UP: DefeatText(
        N_("Blown sky-high"),
        N_("A stick lands where you stood. Keep moving, or shoot it in the air."),
    ),
    Outcome.STRUCK: DefeatText(
        N_("Struck from the roof"),
        N_("When a tunnel is announced, get inside a car or onto a low deck."),
    ),
    Outcome.CRUSHED: DefeatText(
        N_("Pressed flat"), N_("What moves has the right of way. Let it go by first.")
    ),
    Outcome.FELL: DefeatText(
        N_("Fell off the train"),
        N_("Take off from the very edge. If that is not enough, there is another way over."),
    ),
    Outcome.SWEPT: DefeatText(
        N_("Swept away"), N_("When the coupling ahead sparks, that car is about to go.")
    ),
    Outcome.CRASHED: DefeatText(
        N_("Crashed"), N_("The line ran out. Not every bad guy needs to be fought.")
    ),
}
FELL_WITH_THE_FLOOR = DefeatText(
    N_("Went down with it"), N_("A floor shudders before it goes. Be off it by then.")
)
DUCKED_A_LOW_SHOT = N_("A low shot cannot be ducked. Jump it.")
JUMPED_INTO_A_SHOT = N_("That one caught you in the air. Jump only as a shot arrives.")
LEFT_BEHIND = N_("That car was already sliding away. Leave while its coupling still sparks.")
WENT_UP_WITH_IT = N_("The spark got there first. Be on a lid or in the air when a car goes up.")
HEADWIND = N_("A headwind shortens a jump. Wait until it has passed.")
OVERSHOT = N_("You went too far. Let go of the run to drop straight down.")
BROKE_THE_CHAIN = N_("After a bounce, press {jump} again when brackets close on the next target.")
DID_NOT_JUMP = N_("Press {jump} at the edge.")
JUMPED_LATE = N_("That jump was late. Press {jump} a step sooner.")
CUT_SHORT = N_("A tap is only a hop. Hold {jump} to go further.")
STOPPED_STEERING = N_("Keep running in the air, or you drop short.")
DID_NOT_FIRE = N_("Falling short? Press {jump} again in mid-air: the down-shot lifts you.")


def defeat_text(world: World, log: FlightLog) -> DefeatText:
    """Call it in the tick of the defeat, whose events say who was lost last and to whom."""
    assert world.outcome
    usual = DEFEAT_TEXTS[world.outcome]
    latest = {event.what: event for event in world.events}
    if not (fallen := latest.get(EventKind.HERO_DOWN)):
        return usual
    hero, hit = world.heroes[fallen.player], latest.get(EventKind.HERO_HIT)
    if world.outcome is Outcome.FELL:
        if hero.on_ground:
            return FELL_WITH_THE_FLOOR
        advice = _advice_on_a_fall(world, hero, log.flights[hero.player])
        return DefeatText(usual.cause, advice or usual.advice)
    if hit and hit.cause is world.outcome and hit.player == hero.player:
        heading = appearance_of(hit.source).defeat_heading.text if hit.source else ""
        return DefeatText(
            heading or usual.cause, _advice_on_a_hit(world, hero, hit) or usual.advice
        )
    return usual


def _advice_on_a_fall(world: World, hero: Hero, flight: Flight) -> str:
    """The first mistake that he made; empty if he made none."""
    launch = flight.launch
    if hero.mover == OVER_THE_TRAIN:
        return appearance_of(Sprint.kind).fall_advice.text
    if world.steeds and hero.mover == BESIDE_THE_TRAIN:
        return appearance_of(STEED.name).fall_advice.text
    if flight.overshot:
        return OVERSHOT
    if hero.was_on_loose_car:
        return LEFT_BEHIND
    if launch is None:
        return JUMPED_LATE if flight.pressed_again else DID_NOT_JUMP
    if launch.what is EventKind.DOWN_SHOT_HIT:
        return BROKE_THE_CHAIN
    if launch.what is EventKind.THROWN and not launch.source:
        return WENT_UP_WITH_IT if world.is_on_loose_car(hero) else STOPPED_STEERING
    if flight.stopped_steering and launch.what is not EventKind.LIFTED:  # there he is meant to
        return STOPPED_STEERING
    if launch.what is not EventKind.JUMPED:
        return appearance_of(launch.source).fall_advice.text
    if flight.cut_short:
        return CUT_SHORT
    if flight.in_headwind:
        return HEADWIND
    return DID_NOT_FIRE if world.level.down_shot and not flight.pressed_again else ""


def _advice_on_a_hit(world: World, hero: Hero, hit: Event) -> str:
    for boss in arena_bosses(world):
        if hit.source in ("", boss.kind):
            looks = appearance_of(boss.kind)
            by_phase = looks.phase_advice[boss.phase : boss.phase + 1]
            return (by_phase[0] if by_phase else looks.advice).text
    if any(event.what is EventKind.BLEW_UP for event in world.events):
        return WENT_UP_WITH_IT
    if hit.source and (advice := appearance_of(hit.source).advice.text):
        return advice
    if hit.cause is not Outcome.SHOT or (hero.on_ground and not hero.ducking):
        return ""
    return DUCKED_A_LOW_SHOT if hero.ducking else JUMPED_INTO_A_SHOT
