"""Who the pilot is. Figures from different settings cannot be compared, so change them rarely.

Durations are in ticks and chances are from 0 to 1.
"""

from monorail.rules.units import seconds

# Eyes
REACTION = seconds(0.25)  # he sees the world this late
GLANCE_EVERY = seconds(0.2)
OVERLOOK = 0.25  # at each glance, that he misses a given bad guy or shot
LOOK_AHEAD = seconds(0.5)  # and on to the landing, if that leaves him in the air
LOOK_AHEAD_TO_A_TUNNEL = seconds(2.5)
# Ticks that he can imagine. Once they are spent he only thinks again to save his skin.
WITS, WITS_REGAINED = 6000, 30  # at most, and each tick

# Hands
SLIP = 2.5  # the standard deviation of a press from its intended moment
FUMBLE = 0.05  # that a press slips by FUMBLED_SLIP instead
FUMBLED_SLIP = 7.0
QUICKEST_CHANGE = 3

# Nerve
HESITATION = 0.09  # at each glance on safe ground, that he stops to think
WARINESS = 0.6  # that he does so when a bad guy comes into view
HESITATES_FOR = seconds(0.25), seconds(0.8)
NERVE_AFTER = 6  # glances at one spot, after which he stops allowing for a mistimed press
GIVES_UP_AFTER = seconds(30)  # without getting further

# Judgement: what he would give, in ticks, to avoid each of these
DEATH = 900
HIT = 250
PURSUER = 45
BEING_ADRIFT = 60
A_JUMP = 3
LOST_BEARINGS = 30
BOREDOM = 3  # for each glance already spent at a spot, beyond a few
POINT = -0.2
GOOD_ENOUGH = 16  # he takes the first plan that he regrets no more than this
IMPATIENCE = 2  # and so much more for each idea that he has had to think of
NEVER_GOOD_ENOUGH = 24  # less than standing still, which is regretted by LOOK_AHEAD
CAUTION = 0.15  # the weight he gives to pressing a little early, and again a little late
