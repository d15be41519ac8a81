"""The route maps: the campaign's, the stock ones, a designer's starter, and the sprites on them."""

from monorail.folders import CAMPAIGN
from monorail.packs.route_map import STARTER_PAGE, STOCK
from tools.art.ui.route_map import markers
from tools.art.ui.route_map.campaign import reel_four, reel_one, reel_three, reel_two
from tools.art.ui.route_map.page_files import save_page
from tools.art.ui.route_map.stock_lands import STARTER, STOCK_LANDS


def draw() -> None:
    for number, reel in enumerate((reel_one, reel_two, reel_three, reel_four), 1):
        save_page(reel.PAGE, CAMPAIGN / "route" / f"reel-{number}.tmx")
    save_page(STARTER, STARTER_PAGE)
    for name, land in STOCK_LANDS.items():
        save_page(land, STOCK / f"{name}.tmx")
    markers.draw()
