"""Each feat is played twice on a tiny train: as its hint says, and with one thing amiss."""

import pytest

from monorail.feats.catalog import FEATS, feats_done
from monorail.feats.history import History
from monorail.rules.level.plan import Blast
from monorail.rules.units import seconds
from tests.rules.moves.set_pieces import DECK, flatcar, hang, ride, thing
from tests.rules.text_trains import JUMP, LEFT, NONE, RIGHT, SHOOT, UP

PLAYS = {}


def play_of(key):
    return lambda function: PLAYS.setdefault(key, function)


class Rider:
    def __init__(self, *cars, **options):
        self.world = ride(*cars, **options)
        self.hero, self.history, self.done = self.world.heroes[0], History(self.world), set()

    def hold(self, buttons, ticks=1, until=lambda: False):
        for _ in range(ticks):
            self.history.add(self.world.step(buttons))
            self.done |= {feat.key for feat in feats_done(self.history)}
            if until() or self.world.outcome:
                break
        return self

    def fire_down_at(self, x, height=70):
        self.hold(NONE)
        hang(self.hero, x, DECK - height)
        return self.hold(JUMP)


def gunmen(*places):
    return [thing("gunman", x) for x in places]


@play_of("leap")
def leap(right):
    rider = Rider(flatcar(0, fuse=0.1 if right else 5), flatcar(352), start=(290, DECK))
    return rider.hold(NONE, 10).hold(RIGHT | JUMP, 60)


@play_of("pin")
def pin(right):
    cars = flatcar(0, 160, *gunmen(80) * right), flatcar(192, 320, thing("pin", 20))
    return Rider(*cars, start=(280, DECK)).hold(LEFT).hold(SHOOT, 20)


@play_of("no_shots")
def no_shots(right):
    return Rider(flatcar(0, 320, thing("brake", 200))).hold(RIGHT if right else RIGHT | SHOOT, 90)


@play_of("stick")
def stick(right):
    rider = Rider(flatcar(0, 640, thing("dynamiter", 300)))
    rider.hold(NONE, 300, lambda: rider.world.bombs).hold(NONE, 1 if right else 30)
    (bomb,) = rider.world.bombs
    return rider.fire_down_at(bomb.x - 8, DECK - bomb.y + 50)


@play_of("miss_then_hit")
def miss_then_hit(right):
    rider = Rider(flatcar(0, 640, thing("bouncer", 300))).fire_down_at(100, 100)
    return rider.hold(NONE, 16 if right else 60).fire_down_at(300)


@play_of("crowd")
def crowd(right):
    men = gunmen(*range(100, 200 if right else 180, 20))
    return Rider(flatcar(0, 320, *men), flatcar(352)).hold(NONE, 2).fire_down_at(336, 40)


@play_of("jolt")
def jolt(right):
    rider = Rider(flatcar(0, 320, *gunmen(200)), flatcar(352, 320, *gunmen(100)), start=(300, DECK))
    rider.hold(NONE, 2).fire_down_at(336, 40)
    hang(rider.hero, 380, DECK - 4)
    return rider.hold(NONE, 5 if right else 40).hold(SHOOT, 20)


@play_of("shield")
def shield(right):
    guy = thing("shieldman" if right else "gunman", 200, health=1)
    return Rider(flatcar(0, 640, guy)).fire_down_at(200)


def bouncing(hits, pause=0):
    """From each of four bells in turn, so that the first has come back."""
    rider = Rider(
        flatcar(0, 640, *(thing("bouncer", x) for x in range(100, 260, 40))), start=(160, DECK)
    )
    for hit in range(hits):
        rider.fire_down_at(100 + hit % 4 * 40).hold(NONE, 24 + pause * (hit == 20))
    return rider


@play_of("chain")
def chain(right):
    return bouncing(20 if right else 19)


@play_of("steam")
def steam(right):
    return bouncing(42, pause=0 if right else seconds(2))


@play_of("passing")
def passing(right):
    rider = Rider(flatcar(0, 640, thing("bouncer", 100), thing("passenger", 300)))
    rider.fire_down_at(100).hold(NONE, 1 if right else 60)
    hang(rider.hero, 300, DECK - 16)
    return rider.hold(NONE, 2)


@play_of("berth")
def berth(right):
    return Rider(flatcar(0, 640, thing("berth", 120, sleeper=right))).hold(RIGHT, 40)


@play_of("door")
def door(right):
    doors = thing("door", 40), thing("door", 240)
    rider = Rider(flatcar(0, 640, *doors, *gunmen(260 if right else 340)))
    return rider.hold(NONE).hold(UP, 45).hold(SHOOT, 30)


@play_of("boss")
def boss(right):
    rider = Rider(flatcar(0, 640, thing("leader" if right else "brawler", 300))).hold(NONE, 30)
    return rider.fire_down_at(rider.world.live_bad_guys[0].x, 90)


@play_of("swing")
def swing(right):
    hook = thing("hook", 200, DECK - 34, kicks=True)
    rider = Rider(flatcar(0, 640, hook, *gunmen(224, 236 if right else 400)))
    hang(rider.hero, 200, DECK - 12)
    return rider.hold(NONE, 20)


@play_of("slug")
def slug(right):
    rider = Rider(flatcar(0, 640, thing("rifle" if right else "loot", 40), *gunmen(140, 170)))
    return rider.hold(NONE, 2).hold(SHOOT, 40)


@play_of("kegs")
def kegs(right):
    kegs = thing("keg", 160), thing("keg", 200)
    men = [thing("shieldman" if right else "gunman", 220)]
    return Rider(flatcar(0, 640, *kegs, *men)).hold(SHOOT).hold(NONE, 120)


@play_of("blast")
def blast(right):
    rider = Rider(flatcar(0, 160, fuse=0.5, blast=Blast.FIRE), flatcar(192))
    return rider.hold(NONE, 15).hold(JUMP if right else NONE, 30)


@play_of("horse")
def horse(right):
    rider = Rider(flatcar(0, 160, thing("steed", 40), thing("bouncer", 150)), flatcar(640))
    rider.fire_down_at(150 if right else 200)
    hang(rider.hero, 220, DECK - 40)
    return rider.hold(NONE, 90)


@play_of("birdman")
def birdman(right):
    rider = Rider(flatcar(0, 640, thing("birdman", 40, DECK - 60, health=1)))
    return rider.hold(UP | SHOOT, 15) if right else rider.fire_down_at(40, 140)


@play_of("window")
def window(right):
    rider = Rider(flatcar(0, 640, thing("house_front", 200)), start=(200 if right else 240, DECK))
    return rider.hold(NONE, 90)


@pytest.mark.parametrize("key", [feat.key for feat in FEATS])
def test_it_is_earned_by_its_trick_and_not_by_a_near_miss(key):
    assert key in PLAYS[key](True).done
    assert key not in PLAYS[key](False).done
