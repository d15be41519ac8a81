"""Draws the heroes, bad guys, bosses, props and projectiles."""
