"""Draws the land round the train: parallax layers, weather, light and tunnels."""
