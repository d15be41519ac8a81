"""The player's settings, and settings.ini, the file that they are saved in."""
