"""Levels with the down-shot, a ride, a switch or a mover in the way of the brake."""

from dataclasses import replace

from monorail.rules.level.plan import CarPlan
from monorail.rules.level.terrain import Terrain
from tests.rules.moves.set_pieces import DECK, RAILS, block, flatcar, level_of, path, thing, trigger

BRAKE = thing("brake", 200)


def across(gap, *things, **more):
    """A gap from x=320. `things` hang over it from a car with no floor."""
    air = CarPlan(320, 0, gap, RAILS, 0, Terrain((), gap), things)
    return level_of(flatcar(0), air, flatcar(320 + gap, 240, BRAKE), **more)


def up(height, *things, **more):
    """A cliff from x=320, with the brake on top."""
    cliff, brake = (320, DECK - height, 160, height), thing("brake", 440, DECK - height)
    return level_of(flatcar(0, 480, brake, *things, walls=[cliff], **more))


def behind_a_door(*things, walls=(), start=40):
    """The door is at x=640, and tag 1 opens it."""
    door = block(640, DECK - 64, 16, 64, path((0, -64), speed=40), tags=(1,))
    walls = [(624, 0, 16, DECK - 64), *walls]
    car = flatcar(0, 800, thing("brake", 760), *things, walls=walls, movers=(door,))
    return level_of(car, start=(start, DECK))


def switch(x, y=DECK):
    return thing("switch", x, y, targets=(1,))


def bouncers(*places):
    return [thing("bouncer", x, y) for x, y in places]


LEVELS = {
    "recoil": across(160),
    "bouncers": across(400, *bouncers((90, 420), (200, 420), (310, 420))),
    "springboard behind": replace(up(96, thing("springboard", 200, height=160)), start=(280, DECK)),
    "charge": up(128, thing("charge", 280, height=168, push=60)),
    "hook": across(272, thing("hook", 90, DECK - 50, length=112)),
    "cannon": level_of(
        flatcar(0, 320, thing("cannon", 200, range=860)), flatcar(1000, 320, thing("brake", 280))
    ),
    "pyramid": level_of(
        flatcar(0, 800, thing("lion", 60), thing("pyramid", 480), thing("brake", 760)),
        start=(240, DECK),
    ),
    "cable": across(
        480,
        line=[
            block(
                320,
                DECK - 64,
                32,
                0,
                path((520, 0), speed=300),
                thing("hook", 16, 0, mount="cable"),
                thing("trigger", 16, 16, targets=(1,), width=32, height=64, delay=0.4),
                tags=(1,),
            )
        ],
    ),
    "horse": level_of(
        flatcar(0, 320, thing("horse", 340)), flatcar(1000, 320, thing("brake", 280))
    ),
    "gun in the way": level_of(
        flatcar(0, 800, thing("mounted_gun", 200), thing("gunman", 560), thing("brake", 760))
    ),
    "switch overhead": behind_a_door(switch(500, DECK - 170)),
    "switch behind": behind_a_door(switch(30), start=500),
    "slow trigger": behind_a_door(trigger(300, 1, delay=6.0)),
    "ferry": across(480, line=[block(720, DECK, path=path((-390, 0), speed=70, repeat="bounce"))]),
    "lift": up(288, movers=(block(256, 112, path=path((0, 272), speed=50, repeat="bounce")),)),
    "car that closes a gap": level_of(
        flatcar(0),
        flatcar(640, 160, path=path((-290, 0), speed=60, repeat="bounce")),
        flatcar(860, 240, BRAKE),
    ),
    "climb and plunge": level_of(
        *(flatcar(192 * n, 160, y=y) for n, y in enumerate((0, -48, -96, -144, 100, 400))),
        flatcar(1152, 240, BRAKE, y=400),
    ),
}
