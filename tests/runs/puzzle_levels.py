"""Levels that holding Right does not win."""

from dataclasses import replace

from monorail.rules.level.plan import Spawn
from tests.rules.text_trains import spawn, train

LADDER = train("""
    .           B
    .     H######
    .     H######
    .     H######
    .     H######
    .     H######
    .     H######
    .@    H######
    .############
""")

# The way up is a long way behind the start, and the way on looks open until its very end.
SWITCHBACK = train("""
    .
    .H##########################
    .H                         #
    .H                         #
    .H                         #
    .H                         #
    .H                  @      #        B
    .###########################  #######
""")

CELLAR = train("""
    .######################
    .                     #
    .                     #
    .         @           #
    .##===#################
    .#
    .#
    .#                        B
    .##########################
""")

# Too low to jump a shot in, and the gunman fires low before he is in range.
GAUNTLET = train("""
    .############################
    .#                          #
    .#@                      lB #
    .############################
""")


def _door_behind_a_car():
    """The only door is against the car behind, until that car's fuse runs out."""
    level = train(
        """
        .  @
        .###### ########
        .######        #
        .######        #
        .######        #
        .######      B #
        .###### ########
        """,
        fuses=[4],
    )
    rear, front = level.cars
    return replace(level, cars=(replace(rear, x=front.x - rear.width), front))


WAITING = _door_behind_a_car()


def gap(tiles, run_up=10):
    return train(f"@{' ' * (run_up + tiles + 2)}B\n{'#' * run_up}{' ' * tiles}####")


CRATE_IN_THE_WAY = train("""
    .####################
    .#                  #
    .#@        c      B #
    .####################
""")

# The roof is the quick way, until the tunnel comes.
TUNNEL = train("""
    .
    .
    .@   T
    .########====####################==##################
    .#
    .#
    .#                                                 B
    .####################################################
""")


def boss_fight(breed):
    """Three cars, with the arena round the last two and a pin behind the third."""
    level = train(f"@{' ' * 35}p{' ' * 12}B\n{'#' * 10}  {'#' * 21}  {'#' * 16}")
    rear, middle, front = level.cars
    arena = Spawn(300, 16, "arena", (("width", 600),))
    spawns = tuple(sorted((arena, spawn(260, 0, breed, {}))))
    return replace(level, cars=(rear, replace(middle, spawns=spawns), front))


# Each floor is reached from the far end of the one below.
ZIGZAG = train("""
    .#             B #
    .#   #############
    .#               #
    .#               #
    .#==             #
    .#               #
    .#               #
    .#############   #
    .#               #
    .#               #
    .#             ==#
    .#               #
    .# @             #
    .#################
""")


def _keg_behind_a_plug():
    """A crate plugs the only way down, and no shot can reach it. The keg is on the way to it."""
    level = train("""
        .#############################
        .#                           #
        .#                           #
        .#                           #
        .#            k       @      #
        .##########  #################
        .##########  #################
        .#         ==                #
        .#                           #
        .#                           #
        .#                        B  #
        .#############################
    """)
    (car,) = level.cars
    crate = replace(spawn(0, 0, "crate", {}), x=11 * 16, y=7 * 16)
    return replace(level, cars=(replace(car, spawns=tuple(sorted((*car.spawns, crate)))),))


KEG_BEHIND = _keg_behind_a_plug()


def gust_over_a_gap(seconds, run_up=20, time=0):
    """The gap can only be jumped in still air."""
    level = train(f"@{' ' * (run_up + 9)}B\n{'#' * run_up}{' ' * 7}####", time=time)
    rear, front = level.cars
    gust = spawn(16, 0, "gust", {"seconds": seconds})
    return replace(level, cars=(replace(rear, spawns=(gust,)), front))


LONGER_GUST = gust_over_a_gap(60)
