"""The feats, in the order in which the campaign first allows them."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from monorail.feats import tricks
from monorail.feats.history import History
from monorail.i18n import N_
from monorail.rules.events import Event, EventKind


class Feat(NamedTuple):
    key: str  # as progress.json has it
    title: str
    hint: str
    prize: str  # a hat or an outfit
    last_event: EventKind
    is_done: Callable[[History, Event], bool]


FEATS = (
    Feat(
        "leap",
        N_("Cutting It Fine"),
        N_("Jump back aboard from a car that is already loose. You have about a second."),
        "conductor",
        EventKind.LEAPT,
        tricks.any_such_event,
    ),
    Feat(
        "pin",
        N_("Parting Shot"),
        N_("Leave a bad guy standing, pass a pin, and then turn round and shoot it."),
        "bowler",
        EventKind.PIN_TRIPPED,
        tricks.pin_drops_a_bad_guy,
    ),
    Feat(
        "no_shots",
        N_("Quiet Carriage"),
        N_("Save a train without pressing {shoot}. Nobody hurts to touch, so run past."),
        "halo",
        EventKind.BRAKED,
        tricks.never_fired,
    ),
    Feat(
        "stick",
        N_("Return to Sender"),
        N_("Shoot a stick of dynamite while it is near a bad guy. It cannot hurt you then."),
        "fireman",
        EventKind.EXPLODED,
        tricks.stick_fells_a_bad_guy,
    ),
    Feat(
        "miss_then_hit",
        N_("Second Wind"),
        N_("Fire down at nothing for the lift, and hit something before you land."),
        "aviator",
        EventKind.DOWN_SHOT_HIT,
        tricks.hit_after_a_miss,
    ),
    Feat(
        "crowd",
        N_("Left Luggage"),
        N_("Fire down at a coupling with five men or more behind it."),
        "stripes",
        EventKind.PIN_TRIPPED,
        tricks.down_shot_drops_a_crowd,
    ),
    Feat(
        "jolt",
        N_("Shaken Down"),
        N_("Your cut staggers the bad guys ahead. Fell one while he still sees stars."),
        "lampshade",
        EventKind.BAD_GUY_DOWN,
        tricks.felled_while_staggered,
    ),
    Feat(
        "shield",
        N_("Over the Top"),
        N_("Fell a shieldman from above. He never thought of that."),
        "saucepan",
        EventKind.DOWN_SHOT_HIT,
        tricks.fells_a_shieldman,
    ),
    Feat(
        "chain",
        N_("The Floor Is Optional"),
        N_("Make twenty hits with the down-shot, and do not land between them."),
        "tights",
        EventKind.DOWN_SHOT_HIT,
        tricks.long_chain,
    ),
    Feat(
        "steam",
        N_("A Head of Steam"),
        N_("Stay at full steam for fifteen seconds. One hit in every two will do it."),
        "funnel",
        EventKind.DOWN_SHOT_HIT,
        tricks.steam_stayed_full,
    ),
    Feat(
        "passing",
        N_("In Passing"),
        N_("Bounce off something, and rescue a passenger before you land."),
        "fez",
        EventKind.RESCUED,
        tricks.rescued_in_a_chain,
    ),
    Feat(
        "berth",
        N_("Early Call"),
        N_("Land on a berth that has a man asleep in it."),
        "nightshirt",
        EventKind.WOKEN,
        tricks.any_such_event,
    ),
    Feat(
        "door",
        N_("After You"),
        N_("Come out of a door while a bad guy is standing beside it."),
        "nightcap",
        EventKind.BAD_GUY_DOWN,
        tricks.felled_by_a_door,
    ),
    Feat(
        "boss",
        N_("Hat Trick"),
        N_("Land a down-shot on a boss. It does far more harm than a bullet."),
        "top_hat",
        EventKind.DOWN_SHOT_HIT,
        tricks.hit_on_a_boss,
    ),
    Feat(
        "swing",
        N_("Special Delivery"),
        N_("Fell two bad guys in one swing. A mail hook lends weight to your boots."),
        "boater",
        EventKind.BAD_GUY_DOWN,
        tricks.two_felled_in_one_swing,
    ),
    Feat(
        "slug",
        N_("Two for One"),
        N_("Line two bad guys up, and send one rifle slug through both."),
        "horns",
        EventKind.BAD_GUY_DOWN,
        tricks.two_felled_by_one_slug,
    ),
    Feat(
        "kegs",
        N_("Powder Monkey"),
        N_("Fell a shieldman with a keg. No shield stops a blast, and one keg lights the next."),
        "barrel",
        EventKind.EXPLODED,
        tricks.keg_fells_a_shieldman,
    ),
    Feat(
        "blast",
        N_("Hot Air"),
        N_("Be in the air as the car beneath you blows up. It only hurts to stand on it."),
        "bandages",
        EventKind.THROWN,
        tricks.thrown_unhurt_by_a_car,
    ),
    Feat(
        "horse",
        N_("Trick Riding"),
        N_("Bounce off something with the down-shot, and come down in the saddle."),
        "sombrero",
        EventKind.RIDE_TAKEN,
        tricks.bounced_into_the_saddle,
    ),
    Feat(
        "birdman",
        N_("Clay Pigeon"),
        N_("Get under a birdman, hold {up}, and shoot him down."),
        "hen",
        EventKind.BAD_GUY_DOWN,
        tricks.birdman_felled_from_below,
    ),
    Feat(
        "window",
        N_("Window Seat"),
        N_("Stand quite still while a house falls on you."),
        "porkpie",
        EventKind.TOPPLED,
        tricks.stood_in_the_window,
    ),
)


def feats_done(history: History, wanted: Sequence[Feat] = FEATS) -> list[Feat]:
    """Those that the latest tick has completed."""
    return [
        feat
        for feat in wanted
        if any(feat.is_done(history, event) for event in history.now(feat.last_event))
    ]
