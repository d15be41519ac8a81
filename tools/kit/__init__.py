"""Writes the Tiled kit in levels/ from the game's declarations, sprite sheets and rolling stock."""
