import pytest

from monorail.scenes.menus.campaign_map_view import CampaignMapView


@pytest.mark.parametrize(("start", "end"), [(0, 1), (5, 6), (9, 0), (9, 10), (20, 19)])
def test_the_little_train_takes_a_moment_to_reach_any_station_and_stops_there(start, end):
    view = CampaignMapView(start)
    view.travel_to(end)
    arrivals = []
    for _ in range(200):
        view.update()
        arrivals.append(view.arrived)
    assert arrivals == sorted(arrivals)
    assert (arrivals[10], arrivals[-1]) == (False, True)
