from monorail.rules.level.car_pairing import followers_of
from tests.rules.text_trains import train


def followers(picture):
    return followers_of(train(picture).cars, caboose=0)


def test_a_roof_over_the_front_end_rules_out_a_high_step():
    _, under_a_roof, in_the_open, _ = followers(
        """
        .....###..........
        ...............###
        ...............###
        .@.............###
        ###..###..###..###
        """
    )
    assert under_a_roof == [1, 2]
    assert in_the_open == [1, 2, 3]


def test_a_pin_follows_an_ambush_and_nothing_else():
    assert followers(".@....a...p....\n###..###..###..###") == [[1, 3], [2], [1, 3], [1, 3]]


def test_an_ambush_needs_no_pin():
    assert followers(".@....a.\n###..###") == [[1], [1]]


def test_a_car_taller_than_a_tunnel_is_never_beside_it():
    _, tunnel, tall, low = followers(
        """
        ...........#......
        .....T.....#......
        ...........#......
        .@.........#......
        ###..###..###..###
        """
    )
    assert (tunnel, tall, low) == ([1, 3], [2, 3], [1, 2, 3])


def test_cars_with_the_same_ends_share_one_list():
    lists = followers(".@." + "....." * 50 + "\n###" + "..###" * 50)
    assert (len(lists), len(set(map(id, lists))), lists[0]) == (51, 1, list(range(1, 51)))


def test_a_car_with_no_floor_at_an_end_has_no_neighbour_there():
    _, no_rear, no_front = followers(".@...$....$..$\n###...##..###.")
    assert (no_rear, no_front) == ([2], [])
