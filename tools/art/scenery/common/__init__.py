"""Land, plants and structures that several sceneries share."""
