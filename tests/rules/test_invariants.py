"""What must hold on any train, whatever is pressed."""

from hypothesis import given, settings
from hypothesis import strategies as st

from monorail.rules import collision
from monorail.rules.units import px
from monorail.rules.world import World
from tests.rules.text_trains import NONE, RIGHT, hold, ride, train

ROWS = 6
columns = st.text("...........####=Hgbap$+durzkSR-_T~", min_size=ROWS, max_size=ROWS)
presses = st.lists(
    st.tuples(st.integers(0, 63), st.integers(0, 63), st.integers(1, 20)), min_size=10, max_size=30
)


@st.composite
def worlds(draw):
    """Cluttered cars on short fuses, so that most of the play is on a moving one."""
    picture = ["." * ROWS + "#", "." * (ROWS - 1) + "@#"]
    for _ in range(3):
        for column in draw(st.lists(columns, min_size=4, max_size=9)):
            # A body is two tiles tall: make room for each bad guy's head.
            cells = [
                "." if below in "gbaduz" else cell
                for cell, below in zip(column, column[1:] + "#", strict=True)
            ]
            picture.append("".join(cells) + "#")
        picture += ["." * (ROWS + 1)] * draw(st.integers(1, 2))
    text = "\n".join(map("".join, zip(*picture, strict=True)))
    level = train(text, fuses=draw(st.lists(st.sampled_from([0, 0.1, 1, 2]), min_size=2)))
    return World(level, seed=draw(st.integers(0, 99)), players=draw(st.integers(1, 2)))


def ticks(world, script):
    for *buttons, duration in script:
        for _ in range(duration):
            yield buttons[: len(world.heroes)]


def is_in_a_wall(world, body):
    return any(
        car.left + wall.left < body.middle + body.half_width
        and car.left + wall.right > body.middle - body.half_width
        and car.top + wall.top < body.feet
        and car.top + wall.bottom > body.feet - body.height
        for car in world.live_cars
        for wall in car.terrain.solids
    )


@settings(max_examples=150)
@given(worlds(), presses)
def test_nobody_is_ever_inside_a_solid_and_hearts_stay_within_bounds(world, script):
    for buttons in ticks(world, script):
        world.step(*buttons)
        walkers = [guy for guy in world.live_bad_guys if not guy.flies]
        assert not any(
            is_in_a_wall(world, body) for body in world.living_heroes + walkers + world.bombs
        )
        assert all(0 <= hero.hearts <= 3 for hero in world.heroes)


@settings(max_examples=40)
@given(worlds(), presses, presses)
def test_a_copy_and_its_original_stay_identical_and_independent(world, before, after):
    for buttons in list(ticks(world, before))[:60]:
        world.step(*buttons)
    twin, digest = world.copy(), world.digest()
    reports = [twin.step(*buttons) for buttons in ticks(world, after)]
    assert world.digest() == digest
    assert [world.step(*buttons) for buttons in ticks(world, after)] == reports
    assert world.digest() == twin.digest()


@given(st.integers(px(40), px(5000)))
def test_no_speed_passes_a_wall_a_floor_or_a_ceiling(speed):
    world = ride("""
        #####
        #...#
        #...#
        #.@.#
        #####
    """)
    hero = world.heroes[0]
    collision.slide(world, hero, speed)
    assert hero.x == 58
    collision.slide(world, hero, -speed)
    assert hero.x == 22
    for vy, y in ((-speed, 44), (speed, 64)):
        hero.vy = vy
        collision.move_vertically(world, hero)
        assert hero.y == y


def test_a_thin_wall_on_a_very_fast_car_still_shoves():
    world = ride("..#....\n" * 4 + "@.#....\n###..##", fuses=[0.05])
    hold(world, NONE, 3)
    hero, car = world.heroes[0], world.cars[0]
    hero.on_ground, hero.feet = False, hero.feet - px(8)
    car.cut_at -= 70  # the next tick makes up 84 px at once
    world.step(RIGHT)
    assert hero.x == car.x + 32 - 6 < -50
