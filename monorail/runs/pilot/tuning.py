"""The pilot's parameters. Figures from different values cannot be compared, so change them rarely.

Durations and costs are in ticks, lengths are in subpixels, and chances are from 0 to 1.
"""

from monorail.rules.units import px, seconds

# Perception
PERCEPTION_DELAY = seconds(0.25)
MISS_CHANCE = 0.25  # for each bad guy, shot or bomb, at each replan
TUNNEL_HORIZON = seconds(2.5)

# Planning
REPLAN_EVERY = seconds(0.2)
HORIZON = seconds(0.5)  # a rollout that ends in the air goes on until the landing
# Ticks of rollout. Once they are spent, the pilot seeks a new plan only if the old one is unsafe.
ROLLOUT_BUDGET = 6000
BUDGET_REGAINED_PER_TICK = 30

# Input jitter
JITTER = 2.5  # the standard deviation of a press from its intended tick
FUMBLE_CHANCE = 0.05  # that a press has FUMBLE_JITTER instead
FUMBLE_JITTER = 7.0
MIN_TICKS_BETWEEN_CHANGES = 3

# Hesitation
HESITATION_CHANCE = 0.09  # at each replan on safe ground
NEW_BAD_GUY_HESITATION_CHANCE = 0.6
HESITATION_TICKS = seconds(0.25), seconds(0.8)
GIVE_UP_AFTER = seconds(30)  # without getting further

# The down-shot and the mounted gun
HEAD_BOUNCE_CHANCE = 0.25  # at each replan in the air, of trying for a bad guy just ahead
COMFORTABLE_BOUNCE = px(32)  # a target nearer than this leaves little room for a late press
ROUTE_HORIZON = seconds(0.75)  # how far along its route it sees that a stunt is needed
IDLE_AT_A_GUN = seconds(1)  # with nothing to shoot
LONGEST_AT_A_GUN = seconds(8)

# The cost function
DEATH_COST = 900
HIT_COST = 250
PURSUER_COST = 45
LOOSE_CAR_COST = 60
JUMP_COST = 3
RECOIL_COST = 3  # for a down-shot at nothing
LOW_BOUNCE_COST = 12  # at most, for the closest bounce of a flight
OFF_GRAPH_COST = 30  # for ending where the distance map knows no route
TRAPPED_COST = 150  # the same, in the water
REVISIT_COST = 3  # for each replan already made at a foothold, beyond FREE_VISITS
FREE_VISITS = 4
POINT_COST = -0.2
OVERDUE_TICK_COST = 5  # for each tick that a fuse or a tunnel does not leave time for

# Choosing a plan: the first that costs no more than a threshold is taken
ACCEPTABLE_COST = 16
ACCEPTABLE_COST_STEP = 2  # added for each group of plans already tried
MAX_ACCEPTABLE_COST = 24  # less than standing still, which costs HORIZON
MISTIMING_WEIGHT = 0.15  # of pressing a little early, and again of a little late
IGNORE_MISTIMING_AFTER = 6  # replans at one foothold, so that it does risk a hard jump
