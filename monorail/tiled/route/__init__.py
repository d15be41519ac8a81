"""A page of a route map, as it is drawn in Tiled. docs/route-maps.md has the format."""
