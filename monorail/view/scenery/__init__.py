"""Draws the land round the train: parallax layers, weather, lighting and trackside hazards."""
