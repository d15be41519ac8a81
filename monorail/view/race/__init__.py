"""Draws a race: the rival's line, its wrecks, and the ladders that lean on it."""
