import pytest

from monorail.packs import load_pack
from monorail.scenes.menus.route_map.view import RouteMapView
from tests.packs.sample_routes import pack_of


@pytest.mark.parametrize(("start", "end"), [(0, 1), (5, 6), (9, 0), (10, 11), (11, 10), (0, 21)])
def test_the_little_train_takes_a_moment_to_reach_any_station_and_stops_there(tmp_path, start, end):
    view = RouteMapView(load_pack(pack_of(tmp_path / "pack", 22)), start)
    view.travel_to(end)
    arrivals = []
    for _ in range(200):
        view.update()
        arrivals.append(view.arrived)
    assert arrivals == sorted(arrivals)
    assert (arrivals[10], arrivals[-1]) == (False, True)
