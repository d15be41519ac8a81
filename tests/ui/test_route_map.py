import pytest

from monorail.scenes.menus.campaign_map_view import CampaignMapView


@pytest.mark.parametrize(("start", "end"), [(0, 1), (5, 6), (9, 0), (9, 10), (20, 19)])
def test_the_little_train_takes_a_moment_to_reach_any_station_and_stops_there(start, end):
    route = CampaignMapView(start)
    route.head_for(end)
    arrivals = []
    for _ in range(200):
        route.update()
        arrivals.append(route.arrived)
    assert arrivals == sorted(arrivals)
    assert (arrivals[10], arrivals[-1]) == (False, True)
