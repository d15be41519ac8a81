"""The camera follows the heroes, with look-ahead and easing.

It is part of the rules, because its left edge kills and nothing attacks from outside it.
"""

from monorail.rules import collision
from monorail.rules.entities import CAMERA_WIDTH, Hero
from monorail.rules.state import WorldState
from monorail.rules.systems import vertical_camera
from monorail.rules.systems.vertical_camera import RAILS_ROW, eased
from monorail.rules.units import SUBPIXELS, px, px_per_second

# Where the hero is kept, from the left edge, by the way he faces.
LEAD = {1: px(240), -1: px(330)}
LEAD_PER_NOTCH = px(30)  # of steam: the faster he runs, the further ahead he sees
STEED_NOTCHES = 3  # the least that it allows for, since the land comes at a rider so fast
LEAD_SPEED = px_per_second(105)
# In a longer leap than this it hangs back, so that she is seen to cross the screen.
SHORT_LEAP, MOST_LEAP_LAG = px(480), px(250)

BEHIND_THE_TRAIN = px(200)  # further than a jump off the back carries
PARTNER_MARGIN = px(48)
BEHIND_A_WAVE = px(76)  # from its crest; easing adds a little
HEADROOM = px(120)  # a hero's feet never stay nearer the top than this


def place_camera(world: WorldState) -> None:
    camera, hero = world.camera, world.heroes[0]
    camera.lead = LEAD[1]
    camera.left = hero.middle - camera.lead
    camera.top = _wanted_top(world, hero)
    if world.level.underside:
        camera.top = vertical_camera.two_sided_top(world, hero.feet, hero.feet)
    elif not world.level.classic:
        plan = world.level.cars[hero.car]
        camera.top = min(
            px(plan.y + plan.height) - RAILS_ROW, hero.feet - vertical_camera.LOWEST_ROW
        )


def follow_heroes(world: WorldState) -> None:
    camera = world.camera
    living = world.living_heroes
    if not living:
        return
    if living[0].ride and not world.arena and (corner := living[0].ride.camera_corner(world)):
        camera.left += eased(corner[0] - camera.left)
        camera.top += eased(corner[1] - camera.top)
        camera.lead = min(living[0].middle - corner[0], LEAD[1])
        return
    aboard = [hero for hero in living if not world.is_on_loose_car(hero)]
    front, rear = _front_and_rear(aboard or living)
    notches = max(front.steam, STEED_NOTCHES) if world.steeds else front.steam
    lead = LEAD[front.facing] - front.facing * notches * LEAD_PER_NOTCH
    if camera.least_lead:
        lead = camera.least_lead - front.steam * LEAD_PER_NOTCH // 2
    camera.lead = collision.approach(camera.lead, lead, LEAD_SPEED)
    wanted = front.middle - camera.lead
    if world.steeds:
        steed = world.steeds[front.player]
        wanted -= steed.arc(min(max(steed.span - SHORT_LEAP, 0) // 3, MOST_LEAP_LAG))
    if world.arena:
        wanted = world.arena.camera_left
    elif world.flood and (wave := world.flood.wave) and wave.rises_to:
        wanted, aboard = max(wave.x - BEHIND_A_WAVE, camera.left), living
    elif not aboard:
        wanted = max(wanted, camera.left)
    else:
        if wanted > rear.middle - PARTNER_MARGIN:
            wanted = rear.middle - PARTNER_MARGIN
        if wanted < camera.left and not (world.has_cars_behind or rear.mover < 0):
            wanted = max(wanted, min(camera.left, _rear_of_train(world) - BEHIND_THE_TRAIN))
    camera.left += eased(wanted - camera.left)
    if world.level.classic:
        camera.top += eased(_wanted_top(world, front) - camera.top)
        return
    if front.drift and aboard and not world.arena:  # no floor may outrun it
        ahead = front.middle + PARTNER_MARGIN - CAMERA_WIDTH
        camera.left = min(max(camera.left, ahead), front.middle - PARTNER_MARGIN)
    vertical_camera.follow(world, aboard or living)


def _front_and_rear(heroes: list[Hero]) -> tuple[Hero, Hero]:
    first, last = heroes[0], heroes[-1]  # there are two at most
    return (last, first) if last.middle > first.middle else (first, last)


def _rear_of_train(world: WorldState) -> int:
    for car in world.live_cars:
        if car.coupled:
            break
    return car.left


def _wanted_top(world: WorldState, hero: Hero) -> int:
    """On a classic train."""
    return min(world.level.rails * SUBPIXELS - RAILS_ROW, hero.feet - HEADROOM)
