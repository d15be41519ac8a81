"""Draws a world and its events. Nothing here changes how the game plays."""
