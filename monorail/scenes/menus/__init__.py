"""The title screen, and the menus that lead off it."""
