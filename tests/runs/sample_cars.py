"""Text cars like the campaign's, to couple into trains of any length."""

from itertools import cycle, islice

from tests.rules.text_trains import train

HEIGHT = 9

CABOOSE = """
 @
############
"""
FLATCAR = """
      $

    ##     g
##############
"""
BOXCAR = """
      $   g
 H###########
 H###########
 H###########
 H###########
##############
"""
COACH = """
        $  l
 ==############
  #           #


        h
################
"""
HIDEOUT = """
  a
##################
"""
CRATES = """
         g
      ####
   #######   l
###############
"""
PINNED = """
       $$

 p     ==    b
################
"""
TANKER = """
     g
   #######
 ###########
#############
"""
LOCOMOTIVE = """
    g    B
############
"""
MIXED = (FLATCAR, BOXCAR, HIDEOUT, PINNED, COACH, CRATES, TANKER)


def coupled(*cars, gap=2):
    """The picture of those cars in a row."""
    blocks = []
    for car in cars:
        rows = car.strip("\n").splitlines()
        width = max(map(len, rows))
        blocks.append([row.ljust(width) for row in [""] * (HEIGHT - len(rows)) + rows])
    return "\n".join("." + (" " * gap).join(row) for row in zip(*blocks, strict=True))


def mixed_train(length, fuse=6, gap=2):
    middle = islice(cycle(MIXED), length - 2)
    return train(coupled(CABOOSE, *middle, LOCOMOTIVE, gap=gap), fuses=[fuse] * length)
