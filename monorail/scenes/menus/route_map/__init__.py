"""The parts of the route map's screen. ../campaign_map.py is the scene that uses them."""
